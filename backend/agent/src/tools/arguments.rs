//! The kinds of argument that tools share, read forgivingly but never guessed at.

use std::borrow::Cow;

use chrono::NaiveDate;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error},
};
use serde_json::Value;

use super::{Mistake, Result};
use domain::{limits, text, units::Units};

const NEVER: &str = "never";

pub fn read<T: DeserializeOwned>(arguments: Value, end_argument: Option<&str>) -> Result<T> {
    let mut arguments = match arguments {
        Value::Object(_) => arguments,
        Value::Null => serde_json::Map::new().into(),
        _ => return Err(Mistake("The arguments must be a JSON object.".to_owned())),
    };
    if let Some(end) = end_argument.filter(|end| means_no_end(&arguments, end)) {
        arguments[end] = NEVER.into();
    }
    let empties_notes = arguments["newNotes"] == "" && asks_for_nothing(&arguments);
    drop_blanks(&mut arguments);
    if empties_notes {
        arguments["newNotes"] = "".into();
    }
    serde_path_to_error::deserialize(arguments).map_err(|error| Mistake(format!("Bad arguments: {error}.")))
}

/// Whether a `null` for an end date asks to take that date away. Some models write `null` for every argument that they
/// leave out, so it counts only if it is the call's one `null`, or if the call would otherwise ask for nothing.
fn means_no_end(arguments: &Value, end: &str) -> bool {
    let Some(fields) = arguments.as_object() else { return false };
    if fields.get(end) != Some(&Value::Null) {
        return false;
    }
    let is_only_null = fields.values().filter(|value| value.is_null()).count() == 1;
    is_only_null || asks_for_nothing(arguments)
}

/// Whether every argument is blank, but for those that say what the call is about.
fn asks_for_nothing(arguments: &Value) -> bool {
    let mut fields = arguments.as_object().into_iter().flatten();
    fields.all(|(name, value)| {
        value.is_null() || *value == "" || ["object", "plant", "planting"].contains(&name.as_str())
    })
}

/// Models write `null` or `""` for an argument that they mean to leave out.
fn drop_blanks(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, value| !value.is_null() && *value != "");
            fields.values_mut().for_each(drop_blanks);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_blanks),
        _ => {}
    }
}

macro_rules! written_as_text {
    ($($name:ident),+) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string" })
            }
        }
    )+};
}

written_as_text!(Name, When, End, Length);

/// A name or an id.
#[derive(Debug, Clone)]
pub struct Name {
    pub(super) text: String,
    pub(super) id: Option<i64>,
    /// False for bare digits in a string, which may also be a bed's name.
    pub(super) surely_id: bool,
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        match Value::deserialize(from)? {
            Value::Number(id) if id.is_i64() => Ok(Self { text: id.to_string(), id: id.as_i64(), surely_id: true }),
            Value::String(name) => {
                let text = text::shorten(name.trim(), limits::NAME_CHARS);
                // As the summary writes it: "Long bed (id 7)", or just "id 7".
                let tail = text
                    .strip_suffix(')')
                    .and_then(|rest| rest.rsplit_once('('))
                    .map_or(text.as_str(), |(_, tail)| tail);
                let marked = tail.strip_prefix("id ").and_then(|digits| digits.parse().ok());
                Ok(Self { id: marked.or_else(|| text.parse().ok()), surely_id: marked.is_some(), text })
            }
            _ => Err(D::Error::custom("must be one name or id")),
        }
    }
}

/// A day; `None` is today.
#[derive(Debug, Clone, Copy)]
pub struct When(pub(super) Option<NaiveDate>);

impl<'de> Deserialize<'de> for When {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let unreadable = || D::Error::custom("must be a day written YYYY-MM-DD, or left out");
        let day: NaiveDate = match Value::deserialize(from)?.as_str().unwrap_or_default().trim() {
            "today" | "this year" => return Ok(Self(None)),
            // The day of an instant, as it is written.
            day => day.split('T').next().unwrap_or(day).parse().map_err(|_| unreadable())?,
        };
        // Checked here, since a tool that only reads may hand the day to no use case.
        if !(limits::FIRST_DAY..=limits::LAST_DAY).contains(&day) {
            return Err(D::Error::custom("must be in the years 1800 to 2200"));
        }
        Ok(Self(Some(day)))
    }
}

/// The day on which something ends; `None` is never.
#[derive(Debug, Clone, Copy)]
pub struct End(pub(super) Option<When>);

impl<'de> Deserialize<'de> for End {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        if value == NEVER || value == "none" {
            return Ok(Self(None));
        }
        When::deserialize(value).map(|day| Self(Some(day))).map_err(D::Error::custom)
    }
}

/// The notes that a call leaves: `added` goes under those that are there, and `replacement` takes their place.
pub fn notes_after(present: &str, added: Option<String>, replacement: Option<String>) -> Option<String> {
    let Some(added) = added else { return replacement };
    let present = replacement.as_deref().unwrap_or(present);
    // A model that has read the notes may send them back with its own words after them.
    let rest = added.strip_prefix(present);
    if present.is_empty() || rest.is_some_and(|rest| rest.starts_with(['\n', '.', ';'])) {
        return Some(added);
    }
    if present.lines().any(|line| line == added) {
        return Some(present.to_owned());
    }
    Some(format!("{present}\n{added}"))
}

/// A length with its unit. A bare number is refused: "4" could be metres, feet or centimetres.
#[derive(Debug, Clone, Copy)]
pub struct Length(f64);

impl Length {
    pub fn cm(self) -> f64 {
        self.0
    }
}

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        let zero = (value == "0" || value.as_f64() == Some(0.0)).then_some(0.0);
        let cm = zero.or_else(|| Units::parse_length(value.as_str()?));
        cm.map(Self).ok_or_else(|| D::Error::custom("must be a length with its unit, such as \"120 cm\" or \"4 ft\""))
    }
}
