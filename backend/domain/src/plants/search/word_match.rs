//! How well the words of one name answer the words of a query. It serves for the names of beds and tasks too.

use crate::text::words;

/// One typo in a shorter word gives some other word: "Pearl" is no pear.
const SHORTEST_WORD_WITH_A_TYPO: usize = 5;

/// How well a name answers a query. The best is the least, so it sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// They are the same but for case, accents and plurals.
    Exact,
    /// The query is another of the plant's names, in English, Latin or a foreign language.
    Synonym,
    /// The name has every word of the query.
    Words,
    /// Every word of the query starts a word of the name.
    Prefix,
    /// The name has every word of the query, if one typo is forgiven in each long word.
    Typo,
    /// The query has every word of the name, as "cherry tomato" has "tomato".
    Broader,
}

/// `query` is as `text::words` gives it. `None` if the name doesn't answer it at all.
pub fn matches(query: &[String], name: &str) -> Option<Match> {
    let name = words(name);
    let name_has_every_word =
        |is_same: fn(&str, &str) -> bool| query.iter().all(|asked| name.iter().any(|word| is_same(asked, word)));
    if query.is_empty() || name.is_empty() {
        None
    } else if query == name {
        Some(Match::Exact)
    } else if name_has_every_word(|asked, word| asked == word) {
        Some(Match::Words)
    } else if name_has_every_word(|asked, word| word.starts_with(asked)) {
        Some(Match::Prefix)
    } else if name_has_every_word(|asked, word| asked == word || is_one_typo_away(asked, word)) {
        Some(Match::Typo)
    } else if name.iter().all(|word| query.contains(word)) {
        Some(Match::Broader)
    } else {
        None
    }
}

fn is_one_typo_away(asked: &str, word: &str) -> bool {
    asked.len().min(word.len()) >= SHORTEST_WORD_WITH_A_TYPO && strsim::osa_distance(asked, word) <= 1
}
