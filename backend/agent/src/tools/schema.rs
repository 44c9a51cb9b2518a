//! Derives a tool's JSON Schema from its arguments, and strips it down. It is sent with every model call, so it must be
//! short, and small models and some servers stumble on references and unions.

use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Map, Value};

pub fn plain_schema<T: JsonSchema>() -> Map<String, Value> {
    let mut settings = SchemaSettings::draft07();
    settings.inline_subschemas = true;
    let derived = settings.into_generator().into_root_schema_for::<T>().to_value();
    plain_object(&derived)
}

fn plain_object(derived: &Value) -> Map<String, Value> {
    let mut properties = Map::new();
    for (name, property) in derived["properties"].as_object().into_iter().flatten() {
        properties.insert(name.clone(), plain_property(property));
    }
    let mut schema = Map::new();
    schema.insert("type".to_owned(), "object".into());
    schema.insert("properties".to_owned(), properties.into());
    if let Some(required) = derived.get("required") {
        schema.insert("required".to_owned(), required.clone());
    }
    schema
}

fn plain_property(derived: &Value) -> Value {
    if derived["type"] == "object" {
        return plain_object(derived).into();
    }
    let mut schema = Map::new();
    let single_type = derived["type"].as_array().and_then(|types| without_null(types).pop());
    schema.insert("type".to_owned(), single_type.unwrap_or_else(|| derived["type"].clone()));
    if let Some(values) = derived["enum"].as_array() {
        schema.insert("enum".to_owned(), without_null(values).into());
    } else if let Some(description) = derived.get("description") {
        schema.insert("description".to_owned(), description.clone());
    }
    if let Some(items) = derived.get("items") {
        schema.insert("items".to_owned(), plain_property(items));
    }
    schema.into()
}

/// An optional argument is simply not listed as required, so `null` need not be among its types or values.
fn without_null(values: &[Value]) -> Vec<Value> {
    values.iter().filter(|value| !value.is_null() && *value != "null").cloned().collect()
}
