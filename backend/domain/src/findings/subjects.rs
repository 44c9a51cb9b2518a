//! The things that findings speak of, such as some plants or a part of a bed. They hold names as they were at the
//! time, because a stored finding outlives the rows that it is about.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    plan::{
        object::GardenObject,
        planting::Planting,
        region::{Part, Region},
    },
    plants::plant::Plant,
    records::{harvest::Harvest, journal::JournalEntry},
    season::task::Task,
    text,
};

/// A journal entry is named by at most this many characters of its text.
const EXCERPT_CHARS: usize = 60;

/// So many plants of one kind.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlantCount {
    pub plant_name: String,
    pub count: usize,
}

impl PlantCount {
    pub fn new(plant: &Plant, count: usize) -> Self {
        Self { plant_name: plant.name.clone(), count }
    }

    pub fn in_planting(planting: &Planting, plant: &Plant) -> Self {
        Self::new(plant, planting.points.len())
    }
}

/// An object, or a part of one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    pub object_name: String,
    /// By the plan's compass, however the object is turned. `null` for a rectangle within the object.
    #[schema(required)]
    pub part: Option<Part>,
}

impl Place {
    pub fn new(object: &GardenObject, region: Region) -> Self {
        Self { object_name: object.name.clone(), part: region.compass_part(object) }
    }
}

/// What a journal entry is known by.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct JournalExcerpt {
    /// The start of its text, on one line. Empty if it has only photos.
    pub first_words: String,
    pub photo_count: usize,
}

impl JournalExcerpt {
    pub fn new(entry: &JournalEntry) -> Self {
        let first_words = text::shorten(&text::one_line(&entry.body), EXCERPT_CHARS);
        Self { first_words, photo_count: entry.photo_ids.len() }
    }
}

/// How much of a plant was picked: a weight, a count, or both.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HarvestAmount {
    pub plant_name: String,
    #[schema(required)]
    pub grams: Option<f64>,
    #[schema(required)]
    pub count: Option<u32>,
}

impl HarvestAmount {
    pub fn new(harvest: &Harvest, plant: &Plant) -> Self {
        Self { plant_name: plant.name.clone(), grams: harvest.grams, count: harvest.count }
    }
}

/// A task's title as findings give it: on one line, and cut short if it is long.
pub fn task_title(task: &Task) -> String {
    text::summary(&task.title)
}

/// A finding names only the first few of a long list. This drops the rest, and returns how many it dropped.
pub fn keep_first<T>(items: &mut Vec<T>, most: usize) -> usize {
    let more_count = items.len().saturating_sub(most);
    items.truncate(most);
    more_count
}
