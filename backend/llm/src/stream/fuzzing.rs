//! Damaged streams of each protocol. The reader may refuse one, but must not panic, and must read it alike wherever its
//! chunks break.

#[path = "../../../../tests/api/fuzzing/fuzzer.rs"]
mod fuzzer;

use serde_json::json;

use super::*;
use fuzzer::{Fuzzer, fuzz};

/// Each has something that is repaired.
const TEXTS: [&str; 7] = [
    "Œillet 🍅 is <b>fine</b>.",
    "<think>Which bed?</think>The garlic bed.",
    "One moment.<tool_call>{\"name\": \"replant\", \"arguments\": {\"object\": \"é\"}}</tool_call>",
    "<tool_call><function=replant><parameter=object>Bed</parameter></function></tool_call>",
    "```json\n{\"name\": \"replant\", \"parameters\": {\"object\": \"Bed\"}}\n```",
    "replant {\"object\": \"Bed\"}{\"object\": \"Pot\"}",
    "[TOOL_CALLS]replant[ARGS]{\"object\": \"Bed\"}",
];

fn events(protocol: Protocol, [first, second]: [&str; 2], arguments: &str) -> Value {
    let delta = |delta: Value| json!({ "choices": [{ "index": 0, "delta": delta }] });
    match protocol {
        Protocol::OpenAi => json!([
            delta(json!({ "reasoning_content": first, "reasoning_details": [{ "index": 0, "text": "hm" }] })),
            delta(json!({ "content": first })),
            delta(json!({ "content": [{ "type": "text", "text": second }] })),
            delta(json!({ "tool_calls": [{ "index": 0, "id": "a", "function": { "name": "replant", "arguments": arguments } }] })),
            { "choices": [{ "finish_reason": "stop" }], "usage": { "prompt_tokens": 9, "completion_tokens": 4 } },
        ]),
        Protocol::Responses => json!([
            { "type": "response.output_item.done", "item": { "type": "reasoning", "id": "r", "summary": [] } },
            { "type": "response.output_text.delta", "delta": first },
            { "type": "response.output_text.delta", "delta": second },
            { "type": "response.output_item.done",
              "item": { "type": "function_call", "call_id": "a", "name": "replant", "arguments": arguments } },
            { "type": "response.completed", "response": { "usage": { "input_tokens": 9, "output_tokens": 4 } } },
        ]),
        Protocol::Ollama => json!([
            { "message": { "content": first, "thinking": second }, "done": false },
            { "message": { "content": second }, "done": false },
            { "message": { "tool_calls": [{ "function": { "name": "replant", "arguments": { "object": "é" } } }] } },
            { "done": true, "done_reason": "stop", "prompt_eval_count": 9, "eval_count": 4 },
        ]),
        Protocol::Anthropic => json!([
            { "type": "message_start", "message": { "usage": { "input_tokens": 1, "cache_read_input_tokens": 8 } } },
            { "type": "content_block_start", "index": 0, "content_block": { "type": "thinking", "thinking": "" } },
            { "type": "content_block_delta", "index": 0, "delta": { "type": "thinking_delta", "thinking": first } },
            { "type": "content_block_start", "index": 1, "content_block": { "type": "text", "text": first } },
            { "type": "content_block_delta", "index": 1, "delta": { "type": "text_delta", "text": second } },
            { "type": "content_block_start", "index": 2, "content_block": { "type": "tool_use", "id": "a", "name": "replant" } },
            { "type": "content_block_delta", "index": 2, "delta": { "type": "input_json_delta", "partial_json": arguments } },
            { "type": "message_delta", "delta": { "stop_reason": "tool_use" }, "usage": { "output_tokens": 4 } },
            { "type": "message_stop" },
        ]),
    }
}

/// A protocol, a body, and the size of its chunks.
fn damaged_stream(fuzzer: &mut Fuzzer) -> (Protocol, String, usize) {
    let protocol = *fuzzer.pick(&[Protocol::OpenAi, Protocol::Responses, Protocol::Ollama, Protocol::Anthropic]);
    let text = fuzzer.text(&TEXTS);
    let (first, second) = text.split_at(text.floor_char_boundary(fuzzer.below(text.len() + 1)));
    let mut events =
        events(protocol, [first, second], &fuzzer.text(&["{\"object\": \"Bed\"}", "{\"a\": 1}{\"b\": 2}"]));
    for _ in 0..fuzzer.below(3) {
        fuzzer.change_json(&mut events);
    }
    let has_calls = fuzzer.below(2) == 0;
    let mut body = String::new();
    for event in events.as_array().into_iter().flatten().map(Value::to_string) {
        let is_a_call = ["\"tool_calls\"", "\"function_call\"", "\"index\":2"].iter().any(|sign| event.contains(sign));
        if has_calls || !is_a_call {
            body += &if protocol == Protocol::Ollama { format!("{event}\n") } else { format!("data: {event}\n\n") };
        }
    }
    if fuzzer.below(8) == 0 {
        body = fuzzer.text(&[&body]);
    }
    (protocol, body, 1 + fuzzer.below(40))
}

#[test]
fn a_damaged_stream_reads_alike_in_any_chunks() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    let schema = json!({ "type": "object", "properties": { "object": { "type": "string" } } });
    let tools = [ToolSpec { name: "replant", description: "", parameters: schema.as_object().unwrap().clone().into() }];
    fuzz(1_000, damaged_stream, |(protocol, body, chunk_size)| {
        let [whole, in_chunks] = [usize::MAX, *chunk_size].map(|size| {
            let chunks = body.as_bytes().chunks(size).map(|chunk| Ok(Bytes::copy_from_slice(chunk)));
            let mut shown = String::new();
            let mut report = |event: TextEvent| match event {
                TextEvent::Piece(piece) => shown.push_str(piece),
                TextEvent::Discard => shown.clear(),
            };
            let body = futures_util::stream::iter(chunks);
            let reply =
                runtime.block_on(read_reply(*protocol, &tools, body, Duration::from_secs(60), &mut report)).ok()?;
            assert_eq!(shown, reply.text, "the user saw what is kept");
            Some(reply)
        });
        assert_eq!(whole, in_chunks);
    });
}
