//! Decodes a tool's arguments, and defines the kinds of argument that tools share: names, days and lengths.
//! Models are sloppy, so every clear spelling is accepted. Anything unclear is refused, and never guessed at.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error},
};
use serde_json::{Map, Value};

use super::{Mistake, Result, fillers};
use crate::day_words::{self, When};
use domain::{files::tables::cells::amount::Amount, invalid::Invalid, limits, text, units::Units};

/// The end date of something that does not end.
const NEVER: &str = "never";

/// The arguments that say what a call is about, and by themselves ask for no change.
const SUBJECTS: [&str; 3] = ["object", "plant", "planting"];

/// Decodes a call's arguments, which `schema` describes. `end_argument` names the tool's [`End`], if it has one.
pub fn read<T: DeserializeOwned>(
    arguments: Value,
    schema: &Map<String, Value>,
    end_argument: Option<&str>,
) -> Result<T> {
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
    fillers::repair(&mut arguments, schema);
    if erases_notes {
        arguments["newNotes"] = "".into();
    }
    serde_path_to_error::deserialize(arguments).map_err(|error| {
        let invalid = Invalid::from_serde(&error.path().to_string(), &error.inner().to_string());
        Mistake::new(format!(
            "Bad arguments: {invalid}.\nCall it again with that mended, or left out if it is optional."
        ))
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
    arguments.iter().all(|(name, value)| fillers::is_blank(value) || SUBJECTS.contains(&name.as_str()))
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

written_as_text!(Name, Day, End, Length);

/// The name or the id of an object, a plant or a garden.
#[derive(Debug, Clone)]
pub struct Name {
    pub text: String,
    pub(super) id: Option<i64>,
    /// False for a string of bare digits, such as "7", which may be an id or the name of a bed.
    pub(super) surely_id: bool,
}

impl Name {
    pub fn from_text(name: &str) -> Self {
        let text = text::shorten(name.trim(), limits::NAME_CHARS);
        match labelled_id(&text) {
            Some(id) => Self { id: Some(id), surely_id: true, text },
            None => Self { id: text.parse().ok(), surely_id: false, text },
        }
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        match Value::deserialize(from)? {
            Value::Number(id) if id.is_i64() => Ok(Self { text: id.to_string(), id: id.as_i64(), surely_id: true }),
            Value::String(name) => Ok(Self::from_text(&name)),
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

/// A day as a date or in words, or a longer time such as "next spring".
#[derive(Debug, Clone, Copy)]
pub struct Day(pub(super) When);

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        let Some(when) = value.as_str().and_then(day_words::parse) else {
            return Err(D::Error::custom("must be a day written YYYY-MM-DD, or words such as \"next Friday\""));
        };
        // A tool that only reads may never pass the day to a use case that would check it.
        if let When::On(day) = when
            && !(limits::FIRST_DAY..=limits::LAST_DAY).contains(&day)
        {
            return Err(D::Error::custom("must be in the years 1800 to 2200"));
        }
        Ok(Self(when))
    }
}

/// The day on which something ends; `None` is never.
#[derive(Debug, Clone, Copy)]
pub struct End(pub(super) Option<Day>);

impl<'de> Deserialize<'de> for End {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        if value == NEVER || value == "none" {
            return Ok(Self(None));
        }
        let day = Day::deserialize(value).map_err(D::Error::custom)?;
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

/// Reads an argument called `weight`.
pub fn parse_grams(weight: &str) -> Result<f64> {
    Amount::parse(weight).and_then(Amount::grams).ok_or_else(|| {
        Mistake::new("Bad arguments: weight: must be a weight with its unit, such as \"350 g\" or \"2 lb\".")
    })
}
