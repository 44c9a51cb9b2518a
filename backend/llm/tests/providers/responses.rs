//! OpenAI's responses protocol, and when it is chosen over chat completions.

use crate::support::*;

const USE_RESPONSES: &str = "Function tools with reasoning_effort are not supported for this model in \
    /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.";

/// What OpenAI would refuse in a request for a response.
fn fault_in(body: &Value) -> Option<&'static str> {
    const KNOWN: [&str; 9] =
        ["model", "instructions", "input", "tools", "stream", "store", "include", "max_output_tokens", "temperature"];
    if body.as_object().unwrap().keys().any(|field| !KNOWN.contains(&field.as_str())) {
        return Some("Unknown parameter.");
    }
    for tool in items(&body["tools"]) {
        if tool["type"] != "function" || !tool["name"].is_string() {
            return Some("Missing required parameter: 'tools[0].name'.");
        }
        if tool["strict"] != false {
            return Some("Invalid schema for function: 'required' must include every key in properties.");
        }
    }
    let input = items(&body["input"]);
    let call_ids = |kind: &str| -> Vec<&Value> {
        input.iter().filter(|item| item["type"] == kind).map(|item| &item["call_id"]).collect()
    };
    if call_ids("function_call") != call_ids("function_call_output") {
        return Some("No tool output found for function call.");
    }
    for (index, item) in input.iter().enumerate() {
        if item["type"] == "reasoning" && item["encrypted_content"].is_null() {
            return Some("Item not found. Items are not persisted when `store` is set to false.");
        }
        if item["type"] == "function_call" && item["id"].is_string() && input[index - 1]["type"] != "reasoning" {
            return Some("Item of type 'function_call' was provided without its required 'reasoning' item.");
        }
    }
    None
}

/// Reasons and calls a tool, and once it has had that call's result, answers.
fn respond(body: &Value) -> Response {
    if let Some(fault) = fault_in(body) {
        return Response::error(400, fault);
    }
    let usage = json!({ "input_tokens": 90, "output_tokens": 40 });
    let completed = json!({ "type": "response.completed", "response": { "error": null, "usage": usage } });
    if items(&body["input"]).last().unwrap()["call_id"] == "call_1" {
        let text = |delta: &str| json!({ "type": "response.output_text.delta", "output_index": 0, "delta": delta });
        return Response::events(&[text("It is "), text("added."), completed]);
    }
    let mut reasoning = json!({ "type": "reasoning", "id": "rs_1", "summary": [] });
    if body["include"] == json!(["reasoning.encrypted_content"]) {
        reasoning["encrypted_content"] = "sealed".into();
    }
    let call = |arguments: &str| {
        let kind = "function_call";
        json!({ "type": kind, "id": "fc_1", "call_id": "call_1", "name": "add_task", "arguments": arguments })
    };
    Response::events(&[
        json!({ "type": "response.created", "response": { "error": null } }),
        json!({ "type": "response.output_item.done", "output_index": 0, "item": reasoning }),
        json!({ "type": "response.output_item.added", "output_index": 1, "item": call("") }),
        json!({ "type": "response.function_call_arguments.delta", "output_index": 1, "delta": "{\"title\":" }),
        json!({ "type": "response.function_call_arguments.delta", "output_index": 1, "delta": "\"Weed\"}" }),
        json!({ "type": "response.output_item.done", "output_index": 1, "item": call(r#"{"title":"Weed"}"#) }),
        completed,
    ])
}

fn openai(path: &str, body: &Value) -> Response {
    if path == "/responses" { respond(body) } else { Response::error(400, USE_RESPONSES) }
}

async fn runs_a_turn(mut caller: Caller, mut prompt: Prompt) {
    let reply = caller.ask(&prompt).await.unwrap();
    assert_eq!(calls(&reply), json!([["add_task", { "title": "Weed" }]]));
    assert_eq!((reply.input_tokens, reply.output_tokens), (90, 40));
    add_round(&mut prompt, reply);
    assert_eq!(caller.ask(&prompt).await.unwrap().text, "It is added.");
}

#[tokio::test]
async fn a_turn_carries_its_reasoning_and_nothing_is_stored() {
    for prompt in [prompt(), prompt_after_failover()] {
        let server = Server::new(openai);
        runs_a_turn(Caller::with_settings(server.settings_for("openai-responses")), prompt).await;
        let body = server.last_request();
        assert_says(&body["input"], "sealed");
        assert_eq!((&body["store"], server.request_count()), (&json!(false), 2));
    }
}

#[tokio::test]
async fn a_model_that_does_not_reason_is_not_asked_for_its_reasoning() {
    let server = Server::new(|_, body| {
        if body["include"].is_null() {
            return respond(body);
        }
        Response::error(400, "Encrypted content is not supported with this model.")
    });
    runs_a_turn(Caller::with_settings(server.settings_for("openai-responses")), prompt()).await;
}

#[tokio::test]
async fn reasoning_that_the_server_cannot_decrypt_is_left_out() {
    let server = Server::new(|_, body| {
        if body["input"].to_string().contains("sealed") {
            return Response::new(400, json!({ "error": { "code": "invalid_encrypted_content", "message": "No." } }));
        }
        respond(body)
    });
    runs_a_turn(Caller::with_settings(server.settings_for("openai-responses")), prompt()).await;
}

#[tokio::test]
async fn a_server_that_asks_for_responses_is_switched_to_them() {
    let server = Server::new(openai);
    runs_a_turn(Caller::with_settings(server.settings_for("openai")), prompt()).await;
    assert_eq!(server.request_count(), 3);
}

#[tokio::test]
async fn a_proxy_with_only_chat_completions_still_works() {
    for (spec, requests) in [("openai/older", 1), ("openai/newest", 4)] {
        let server = Server::new(|path, body| {
            if path != "/chat/completions" {
                Response::new(404, "Not Found")
            } else if body["model"] == "newest" && body["reasoning_effort"] != "none" {
                Response::error(400, USE_RESPONSES)
            } else {
                Response::says("Hello.")
            }
        });
        let reply = Caller::for_chain(&[(spec, server.settings())]).ask(&prompt()).await.unwrap();
        assert_eq!((reply.text.as_str(), server.request_count()), ("Hello.", requests));
    }
}
