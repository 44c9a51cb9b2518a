//! Each protocol's stream is read whole, a byte at a time, and split at every byte, and must give the same reply.

use serde_json::json;

use super::*;

fn sse(events: &[Value]) -> String {
    events.iter().map(|event| format!("data: {event}\r\n\r\n")).collect()
}

fn delta(delta: Value) -> Value {
    json!({ "choices": [{ "index": 0, "delta": delta }] })
}

fn openai_body(events: &[Value]) -> String {
    format!(": a comment\n\n{}data: [DONE]\n\n", sse(events))
}

fn ndjson(events: &[Value]) -> String {
    events.iter().map(|event| format!("{event}\n")).collect()
}

async fn read_chunks(protocol: Protocol, chunks: Vec<&[u8]>) -> Result<Reply, Failure> {
    let body = futures_util::stream::iter(chunks.into_iter().map(|chunk| Ok(Bytes::copy_from_slice(chunk))));
    let mut streamed = String::new();
    let mut report = |event: TextEvent| match event {
        TextEvent::Piece(piece) => streamed.push_str(piece),
        TextEvent::Discard => streamed.clear(),
    };
    let reply = read_reply(protocol, &[], body, Duration::from_secs(5), &mut report).await?;
    assert_eq!(streamed, reply.text);
    Ok(reply)
}

/// Reads a body whole, a byte at a time, and split in two at every byte; all must agree.
async fn read_every_way(protocol: Protocol, body: &str) -> Result<Reply, Failure> {
    let bytes = body.as_bytes();
    let whole = read_chunks(protocol, vec![bytes]).await;
    assert_eq!(read_chunks(protocol, bytes.chunks(1).collect()).await, whole);
    for at in 1..bytes.len() {
        assert_eq!(read_chunks(protocol, vec![&bytes[..at], &bytes[at..]]).await, whole, "split at {at}");
    }
    whole
}

fn calls(reply: &Reply) -> Vec<(&str, Value)> {
    reply.calls.iter().map(|call| (call.name.as_str(), call.parsed_arguments().unwrap())).collect()
}

#[tokio::test]
async fn openai_joins_interleaved_fragments_by_index() {
    let body = openai_body(&[
        delta(json!({ "role": "assistant", "content": null, "reasoning_content": "Two " })),
        delta(json!({ "content": "Œillet 🍅", "reasoning_content": "beds", "reasoning_details": [{ "data": "x" }] })),
        delta(
            json!({ "tool_calls": [{ "index": 0, "id": "a", "function": { "name": "first", "arguments": "{\"n\"" } }] }),
        ),
        delta(
            json!({ "tool_calls": [{ "index": 1, "id": "b", "extra_content": { "sig": 1 }, "function": { "name": "second", "arguments": "" } }] }),
        ),
        delta(json!({ "tool_calls": [{ "index": 0, "function": { "arguments": ":\"é\"}" } }] })),
        json!({ "choices": [{ "delta": {}, "finish_reason": "stop" }] }),
        json!({ "choices": [], "usage": { "prompt_tokens": 9, "completion_tokens": 4 } }),
    ]);
    let reply = read_every_way(Protocol::OpenAi, &body).await.unwrap();
    assert_eq!(calls(&reply), [("first", json!({ "n": "é" })), ("second", json!({}))]);
    assert_eq!((reply.text.as_str(), reply.input_tokens, reply.output_tokens), ("Œillet 🍅", 9, 4));
    assert_eq!(
        Value::from(reply.echo),
        json!({ "reasoning_content": "Two beds", "reasoning_details": [{ "data": "x" }] })
    );
    assert_eq!(reply.calls[1].echo["extra_content"], json!({ "sig": 1 }));
}

#[tokio::test]
async fn openai_tells_calls_apart_without_a_useful_index() {
    for index in [Value::Null, json!(0)] {
        let body = openai_body(&[
            delta(
                json!({ "tool_calls": [{ "index": index, "id": "a", "function": { "name": "first", "arguments": "{\"n\":" } }] }),
            ),
            delta(json!({ "tool_calls": [{ "index": index, "function": { "arguments": "1}" } }] })),
            delta(
                json!({ "tool_calls": [{ "index": index, "id": "b", "function": { "name": "second", "arguments": { "n": 2 } } }] }),
            ),
        ]);
        let reply = read_every_way(Protocol::OpenAi, &body).await.unwrap();
        assert_eq!(calls(&reply), [("first", json!({ "n": 1 })), ("second", json!({ "n": 2 }))]);
    }
}

#[tokio::test]
async fn openai_joins_the_pieces_of_a_signed_block_of_reasoning() {
    let piece = |index: u8, field: &str, value: &str| {
        delta(json!({ "reasoning_details": [{ "type": "reasoning.text", "index": index, field: value }] }))
    };
    let pieces =
        [piece(0, "text", "Two "), piece(0, "text", "beds"), piece(0, "signature", "sig"), piece(1, "text", "More")];
    let body = openai_body(&[&pieces[..], &[delta(json!({ "content": "hi" }))]].concat());
    assert_eq!(
        read_every_way(Protocol::OpenAi, &body).await.unwrap().echo["reasoning_details"],
        json!([
            { "type": "reasoning.text", "index": 0, "text": "Two beds", "signature": "sig" },
            { "type": "reasoning.text", "index": 1, "text": "More" },
        ])
    );
}

#[tokio::test]
async fn anthropic_takes_the_final_count_of_input_tokens() {
    let body = sse(&[
        json!({ "type": "message_start", "message": { "usage": { "input_tokens": 200 } } }),
        json!({ "type": "content_block_start", "index": 0, "content_block": { "type": "text", "text": "hi" } }),
        json!({ "type": "message_delta", "usage": { "input_tokens": 400, "output_tokens": 4 } }),
        json!({ "type": "message_stop" }),
    ]);
    assert_eq!(read_every_way(Protocol::Anthropic, &body).await.unwrap().input_tokens, 400);
}

#[tokio::test]
async fn ollama_gives_whole_calls_and_says_stop_all_the_same() {
    let call = |name: &str| json!({ "message": { "tool_calls": [{ "function": { "name": name, "arguments": { "n": "é" } } }] }, "done": false });
    let body = ndjson(&[
        json!({ "message": { "content": "🍅", "thinking": "hm" }, "done": false }),
        call("first"),
        call("second"),
        json!({ "message": { "content": "" }, "done": true, "done_reason": "stop", "prompt_eval_count": 9, "eval_count": 4 }),
    ]);
    let reply = read_every_way(Protocol::Ollama, body.trim_end()).await.unwrap();
    assert_eq!(calls(&reply), [("first", json!({ "n": "é" })), ("second", json!({ "n": "é" }))]);
    assert_eq!((reply.text.as_str(), reply.input_tokens, reply.output_tokens), ("🍅", 9, 4));
    assert_eq!(reply.echo["thinking"], "hm");
}

#[tokio::test]
async fn anthropic_joins_each_block_and_keeps_thinking() {
    let start =
        |index: u8, block: Value| json!({ "type": "content_block_start", "index": index, "content_block": block });
    let more = |index: u8, delta: Value| json!({ "type": "content_block_delta", "index": index, "delta": delta });
    let body = sse(&[
        json!({ "type": "message_start", "message": { "usage": { "input_tokens": 1, "cache_read_input_tokens": 8 } } }),
        start(0, json!({ "type": "thinking", "thinking": "" })),
        more(0, json!({ "type": "thinking_delta", "thinking": "hm" })),
        more(0, json!({ "type": "signature_delta", "signature": "sig" })),
        json!({ "type": "ping" }),
        start(1, json!({ "type": "text", "text": "" })),
        more(1, json!({ "type": "text_delta", "text": "🍅" })),
        start(2, json!({ "type": "tool_use", "id": "a", "name": "first", "input": {} })),
        more(2, json!({ "type": "input_json_delta", "partial_json": "{\"n\":" })),
        more(2, json!({ "type": "input_json_delta", "partial_json": "1}" })),
        start(3, json!({ "type": "tool_use", "id": "b", "name": "second" })),
        more(3, json!({ "type": "input_json_delta", "partial_json": "" })),
        json!({ "type": "message_delta", "delta": { "stop_reason": "tool_use" }, "usage": { "output_tokens": 4 } }),
        json!({ "type": "message_stop" }),
    ]);
    let reply = read_every_way(Protocol::Anthropic, &body).await.unwrap();
    assert_eq!(calls(&reply), [("first", json!({ "n": 1 })), ("second", json!({}))]);
    assert_eq!((reply.text.as_str(), reply.input_tokens, reply.output_tokens), ("🍅", 9, 4));
    assert_eq!(reply.echo["blocks"][0], json!({ "type": "thinking", "thinking": "hm", "signature": "sig" }));
}

#[tokio::test]
async fn a_reply_that_is_not_whole_is_a_failure() {
    let half_call =
        delta(json!({ "tool_calls": [{ "index": 0, "function": { "name": "first", "arguments": "{\"n" } }] }));
    let anthropic_cut = [
        json!({ "type": "message_delta", "delta": { "stop_reason": "max_tokens" } }),
        json!({ "type": "message_stop" }),
    ];
    let ended = |kind: &str, response: Value| sse(&[json!({ "type": kind, "response": response })]);
    let incomplete = |why: &str| ended("response.incomplete", json!({ "incomplete_details": { "reason": why } }));
    for (protocol, body, why) in [
        (Protocol::OpenAi, sse(&[delta(json!({ "content": "hi" }))]), "before its end"),
        (
            Protocol::OpenAi,
            openai_body(&[half_call, json!({ "choices": [{ "finish_reason": "length" }] })]),
            "output limit",
        ),
        (Protocol::OpenAi, openai_body(&[json!({ "error": { "message": "boom" } })]), "boom"),
        (Protocol::Responses, openai_body(&[json!({ "type": "response.created" })]), "before its end"),
        (Protocol::Responses, sse(&[json!({ "type": "error", "code": "x", "message": "boom" })]), "boom"),
        (Protocol::Responses, ended("response.failed", json!({ "error": { "message": "boom" } })), "boom"),
        (Protocol::Responses, incomplete("max_output_tokens"), "output limit"),
        (Protocol::Responses, incomplete("content_filter"), "filter"),
        (Protocol::Ollama, ndjson(&[json!({ "message": { "content": "hi" }, "done": false })]), "before its end"),
        (Protocol::Ollama, ndjson(&[json!({ "done": true, "done_reason": "length" })]), "output limit"),
        (Protocol::Ollama, ndjson(&[json!({ "error": "boom" })]), "boom"),
        (Protocol::Ollama, "<html>\n".to_owned(), "not JSON"),
        (Protocol::Anthropic, sse(&[json!({ "type": "ping" })]), "before its end"),
        (Protocol::Anthropic, sse(&anthropic_cut), "output limit"),
        (
            Protocol::Anthropic,
            format!("event: error\n{}", sse(&[json!({ "type": "error", "error": { "message": "boom" } })])),
            "boom",
        ),
    ] {
        let failure = read_every_way(protocol, &body).await.unwrap_err();
        assert!(failure.message.contains(why), "{body}: {}", failure.message);
    }
}
