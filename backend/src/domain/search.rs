//! Finding plants by the names that people call them.

use std::collections::HashMap;

use super::{plant::Plant, text::words};

/// How well a name answers a query; the best sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// The same but for case, accents and number.
    Exact,
    Synonym,
    /// The name has every word of the query.
    Words,
    /// As `Words`, counting the starts of words.
    Prefix,
    /// As `Words`, forgiving one slip in each long word.
    Typo,
    /// The query has every word of the name, as "cherry tomato" has "tomato".
    Broader,
}

pub fn matches(query: &[String], name: &str) -> Option<Match> {
    let name = words(name);
    let has_all = |same: fn(&str, &str) -> bool| query.iter().all(|asked| name.iter().any(|word| same(asked, word)));
    if query.is_empty() || name.is_empty() {
        None
    } else if query == name {
        Some(Match::Exact)
    } else if has_all(|asked, word| asked == word) {
        Some(Match::Words)
    } else if has_all(|asked, word| word.starts_with(asked)) {
        Some(Match::Prefix)
    } else if has_all(|asked, word| asked == word || (asked.len() > 4 && strsim::osa_distance(asked, word) <= 1)) {
        Some(Match::Typo)
    } else {
        name.iter().all(|word| query.contains(word)).then_some(Match::Broader)
    }
}

/// Whether these words are one of the plant's names.
pub fn is_called(plant: &Plant, asked: &[String]) -> bool {
    plant.synonyms.iter().chain([&plant.name]).any(|name| words(name) == asked)
}

/// The plants that answer a query, best first.
pub fn plants<'a>(query: &str, among: impl IntoIterator<Item = &'a Plant>) -> Vec<(Match, &'a Plant)> {
    let query = words(query);
    let by_own_names = |plant: &'a Plant| {
        let synonyms = plant.synonyms.iter().chain(plant.latin_name.iter().filter(|_| plant.based_on_id.is_none()));
        let by_synonym = synonyms.filter_map(|name| matches(&query, name)).map(|found| found.max(Match::Synonym));
        (by_synonym.chain(matches(&query, &plant.name)).min(), plant)
    };
    let all: Vec<_> = among.into_iter().map(by_own_names).collect();
    let crops: HashMap<_, _> = all.iter().filter_map(|(found, plant)| Some((plant.id, (*found)?))).collect();
    let best = |(own, plant): (Option<Match>, &'a Plant)| {
        // "Courgette" finds its varieties too, whatever they are called, but after itself.
        let by_crop = plant.based_on_id.and_then(|crop| crops.get(&crop)).filter(|found| **found < Match::Broader);
        Some((own.into_iter().chain(by_crop.map(|found| Match::Words.max(*found))).min()?, plant))
    };
    let mut found: Vec<_> = all.into_iter().filter_map(best).collect();
    found.sort_by_key(|(quality, plant)| (*quality, plant.name.len(), plant.id));
    found
}
