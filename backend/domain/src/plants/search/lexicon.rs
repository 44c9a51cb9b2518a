//! Names that plants are found by, but that the catalog doesn't show: foreign names, and names that would mislead.
//! They are read from two data files, which `docs/reference/catalog.md` describes.

use std::{collections::HashMap, sync::LazyLock};

use super::phrases::name_key;
use crate::plants::plant::Plant;

const PLANT_NAMES: &str = include_str!("../../../data/plant_names.csv");
const OTHER_PLANTS: &str = include_str!("../../../data/other_plants.txt");

/// What a name stands for. A plant is given by its name in the catalog.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    NameOf(&'static str),
    /// A variety whose name would mislead, as "Black Cherry" does, which is a tomato.
    CultivarOf(&'static str),
    /// A plant that the catalog lacks, though its name contains that of a catalog plant: "red clover".
    OtherPlant,
}

#[derive(Default)]
struct Lexicon {
    entries_by_key: HashMap<String, Entry>,
    /// The keys of each plant's names, without its cultivars.
    keys_by_plant: HashMap<&'static str, Vec<String>>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut lexicon = Lexicon::default();
    for (name, entry) in entries() {
        // Without a German keyboard, "Möhre" is typed as "Moehre".
        let spelt_out = name.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
        for spelling in [name_key(name), name_key(&spelt_out)] {
            let is_new = lexicon.entries_by_key.insert(spelling.clone(), entry).is_none();
            if is_new && let Entry::NameOf(plant) = entry {
                lexicon.keys_by_plant.entry(plant).or_default().push(spelling);
            }
        }
    }
    lexicon
});

/// Every name in the two files. A line of `plant_names.csv` has the plant, a cell for each language, and its cultivars.
/// No cell holds a comma or a quote, so the lines can simply be split.
fn entries() -> Vec<(&'static str, Entry)> {
    let mut all = Vec::new();
    for line in PLANT_NAMES.lines().skip(1) {
        let Some((plant, rest)) = line.split_once(',') else { continue };
        let Some((names, cultivars)) = rest.rsplit_once(',') else { continue };
        all.extend(names.split([',', '|']).map(|name| (name, Entry::NameOf(plant))));
        all.extend(cultivars.split('|').map(|name| (name, Entry::CultivarOf(plant))));
    }
    all.extend(OTHER_PLANTS.lines().map(|name| (name, Entry::OtherPlant)));
    all.retain(|(name, _)| !name.is_empty());
    all
}

/// `key` is a name as `name_key` gives it.
pub fn look_up(key: &str) -> Option<Entry> {
    LEXICON.entries_by_key.get(key).copied()
}

/// The keys of a plant's names in the lexicon. A gardener's own plant has none.
pub fn names_of(plant: &Plant) -> &'static [String] {
    match LEXICON.keys_by_plant.get(plant.name.as_str()) {
        Some(names) if plant.owner_id.is_none() => names.as_slice(),
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plants::catalog;

    #[test]
    fn each_name_is_of_a_built_in_plant_and_of_no_other_in_any_language() {
        let plants = catalog::numbered();
        let mut in_catalog = HashMap::new();
        for plant in &plants {
            for name in plant.synonyms.iter().chain([&plant.name]) {
                in_catalog.insert(name_key(name), plant.name.as_str());
            }
        }
        for (name, entry) in entries() {
            assert_eq!(look_up(&name_key(name)), Some(entry), "{name}");
            let english = in_catalog.get(&name_key(name)).copied();
            match entry {
                Entry::NameOf(plant) | Entry::CultivarOf(plant) => {
                    assert!(plants.iter().any(|known| known.name == plant), "{plant}");
                    assert!(english.is_none_or(|english| english == plant), "{name}");
                }
                Entry::OtherPlant => assert_eq!(english, None, "{name}"),
            }
        }
    }
}
