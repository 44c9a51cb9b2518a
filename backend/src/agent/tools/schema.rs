//! A tool's JSON Schema, derived from its arguments and kept plain: it is sent with every model
//! call, and small models and some servers stumble on references and unions.

use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Map, Value};

pub fn of<T: JsonSchema>() -> Map<String, Value> {
    let generator = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true).into_generator();
    let derived = generator.into_root_schema_for::<T>().to_value();
    let properties = derived["properties"].as_object().into_iter().flatten();
    let mut schema = Map::new();
    schema.insert("type".to_owned(), "object".into());
    schema.insert(
        "properties".to_owned(),
        properties.map(|(name, property)| (name.clone(), plain(property))).collect::<Map<_, _>>().into(),
    );
    if let Some(required) = derived.get("required") {
        schema.insert("required".to_owned(), required.clone());
    }
    schema
}

/// An optional argument is one that is not required, so `null` need not be among its types or values.
fn plain(property: &Value) -> Value {
    let real = |values: &[Value]| {
        values.iter().filter(|value| !value.is_null() && *value != "null").cloned().collect::<Vec<_>>()
    };
    let mut plain = Map::new();
    let kind = property["type"].as_array().and_then(|types| real(types).pop());
    plain.insert("type".to_owned(), kind.unwrap_or_else(|| property["type"].clone()));
    if let Some(values) = property["enum"].as_array() {
        plain.insert("enum".to_owned(), real(values).into());
    } else if let Some(description) = property.get("description") {
        plain.insert("description".to_owned(), description.clone());
    }
    plain.into()
}
