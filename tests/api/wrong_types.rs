//! Sends values of the wrong type to every field that `openapi.yaml` and the tools' schemas describe.
//! Each refusal must name its field, in words that need no knowledge of Rust.

use std::sync::LazyLock;

use crate::{
    assistant::{Scene, mcp},
    support::*,
};

static API: LazyLock<Value> = LazyLock::new(|| yaml_serde::from_str(include_str!("../../openapi.yaml")).unwrap());

/// What serde, chrono and the standard library say. The last is what Pansy says for a message that it does not know.
const NOT_PLAIN: &str = "usize|u8|u16|u32|u64|i16|i32|i64|f32|f64|struct |enum |variant|sequence|tuple|expected |\
    invalid type|invalid value|invalid length|invalid digit|end of input|invalid characters|at line|`|can be used here";

fn is_plain(words: &str) -> bool {
    !NOT_PLAIN.split('|').any(|word| words.contains(word))
}

#[track_caller]
pub fn assert_plain(words: &str) {
    assert!(is_plain(words), "{words}");
}

/// A value that does not fit its schema, and the path in it to the part that is wrong.
struct Misfit {
    value: Value,
    path: String,
}

fn resolved(schema: &Value) -> &Value {
    match schema["$ref"].as_str() {
        Some(target) => API.pointer(&target[1..]).unwrap(),
        None => schema,
    }
}

fn has_type(schema: &Value, name: &str) -> bool {
    schema["type"] == name || schema["type"].as_array().is_some_and(|types| types.contains(&json!(name)))
}

fn misfits(schema: &Value) -> Vec<Misfit> {
    let schema = resolved(schema);
    if let Some(choices) = schema["oneOf"].as_array().or(schema["allOf"].as_array()) {
        return choices.iter().filter(|choice| choice["type"] != "null").flat_map(misfits).collect();
    }
    let mut values = vec![if has_type(schema, "boolean") { json!(5) } else { json!(true) }];
    let takes_any_text = has_type(schema, "string") && schema["enum"].is_null() && schema["format"].is_null();
    if !takes_any_text {
        values.push(json!("2027-05"));
    }
    if !has_type(schema, "number") {
        values.push(json!(1.5));
    }
    if !has_type(schema, "array") && !has_type(schema, "object") {
        values.extend([json!([1]), json!({ "a": 1 })]);
    }
    if has_type(schema, "integer") {
        values.push(json!(1e30));
    }
    let mut found: Vec<_> = values.into_iter().map(|value| Misfit { value, path: String::new() }).collect();
    if schema["items"].is_object() {
        for Misfit { value, path } in misfits(&schema["items"]) {
            found.push(Misfit { value: json!([value]), path: format!("[0]{path}") });
        }
    }
    found.extend(misfits_in_fields(schema));
    found
}

/// Objects with one wrong field each.
fn misfits_in_fields(schema: &Value) -> Vec<Misfit> {
    let mut found = Vec::new();
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        for Misfit { value, path } in misfits(field) {
            let mut object = json!({});
            // A batch's operation must say which it is.
            if let Some(op) = schema.pointer("/properties/op/enum/0") {
                object["op"] = op.clone();
            }
            object[name] = value;
            found.push(Misfit { value: object, path: format!(".{name}{path}") });
        }
    }
    found
}

fn refuses_plainly(response: &Response, field: &str) -> bool {
    let problem = &response.body;
    // The fault in `{"region": {"a": 1}}` is found at `region.a`.
    let named = if problem["errors"][field].is_string() { field.to_owned() } else { format!("{field}.a") };
    response.status == 422
        && problem["errors"][&named].as_str().is_some_and(is_plain)
        && problem["faults"][&named]["kind"].is_string()
        && is_plain(text(&problem["detail"]))
}

#[test]
fn a_wrong_type_in_any_body_or_query_is_refused_in_plain_words() {
    // With a model and an identity provider, every route exists.
    let provider = IdentityProvider::start();
    let scene = Scene::with(Engine::Sqlite, Protocol::OpenAi, &provider.settings());
    let user = &scene.garden.user;
    let mut failures = Vec::new();
    let mut bodies = 0;
    let mut queries = 0;
    for (route, operations) in API["paths"].as_object().unwrap() {
        // Input is decoded before its path is looked up, so any id will do.
        let route = route.trim_start_matches("/api/v1").replace("{kind}", "harvests");
        let parts: Vec<_> = route.split('/').map(|part| if part.starts_with('{') { "999999" } else { part }).collect();
        let path = parts.join("/");
        for (method, operation) in operations.as_object().unwrap() {
            let method = method.to_uppercase();
            let body = &operation["requestBody"]["content"]["application/json"]["schema"];
            for misfit in misfits(body).into_iter().filter(|misfit| !misfit.path.is_empty()) {
                let response = user.send(&method, &path, misfit.value.clone());
                if !refuses_plainly(&response, &misfit.path[1..]) {
                    failures.push(format!("{method} {path} {}: {}", misfit.value, response.body));
                }
                bodies += 1;
            }
            for parameter in operation["parameters"].as_array().into_iter().flatten() {
                let takes_any_text = !misfits(&parameter["schema"]).iter().any(|misfit| misfit.value.is_string());
                if parameter["in"] != "query" || takes_any_text {
                    continue;
                }
                let name = text(&parameter["name"]);
                let response = user.send(&method, &format!("{path}?{name}=2027-05"), None);
                if !refuses_plainly(&response, name) {
                    failures.push(format!("{method} {path}?{name}: {}", response.body));
                }
                queries += 1;
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(bodies > 1_000 && queries > 30, "{bodies} bodies and {queries} queries");
}

#[test]
fn a_wrong_type_in_any_argument_of_a_tool_is_refused_in_plain_words() {
    let server = Server::start(Engine::Sqlite);
    let client = Garden::new(&server.user("owner")).user.by_token(false);
    let mut failures = Vec::new();
    let mut calls = 0;
    for tool in items(&mcp::tools(&client)) {
        for misfit in misfits_in_fields(&tool["inputSchema"]) {
            // These are read, as their meaning is plain: one name for a list of them, and a spot with no unit.
            let is_repaired = match (text(&tool["name"]), &misfit.path[1..]) {
                ("plan_season", name @ ("plants" | "beds")) => misfit.value[name].is_string(),
                ("place_planting", name @ ("x" | "y")) => misfit.value[name].is_number(),
                _ => false,
            };
            if is_repaired {
                continue;
            }
            let result = mcp::call(&client, text(&tool["name"]), misfit.value.clone());
            let naming_the_argument = format!("Bad arguments: {}", &misfit.path[1..]);
            if !result.as_ref().is_err_and(|refusal| refusal.contains(&naming_the_argument) && is_plain(refusal)) {
                failures.push(format!("{} {}: {result:?}", tool["name"], misfit.value));
            }
            calls += 1;
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(calls > 300, "{calls} calls");
}

#[test]
fn a_body_that_is_no_json_object_is_refused_in_plain_words() {
    let server = Server::start(Engine::Sqlite);
    let user = server.user("owner").json();
    for body in ["{\"name\":", "[]", "7", "{name: 1}", "{} {}"] {
        assert_plain(&user.raw("POST", "/api/v1/gardens", body.as_bytes()).invalid("body"));
    }
}

#[test]
fn in_a_garden_of_feet_the_api_gives_bounds_in_centimetres() {
    let server = Server::start(Engine::Sqlite);
    let garden = Garden::new(&server.user("owner"));
    garden.user.patch(&garden.path(""), json!({ "units": "imperial" }));

    let bed = json!({ "name": "Bed", "widthCm": 0.1, "heightCm": 50 });
    let problem = garden.user.send("POST", &garden.path("/objects"), bed).problem(422, "invalid");
    assert_eq!(problem["errors"], json!({ "widthCm": "must be between 1 cm and 2 km" }));
    let fault = json!({ "kind": "outOfRange", "min": 1.0, "max": 200_000.0, "measure": "length" });
    assert_eq!(problem["faults"], json!({ "widthCm": fault }));
}

#[test]
fn in_a_garden_of_feet_a_tool_gives_bounds_in_feet_unless_its_argument_is_in_centimetres() {
    let server = Server::start(Engine::Sqlite);
    let garden = Garden::new(&server.user("owner"));
    garden.user.patch(&garden.path(""), json!({ "units": "imperial" }));
    let client = garden.user.by_token(false);

    let bed = json!({ "name": "Bed", "width": "0.1 in", "length": "4 ft" });
    assert_says(mcp::call(&client, "create_object", bed).unwrap_err(), "width: must be between 0.4 in and 6,561 ft");
    let plant = json!({ "name": "Moss", "category": "herb", "spacingCm": 0.1 });
    assert_says(mcp::call(&client, "create_plant", plant).unwrap_err(), "spacingCm: must be between 0.5 cm and 2 km");
}
