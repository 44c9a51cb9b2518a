//! Taking a written name apart, before any of it is looked up.

use std::{collections::HashSet, sync::LazyLock};

use crate::text::words;

/// Words beside a crop's name that say nothing of which plant it is.
static SEED_WORDS: LazyLock<HashSet<String>> =
    LazyLock::new(|| keys("seed|organic|bio|samen|saatgut|graine|semence|semilla|zaad|zaden"));

/// The forms in which plants are sold. A variety's name may end in one too, as "Snow Crown" does.
static FORM_WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    keys(
        "set|plant|seedling|start|transplant|plug|bulb|clove|tuber|slip|crown|cane|runner|tree|bush|packet|\
         pflanze|pflanzen|jungpflanzen|bulbe|planta|bulbo|planten|plantjes|pootgoed",
    )
});

/// German and Dutch join such a word to the crop's name: "Tomatensamen".
const JOINED_ENDINGS: [&str; 6] = ["samen", "saatgut", "pflanzen", "zaad", "zaden", "planten"];

/// The form in which names are compared: their `words`, joined.
pub fn key(name: &str) -> String {
    words(name).join(" ")
}

/// The keys of a list of names with bars between.
pub fn keys(list: &str) -> HashSet<String> {
    list.split('|').map(key).collect()
}

/// "Organic tomato seeds" without its first and last words, and "graines de tomate" without its first two.
pub fn without_seed_words(text: &str) -> String {
    let all: Vec<&str> = text.split_whitespace().collect();
    let mut kept = all.as_slice();
    while kept.len() > 1 && SEED_WORDS.contains(&key(kept[kept.len() - 1])) {
        kept = &kept[..kept.len() - 1];
    }
    while kept.len() > 1 && SEED_WORDS.contains(&key(kept[0])) {
        kept = &kept[1..];
    }
    let rest = kept.join(" ");
    let follows_a_seed_word = all.first() != kept.first();
    match after_of(&rest) {
        Some(name) if follows_a_seed_word => name.to_owned(),
        _ => rest,
    }
}

/// What follows a French or Spanish "of".
fn after_of(text: &str) -> Option<&str> {
    ["de ", "De ", "DE ", "d'", "D'", "d’"].into_iter().find_map(|of| text.strip_prefix(of))
}

/// The key of "onion" from "Onion sets", of "tomate" from "plants de tomate", and of "Tomaten" from "Tomatensamen".
pub fn key_without_form(text: &str) -> Option<String> {
    if let Some((name, last)) = text.rsplit_once(' ')
        && is_only_a_form(last)
    {
        return Some(key(name));
    }
    if let Some((first, rest)) = text.split_once(' ')
        && is_only_a_form(first)
    {
        return after_of(rest).map(key);
    }
    let lower = text.to_lowercase();
    JOINED_ENDINGS.into_iter().find_map(|ending| lower.strip_suffix(ending)).map(key)
}

/// Whether a text is no more than "seeds", "sets" or the like.
pub fn is_only_a_form(text: &str) -> bool {
    words(text).iter().all(|word| SEED_WORDS.contains(word) || FORM_WORDS.contains(word))
}

/// A name cut at its punctuation.
#[derive(Debug, PartialEq)]
pub struct Parts {
    /// Those outside quotes, any of which may be the crop.
    pub plain: Vec<String>,
    /// What stood in quotes, which is always the variety.
    pub quoted: String,
}

impl Parts {
    pub fn split(text: &str) -> Self {
        let (outside, quoted) = take_quoted(text);
        let with_commas = outside.replace(" - ", ",").replace(" – ", ",");
        let pieces = with_commas.split([',', ':', ';', '/', '–', '—']).map(str::trim);
        let plain = pieces.filter(|piece| !key(piece).is_empty()).map(str::to_owned).collect();
        Self { plain, quoted }
    }

    /// All but the parts that name the crop, as one text.
    pub fn others(&self, used: &[usize]) -> String {
        let mut rest = Vec::new();
        for (place, part) in self.plain.iter().enumerate() {
            if !used.contains(&place) && !is_only_a_form(part) {
                rest.push(part.as_str());
            }
        }
        rest.push(&self.quoted);
        join(&rest)
    }
}

/// The text outside the quotes, and the text inside. The apostrophe in "lamb's lettuce" opens none.
fn take_quoted(text: &str) -> (String, String) {
    let opens = |at: usize, mark: char| match mark {
        '"' | '“' | '„' | '«' => true,
        '\'' | '‘' => at == 0 || text[..at].ends_with(' '),
        _ => false,
    };
    let Some((at, mark)) = text.char_indices().find(|(at, mark)| opens(*at, *mark)) else {
        return (text.to_owned(), String::new());
    };
    let (before, rest) = (&text[..at], &text[at + mark.len_utf8()..]);
    let (inside, after) = rest.rsplit_once(['"', '”', '“', '»', '\'', '’']).unwrap_or((rest, ""));
    (format!("{before},{after}"), inside.trim().to_owned())
}

/// With a space between those that aren't empty.
pub fn join(texts: &[&str]) -> String {
    let filled: Vec<&str> = texts.iter().copied().filter(|text| !text.is_empty()).collect();
    filled.join(" ")
}
