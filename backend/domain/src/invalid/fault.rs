//! What can be wrong with one field, and the server's words for it.
//! The web app has its own in `api/fieldFaults.ts`, and `tests/cases/field_faults.json` holds the two to each other.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    text::thousands,
    units::{FOOT_CM, INCH_CM, OUNCE_GRAMS, POUND_GRAMS, Units},
};

/// What is wrong with one field. Later versions may add kinds, so fall back on the field's message in `errors`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FieldFault {
    /// It was left out.
    Required,
    /// It has nothing but spaces.
    Empty,
    /// It can't be read as the type that is `expected`. `found` is the type that it has, if that is known.
    WrongType {
        expected: ValueType,
        #[schema(required)]
        found: Option<ValueType>,
    },
    /// It counts something, and its `value` is below zero.
    Negative { value: i64 },
    /// It is below `min` or above `max`, which are themselves allowed.
    OutOfRange { min: f64, max: f64, measure: Measure },
    /// It is a text of more than `max` characters.
    TooLong { max: usize },
    /// It is a list of more than `max` items.
    TooMany { max: usize },
    /// It is none of the `allowed` values.
    OneOf { allowed: Vec<String> },
    /// There is no such field. Those that may stand in its place are `allowed`.
    UnknownField { allowed: Vec<String> },
    /// It breaks a rule of its own. The `message` follows the field's name.
    Other { message: String },
}

text_enum! {
    /// What a number measures. A `length` and a `coordinate` are in centimetres, a `weight` is in grams, and a `year`
    /// is that of a day.
    Measure { Number = "number", Length = "length", Coordinate = "coordinate", Weight = "weight", Year = "year" }
}

text_enum! {
    /// The type of a value in a request. A `point` is a list of two numbers.
    ValueType {
        Null = "null", Boolean = "boolean", Number = "number", WholeNumber = "wholeNumber", String = "string",
        List = "list", Object = "object", Point = "point", Day = "day", TimeOfDay = "timeOfDay", Instant = "instant",
    }
}

impl FieldFault {
    /// The words that follow the field's name, such as "must not be empty".
    pub fn in_words(&self, units: Units) -> String {
        match self {
            Self::Required => "is required".to_owned(),
            Self::Empty => "must not be empty".to_owned(),
            Self::WrongType { expected, found: None } => format!("must be {}", expected.in_words()),
            Self::WrongType { expected, found: Some(found) } => {
                format!("must be {}, not {}", expected.in_words(), found.in_words())
            }
            Self::Negative { value } => format!("must not be negative, as {value} is"),
            Self::OutOfRange { min, max, measure } => range_in_words(*min, *max, *measure, units),
            Self::TooLong { max } => format!("must be at most {} characters", thousands(max)),
            Self::TooMany { max } => format!("must have at most {} items", thousands(max)),
            Self::OneOf { allowed } => format!("must be one of: {}", allowed.join(", ")),
            Self::UnknownField { allowed } if allowed.is_empty() => "is an unknown field".to_owned(),
            Self::UnknownField { allowed } => format!("is an unknown field (the fields are {})", allowed.join(", ")),
            Self::Other { message } => message.clone(),
        }
    }
}

impl ValueType {
    fn in_words(self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Boolean => "true or false",
            Self::Number => "a number",
            Self::WholeNumber => "a whole number",
            Self::String => "a string",
            Self::List => "a list",
            Self::Object => "an object",
            Self::Point => "a pair of numbers",
            Self::Day => "a day, such as 2027-05-31",
            Self::TimeOfDay => "a time of day, such as 14:30",
            Self::Instant => "an instant, such as 2027-05-31T14:30:00Z",
        }
    }
}

/// `f64::ceil` or `f64::floor`.
type Rounding = fn(f64) -> f64;

/// In feet or pounds a bound is no round number. It is rounded into the range, so that what is shown is allowed.
fn range_in_words(min: f64, max: f64, measure: Measure, units: Units) -> String {
    let between = |least: String, most: String| format!("must be between {least} and {most}");
    match measure {
        Measure::Number => between(number(min), number(max)),
        Measure::Length => between(length(min, units, f64::ceil), length(max, units, f64::floor)),
        Measure::Weight => between(weight(min, units, f64::ceil), weight(max, units, f64::floor)),
        Measure::Coordinate => format!("must be within {} of the origin", length(max, units, f64::floor)),
        Measure::Year => format!("must be in the years {min} to {max}"),
    }
}

/// A number of four digits has no comma, as it may be a year.
fn number(value: f64) -> String {
    if value >= 10_000.0 && value.fract() == 0.0 { thousands(value) } else { value.to_string() }
}

fn length(cm: f64, units: Units, round: Rounding) -> String {
    match units {
        Units::Metric if cm >= 100_000.0 => format!("{} km", cm / 100_000.0),
        Units::Metric if cm >= 100.0 => format!("{} m", cm / 100.0),
        Units::Metric => format!("{cm} cm"),
        Units::Imperial if cm >= 10.0 * FOOT_CM => format!("{} ft", thousands(round(cm / FOOT_CM))),
        Units::Imperial => format!("{} in", round(cm / INCH_CM * 10.0) / 10.0),
    }
}

fn weight(grams: f64, units: Units, round: Rounding) -> String {
    match units {
        Units::Metric if grams >= 1_000.0 => format!("{} kg", number(grams / 1_000.0)),
        Units::Metric => format!("{grams} g"),
        Units::Imperial if grams >= 10.0 * POUND_GRAMS => format!("{} lb", thousands(round(grams / POUND_GRAMS))),
        Units::Imperial => format!("{} oz", round(grams / OUNCE_GRAMS * 10.0) / 10.0),
    }
}
