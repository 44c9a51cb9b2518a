//! MCP on a server with no model. `tests/e2e/mcp.spec.ts` drives it with the official client.

use super::to_cucumbers;
use crate::support::*;

on_both_databases!(each_writing_call_is_one_change_set, it_takes_a_token_and_keeps_to_its_rights);

pub fn send(client: &Client, method: &str, params: Value) -> Response {
    let body = json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }).to_string();
    client.json().with("Accept", "application/json, text/event-stream").raw("POST", "/mcp", body.as_bytes())
}

/// The result's text, as an error if it is marked so.
pub fn call(client: &Client, name: &str, arguments: Value) -> Result<String, String> {
    let result = send(client, "tools/call", json!({ "name": name, "arguments": arguments })).ok()["result"].clone();
    let said = text(&result["content"][0]["text"]).to_owned();
    if result["isError"] == true { Err(said) } else { Ok(said) }
}

pub fn tools(client: &Client) -> Value {
    send(client, "tools/list", json!({})).ok()["result"]["tools"].clone()
}

fn each_writing_call_is_one_change_set(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::sample(&server.user("owner"));
    let (client, before) = (garden.user.by_token(false), garden.state());
    let listed = tools(&client);
    assert_eq!(listed[0]["name"], "list_gardens");
    assert!(items(&listed)[1..].iter().all(|tool| tool["inputSchema"]["properties"]["garden"].is_object()));

    call(&client, "replant", to_cucumbers()).unwrap();
    assert_says(call(&client, "describe_garden", json!({ "garden": "" })).unwrap(), "Cucumber");
    Garden::new(&garden.user);
    assert_says(call(&client, "list_gardens", json!({})).unwrap(), "Home");
    assert_says(call(&client, "delete_object", json!({ "object": "Shed" })).unwrap_err(), "Say which garden");
    call(&client, "delete_object", json!({ "object": "Shed", "garden": "sample garden" })).unwrap();
    assert_eq!(each(&garden.history().into(), "source"), json!(["mcp", "mcp", "import"]));

    (0..2).for_each(|_| drop(call(&client, "undo", json!({ "garden": garden.id })).unwrap()));
    assert_eq!(garden.state(), before);
}

fn it_takes_a_token_and_keeps_to_its_rights(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::sample(&server.user("owner"));
    for no_token in [&server.visitor(), &garden.user] {
        send(no_token, "tools/list", json!({})).problem(401, "not_signed_in");
    }
    for (client, why) in [
        (garden.user.by_token(true), "read-only"),
        (garden.member(&server, "viewer").user.by_token(false), "A viewer can look"),
        (server.user("stranger").by_token(false), "The gardens are: none"),
    ] {
        let replant = json!({ "garden": garden.id, "object": "Garlic bed", "plant": "kale" });
        assert_says(call(&client, "replant", replant).unwrap_err(), why);
    }
    assert_eq!(garden.history().len(), 1);
}

#[test]
fn every_tool_is_listed_with_its_hints() {
    let server = Server::start(Engine::Sqlite);
    let listed = tools(&server.user("owner").by_token(false));
    let hints = |name: &str| {
        let hints = &items(&listed).iter().find(|tool| tool["name"] == name).unwrap()["annotations"];
        json!([hints["readOnlyHint"], hints["destructiveHint"]])
    };
    for name in ["list_gardens", "growing_advice", "shopping_list", "read_history", "past_seasons", "read_yields"] {
        assert_eq!(hints(name), json!([true, false]), "{name}");
    }
    for name in ["plan_season", "place_planting", "log_harvest"] {
        assert_eq!(hints(name), json!([false, false]), "{name}");
    }
    for name in ["replant", "delete_object", "set_place", "undo"] {
        assert_eq!(hints(name), json!([false, true]), "{name}");
    }
    assert!(items(&listed).iter().all(|tool| tool["name"] != "more_tools"));
}

#[test]
fn a_page_of_another_origin_is_refused_even_with_a_token() {
    let settings = [("PANSY_BASE_URL", "https://garden.example"), ("PANSY_CORS_ORIGINS", "https://friend.example")];
    let server = Server::with(Engine::Sqlite, &settings);
    let client = server.user("owner").by_token(false);
    for origin in ["https://garden.example", "https://friend.example"] {
        send(&client.with("Origin", origin), "tools/list", json!({})).ok();
    }
    // After DNS rebinding, a page's origin is the request's own host.
    for origin in ["https://other.example", "null", &server.url] {
        send(&client.with("Origin", origin), "tools/list", json!({})).problem(403, "cross_site");
    }
}

#[test]
fn with_no_identity_provider_nothing_is_well_known() {
    let server = Server::start(Engine::Sqlite);
    for name in ["oauth-protected-resource", "oauth-protected-resource/mcp", "oauth-authorization-server"] {
        server.visitor().raw("GET", &format!("/.well-known/{name}"), b"").problem(404, "not_found");
    }
    assert_eq!(send(&server.visitor(), "tools/list", json!({})).header("www-authenticate"), Some("Bearer"));
}
