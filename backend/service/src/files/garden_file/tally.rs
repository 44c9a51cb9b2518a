//! Counts what a garden file holds without keeping it, so that one past a limit takes little memory to refuse.

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

use domain::limits;

const MOST_RECORDS: usize = 500_000;
const MOST_PLANTS: usize = 20_000;
/// A plant takes many times its bytes while it is parsed.
const BYTES_OF_PLANTS: usize = 16 * 1024 * 1024;

#[derive(Deserialize)]
struct Row {
    /// Its items have no size, so it allocates nothing.
    #[serde(default, rename = "points", alias = "photoIds")]
    items: Option<Vec<IgnoredAny>>,
}

/// Of one list of rows. Their items are their points, or their photos.
#[derive(Default)]
struct Sums {
    rows: usize,
    bytes: usize,
    items: usize,
    most_items: usize,
}

impl<'de> Deserialize<'de> for Sums {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Sums {
    type Value = Self;

    fn expecting(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        to.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(json) = rows.next_element::<Box<RawValue>>()? {
            let row: Row = serde_json::from_str(json.get()).map_err(serde::de::Error::custom)?;
            let items = row.items.map_or(0, |items| items.len());
            self.rows += 1;
            self.bytes += json.get().len();
            self.items += items;
            self.most_items = self.most_items.max(items);
        }
        Ok(self)
    }
}

#[derive(Deserialize)]
pub struct Tally {
    plants: Sums,
    objects: Sums,
    plantings: Sums,
    journal: Sums,
    harvests: Sums,
    tasks: Sums,
}

impl Tally {
    /// The first limit that is passed, and what it limits.
    pub fn excess(&self) -> Option<(usize, &'static str)> {
        let Self { plants, objects, plantings, journal, harvests, tasks } = self;
        let limited = [
            (plants.rows, MOST_PLANTS, "kinds of plant"),
            (plants.bytes, BYTES_OF_PLANTS, "bytes about kinds of plant"),
            (objects.rows, limits::OBJECTS_IN_GARDEN as usize, "objects"),
            (objects.most_items, limits::POLYGON_CORNERS, "corners in a polygon"),
            (tasks.rows, limits::TASKS_IN_GARDEN as usize, "tasks"),
            (plantings.items, limits::PLANTS_IN_GARDEN as usize, "plants"),
            (plantings.most_items, limits::PLANTS_IN_PLANTING, "plants in a planting"),
            (journal.most_items, limits::PHOTOS_IN_ENTRY, "photos in an entry"),
            (plantings.rows + journal.rows + harvests.rows, MOST_RECORDS, "plantings, entries and harvests"),
        ];
        limited.into_iter().find(|(count, most, _)| count > most).map(|(_, most, what)| (most, what))
    }
}
