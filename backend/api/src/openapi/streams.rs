//! Which event of a stream carries which data.
//!
//! A stream's schema is that of one event, `{event, id, data}`, with the data's own under `contentSchema`.

use serde_json::{Value, json};

use super::{Operation, reference, referent};

pub const MEDIA_TYPE: &str = "text/event-stream";

/// Each event's name, the schema of its data, and whether it has an id.
const GARDEN_EVENTS: [(&str, &str, bool); 5] = [
    ("change", "ChangeEvent", true),
    ("reset", "ResetEvent", true),
    ("run", "RunEvent", false),
    ("goal_loop", "GoalLoopEvent", false),
    ("sharing", "SharingEvent", false),
];

pub fn describe(operations: &mut [Operation], components: &mut Value) {
    let schemas = &mut components["schemas"];
    let garden = GARDEN_EVENTS.map(|(name, data, numbered)| event(name, data, numbered));
    schemas["GardenStreamEvent"] = json!({ "description": "One event of a garden's stream.", "oneOf": garden });
    let chat = chat_events(schemas);
    schemas["ChatStreamEvent"] = json!({ "description": "One event of a turn's stream.", "oneOf": chat });
    schemas.as_object_mut().into_iter().for_each(serde_json::Map::sort_keys);

    for operation in operations {
        let schema = if operation.is("chat") { "ChatStreamEvent" } else { "GardenStreamEvent" };
        for (_, body) in operation.bodies().filter(|(media_type, _)| *media_type == MEDIA_TYPE) {
            body["schema"] = reference("schemas", schema);
        }
    }
}

/// Each variant of `ChatEvent` opens its comment with its event's name. They become schemas of their own, so
/// that generated clients have a type for each.
fn chat_events(schemas: &mut Value) -> Vec<Value> {
    let mut variants = schemas["ChatEvent"]["oneOf"].take();
    let mut events = Vec::new();
    for variant in variants.as_array_mut().into_iter().flatten() {
        let name = variant["description"].as_str().and_then(|text| text.split('`').nth(1)).unwrap_or_default();
        let words = name.split('_').filter_map(|word| word.split_at_checked(1));
        let own = words.fold("Chat".to_owned(), |own, (first, rest)| own + &first.to_uppercase() + rest);
        events.push(event(name, referent(variant).unwrap_or(&own), false));
        if referent(variant).is_none() {
            schemas[&own] = std::mem::replace(variant, reference("schemas", &own));
        }
    }
    schemas["ChatEvent"]["oneOf"] = variants;
    events
}

fn event(name: &str, data: &str, numbered: bool) -> Value {
    let data = json!({ "type": "string", "contentMediaType": "application/json", "contentSchema": reference("schemas", data) });
    let mut properties = json!({ "event": { "type": "string", "enum": [name] }, "data": data });
    let mut required = vec!["event", "data"];
    if numbered {
        properties["id"] = json!({ "type": "string", "pattern": "^[0-9]+$", "description": "The garden's `seq`." });
        required.push("id");
    }
    json!({ "type": "object", "required": required, "properties": properties })
}
