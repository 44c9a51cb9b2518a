//! Writes the OpenAPI document as YAML, with quotes round all text that could be misread.
//!
//! A reader of YAML 1.1 takes a bare `2027-05-31`, `14:30` or `off` for something other than text. The YAML writer
//! can't be told to quote them, but it does quote any text that starts with `@`. So a marker that starts with `@` is put in
//! front of each, and is taken out of the written YAML again.

use serde_json::Value;

use service::Error;

const MARKER: &str = "@quoted ";
const BOOLEANS: [&str; 4] = ["on", "off", "yes", "no"];

pub fn write(mut document: Value) -> Result<String, Error> {
    mark_for_quoting(&mut document);
    let yaml = yaml_serde::to_string(&document).map_err(Error::internal)?;
    Ok(yaml.replace(&format!("'{MARKER}"), "'"))
}

fn mark_for_quoting(value: &mut Value) {
    match value {
        Value::String(text) if looks_like_day_or_time(text) || BOOLEANS.contains(&text.to_lowercase().as_str()) => {
            text.insert_str(0, MARKER)
        }
        Value::Array(items) => {
            for item in items {
                mark_for_quoting(item);
            }
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                mark_for_quoting(field);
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
