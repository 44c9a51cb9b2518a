//! Writes the OpenAPI document as YAML, with every day and time in quotes.
//!
//! A reader of YAML 1.1 takes a bare `2027-05-31` or `14:30` for something other than text. The YAML writer can't be
//! told to quote them, but it does quote any text that starts with `@`. So a marker that starts with `@` is put in
//! front of each, and is taken out of the written YAML again.

use serde_json::Value;

use service::Error;

const MARKER: &str = "@quoted ";

pub fn write(mut document: Value) -> Result<String, Error> {
    mark_days_and_times(&mut document);
    let yaml = yaml_serde::to_string(&document).map_err(Error::internal)?;
    Ok(yaml.replace(&format!("'{MARKER}"), "'"))
}

fn mark_days_and_times(value: &mut Value) {
    match value {
        Value::String(text) if looks_like_day_or_time(text) => text.insert_str(0, MARKER),
        Value::Array(items) => {
            for item in items {
                mark_days_and_times(item);
            }
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                mark_days_and_times(field);
            }
        }
        _ => {}
    }
}

fn looks_like_day_or_time(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.contains(['-', ':'])
        && text.chars().all(|c| c.is_ascii_digit() || "-:.TZ".contains(c))
}
