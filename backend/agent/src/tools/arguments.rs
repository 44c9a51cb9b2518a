//! Decodes a tool's arguments, and defines the kinds of argument that tools share: names, days and lengths.
//! Models are sloppy, so every clear spelling is accepted. Anything unclear is refused, and never guessed at.

use std::borrow::Cow;

use chrono::NaiveDate;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error},
};
use serde_json::{Map, Value};

use super::{Mistake, Result};
use domain::{invalid::Invalid, limits, text, units::Units};

/// The end date of something that does not end.
const NEVER: &str = "never";

/// The arguments that say what a call is about, and by themselves ask for no change.
const SUBJECTS: [&str; 3] = ["object", "plant", "planting"];

/// Decodes a call's arguments. `end_argument` names the tool's [`End`], if it has one.
pub fn read<T: DeserializeOwned>(arguments: Value, end_argument: Option<&str>) -> Result<T> {
    let mut arguments = match arguments {
        Value::Object(arguments) => arguments,
        Value::Null => Map::new(),
        _ => return Err(Mistake::new("The arguments must be a JSON object.")),
    };
    if let Some(end) = end_argument
        && asks_for_no_end(&arguments, end)
    {
        arguments.insert(end.to_owned(), NEVER.into());
    }
    // Empty new notes are a request to erase the notes, but only if the call asks for nothing else.
    let erases_notes = arguments.get("newNotes").is_some_and(|notes| notes == "") && asks_for_nothing(&arguments);
    let mut arguments = Value::Object(arguments);
    drop_blanks(&mut arguments);
    if erases_notes {
        arguments["newNotes"] = "".into();
    }
    serde_path_to_error::deserialize(arguments).map_err(|error| {
        let invalid = Invalid::from_serde(&error.path().to_string(), &error.inner().to_string());
        Mistake::new(format!("Bad arguments: {invalid}."))
    })
}

/// Whether a `null` for an end date asks to take that date away. Some models write `null` for every argument that they
/// leave out, so it counts only if it is the call's one `null`, or if the call would otherwise ask for nothing.
fn asks_for_no_end(arguments: &Map<String, Value>, end: &str) -> bool {
    if arguments.get(end) != Some(&Value::Null) {
        return false;
    }
    let is_only_null = arguments.values().filter(|value| value.is_null()).count() == 1;
    is_only_null || asks_for_nothing(arguments)
}

fn asks_for_nothing(arguments: &Map<String, Value>) -> bool {
    arguments.iter().all(|(name, value)| is_blank(value) || SUBJECTS.contains(&name.as_str()))
}

/// Models write `null` or `""` for an argument that they mean to leave out.
fn is_blank(value: &Value) -> bool {
    value.is_null() || value == ""
}

fn drop_blanks(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !is_blank(field));
            for field in fields.values_mut() {
                drop_blanks(field);
            }
        }
        Value::Array(items) => {
            for item in items {
                drop_blanks(item);
            }
        }
        _ => {}
    }
}

/// Tells the model, in the tool's schema, that each of these types is a string.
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

/// The name or the id of an object, a plant or a garden.
#[derive(Debug, Clone)]
pub struct Name {
    pub(super) text: String,
    pub(super) id: Option<i64>,
    /// False for a string of bare digits, such as "7", which may be an id or the name of a bed.
    pub(super) surely_id: bool,
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        match Value::deserialize(from)? {
            Value::Number(id) if id.is_i64() => Ok(Self { text: id.to_string(), id: id.as_i64(), surely_id: true }),
            Value::String(name) => {
                let text = text::shorten(name.trim(), limits::NAME_CHARS);
                match labelled_id(&text) {
                    Some(id) => Ok(Self { id: Some(id), surely_id: true, text }),
                    None => Ok(Self { id: text.parse().ok(), surely_id: false, text }),
                }
            }
            _ => Err(D::Error::custom("must be one name or id")),
        }
    }
}

/// The id in "id 7", or in "Long bed (id 7)", which is how the garden's summary names things to the model.
fn labelled_id(name: &str) -> Option<i64> {
    let label = match name.strip_suffix(')') {
        Some(start) => start.rsplit_once('(')?.1,
        None => name,
    };
    label.strip_prefix("id ")?.parse().ok()
}

/// A day; `None` is today.
#[derive(Debug, Clone, Copy)]
pub struct When(pub(super) Option<NaiveDate>);

impl<'de> Deserialize<'de> for When {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        let text = value.as_str().unwrap_or_default().trim();
        if matches!(text, "today" | "this year") {
            return Ok(Self(None));
        }
        // Of an instant, such as 2027-05-31T09:00:00Z, only the day counts.
        let text = text.split('T').next().unwrap_or(text);
        let Ok(day) = text.parse::<NaiveDate>() else {
            return Err(D::Error::custom("must be a day written YYYY-MM-DD, or left out"));
        };
        // A tool that only reads may never pass the day to a use case that would check it.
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
        let day = When::deserialize(value).map_err(D::Error::custom)?;
        Ok(Self(Some(day)))
    }
}

/// The notes after a call, or `None` if it does not touch them. `replacement` takes the place of the `present` notes,
/// and `added` goes on a new line below them.
pub fn notes_after(present: &str, added: Option<String>, replacement: Option<String>) -> Option<String> {
    let Some(added) = added else { return replacement };
    let present = replacement.as_deref().unwrap_or(present);
    // A model that has read the notes may send them back with its own words after them.
    let repeats_present = added.strip_prefix(present).is_some_and(|rest| rest.starts_with(['\n', '.', ';']));
    if present.is_empty() || repeats_present {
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
        // Zero is the same in every unit.
        if value == "0" || value.as_f64() == Some(0.0) {
            return Ok(Self(0.0));
        }
        match value.as_str().and_then(Units::parse_length) {
            Some(cm) => Ok(Self(cm)),
            None => Err(D::Error::custom("must be a length with its unit, such as \"120 cm\" or \"4 ft\"")),
        }
    }
}
