//! What `openapi.yaml` must say of every operation. `scripts/check-contract` holds its examples to their schemas.

use std::{collections::BTreeSet, sync::LazyLock};

use crate::support::*;

static API: LazyLock<Value> = LazyLock::new(|| yaml_serde::from_str(include_str!("../../openapi.yaml")).unwrap());

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn resolved(node: &Value) -> &Value {
    node["$ref"].as_str().map_or(node, |to| API.pointer(&to[1..]).unwrap_or_else(|| panic!("{to} is nothing")))
}

/// Each by its method and its path, as in `GET /me`.
fn operations() -> impl Iterator<Item = (String, &'static Value)> {
    entries(&API["paths"]).flat_map(|(path, item)| {
        let path = path.trim_start_matches("/api/v1");
        entries(item).map(move |(method, operation)| (format!("{} {path}", method.to_uppercase()), operation))
    })
}

fn says_something(words: &Value) -> bool {
    words.as_str().is_some_and(|words| !words.trim().is_empty())
}

fn codes<'a>(operation: &'a Value, status: &str) -> Vec<&'a str> {
    let examples = &resolved(&operation["responses"][status])["content"]["application/problem+json"]["examples"];
    entries(examples).map(|(code, _)| code.as_str()).collect()
}

#[test]
fn every_operation_has_an_id_a_description_examples_errors_and_security() {
    let (mut ids, mut lacks) = (BTreeSet::new(), Vec::new());
    for (name, operation) in operations() {
        let mut needs = |has: bool, what: &str| lacks.extend((!has).then(|| format!("{name} lacks {what}")));
        needs(operation["operationId"].as_str().is_some_and(|id| ids.insert(id)), "an id of its own");
        needs(says_something(&operation["summary"]), "a summary");
        needs(says_something(&operation["description"]), "a description: the second paragraph of its comment");
        let tag = items(&API["tags"]).iter().find(|tag| tag["name"] == operation["tags"][0]);
        needs(tag.is_some_and(|tag| says_something(&tag["description"])), "a tag with a description");
        needs(operation["security"].is_array(), "security");
        needs(entries(&operation["responses"]).any(|(status, _)| !codes(operation, status).is_empty()), "errors");

        for parameter in operation["parameters"].as_array().into_iter().flatten() {
            needs(says_something(&parameter["description"]), &format!("a description of {}", parameter["name"]));
            needs(!parameter["example"].is_null(), &format!("an example of {} in examples.yaml", parameter["name"]));
        }
        let responses = entries(&operation["responses"]).map(|(_, response)| resolved(response));
        for (media_type, body) in responses.chain([&operation["requestBody"]]).flat_map(|it| entries(&it["content"])) {
            let schema = resolved(&body["schema"]);
            let given = |example: &Value| example.get("value").is_some() || schema["format"] == "binary";
            let examples = entries(&body["examples"]).filter(|(_, example)| given(resolved(example))).count();
            let wanted = if media_type == "text/event-stream" { items(&schema["oneOf"]).len() } else { 1 };
            needs(examples >= wanted, &format!("examples of {} in examples.yaml", body["schema"]));
        }
    }
    assert_eq!(lacks, [""; 0]);
    assert!(ids.len() > 100);
}

/// The access tests hold the server to that table.
#[test]
fn statuses_and_security_agree_with_the_access_matrix() {
    for row in include_str!("access/matrix.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let cells: Vec<_> = row.split(['|', '?']).map(str::trim).collect();
        let (_, operation) = operations().find(|(name, _)| name == cells[1]).unwrap();
        let statuses: Vec<_> = cells[0].split_whitespace().map(|status| status.trim_end_matches('*')).collect();
        for status in &statuses {
            assert!(operation["responses"][*status].is_object(), "{status} is not documented: {row}");
        }
        let (anonymous, stranger, viewer) = (statuses[0], statuses[1], statuses[2]);
        assert_eq!(anonymous == "401", !items(&operation["security"]).is_empty(), "{row}");
        let refusals = codes(operation, "403");
        assert_eq!((stranger, viewer) == ("403", "403"), refusals.contains(&"not_admin"), "{row}");
        assert!((stranger, viewer) != ("404", "403") || refusals.contains(&"role_too_low"), "{row}");
    }
}

#[test]
fn an_api_token_is_refused_just_where_the_document_says() {
    let provider = IdentityProvider::start();
    let scene = crate::assistant::Scene::with(Engine::Sqlite, Protocol::OpenAi, &provider.settings());
    let token = scene.garden.user.by_token(false);
    let mut refused = 0;
    for (name, operation) in operations().filter(|(_, operation)| !items(&operation["security"]).is_empty()) {
        let (method, path) = name.split_once(' ').unwrap();
        let path: Vec<_> = path.split('/').map(|part| if part.starts_with('{') { "999999" } else { part }).collect();
        let body = resolved(&operation["requestBody"]["content"]["application/json"]["examples"]["typical"]);
        let mut body = body.get("value").cloned();
        // No garden, so that no turn starts.
        body.iter_mut().filter_map(|body| body.get_mut("gardenId")).for_each(|id| *id = 999_999.into());
        let is_refused = token.send(method, &path.join("/"), body).body["code"] == "sign_in_required";
        assert_eq!(is_refused, operation["security"] == json!([{ "login": [] }]), "{name}");
        assert_eq!(is_refused, codes(operation, "403").contains(&"sign_in_required"), "{name}");
        refused += usize::from(is_refused);
    }
    assert!(refused > 0);
}

#[test]
fn every_code_in_the_source_is_documented() {
    /// Only a tool call or the command line can end in these; or a request whose client has left.
    const ELSEWHERE: [&str; 5] = ["abandoned", "goal_loop_exists", "goal_not_met", "no_email", "run_ended"];
    fn sources(folder: &std::path::Path) -> String {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let paths = paths.filter(|path| path.is_dir() || path.extension().is_some_and(|ending| ending == "rs"));
        paths.map(|path| if path.is_dir() { sources(&path) } else { std::fs::read_to_string(path).unwrap() }).collect()
    }
    let source: String = sources(concat!(env!("CARGO_MANIFEST_DIR"), "/backend").as_ref()).split_whitespace().collect();
    let after_a_status = source
        .split("(StatusCode::")
        .skip(1)
        .filter_map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '_').strip_prefix(",\""));
    let made = ["::conflict(\"", "::forbidden(\""].into_iter().flat_map(|call| source.split(call).skip(1));
    let is_a_code = |text: &&str| text.starts_with(char::is_lowercase);
    let found: BTreeSet<_> =
        made.chain(after_a_status).filter_map(|rest| rest.split('"').next()).filter(is_a_code).collect();
    assert!(found.len() > 40, "{found:?}");

    let documented = |code: &str| API["components"]["examples"][code]["value"]["code"] == code;
    let undocumented: Vec<_> = found.into_iter().filter(|code| !documented(code)).collect();
    assert_eq!(undocumented, ELSEWHERE, "a new code needs its variant of ErrorCode, and a route that declares it");
}

#[test]
fn each_stream_says_which_event_carries_which_data() {
    let events = |route: &str| -> Vec<String> {
        let (_, operation) = operations().find(|(name, _)| name == route).unwrap();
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
