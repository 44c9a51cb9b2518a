//! Small helpers for reading and writing the OpenAPI document while it is JSON.

use serde_json::{Value, json};

/// A `$ref` to one of the document's components. `section` is `schemas`, `responses` or `examples`.
pub fn reference_to(section: &str, name: &str) -> Value {
    json!({ "$ref": format!("#/components/{section}/{name}") })
}

/// The name of the component that `value` refers to, if it is a `$ref`.
pub fn referenced_name(value: &Value) -> Option<&str> {
    value["$ref"].as_str()?.rsplit('/').next()
}

/// The fields of an object. Any other value has none.
pub fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

pub fn fields_mut(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

/// The items of an array. Any other value has none.
pub fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

pub fn items_mut(array: &mut Value) -> impl Iterator<Item = &mut Value> {
    array.as_array_mut().into_iter().flatten()
}
