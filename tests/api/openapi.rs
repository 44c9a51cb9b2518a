//! What `openapi.yaml` must say of every operation. `scripts/check-contract` holds its examples to their schemas.

use std::{collections::BTreeSet, sync::LazyLock};

use crate::support::*;

static API: LazyLock<Value> = LazyLock::new(|| yaml_serde::from_str(include_str!("../../openapi.yaml")).unwrap());

/// The fields of an object. Any other value has none.
fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// What a `$ref` points to, or else the node itself.
fn resolved(node: &Value) -> &Value {
    let Some(reference) = node["$ref"].as_str() else { return node };
    API.pointer(reference.trim_start_matches('#')).unwrap_or_else(|| panic!("{reference} points to nothing"))
}

/// Every operation, with its method and path, such as `GET /me`.
pub fn operations() -> Vec<(String, &'static Value)> {
    let mut operations = Vec::new();
    for (path, methods) in entries(&API["paths"]) {
        let path = path.trim_start_matches("/api/v1");
        for (method, operation) in entries(methods) {
            operations.push((format!("{} {path}", method.to_uppercase()), operation));
        }
    }
    operations
}

pub fn find_operation(route: &str) -> &'static Value {
    let (_, operation) = operations().into_iter().find(|(name, _)| name == route).unwrap();
    operation
}

fn says_something(words: &Value) -> bool {
    words.as_str().is_some_and(|words| !words.trim().is_empty())
}

fn error_codes<'a>(operation: &'a Value, status: &str) -> Vec<&'a str> {
    let examples = &resolved(&operation["responses"][status])["content"]["application/problem+json"]["examples"];
    entries(examples).map(|(code, _)| code.as_str()).collect()
}

/// A stream needs an example of each kind of event, and any other body needs one. A binary example has no value.
fn has_enough_examples(media_type: &str, body: &Value) -> bool {
    let schema = resolved(&body["schema"]);
    let is_given = |example: &Value| example.get("value").is_some() || schema["format"] == "binary";
    let given = entries(&body["examples"]).filter(|(_, example)| is_given(resolved(example))).count();
    let wanted = if media_type == "text/event-stream" { items(&schema["oneOf"]).len() } else { 1 };
    given >= wanted
}

#[test]
fn every_operation_has_an_id_a_description_examples_errors_and_security() {
    let mut ids = BTreeSet::new();
    let mut faults = Vec::new();
    for (name, operation) in operations() {
        let mut require = |has_it: bool, what: &str| {
            if !has_it {
                faults.push(format!("{name} lacks {what}"));
            }
        };
        let id_is_new = ids.insert(text(&operation["operationId"]));
        require(id_is_new, "an id of its own");
        require(says_something(&operation["summary"]), "a summary");
        require(says_something(&operation["description"]), "a description: the second paragraph of its comment");
        let tag = items(&API["tags"]).iter().find(|tag| tag["name"] == operation["tags"][0]);
        require(tag.is_some_and(|tag| says_something(&tag["description"])), "a tag with a description");
        require(operation["security"].is_array(), "security");
        let mut responses = entries(&operation["responses"]);
        require(responses.any(|(status, _)| !error_codes(operation, status).is_empty()), "errors");

        for parameter in operation["parameters"].as_array().into_iter().flatten() {
            require(says_something(&parameter["description"]), &format!("a description of {}", parameter["name"]));
            require(!parameter["example"].is_null(), &format!("an example of {} in examples.yaml", parameter["name"]));
        }
        let mut messages = vec![&operation["requestBody"]];
        messages.extend(entries(&operation["responses"]).map(|(_, response)| resolved(response)));
        for message in messages {
            for (media_type, body) in entries(&message["content"]) {
                let what = format!("examples of {} in examples.yaml", body["schema"]);
                require(has_enough_examples(media_type, body), &what);
            }
        }
    }
    assert_eq!(faults, Vec::<String>::new());
    assert!(ids.len() > 100);
}

/// The access tests hold the server to the same table, so the document agrees with the server.
#[test]
fn statuses_and_security_agree_with_the_access_matrix() {
    for row in include_str!("access/matrix.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let cells: Vec<_> = row.split(['|', '?']).map(str::trim).collect();
        let operation = find_operation(cells[1]);
        let statuses: Vec<_> = cells[0].split_whitespace().map(|status| status.trim_end_matches('*')).collect();
        for status in &statuses {
            assert!(operation["responses"][*status].is_object(), "{status} is not documented: {row}");
        }
        let [anonymous, stranger, viewer, .., admin] = statuses[..] else { panic!("too few statuses: {row}") };
        assert_eq!(anonymous == "401", !items(&operation["security"]).is_empty(), "{row}");
        let refusals = error_codes(operation, "403");
        let is_for_admins = stranger == "403" && viewer == "403" && admin != "403";
        assert_eq!(is_for_admins, refusals.contains(&"not_admin"), "{row}");
        if stranger == "404" && viewer == "403" {
            assert!(refusals.contains(&"role_too_low"), "{row}");
        }
    }
}

#[test]
fn an_api_token_is_refused_just_where_the_document_says() {
    let provider = IdentityProvider::start();
    let scene = crate::assistant::Scene::with(Engine::Sqlite, Protocol::OpenAi, &provider.settings());
    let token = scene.garden.user.by_token(false);
    let mut refused = 0;
    for (name, operation) in operations() {
        if items(&operation["security"]).is_empty() {
            continue;
        }
        let (method, path) = name.split_once(' ').unwrap();
        let path: Vec<_> = path.split('/').map(|part| if part.starts_with('{') { "999999" } else { part }).collect();
        let example = resolved(&operation["requestBody"]["content"]["application/json"]["examples"]["typical"]);
        let mut body = example.get("value").cloned();
        if let Some(body) = &mut body
            && let Some(garden_id) = body.get_mut("gardenId")
        {
            // No garden has this id, so no turn starts.
            *garden_id = 999_999.into();
        }
        let is_refused = token.send(method, &path.join("/"), body).body["code"] == "sign_in_required";
        assert_eq!(is_refused, operation["security"] == json!([{ "login": [] }]), "{name}");
        assert_eq!(is_refused, error_codes(operation, "403").contains(&"sign_in_required"), "{name}");
        refused += usize::from(is_refused);
    }
    assert!(refused > 0);
}

fn rust_source_under(folder: &std::path::Path) -> String {
    let mut source = String::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            source.push_str(&rust_source_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            source.push_str(&std::fs::read_to_string(path).unwrap());
        }
    }
    source
}

/// The codes in calls such as `Error::conflict("locked", …)` and `Problem::new(StatusCode::CONFLICT, "locked", …)`.
/// `source` must have no white space.
fn error_codes_in(source: &str) -> BTreeSet<&str> {
    let mut starting_with_code = Vec::new();
    starting_with_code.extend(source.split("::conflict(\"").skip(1));
    starting_with_code.extend(source.split("::forbidden(\"").skip(1));
    for rest in source.split("(StatusCode::").skip(1) {
        let after_status = rest.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '_');
        starting_with_code.extend(after_status.strip_prefix(",\""));
    }
    let mut codes = BTreeSet::new();
    for rest in starting_with_code {
        let (quoted, _) = rest.split_once('"').unwrap();
        // A status may also be followed by a sentence, which starts with a capital.
        if quoted.starts_with(char::is_lowercase) {
            codes.insert(quoted);
        }
    }
    codes
}

#[test]
fn every_code_in_the_source_is_documented() {
    /// No REST client sees these. They end a tool call, a command, or a request whose client has left.
    const NOT_OVER_REST: [&str; 4] = ["abandoned", "goal_loop_exists", "goal_not_met", "run_ended"];
    let source = rust_source_under(concat!(env!("CARGO_MANIFEST_DIR"), "/backend").as_ref());
    let without_spaces: String = source.split_whitespace().collect();
    let found = error_codes_in(&without_spaces);
    assert!(found.len() > 40, "{found:?}");

    let is_documented = |code: &str| API["components"]["examples"][code]["value"]["code"] == code;
    let undocumented: Vec<_> = found.into_iter().filter(|code| !is_documented(code)).collect();
    assert_eq!(undocumented, NOT_OVER_REST, "a new code needs its variant of ErrorCode, and a route that declares it");
}

#[test]
fn each_stream_says_which_event_carries_which_data() {
    let events = |route: &str| -> Vec<String> {
        let operation = find_operation(route);
        let stream = resolved(&operation["responses"]["200"]["content"]["text/event-stream"]["schema"]);
        let describe = |event: &Value| {
            let data = resolved(&event["properties"]["data"]["contentSchema"]);
            format!("{}: {}", text(&event["properties"]["event"]["enum"][0]), text(&data["required"][0]))
        };
        items(&stream["oneOf"]).iter().map(describe).collect()
    };
    assert_eq!(
        events("GET /gardens/{id}/events"),
        ["change: seq", "reset: seq", "run: runId", "goal_loop: id", "sharing: gardenId"]
    );
    assert_eq!(
        events("POST /agent/chat"),
        [
            "started: runId",
            "text: delta",
            "text_reset: text",
            "tool_call: name",
            "tool_result: name",
            "done: runId",
            "error: message"
        ]
    );
}
