//! A tool's JSON Schema, derived from its arguments and kept plain: it is sent with every model
//! call, and small models and some servers stumble on references and unions.

use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Map, Value};

pub fn of<T: JsonSchema>() -> Map<String, Value> {
    let generator = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true).into_generator();
    object(&generator.into_root_schema_for::<T>().to_value())
}

fn object(derived: &Value) -> Map<String, Value> {
    let properties = derived["properties"].as_object().into_iter().flatten();
    let properties: Map<_, _> = properties.map(|(name, property)| (name.clone(), plain(property))).collect();
    let mut schema =
        Map::from_iter([("type".to_owned(), "object".into()), ("properties".to_owned(), properties.into())]);
    schema.extend(derived.get("required").map(|required| ("required".to_owned(), required.clone())));
    schema
}

/// An optional argument is one that is not required, so `null` need not be among its types or values.
fn plain(property: &Value) -> Value {
    if property["type"] == "object" {
        return object(property).into();
    }
    let real = |values: &[Value]| {
        values.iter().filter(|value| !value.is_null() && *value != "null").cloned().collect::<Vec<_>>()
    };
    let items = property.get("items").map(|items| ("items".to_owned(), plain(items)));
    let mut plain = Map::new();
    let kind = property["type"].as_array().and_then(|types| real(types).pop());
    plain.insert("type".to_owned(), kind.unwrap_or_else(|| property["type"].clone()));
    if let Some(values) = property["enum"].as_array() {
        plain.insert("enum".to_owned(), real(values).into());
    } else if let Some(description) = property.get("description") {
        plain.insert("description".to_owned(), description.clone());
    }
    plain.extend(items);
    plain.into()
}
