//! Thinking blocks, which are bound to all that came before them, and cache marks.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::support::*;

const STALE: &str = "Invalid `signature` in `thinking` block. The block is bound to a different conversation.";

/// Stands for all that comes before a message. Cache marks are no part of that.
fn signature(body: &Value, messages_before: usize) -> String {
    let prefix = json!([body["system"], body["tools"], items(&body["messages"])[..messages_before]]);
    let mut hasher = DefaultHasher::new();
    prefix.to_string().replace(r#","cache_control":{"type":"ephemeral"}"#, "").hash(&mut hasher);
    hasher.finish().to_string()
}

fn thinks_and_calls(signature: &str) -> Response {
    let start =
        |index: u8, block: Value| json!({ "type": "content_block_start", "index": index, "content_block": block });
    Response::events(&[
        start(0, json!({ "type": "thinking", "thinking": "", "signature": "" })),
        json!({ "type": "content_block_delta", "index": 0, "delta": { "signature": signature } }),
        start(1, json!({ "type": "text", "text": "\nLooking." })),
        start(2, json!({ "type": "tool_use", "id": format!("toolu_{signature}"), "name": "list_tasks", "input": {} })),
        json!({ "type": "message_delta", "delta": { "stop_reason": "tool_use" }, "usage": { "output_tokens": 50 } }),
        json!({ "type": "message_stop" }),
    ])
}

fn anthropic(_path: &str, body: &Value) -> Response {
    if body.to_string().matches("cache_control").count() > 4 {
        return Response::error(400, "A maximum of 4 blocks with cache_control may be provided.");
    }
    let messages = items(&body["messages"]);
    for (index, message) in messages.iter().enumerate() {
        for block in items(&message["content"]) {
            if block["type"] == "thinking" && block["signature"] != signature(body, index) {
                return Response::error(400, STALE);
            }
            if block["type"] == "text" && block["text"].as_str().unwrap().trim().is_empty() {
                return Response::error(400, "Text content blocks must contain non-whitespace text.");
            }
        }
    }
    thinks_and_calls(&signature(body, messages.len()))
}

async fn run_rounds(caller: &mut Caller, prompt: &mut Prompt, rounds: usize) {
    for _ in 0..rounds {
        let reply = caller.ask(prompt).await.unwrap();
        add_round(prompt, reply);
    }
}

/// For each of the turn's rounds in the last request, whether it has its thinking.
fn thinking_sent(server: &Server) -> Vec<bool> {
    let body = server.last_request();
    let has = |message: &Value, kind: &str| items(&message["content"]).iter().any(|block| block["type"] == kind);
    let rounds = items(&body["messages"]).iter().filter(|message| has(message, "tool_use"));
    rounds.map(|message| has(message, "thinking")).collect()
}

#[tokio::test]
async fn thinking_goes_back_while_nothing_before_it_changes() {
    let server = Server::new(anthropic);
    run_rounds(&mut Caller::with_settings(server.settings_for("anthropic")), &mut prompt_after_failover(), 4).await;
    assert_eq!((thinking_sent(&server), server.request_count()), (vec![false, true, true, true], 4));
}

#[tokio::test]
async fn thinking_from_before_the_tools_grew_is_left_out() {
    let server = Server::new(anthropic);
    let (mut caller, mut prompt) = (Caller::with_settings(server.settings_for("anthropic")), prompt());
    run_rounds(&mut caller, &mut prompt, 2).await;
    prompt.tools.push(tool("log_harvest"));
    run_rounds(&mut caller, &mut prompt, 2).await;
    assert_eq!((thinking_sent(&server), server.request_count()), (vec![false, false, true], 4));
}

#[tokio::test]
async fn thinking_from_before_the_conversation_was_trimmed_is_left_out() {
    let server = Server::new(anthropic);
    let mut caller = Caller::with_settings(server.settings_for("anthropic"));
    let mut prompt = Prompt { history: vec![exchange(10_000); 2], ..prompt() };
    run_rounds(&mut caller, &mut prompt, 2).await;
    prompt.rounds[1].results[0].content = "word ".repeat(6_000);
    run_rounds(&mut caller, &mut prompt, 2).await;
    assert_eq!((thinking_sent(&server), server.request_count()), (vec![false, false, true], 4));
}

#[tokio::test]
async fn thinking_that_is_refused_all_the_same_is_left_out() {
    let server = Server::scripted(vec![thinks_and_calls("a"), Response::error(400, STALE), thinks_and_calls("b")]);
    run_rounds(&mut Caller::with_settings(server.settings_for("anthropic")), &mut prompt(), 2).await;
    assert_eq!(thinking_sent(&server), [false]);
}

#[tokio::test]
async fn an_imitation_that_insists_on_thinking_gets_it_in_every_round() {
    let server = Server::new(|_, body| {
        let mut contents = items(&body["messages"]).iter().map(|message| message["content"].to_string());
        if contents.any(|content| content.contains("\"tool_use\"") && !content.contains("\"thinking\"")) {
            return Response::error(400, "The `content[].thinking` in the thinking mode must be passed back.");
        }
        thinks_and_calls("own")
    });
    let (mut caller, mut prompt) = (Caller::with_settings(server.settings_for("anthropic")), prompt_after_failover());
    run_rounds(&mut caller, &mut prompt, 1).await;
    prompt.tools.push(tool("log_harvest"));
    run_rounds(&mut caller, &mut prompt, 1).await;
    assert_says(&server.last_request()["messages"], r#""signature":"own""#);
}

#[tokio::test]
async fn the_instructions_the_earlier_turns_and_the_latest_rounds_are_marked_for_the_cache() {
    let server = Server::new(anthropic);
    let mut prompt = Prompt { history: vec![exchange(3); 2], ..prompt() };
    run_rounds(&mut Caller::with_settings(server.settings_for("anthropic")), &mut prompt, 4).await;
    let body = server.last_request();
    let is_marked = |index: &usize| body["messages"][index].to_string().contains("cache_control");
    assert_eq!((0..items(&body["messages"]).len()).filter(is_marked).collect::<Vec<_>>(), [3, 8, 10]);
    assert_says(&body["system"], "cache_control");
}
