//! Where in an object to plant or clear: all of it, a half, a quarter or a rectangle.
//!
//! A region is in the object's local frame, so its "north" turns with the object. Only [`Region::facing`] and
//! [`Region::in_words`] go by the compass of the plan.

use serde::{Deserialize, Deserializer, de};
use utoipa::ToSchema;

use super::{
    geometry::{Bounds, X, Y},
    object::GardenObject,
};
use crate::invalid::Invalid;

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

impl Part {
    /// Where this part comes to lie when its object is turned clockwise by so many quarters.
    fn turned(self, quarters: usize) -> Self {
        const CLOCKWISE: [Part; 8] =
            [Part::North, Part::Ne, Part::East, Part::Se, Part::South, Part::Sw, Part::West, Part::Nw];
        match CLOCKWISE.iter().position(|part| *part == self) {
            // A quarter turn is two steps round the compass.
            Some(index) => CLOCKWISE[(index + 2 * quarters) % CLOCKWISE.len()],
            None => self,
        }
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

// This is not derived, because the derived error for an untagged enum does not say what was expected.
impl<'de> Deserialize<'de> for Region {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(RegionVisitor)
    }
}

struct RegionVisitor;

impl<'de> de::Visitor<'de> for RegionVisitor {
    type Value = Region;

    fn expecting(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        to.write_str("a part, such as north, or a rectangle")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Region, E> {
        Part::deserialize(de::value::StrDeserializer::new(name)).map(Region::Part)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, fields: A) -> Result<Region, A::Error> {
        Rectangle::deserialize(de::value::MapAccessDeserializer::new(fields)).map(Region::Rectangle)
    }
}

impl Region {
    /// The part of an object that lies one way by the plan's compass, however the object is turned.
    pub fn facing(way: Part, object: &GardenObject) -> Self {
        // Completing the circle undoes the object's turn.
        Self::Part(way.turned(4 - object.quarter_turns()))
    }

    pub fn validate(&self, invalid: &mut Invalid) {
        if let Self::Rectangle(area) = self {
            invalid.coordinate("region.xCm", area.x_cm);
            invalid.coordinate("region.yCm", area.y_cm);
            invalid.side("region.widthCm", area.width_cm);
            invalid.side("region.heightCm", area.height_cm);
        }
    }

    /// The box of this region in an object whose own box is `whole`. A half or a quarter is bounded only by the
    /// object's middle lines, so it also takes in plants that were left outside when their bed shrank.
    pub fn bounds(&self, whole: &Bounds) -> Bounds {
        let part = match self {
            Self::Rectangle(area) => return Bounds::centred([area.x_cm, area.y_cm], area.width_cm, area.height_cm),
            Self::Part(part) => part,
        };
        let middle = whole.centre();
        let mut bounds = Bounds { min: [f64::MIN; 2], max: [f64::MAX; 2] };
        match part {
            Part::East | Part::Ne | Part::Se => bounds.min[X] = middle[X],
            Part::West | Part::Nw | Part::Sw => bounds.max[X] = middle[X],
            Part::All | Part::North | Part::South => {}
        }
        match part {
            Part::South | Part::Se | Part::Sw => bounds.min[Y] = middle[Y],
            Part::North | Part::Ne | Part::Nw => bounds.max[Y] = middle[Y],
            Part::All | Part::East | Part::West => {}
        }
        bounds
    }

    /// Which part of an object this is by the plan's compass, however the object is turned. `None` for a rectangle.
    pub fn compass_part(&self, object: &GardenObject) -> Option<Part> {
        match self {
            Self::Part(own) => Some(own.turned(object.quarter_turns())),
            Self::Rectangle(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::bed;

    #[test]
    fn the_north_east_quarter_lies_to_the_north_east_however_the_bed_is_turned() {
        for rotation_deg in [0.0, 30.0, 90.0, 180.0, 270.0, -90.0, -170.0] {
            let bed = GardenObject { rotation_deg, ..bed(100.0, 100.0) };
            let region = Region::facing(Part::Ne, &bed);
            let whole = bed.outline().bounds();
            let [x, y] = bed.in_garden(region.bounds(&whole).intersection(&whole).unwrap().centre());
            assert!(x > bed.x_cm && y < bed.y_cm, "{rotation_deg}");
            assert_eq!(region.compass_part(&bed), Some(Part::Ne));
        }
    }
}
