//! A server that gives two calls the same index and no id leaves their arguments joined, as in `{…}{…}`.

use serde_json::{Map, Value};

use crate::ToolCall;

pub fn split_joined_calls(calls: Vec<ToolCall>) -> Vec<ToolCall> {
    let mut split = Vec::new();
    for call in calls {
        let Some(objects) = joined_objects(&call.arguments) else {
            split.push(call);
            continue;
        };
        for (index, object) in objects.into_iter().enumerate() {
            // The id and the signature belong to the first call alone.
            let unsigned = ToolCall { name: call.name.clone(), ..ToolCall::default() };
            let part = if index == 0 { call.clone() } else { unsigned };
            split.push(ToolCall { arguments: Value::Object(object).to_string(), ..part });
        }
    }
    split
}

/// `None` unless the text is two or more whole objects.
fn joined_objects(arguments: &str) -> Option<Vec<Map<String, Value>>> {
    let mut objects: Vec<Map<String, Value>> = Vec::new();
    for object in serde_json::Deserializer::from_str(arguments).into_iter() {
        objects.push(object.ok()?);
    }
    if objects.len() < 2 {
        return None;
    }
    // Some servers send `{}` before the real arguments, and some send the arguments twice. Neither is a second call.
    objects.retain(|object| !object.is_empty());
    objects.dedup();
    if objects.is_empty() {
        objects.push(Map::new());
    }
    Some(objects)
}
