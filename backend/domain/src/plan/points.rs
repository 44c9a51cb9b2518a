//! Where a planting's plants stand.

use std::{ops::Deref, sync::OnceLock};

use serde::{Deserialize, Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use super::geometry::Point;

/// They are most of a plan's size, and most readers only count them or pass them on. So they are read from JSON, or
/// written as it, only when that is asked for, and only once. At least one of the two forms is there.
#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Vec<Point>")]
pub struct Points {
    count: usize,
    json: OnceLock<Box<RawValue>>,
    parsed: OnceLock<Vec<Point>>,
}

impl Points {
    /// # Safety
    /// `json` must be what they once serialised to. Checking that would take a fifth of the time of loading a plan.
    pub unsafe fn stored(json: String, count: usize) -> Self {
        // SAFETY: serde_json wrote it, so it is one well-formed value.
        let json = unsafe { RawValue::from_string_unchecked(json) };
        Self { count, json: json.into(), parsed: OnceLock::new() }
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
        let json = self.json.get().map_or("[]", |json| json.get());
        self.parsed.get_or_init(|| serde_json::from_str(json).expect("a planting's stored points are unreadable"))
    }
}

impl PartialEq for Points {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.json.get().is_none() {
            let brief: Vec<_> = self.iter().map(|point| point.map(Brief)).collect();
            self.json.set(raw(&brief).map_err(S::Error::custom)?).ok();
        }
        self.json.get().serialize(to)
    }
}

/// `to_raw_value` would read all that it has just written.
pub fn raw(value: &impl Serialize) -> serde_json::Result<Box<RawValue>> {
    // SAFETY: serde_json writes one well-formed value.
    serde_json::to_string(value).map(|json| unsafe { RawValue::from_string_unchecked(json) })
}

/// `15`, and not `15.0`.
struct Brief(f64);

impl Serialize for Brief {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i32;
        if f64::from(whole) == self.0 { to.serialize_i32(whole) } else { to.serialize_f64(self.0) }
    }
}
