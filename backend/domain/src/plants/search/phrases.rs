//! Taking a written plant name apart, before any of it is looked up.

use std::{collections::HashSet, ops::Range, sync::LazyLock};

use crate::text::words;

/// Words beside a crop's name that say nothing of which plant it is.
static SEED_WORDS: LazyLock<HashSet<String>> =
    LazyLock::new(|| name_keys("seed|organic|bio|samen|saatgut|graine|semence|semilla|zaad|zaden"));

/// The forms in which plants are sold. A variety's name may end in one too, as "Snow Crown" does.
static FORM_WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    name_keys(
        "set|plant|seedling|start|transplant|plug|bulb|clove|tuber|slip|crown|cane|runner|tree|bush|packet|\
         pflanze|pflanzen|jungpflanzen|bulbe|planta|bulbo|planten|plantjes|pootgoed",
    )
});

/// German and Dutch join such a word to the crop's name: "Tomatensamen".
const JOINED_ENDINGS: [&str; 6] = ["samen", "saatgut", "pflanzen", "zaad", "zaden", "planten"];

/// The form in which names are compared: in lower case, with no accents or punctuation, and each word singular.
pub fn name_key(name: &str) -> String {
    words(name).join(" ")
}

/// The keys of the names in a list such as `seed|organic|bio`.
pub fn name_keys(list: &str) -> HashSet<String> {
    list.split('|').map(name_key).collect()
}

/// Gives "tomato" for "Organic tomato seeds", and "tomate" for "graines de tomate".
pub fn without_seed_words(text: &str) -> String {
    let all: Vec<&str> = text.split_whitespace().collect();
    let mut kept = all.as_slice();
    while let [others @ .., last] = kept
        && !others.is_empty()
        && SEED_WORDS.contains(&name_key(last))
    {
        kept = others;
    }
    while let [first, others @ ..] = kept
        && !others.is_empty()
        && SEED_WORDS.contains(&name_key(first))
    {
        kept = others;
    }
    let rest = kept.join(" ");
    let follows_a_seed_word = all.first() != kept.first();
    match strip_foreign_of(&rest) {
        Some(name) if follows_a_seed_word => name.to_owned(),
        _ => rest,
    }
}

/// The text without the French or Spanish "of" that it starts with. `None` if it starts with none.
fn strip_foreign_of(text: &str) -> Option<&str> {
    ["de ", "De ", "DE ", "d'", "D'", "d’"].into_iter().find_map(|of| text.strip_prefix(of))
}

/// The key of a name without the form that the plant is sold in. `None` if it names no form.
/// "Onion sets" loses its last word, "plants de tomate" its first two, and "Tomatensamen" its ending.
pub fn key_without_form(text: &str) -> Option<String> {
    if let Some((name, last)) = text.rsplit_once(' ')
        && is_only_a_form(last)
    {
        return Some(name_key(name));
    }
    if let Some((first, rest)) = text.split_once(' ')
        && is_only_a_form(first)
    {
        return strip_foreign_of(rest).map(name_key);
    }
    let lower = text.to_lowercase();
    let name = JOINED_ENDINGS.into_iter().find_map(|ending| lower.strip_suffix(ending))?;
    Some(name_key(name))
}

/// Whether a text is no more than "seeds", "sets" or the like.
pub fn is_only_a_form(text: &str) -> bool {
    words(text).iter().all(|word| SEED_WORDS.contains(word) || FORM_WORDS.contains(word))
}

/// A name cut at its punctuation: "Squash, winter 'Waltham'" has two unquoted parts and a quoted one.
#[derive(Debug, PartialEq)]
pub struct NameParts {
    /// Any of these may be the crop.
    pub unquoted: Vec<String>,
    /// What stood in quotes is always the variety. It is empty if nothing did.
    pub quoted: String,
}

impl NameParts {
    pub fn split(text: &str) -> Self {
        let Some(opening) = find_opening_quote(text) else {
            return Self { unquoted: split_at_punctuation(text), quoted: String::new() };
        };
        let before = &text[..opening.start];
        let rest = &text[opening.end..];
        let (inside, after) = rest.rsplit_once(['"', '”', '“', '»', '\'', '’']).unwrap_or((rest, ""));
        Self { unquoted: split_at_punctuation(&format!("{before},{after}")), quoted: inside.trim().to_owned() }
    }

    /// The parts as one text, without the unquoted ones at these positions and those that only say "seeds" or the like.
    pub fn all_except(&self, positions: &[usize]) -> String {
        let mut kept = Vec::new();
        for (position, part) in self.unquoted.iter().enumerate() {
            if !positions.contains(&position) && !is_only_a_form(part) {
                kept.push(part.as_str());
            }
        }
        kept.push(&self.quoted);
        join_words(&kept)
    }
}

/// The bytes of the first mark that opens a quote. The apostrophe in "lamb's lettuce" opens none.
fn find_opening_quote(text: &str) -> Option<Range<usize>> {
    for (start, mark) in text.char_indices() {
        let opens = match mark {
            '"' | '“' | '„' | '«' => true,
            '\'' | '‘' => start == 0 || text[..start].ends_with(' '),
            _ => false,
        };
        if opens {
            return Some(start..start + mark.len_utf8());
        }
    }
    None
}

/// A hyphen only parts a name if it has spaces round it. Pieces with no word in them are dropped.
fn split_at_punctuation(text: &str) -> Vec<String> {
    let with_commas = text.replace(" - ", ",").replace(" – ", ",");
    let pieces = with_commas.split([',', ':', ';', '/', '–', '—']).map(str::trim);
    pieces.filter(|piece| !name_key(piece).is_empty()).map(str::to_owned).collect()
}

/// Joins the texts that aren't empty, with a space between.
pub fn join_words(texts: &[&str]) -> String {
    let filled: Vec<&str> = texts.iter().copied().filter(|text| !text.is_empty()).collect();
    filled.join(" ")
}
