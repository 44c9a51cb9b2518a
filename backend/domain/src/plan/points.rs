//! Where a planting's plants stand. The points are most of a plan's size, and most readers only count them or pass
//! them on, so points that come from the database stay JSON until someone looks at them.

use std::{ops::Deref, sync::OnceLock};

use serde::{Deserialize, Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use super::geometry::Point;

/// A list of points, which is used as a slice.
#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Vec<Point>")]
pub struct Points {
    count: usize,
    /// The points start with one of these two forms, and the other is made from it on first use.
    json: OnceLock<Box<RawValue>>,
    parsed: OnceLock<Vec<Point>>,
}

impl Points {
    /// The database keeps the `count` beside the JSON. This fails if `json` is not well formed.
    pub fn from_stored(json: String, count: usize) -> serde_json::Result<Self> {
        Ok(Self { count, json: RawValue::from_string(json)?.into(), parsed: OnceLock::new() })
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
        Self { count: points.len(), json: OnceLock::new(), parsed: points.into() }
    }
}

impl Deref for Points {
    type Target = [Point];

    #[expect(clippy::expect_used, reason = "only a damaged database fails, and its request must be rolled back")]
    fn deref(&self) -> &[Point] {
        self.parsed.get_or_init(|| {
            let json = self.json.get().map_or("[]", |json| json.get());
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
        // New points are written three times: to their row, to their revision and to the reply.
        if self.json.get().is_none() {
            self.json.set(encode(self).map_err(S::Error::custom)?).ok();
        }
        self.json.get().serialize(serializer)
    }
}

fn encode(points: &[Point]) -> serde_json::Result<Box<RawValue>> {
    let short: Vec<_> = points.iter().map(|&[x, y]| [ShortNumber(x), ShortNumber(y)]).collect();
    serde_json::value::to_raw_value(&short)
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
