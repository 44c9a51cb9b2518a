//! MCP on a server with no model. `tests/e2e/mcp.spec.ts` drives it with the official client.

use super::to_cucumbers;
use crate::support::*;

on_both_databases!(each_writing_call_is_one_change_set, it_takes_a_token_and_keeps_to_its_rights);

fn send(client: &Client, method: &str, params: Value) -> Response {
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
