//! Turns an error of serde's into a typed fault, so that no one is shown "expected usize".
//!
//! Serde gives an error only as a message, in a few fixed forms, and this is the one place that reads them. A message
//! in no known form is never passed on. The tests below fail if a new version of serde or chrono changes its words.

use super::{FieldFault, Invalid, ValueType};
use crate::text;

/// A path is made of the sender's keys, which may be of any length.
const LONGEST_PATH: usize = 200;

/// The path of the input as a whole, as `serde_path_to_error` writes it.
const ROOT: &str = ".";

const WHOLE_NUMBER_TYPES: [&str; 10] = ["u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32", "i64", "isize"];

/// What chrono says of text that is no day or time. It does not say which it wanted.
const CHRONO_MESSAGES: [&str; 6] = [
    "input contains invalid characters",
    "input is out of range",
    "input is not enough for unique date and time",
    "no possible date and time matching input",
    "premature end of input",
    "trailing input",
];

impl Invalid {
    /// The refusal of input that could not be decoded. `path` leads to the value that `message` is about.
    pub fn from_serde(path: &str, message: &str) -> Self {
        let path = text::shorten(path, LONGEST_PATH);
        // A missing field is reported at the object that lacks it.
        if let Some(rest) = message.strip_prefix("missing field `") {
            let field = rest.trim_end_matches('`');
            let missing = Self::fault(field, FieldFault::Required);
            return if path == ROOT { missing } else { missing.inside(&path) };
        }
        Self::fault(&path, read_fault(&path, message).unwrap_or_else(unreadable))
    }

    /// The same for JSON that was decoded as it was read, where only the line of the fault is known.
    pub fn from_json_file(error: &serde_json::Error) -> Self {
        let place = format!("line {}", error.line());
        if !error.is_data() {
            return Self::field(&place, "is not valid JSON");
        }
        // Serde adds the position to its message, once for each parser that the error has passed through.
        let message = error.to_string();
        let message = message.split(" at line ").next().unwrap_or_default();
        if message.starts_with("missing field `") {
            return Self::from_serde(ROOT, message);
        }
        Self::from_serde(&format!("a value on {place}"), message)
    }
}

fn unreadable() -> FieldFault {
    FieldFault::Other { message: "is not a value that can be used here".to_owned() }
}

fn too_large() -> FieldFault {
    FieldFault::Other { message: "is too large a number".to_owned() }
}

fn must_be(expected: ValueType) -> FieldFault {
    FieldFault::WrongType { expected, found: None }
}

fn read_fault(path: &str, message: &str) -> Option<FieldFault> {
    // Pansy's own `Deserialize` implementations start their messages with "must", and no library does.
    if message.starts_with("must ") {
        return Some(FieldFault::Other { message: message.to_owned() });
    }
    if CHRONO_MESSAGES.contains(&message) {
        // Requests have one field for a time of day, and none for an instant.
        return Some(must_be(if path == "time" { ValueType::TimeOfDay } else { ValueType::Day }));
    }
    if message.starts_with("duplicate field `") {
        return Some(FieldFault::Other { message: "must be given only once".to_owned() });
    }
    if message.starts_with("unknown field `") {
        return Some(FieldFault::UnknownField { allowed: allowed_names(message) });
    }
    if message.starts_with("unknown variant `") {
        return Some(FieldFault::OneOf { allowed: allowed_names(message) });
    }
    match message.strip_prefix("invalid ") {
        Some(rest) if rest.contains(", expected ") => read_mismatch(rest),
        _ => read_query_fault(message),
    }
}

/// The names at the end of "unknown field `c`, expected `a` or `b`".
fn allowed_names(message: &str) -> Vec<String> {
    if message.ends_with("there are no fields") || message.ends_with("there are no variants") {
        return Vec::new();
    }
    // Read from the right: what comes first is the sender's, and may hold any words.
    let names = message.rsplit(", expected ").next().unwrap_or_default();
    names.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

/// Reads "type: string "x", expected u32", "value: integer `-1`, expected u32" or "length 1, expected …".
fn read_mismatch(message: &str) -> Option<FieldFault> {
    let (given, wanted) = message.rsplit_once(", expected ")?;
    let Some(expected) = expected_type(wanted) else {
        // A visitor of Pansy's own says what it wants in plain words, as in "a list of rows".
        let is_plain = wanted.starts_with("a ");
        return if is_plain { Some(FieldFault::Other { message: format!("must be {wanted}") }) } else { None };
    };
    if let Some(integer) = given.strip_prefix("value: integer `") {
        return Some(match integer.trim_end_matches('`').parse::<i64>() {
            Ok(value) if value < 0 && wanted.starts_with('u') => FieldFault::Negative { value },
            _ => too_large(),
        });
    }
    let found = match given.strip_prefix("type: ").and_then(found_type) {
        // "Must be a whole number, not a number" would only puzzle.
        Some(ValueType::Number) if expected == ValueType::WholeNumber => None,
        found => found,
    };
    Some(FieldFault::WrongType { expected, found })
}

/// The type that serde means by the words after "expected".
fn expected_type(wanted: &str) -> Option<ValueType> {
    Some(match wanted {
        _ if WHOLE_NUMBER_TYPES.contains(&wanted) => ValueType::WholeNumber,
        _ if wanted.starts_with("struct ") || wanted.starts_with("internally tagged enum ") => ValueType::Object,
        "a map" | "fewer elements in map" => ValueType::Object,
        "f32" | "f64" => ValueType::Number,
        "a boolean" => ValueType::Boolean,
        "a string" => ValueType::String,
        // An enum's value is always a string here.
        "string or map" | "map with a single key" | "variant identifier" => ValueType::String,
        "a sequence" => ValueType::List,
        "an array of length 2" | "2 elements in sequence" | "fewer elements in array" => ValueType::Point,
        "a formatted date string" => ValueType::Day,
        "a formatted time string" => ValueType::TimeOfDay,
        "an RFC 3339 formatted date and time string" => ValueType::Instant,
        _ => return None,
    })
}

/// The type of a value as serde describes it, as in "floating point `1.5`".
fn found_type(given: &str) -> Option<ValueType> {
    Some(match given.split(' ').next()? {
        "null" | "unit" => ValueType::Null,
        "boolean" => ValueType::Boolean,
        "integer" | "floating" => ValueType::Number,
        "string" => ValueType::String,
        "sequence" => ValueType::List,
        "map" => ValueType::Object,
        _ => return None,
    })
}

/// A query string's values are all text. They are read with `str::parse`, whose messages these are.
fn read_query_fault(message: &str) -> Option<FieldFault> {
    Some(match message {
        "invalid digit found in string" | "cannot parse integer from empty string" => must_be(ValueType::WholeNumber),
        "invalid float literal" | "cannot parse float from empty string" => must_be(ValueType::Number),
        "provided string was not `true` or `false`" => must_be(ValueType::Boolean),
        "number too large to fit in target type" | "number too small to fit in target type" => too_large(),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;
    use serde::{Deserialize, de::DeserializeOwned};
    use serde_json::{Value, json};

    use super::*;
    use crate::units::Units;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    #[expect(dead_code, reason = "it is only decoded")]
    struct Row {
        name: String,
        count: Option<u8>,
    }

    fn refusal<T: DeserializeOwned + std::fmt::Debug>(value: Value) -> String {
        let error = serde_json::from_value::<T>(value).unwrap_err();
        Invalid::from_serde("it", &error.to_string()).to_string()
    }

    #[test]
    fn each_of_serdes_complaints_becomes_a_fault_in_plain_words() {
        assert_eq!(refusal::<usize>(json!("many")), "it: must be a whole number, not a string");
        assert_eq!(refusal::<usize>(json!(1.5)), "it: must be a whole number");
        assert_eq!(refusal::<u32>(json!(-1)), "it: must not be negative, as -1 is");
        assert_eq!(refusal::<u8>(json!(300)), "it: is too large a number");
        assert_eq!(refusal::<f64>(json!(null)), "it: must be a number, not null");
        assert_eq!(refusal::<bool>(json!([])), "it: must be true or false, not a list");
        assert_eq!(refusal::<Vec<u8>>(json!({})), "it: must be a list, not an object");
        assert_eq!(refusal::<[f64; 2]>(json!([1])), "it: must be a pair of numbers");
        assert_eq!(refusal::<[f64; 2]>(json!([1, 2, 3])), "it: must be a pair of numbers");
        assert_eq!(refusal::<NaiveDate>(json!("2027-05")), "it: must be a day, such as 2027-05-31");
        assert_eq!(refusal::<NaiveDate>(json!(5)), "it: must be a day, such as 2027-05-31, not a number");
        assert_eq!(refusal::<Units>(json!("cubits")), "it: must be one of: metric, imperial");
        assert_eq!(refusal::<Units>(json!(true)), "it: must be a string, not true or false");
        assert_eq!(refusal::<Row>(json!(7)), "it: must be an object, not a number");
        assert_eq!(refusal::<Row>(json!({})), "it.name: is required");
        assert_eq!(refusal::<Row>(json!({ "size": 1 })), "it: is an unknown field (the fields are name, count)");
    }

    #[test]
    fn a_value_that_looks_like_serdes_own_words_does_not_mislead() {
        assert_eq!(refusal::<Units>(json!("x`, expected `cubits")), "it: must be one of: metric, imperial");
        assert_eq!(refusal::<u8>(json!(", expected a boolean")), "it: must be a whole number, not a string");
    }

    #[test]
    fn a_message_in_no_known_form_is_not_passed_on() {
        let invalid = Invalid::from_serde("it", "data did not match any variant of untagged enum Region");
        assert_eq!(invalid, Invalid::fault("it", unreadable()));
    }

    #[test]
    fn a_files_fault_gives_its_line() {
        let refusal = |json: &str| Invalid::from_json_file(&serde_json::from_str::<Row>(json).unwrap_err()).to_string();
        assert_eq!(refusal("{\n\"name\": 5}"), "a value on line 2: must be a string, not a number");
        assert_eq!(refusal("{}"), "name: is required");
        assert_eq!(refusal("{\"name\":"), "line 1: is not valid JSON");
    }
}
