//! A part of an object, in its local frame.

use serde::{Deserialize, Deserializer, de::Error};
use utoipa::ToSchema;

use super::{geometry::Bounds, invalid::Invalid};

text_enum! {
    /// The whole of an object, a half or a quarter.
    #[derive(Default)]
    #[schema(as = RegionPart)]
    Part {
        #[default] All = "all",
        North = "north", South = "south", East = "east", West = "west",
        Ne = "ne", Nw = "nw", Se = "se", Sw = "sw",
    }
}

/// A rectangle given like an object: by its centre and size.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Rectangle {
    pub x_cm: f64,
    pub y_cm: f64,
    pub width_cm: f64,
    pub height_cm: f64,
}

/// Where in an object to work, in its local frame.
#[derive(Debug, Clone, Copy, PartialEq, ToSchema)]
#[serde(untagged)]
pub enum Region {
    Part(Part),
    Rectangle(Rectangle),
}

impl Default for Region {
    fn default() -> Self {
        Self::Part(Part::All)
    }
}

// By hand, because the derived error for an untagged enum does not say what was expected.
impl<'de> Deserialize<'de> for Region {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(from)? {
            serde_json::Value::String(name) => name.parse().map(Self::Part).map_err(D::Error::custom),
            other => Rectangle::deserialize(other).map(Self::Rectangle).map_err(D::Error::custom),
        }
    }
}

impl Region {
    pub fn validate(&self, invalid: &mut Invalid) {
        if let Self::Rectangle(area) = self {
            invalid.coordinate("region.xCm", area.x_cm);
            invalid.coordinate("region.yCm", area.y_cm);
            invalid.side("region.widthCm", area.width_cm);
            invalid.side("region.heightCm", area.height_cm);
        }
    }

    /// The region of an object with these bounds. A part has no outer limit, so it also takes in
    /// plants that were left outside when their bed shrank.
    pub fn bounds(&self, whole: &Bounds) -> Bounds {
        use Part::{East, Ne, North, Nw, Se, South, Sw, West};
        let part = match self {
            Self::Rectangle(area) => return Bounds::centred([area.x_cm, area.y_cm], area.width_cm, area.height_cm),
            Self::Part(part) => part,
        };
        let [x, y] = whole.centre();
        let edge = |parts: [Part; 3], middle: f64, open: f64| if parts.contains(part) { middle } else { open };
        Bounds {
            min: [edge([East, Ne, Se], x, f64::MIN), edge([South, Se, Sw], y, f64::MIN)],
            max: [edge([West, Nw, Sw], x, f64::MAX), edge([North, Ne, Nw], y, f64::MAX)],
        }
    }

    /// "the north half of Long bed".
    pub fn of(&self, name: &str) -> String {
        let part = match self {
            Self::Part(Part::All) => return name.to_owned(),
            Self::Rectangle(_) => "part".to_owned(),
            Self::Part(Part::Ne) => "the north-east quarter".to_owned(),
            Self::Part(Part::Nw) => "the north-west quarter".to_owned(),
            Self::Part(Part::Se) => "the south-east quarter".to_owned(),
            Self::Part(Part::Sw) => "the south-west quarter".to_owned(),
            Self::Part(half) => format!("the {half} half"),
        };
        format!("{part} of {name}")
    }
}
