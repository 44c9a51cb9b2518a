//! Adds the examples in `examples.yaml` to the OpenAPI document. The tests say when one is missing or out of date.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{
    json::{items, reference_to, referenced_name},
    operation::Operation,
    streams,
};
use service::Error;

/// The contents of `examples.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Examples {
    /// Keyed by the parameter's name, or by `operation.name` if one operation needs an example of its own.
    parameters: Map<String, Value>,
    /// Bodies that are not JSON, keyed by operation id.
    files: Map<String, Value>,
    /// JSON bodies, keyed by the name of their schema.
    bodies: Map<String, Value>,
}

pub fn add(operations: &mut [Operation], components: &mut Value) -> Result<(), Error> {
    let examples: Examples = yaml_serde::from_str(include_str!("examples.yaml")).map_err(Error::internal)?;
    for operation in operations {
        add_to_parameters(operation, &examples);
        add_to_bodies(operation, &examples, components);
    }
    Ok(())
}

fn add_to_parameters(operation: &mut Operation, examples: &Examples) {
    let operation_id = operation.id.clone();
    for parameter in operation.parameters() {
        let name = parameter["name"].as_str().unwrap_or_default();
        let for_this_operation = examples.parameters.get(&format!("{operation_id}.{name}"));
        if let Some(example) = for_this_operation.or(examples.parameters.get(name)) {
            parameter["example"] = example.clone();
        }
    }
}

fn add_to_bodies(operation: &mut Operation, examples: &Examples, components: &mut Value) {
    let operation_id = operation.id.clone();
    for (media_type, body) in operation.bodies() {
        let schema_name = referenced_name(&body["schema"]).unwrap_or_default().to_owned();
        if media_type == streams::MEDIA_TYPE {
            body["examples"] = stream_examples(&components["schemas"][&schema_name], examples);
        } else if let Some(example) = examples.bodies.get(&schema_name) {
            components["examples"][&schema_name] = json!({ "value": example });
            body["examples"] = json!({ "typical": reference_to("examples", &schema_name) });
        } else if let Some(example) = examples.files.get(&operation_id) {
            body["examples"] = json!({ "typical": example });
        }
    }
}

/// One example for each kind of event in a stream, keyed by the event's name.
fn stream_examples(stream_schema: &Value, examples: &Examples) -> Value {
    let mut by_event = json!({});
    for event_schema in items(&stream_schema["oneOf"]) {
        let properties = &event_schema["properties"];
        let name = properties["event"]["enum"][0].as_str().unwrap_or_default();
        let data_schema_name = referenced_name(&properties["data"]["contentSchema"]).unwrap_or_default();
        let Some(data) = examples.bodies.get(data_schema_name) else { continue };
        let mut event = json!({ "event": name, "data": data.to_string() });
        if properties["id"].is_object() {
            event["id"] = data["seq"].to_string().into();
        }
        by_event[name] = json!({ "value": event });
    }
    by_event
}
