//! Puts the examples of `examples.yaml` on the operations. The tests say when one is missing or stale.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Operation, reference, referent, streams};
use service::Error;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Examples {
    /// By name, or by `operation.name` where that differs.
    parameters: Map<String, Value>,
    /// By operation.
    files: Map<String, Value>,
    /// By schema.
    bodies: Map<String, Value>,
}

pub fn add(operations: &mut [Operation], components: &mut Value) -> Result<(), Error> {
    let Examples { parameters, files, bodies } =
        yaml_serde::from_str(include_str!("examples.yaml")).map_err(Error::internal)?;
    for operation in operations {
        let id = operation.id.clone();
        for parameter in operation.parameters() {
            let name = parameter["name"].as_str().unwrap_or_default();
            if let Some(example) = parameters.get(&format!("{id}.{name}")).or(parameters.get(name)) {
                parameter["example"] = example.clone();
            }
        }
        for (media_type, body) in operation.bodies() {
            let schema = referent(&body["schema"]).unwrap_or_default().to_owned();
            if media_type == streams::MEDIA_TYPE {
                body["examples"] = events(&components["schemas"][&schema], &bodies);
            } else if let Some(example) = bodies.get(&schema) {
                components["examples"][&schema] = json!({ "value": example });
                body["examples"] = json!({ "typical": reference("examples", &schema) });
            } else if let Some(example) = files.get(&id) {
                body["examples"] = json!({ "typical": example });
            }
        }
    }
    Ok(())
}

/// One of each event of a stream, by its name.
fn events(stream: &Value, bodies: &Map<String, Value>) -> Value {
    let example = |event: &Value| {
        let fields = &event["properties"];
        let (name, data) = (fields["event"]["enum"][0].as_str()?, referent(&fields["data"]["contentSchema"])?);
        let data = bodies.get(data)?;
        let mut value = json!({ "event": name, "data": data.to_string() });
        if fields["id"].is_object() {
            value["id"] = data["seq"].to_string().into();
        }
        Some((name.to_owned(), json!({ "value": value })))
    };
    stream["oneOf"].as_array().into_iter().flatten().filter_map(example).collect()
}
