//! The built-in plants. `docs/reference/catalog.md` says where each column comes from.

use serde::{Deserialize, Deserializer, de::Error};

use super::plant::{Category, Frost, Icon, LifeCycle, Plant, Sowing, Sun, Weeks};
use crate::ids::PlantId;

pub const SOURCE: &str = include_str!("../../data/catalog.csv");

#[derive(Deserialize)]
struct Row {
    key: String,
    name: String,
    latin_name: String,
    family: String,
    category: Category,
    life_cycle: LifeCycle,
    frost: Frost,
    in_row_cm: f64,
    row_spacing_cm: f64,
    days_to_maturity: Option<u16>,
    sow_indoors: Option<Range>,
    sow_outdoors: Option<Range>,
    transplant: Option<Range>,
    sow_autumn: Option<Range>,
    spacing_cm: f64,
    harvest_days: Option<u16>,
    color: String,
    icon: Icon,
    synonyms: String,
    height_cm: f64,
    sun: Sun,
    seed_life_years: Option<u16>,
}

/// Weeks written as `-4..2`.
struct Range(Weeks);

impl<'de> Deserialize<'de> for Range {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        let weeks =
            text.split_once("..").and_then(|(from, to)| Some(Weeks { from: from.parse().ok()?, to: to.parse().ok()? }));
        weeks.map(Self).ok_or_else(|| D::Error::custom(format!("{text:?} is not a range of weeks")))
    }
}

/// Each built-in plant with its key, which stays the same from one release to the next.
pub fn built_in() -> Result<Vec<(String, Plant)>, csv::Error> {
    let weeks = |range: Option<Range>| range.map(|Range(weeks)| weeks);
    let entry = |row: Row| {
        let plant = Plant {
            id: PlantId::default(),
            owner_id: None,
            name: row.name,
            synonyms: row.synonyms.split_terminator('|').map(str::to_owned).collect(),
            category: row.category,
            spacing_cm: row.spacing_cm,
            in_row_cm: Some(row.in_row_cm),
            row_spacing_cm: Some(row.row_spacing_cm),
            color: row.color,
            icon: row.icon,
            life_cycle: row.life_cycle,
            days_to_maturity: row.days_to_maturity,
            harvest_days: row.harvest_days,
            latin_name: Some(row.latin_name),
            family: Some(row.family),
            frost: Some(row.frost),
            sowing: Sowing {
                sow_indoors: weeks(row.sow_indoors),
                sow_outdoors: weeks(row.sow_outdoors),
                transplant: weeks(row.transplant),
                sow_autumn: weeks(row.sow_autumn),
            },
            height_cm: Some(row.height_cm),
            sun: Some(row.sun),
            seed_life_years: row.seed_life_years,
            based_on_id: None,
            vendor: None,
            source_url: None,
        };
        (row.key, plant)
    };
    csv::Reader::from_reader(SOURCE.as_bytes()).deserialize().map(|row| row.map(entry)).collect()
}

/// The built-in plants with ids, as they have once they are stored.
#[cfg(test)]
pub fn numbered() -> Vec<Plant> {
    let plants = built_in().unwrap().into_iter().map(|(_, plant)| plant);
    (1..).zip(plants).map(|(id, plant)| Plant { id: PlantId(id), ..plant }).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::text::words;

    #[test]
    fn no_name_or_synonym_means_two_plants() {
        let mut seen = HashSet::new();
        for (_, plant) in built_in().unwrap() {
            for name in plant.synonyms.iter().chain([&plant.name]) {
                assert!(seen.insert(words(name)), "{name}");
            }
        }
    }

    #[test]
    fn there_are_at_least_150_plants_and_each_is_valid_and_has_a_window() {
        let plants = built_in().unwrap();
        assert!(plants.len() >= 150);
        for (key, plant) in plants {
            assert_ne!(plant.sowing, Sowing::default(), "{key}");
            assert_eq!(plant.checked().err(), None, "{key}");
        }
    }
}
