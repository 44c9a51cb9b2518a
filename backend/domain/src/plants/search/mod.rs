//! Finding plants by the names that people call them.

mod lexicon;
pub mod naming;
mod phrases;
mod slips;

use std::collections::HashMap;

use super::plant::Plant;
use crate::{ids::PlantId, text::words};
use naming::{Crop, How, Names};

/// With fewer letters, the start of a foreign or Latin name is more likely some other word.
const SHORTEST_FOREIGN_START: usize = 5;
/// With fewer letters, a species' epithet may well be a variety's name, as "Alba" is.
const SHORTEST_LONE_EPITHET: usize = 8;

/// How well a name answers a query; the best sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// The same but for case, accents and number.
    Exact,
    /// Another of its names, in English, Latin or a foreign language.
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
    } else if has_all(|asked, word| asked == word || is_a_slip(asked, word)) {
        Some(Match::Typo)
    } else {
        name.iter().all(|word| query.contains(word)).then_some(Match::Broader)
    }
}

/// One slip from a short word is some other word: "Pearl" is no pear.
fn is_a_slip(asked: &str, word: &str) -> bool {
    asked.len().min(word.len()) > 4 && strsim::osa_distance(asked, word) <= 1
}

/// Whether these `text::words` are exactly one of a plant's names: its own, a synonym or a foreign one.
pub fn is_called(plant: &Plant, asked: &[String]) -> bool {
    if asked.is_empty() {
        return false;
    }
    let in_english = plant.synonyms.iter().chain([&plant.name]).any(|name| words(name) == asked);
    in_english || lexicon::names_of(plant).contains(&asked.join(" "))
}

/// The plants that answer a query, best first.
pub fn plants<'a>(query: &str, among: impl IntoIterator<Item = &'a Plant>) -> Vec<(Match, &'a Plant)> {
    let among: Vec<&'a Plant> = among.into_iter().collect();
    let direct = direct_matches(query, &among);
    let mut found = Vec::new();
    for plant in among {
        let own = direct.get(&plant.id).copied();
        // "Courgette" finds its varieties too, whatever they are called, but after itself.
        let of_crop = plant.based_on_id.and_then(|crop| direct.get(&crop).copied());
        let by_crop = of_crop.filter(|quality| *quality < Match::Broader).map(|quality| quality.max(Match::Words));
        if let Some(quality) = own.into_iter().chain(by_crop).min() {
            found.push((quality, plant));
        }
    }
    found.sort_by_key(|(quality, plant)| (*quality, plant.name.len(), plant.id));
    found
}

/// The plants that one of their own names finds, as opposed to their crop's.
fn direct_matches(query: &str, among: &[&Plant]) -> HashMap<PlantId, Match> {
    let asked = words(query);
    let mut found: HashMap<PlantId, Match> = HashMap::new();
    for plant in among {
        if let Some(quality) = by_catalog_names(&asked, plant) {
            found.insert(plant.id, quality);
        }
    }
    let best_in_catalog = found.values().min().copied();

    let joined = asked.join(" ");
    if best_in_catalog.is_none_or(|best| best > Match::Prefix) && joined.len() >= SHORTEST_FOREIGN_START {
        for plant in among {
            if lexicon::names_of(plant).iter().any(|name| name.starts_with(&joined)) {
                found.insert(plant.id, Match::Prefix);
            }
        }
    }

    if best_in_catalog.is_none_or(|best| best > Match::Synonym) {
        let reading = Names::new(among.iter().copied()).read(query);
        let mut meant = None;
        if let Crop::Known(id, how) = reading.crop {
            let quality = match how {
                How::Typo => Match::Typo,
                How::Cultivar => Match::Words,
                _ if reading.variety.is_empty() => Match::Synonym,
                _ => Match::Broader,
            };
            let best = found.get(&id).map_or(quality, |other| quality.min(*other));
            found.insert(id, best);
            meant = Some(id);
        }
        // "Red clover" has the word "clover" in it, but it is no white clover.
        for plant in among {
            let is_related = match meant {
                Some(id) => plant.id == id || plant.crop() == id,
                None => plant.based_on_id.is_some(),
            };
            if !is_related && found.get(&plant.id) == Some(&Match::Broader) {
                found.remove(&plant.id);
            }
        }
    }

    // A query that is some plant's whole name is no slip for another's.
    if found.values().any(|quality| *quality <= Match::Synonym) {
        found.retain(|_, quality| *quality <= Match::Prefix);
    }
    found
}

fn by_catalog_names(asked: &[String], plant: &Plant) -> Option<Match> {
    let mut found: Vec<Match> = plant.synonyms.iter().filter_map(|name| matches(asked, name)).collect();
    // A variety has its crop's Latin name.
    if let Some(latin_name) = &plant.latin_name
        && plant.based_on_id.is_none()
    {
        found.extend(by_latin_name(asked, latin_name));
    }
    let by_another_name = found.into_iter().min().map(|quality| quality.max(Match::Synonym));
    by_another_name.into_iter().chain(matches(asked, &plant.name)).min()
}

/// A Latin name is typed from its genus on, so "Gem" does not find Brassica oleracea var. gemmifera.
fn by_latin_name(asked: &[String], latin_name: &str) -> Option<Match> {
    let quality = matches(asked, latin_name)?;
    let first = asked.first()?;
    let genus = words(latin_name).into_iter().next()?;
    let starts_with_genus =
        genus == *first || (first.len() >= SHORTEST_FOREIGN_START && genus.starts_with(first.as_str()));
    let is_an_epithet = quality == Match::Words && first.len() >= SHORTEST_LONE_EPITHET;
    (starts_with_genus || is_an_epithet).then_some(quality)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{fixtures, ids::UserId, plants::catalog};

    fn first(query: &str, among: &[Plant]) -> Option<(Match, String)> {
        plants(query, among).first().map(|(quality, plant)| (*quality, plant.name.clone()))
    }

    #[test]
    fn a_crop_is_found_by_its_foreign_names() {
        let all = catalog::numbered();
        for (query, name) in [
            ("Möhren", "Carrot"),
            ("moehre", "Carrot"),
            ("pommes de terre", "Potato"),
            ("calabacines", "Summer squash"),
            ("UIEN", "Onion"),
            ("Panais", "Parsnip"),
            ("Seed potatoes", "Potato"),
        ] {
            assert_eq!(first(query, &all), Some((Match::Synonym, name.to_owned())), "{query}");
        }
        assert_eq!(first("Kartof", &all), Some((Match::Prefix, "Potato".to_owned())));
        assert!(is_called(&fixtures::plant("Leek"), &words("Poireaux")));
        assert!(!is_called(&fixtures::plant("Pear"), &words("Poireaux")));
    }

    #[test]
    fn a_name_finds_no_unrelated_crop() {
        let all = catalog::numbered();
        for query in ["Gem", "Red clover", "Water chestnut", "Nigra", "Alba", "Pearl"] {
            assert_eq!(first(query, &all), None, "{query}");
        }
        for (query, only) in [("Black Cherry", "Tomato"), ("Lemon cucumber", "Cucumber"), ("Panais", "Parsnip")] {
            let names: Vec<&str> = plants(query, &all).iter().map(|(_, plant)| plant.name.as_str()).collect();
            assert_eq!(names, [only], "{query}");
        }
    }

    #[test]
    fn an_english_name_wins_over_a_foreign_one() {
        let mut all = catalog::numbered();
        let own = Plant { id: PlantId(9_000), owner_id: Some(UserId(1)), ..fixtures::plant("Melon") };
        all.push(Plant { name: "Melon pear".to_owned(), synonyms: vec!["pepino".to_owned()], ..own });
        let names: Vec<&str> = plants("pepino", &all).iter().map(|(_, plant)| plant.name.as_str()).collect();
        assert_eq!(names, ["Melon pear"]);
    }
}
