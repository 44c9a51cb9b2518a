//! Tidies a call's arguments before they are decoded. Models write something for arguments that they mean to leave out,
//! and give numbers as text.

use serde_json::{Map, Value};

use crate::{day_words, repeat_words};

/// As text, these mean that an argument is left out.
const BLANK_WORDS: [&str; 5] = ["null", "n/a", "unknown", "undefined", "unspecified"];
/// Of these arguments, none means nothing at all, so 0 is a filler.
const NEVER_ZERO: [&str; 9] =
    ["count", "sowings", "weeksApart", "every", "people", "planting", "spacing", "weight", "year"];
/// Other names that models give an argument, each with its own.
const OTHER_NAMES: [(&str, &str); 4] = [("bed", "object"), ("crop", "plant"), ("crops", "plants"), ("when", "date")];

pub fn is_blank(value: &Value) -> bool {
    value.is_null() || value == ""
}

/// `schema` describes `arguments`, which are an object.
pub fn repair(arguments: &mut Value, schema: &Map<String, Value>) {
    let (Value::Object(fields), Some(properties)) = (arguments, schema.get("properties")) else { return };
    for (other_name, name) in OTHER_NAMES {
        if properties.get(name).is_some()
            && !fields.contains_key(name)
            && let Some(value) = fields.remove(other_name)
        {
            fields.insert(name.to_owned(), value);
        }
    }
    let required = schema.get("required").and_then(Value::as_array);
    fields.retain(|name, value| {
        let is_required = required.is_some_and(|required| required.iter().any(|known| known == name));
        !is_blank(value) && (is_required || !is_filler(name, value))
    });
    if properties.get("repeat").is_some() {
        move_repeat_out_of_date(fields);
    }
    for (name, value) in fields {
        give_its_type(value, &properties[name.as_str()]);
    }
}

/// A model may give "every 3 days" as a task's date.
fn move_repeat_out_of_date(fields: &mut Map<String, Value>) {
    let date = fields.get("date").and_then(Value::as_str).unwrap_or_default();
    if let [(every, unit)] = repeat_words::find_all(date)[..]
        && day_words::find_all(date).is_empty()
    {
        fields.remove("date");
        fields.entry("repeat").or_insert(unit.as_str().into());
        fields.entry("every").or_insert(every.into());
    }
}

fn is_filler(name: &str, value: &Value) -> bool {
    let text = value.as_str().unwrap_or_default().trim().to_lowercase();
    let is_free_text = name.to_lowercase().ends_with("notes");
    let is_zero = value.as_f64() == Some(0.0) || text.split(' ').next() == Some("0");
    (BLANK_WORDS.contains(&text.as_str()) && !is_free_text) || (is_zero && NEVER_ZERO.contains(&name))
}

fn give_its_type(value: &mut Value, schema: &Value) {
    let text = value.as_str().map(|text| text.trim().to_owned());
    match (schema["type"].as_str(), text) {
        (Some("integer" | "number" | "boolean"), Some(text)) => {
            if let Ok(parsed @ (Value::Number(_) | Value::Bool(_))) = text.parse() {
                *value = parsed;
            }
        }
        (Some("array"), Some(text)) => {
            *value = match text.parse() {
                Ok(list @ Value::Array(_)) => list,
                _ if schema["items"]["type"] == "string" => text.split(',').map(str::trim).collect(),
                _ => text.into(),
            };
        }
        (Some("string"), Some(text)) => {
            let mut choices = schema["enum"].as_array().into_iter().flatten().filter_map(Value::as_str);
            if let Some(choice) = choices.find(|choice| choice.eq_ignore_ascii_case(&text.replace(' ', ""))) {
                *value = choice.into();
            }
        }
        _ => {}
    }
    if let (Value::Array(items), Some(item_schema)) = (value, schema["items"].as_object()) {
        for item in items {
            repair(item, item_schema);
        }
    }
}
