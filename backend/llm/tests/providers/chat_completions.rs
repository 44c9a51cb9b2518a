//! The servers that imitate OpenAI's chat completions, each in its own way.

use crate::support::*;

fn assistant_messages(body: &Value) -> Vec<&Value> {
    items(&body["messages"]).iter().filter(|message| message["role"] == "assistant").collect()
}

fn call_delta(id: &str, name: &str, arguments: &str) -> Value {
    json!({ "tool_calls": [{ "index": 0, "id": id, "function": { "name": name, "arguments": arguments } }] })
}

#[tokio::test]
async fn calls_with_one_index_and_no_id_are_told_apart() {
    let (weed, prune) = (r#"{"title":"Weed }{"}"#, r#"{"title":"Prune"}"#);
    let (weed_call, prune_call) =
        (json!(["add_task", { "title": "Weed }{" }]), json!(["add_task", { "title": "Prune" }]));
    let add = |arguments: &str| call_delta("", "add_task", arguments);
    for (deltas, expected) in [
        (vec![add(weed), add(prune)], json!([weed_call, prune_call])),
        (vec![add(&format!("{weed}\n{prune}"))], json!([weed_call, prune_call])),
        (vec![add(prune), call_delta("", "list_tasks", "{}")], json!([prune_call, ["list_tasks", {}]])),
        (vec![add("{}"), add(prune)], json!([prune_call])),
        (vec![add(prune), add(prune)], json!([prune_call])),
        (vec![add(&prune[..5]), add(&prune[5..]), add("")], json!([prune_call])),
    ] {
        let server = Server::scripted(vec![Response::deltas(&deltas)]);
        assert_eq!(calls(&Caller::new(&server).ask(&prompt()).await.unwrap()), expected);
    }
}

#[tokio::test]
async fn calls_that_were_joined_go_back_with_an_id_each() {
    let server = Server::scripted(vec![Response::deltas(&[call_delta("a", "add_task", r#"{"days":1}{"days":2}"#)])]);
    let (mut caller, mut prompt) = (Caller::new(&server), prompt());
    let reply = caller.ask(&prompt).await.unwrap();
    add_round(&mut prompt, reply);
    caller.ask(&prompt).await.unwrap();
    let messages = &server.last_request()["messages"];
    assert_ne!(messages[3]["tool_call_id"], messages[4]["tool_call_id"]);
    assert_eq!(messages[2]["tool_calls"][1]["id"], messages[4]["tool_call_id"]);
}

#[tokio::test]
async fn a_stream_that_says_why_it_stopped_needs_no_last_event() {
    let ending_with = |reason: &str| {
        Response::events(&[
            json!({ "choices": [{ "delta": { "content": "Hello." }, "finish_reason": reason }] }),
            json!({ "choices": [], "usage": { "prompt_tokens": 7, "completion_tokens": 2 } }),
        ])
    };
    let mut caller = Caller::new(&Server::scripted(vec![ending_with("stop"), ending_with("length"), ending_with("")]));
    let reply = caller.ask(&prompt()).await.unwrap();
    assert_eq!((reply.text.as_str(), reply.input_tokens), ("Hello.", 7));
    assert_says(caller.ask(&prompt()).await.unwrap_err(), "output limit");
    assert_says(caller.ask(&prompt()).await.unwrap_err(), "broke off");
}

fn mistral(_path: &str, body: &Value) -> Response {
    for field in ["stream_options", "max_completion_tokens"] {
        if !body[field].is_null() {
            let detail = json!([{ "type": "extra_forbidden", "loc": ["body", field], "input": body[field] }]);
            return Response::new(422, json!({ "object": "error", "message": { "detail": detail } }));
        }
    }
    for message in assistant_messages(body) {
        let is_valid = |id: &str| id.len() == 9 && id.chars().all(|c| c.is_ascii_alphanumeric());
        if items(&message["tool_calls"]).iter().any(|call| !is_valid(call["id"].as_str().unwrap())) {
            return Response::error(400, "Tool call id must be a-z, A-Z, 0-9, with a length of 9.");
        }
    }
    let thinking = |text: &str| json!({ "type": "thinking", "thinking": [{ "type": "text", "text": text }] });
    Response::deltas(&[
        json!({ "content": [thinking("One ")] }),
        json!({ "content": [thinking("more."), { "type": "text", "text": "Adding " }] }),
        json!({ "content": "it." }),
        call_delta("Ab3dEf6hI", "add_task", "{}"),
    ])
}

#[tokio::test]
async fn mistrals_content_is_read_as_parts_and_its_thinking_goes_back_as_one() {
    let server = Server::new(mistral);
    let (mut caller, mut prompt) = (Caller::new(&server), prompt_after_failover());
    let reply = caller.ask(&prompt).await.unwrap();
    assert_eq!(reply.text, "Adding it.");
    add_round(&mut prompt, reply);
    caller.ask(&prompt).await.unwrap();
    assert_eq!(
        assistant_messages(&server.last_request())[2]["content"],
        json!([
            { "type": "thinking", "thinking": [{ "type": "text", "text": "One more." }] },
            { "type": "text", "text": "Adding it." },
        ])
    );
}

fn gemini(_path: &str, body: &Value) -> Response {
    let refuse = |message: &str| Response::new(400, json!([{ "error": { "code": 400, "message": message } }]));
    for message in assistant_messages(body) {
        let Some(first_call) = items(&message["tool_calls"]).first() else { continue };
        match first_call["extra_content"]["google"]["thought_signature"].as_str() {
            Some("signed" | "skip_thought_signature_validator") => {}
            Some(_) => return refuse("Corrupted thought signature."),
            None => return refuse("Function call is missing a thought_signature in functionCall parts."),
        }
    }
    let mut delta = call_delta("g1", "list_tasks", "{}");
    delta["tool_calls"][0]["extra_content"] = json!({ "google": { "thought_signature": "signed" } });
    Response::deltas(&[delta])
}

#[tokio::test]
async fn gemini_takes_over_a_turn_and_keeps_its_own_signatures() {
    let server = Server::new(gemini);
    let (mut caller, mut prompt) = (Caller::new(&server), prompt_after_failover());
    let reply = caller.ask(&prompt).await.unwrap();
    add_round(&mut prompt, reply);
    caller.ask(&prompt).await.unwrap();
    assert_says(&assistant_messages(&server.last_request())[2]["tool_calls"], "\"signed\"");
    assert_eq!(server.request_count(), 3, "it is refused only once");
}

fn deepseek(_path: &str, body: &Value) -> Response {
    if assistant_messages(body).iter().any(|message| message["reasoning_content"].as_str().is_none_or(str::is_empty)) {
        return Response::error(400, "The `reasoning_content` in the thinking mode must be passed back to the API.");
    }
    Response::deltas(&[json!({ "reasoning_content": "Check the list." }), call_delta("d1", "list_tasks", "{}")])
}

#[tokio::test]
async fn deepseek_takes_over_a_turn_and_keeps_its_own_reasoning() {
    let server = Server::new(deepseek);
    let (mut caller, mut prompt) = (Caller::new(&server), prompt_after_failover());
    let reply = caller.ask(&prompt).await.unwrap();
    add_round(&mut prompt, reply);
    caller.ask(&prompt).await.unwrap();
    assert_eq!(assistant_messages(&server.last_request())[2]["reasoning_content"], "Check the list.");
    assert_eq!(server.request_count(), 3, "it is refused only once");
}

#[tokio::test]
async fn a_gateway_that_gives_reasoning_but_refuses_it_back_is_sent_none() {
    let server = Server::new(|_, body| {
        if assistant_messages(body).iter().any(|message| !message["reasoning_content"].is_null()) {
            return Response::error(400, "'messages.2' : property 'reasoning_content' is unsupported");
        }
        Response::deltas(&[json!({ "reasoning_content": "Look." }), call_delta("a", "list_tasks", "{}")])
    });
    let (mut caller, mut prompt) = (Caller::new(&server), prompt());
    let reply = caller.ask(&prompt).await.unwrap();
    add_round(&mut prompt, reply);
    caller.ask(&prompt).await.unwrap();
}

#[tokio::test]
async fn an_error_that_comes_in_a_list_is_shown_as_its_message() {
    let server = Server::scripted(vec![Response::new(400, json!([{ "error": { "message": "Bad secret" } }]))]);
    assert_says(Caller::new(&server).ask(&prompt()).await.unwrap_err(), "(HTTP 400): Bad [key]");
}
