//! Counts what a garden file holds without keeping it, so that a file past a limit takes little memory to refuse.

use std::{collections::HashMap, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{Error as _, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

use super::kind_in_list;
use domain::limits;

/// In all the lists that have no limit of their own.
const MOST_OTHER_RECORDS: usize = 500_000;
const MOST_TICKS: usize = 500_000;
const MOST_PLANTS: usize = 20_000;
/// A plant takes many times its bytes while it is parsed.
const MOST_BYTES_OF_PLANTS: usize = 16 * 1024 * 1024;
/// Every Pansy has written these. The list of a newer kind of record is missing from older files, and counts as empty.
const REQUIRED_LISTS: [&str; 6] = ["plants", "objects", "plantings", "journal", "harvests", "tasks"];

/// The size of each list in `garden.json`, by its name.
#[derive(Default)]
pub struct Tally {
    lists: HashMap<String, ListSize>,
}

pub struct Limit {
    count: usize,
    pub most: usize,
    /// What is counted, in the plural.
    pub what: &'static str,
}

impl Tally {
    pub fn first_limit_passed(mut self) -> Option<Limit> {
        let plants = self.lists.remove("plants").unwrap_or_default();
        let objects = self.lists.remove("objects").unwrap_or_default();
        let tasks = self.lists.remove("tasks").unwrap_or_default();
        let other_records = self.lists.values().map(|list| list.rows).sum();
        let plantings = self.lists.remove("plantings").unwrap_or_default();
        let journal = self.lists.remove("journal").unwrap_or_default();
        let all_limits = [
            Limit { count: plants.rows, most: MOST_PLANTS, what: "kinds of plant" },
            Limit { count: plants.bytes, most: MOST_BYTES_OF_PLANTS, what: "bytes about kinds of plant" },
            Limit { count: objects.rows, most: limits::OBJECTS_IN_GARDEN as usize, what: "objects" },
            Limit { count: objects.most_items_in_a_row, most: limits::POLYGON_CORNERS, what: "corners in a polygon" },
            Limit { count: tasks.rows, most: limits::TASKS_IN_GARDEN as usize, what: "tasks" },
            Limit { count: tasks.items, most: MOST_TICKS, what: "ticks" },
            Limit { count: plantings.items, most: limits::PLANTS_IN_GARDEN as usize, what: "plants" },
            Limit {
                count: plantings.most_items_in_a_row,
                most: limits::PLANTS_IN_PLANTING,
                what: "plants in a planting",
            },
            Limit { count: journal.most_items_in_a_row, most: limits::PHOTOS_IN_ENTRY, what: "photos in an entry" },
            Limit { count: other_records, most: MOST_OTHER_RECORDS, what: "plantings, entries and harvests" },
        ];
        all_limits.into_iter().find(|limit| limit.count > limit.most)
    }
}

impl<'de> Deserialize<'de> for Tally {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Tally {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a garden with its lists of records")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut json: A) -> Result<Self, A::Error> {
        while let Some(key) = json.next_key::<String>()? {
            let is_a_list = key == "plants" || kind_in_list(&key).is_some();
            if !is_a_list {
                json.next_value::<IgnoredAny>()?;
            } else if self.lists.insert(key.clone(), json.next_value()?).is_some() {
                return Err(A::Error::custom(format!("must not repeat the list {key}")));
            }
        }
        match REQUIRED_LISTS.into_iter().find(|name| !self.lists.contains_key(*name)) {
            Some(missing) => Err(A::Error::missing_field(missing)),
            None => Ok(self),
        }
    }
}

/// A row's items are its points, its photos or its ticks.
#[derive(Default)]
struct ListSize {
    rows: usize,
    bytes: usize,
    items: usize,
    most_items_in_a_row: usize,
}

#[derive(Deserialize)]
struct Row {
    /// `IgnoredAny` has no size, so this list allocates nothing.
    #[serde(default, rename = "points", alias = "photoIds", alias = "doneDays")]
    items: Option<Vec<IgnoredAny>>,
}

impl<'de> Deserialize<'de> for ListSize {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for ListSize {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(json) = rows.next_element::<Box<RawValue>>()? {
            let row: Row = serde_json::from_str(json.get()).map_err(A::Error::custom)?;
            let items = row.items.map_or(0, |items| items.len());
            self.rows += 1;
            self.bytes += json.get().len();
            self.items += items;
            self.most_items_in_a_row = self.most_items_in_a_row.max(items);
        }
        Ok(self)
    }
}
