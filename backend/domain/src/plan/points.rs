//! Where a planting's plants stand. The points are most of a plan's size, and most readers only count them or pass
//! them on, so points that come from the database stay JSON until someone looks at them.

use std::{ops::Deref, sync::OnceLock};

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::geometry::Point;

/// A list of points, which is used as a slice.
#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Vec<Point>")]
pub struct Points {
    count: usize,
    /// Set if the points were read from the database.
    stored_json: Option<Box<RawValue>>,
    /// Filled from `stored_json` on first use, or from the start if there is none.
    parsed: OnceLock<Vec<Point>>,
}

impl Points {
    /// The database keeps the `count` beside the JSON. This fails if `json` is not well formed.
    pub fn from_stored(json: String, count: usize) -> serde_json::Result<Self> {
        Ok(Self { count, stored_json: Some(RawValue::from_string(json)?), parsed: OnceLock::new() })
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn len(&self) -> usize {
        self.count
    }
}

impl From<Vec<Point>> for Points {
    fn from(points: Vec<Point>) -> Self {
        Self { count: points.len(), stored_json: None, parsed: points.into() }
    }
}

impl Deref for Points {
    type Target = [Point];

    #[expect(clippy::expect_used, reason = "only a damaged database fails, and its request must be rolled back")]
    fn deref(&self) -> &[Point] {
        self.parsed.get_or_init(|| {
            let json = self.stored_json.as_deref().map_or("[]", RawValue::get);
            serde_json::from_str(json).expect("a planting's stored points are unreadable")
        })
    }
}

impl PartialEq for Points {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.stored_json {
            Some(json) => json.serialize(serializer),
            None => serializer.collect_seq(self.iter().map(|&[x, y]| [ShortNumber(x), ShortNumber(y)])),
        }
    }
}

/// Writes a whole number as `15` rather than `15.0`, which makes a plan a good deal smaller.
struct ShortNumber(f64);

impl Serialize for ShortNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(number) = *self;
        let whole = number as i32;
        if f64::from(whole) == number { serializer.serialize_i32(whole) } else { serializer.serialize_f64(number) }
    }
}
