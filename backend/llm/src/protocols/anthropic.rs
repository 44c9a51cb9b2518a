//! Anthropic's messages protocol. A message in it is a list of blocks, each of text, thinking or a tool call.

use serde_json::{Value, json};

use super::{
    draft::{Draft, append_piece, str_or_empty},
    replay::{self, ReplayedCall},
};
use crate::{Model, Prompt, Round, ToolCall};

pub const VERSION: &str = "2023-06-01";

pub fn request_body(model: &Model, prompt: &Prompt) -> Value {
    let mut messages = replay::opening_messages(prompt);
    for (index, round) in prompt.rounds.iter().enumerate() {
        let calls = replay::replayed_calls(round, index, model);
        let results: Vec<_> = calls.iter().map(tool_result_block).collect();
        messages.push(json!({ "role": "assistant", "content": assistant_blocks(model, round, &calls) }));
        messages.push(json!({ "role": "user", "content": results }));
    }
    let mut body = json!({
        "model": model.name,
        "max_tokens": model.max_output(),
        // The tools come before the instructions in the cache, so this one mark covers both.
        "system": [{ "type": "text", "text": prompt.instructions, "cache_control": { "type": "ephemeral" } }],
        "messages": messages,
        "stream": true,
    });
    if let Some(temperature) = model.temperature {
        body["temperature"] = temperature.into();
    }
    body
}

/// The blocks of an earlier reply. A model's own blocks are sent back in their order, its thinking included.
/// Of another model's reply, only the text and the calls are sent.
fn assistant_blocks(model: &Model, round: &Round, calls: &[ReplayedCall]) -> Vec<Value> {
    let original_blocks = match round.reply.echo.get("blocks") {
        Some(Value::Array(blocks)) if replay::is_own_round(round, model) => blocks.clone(),
        _ => vec![json!({ "type": "text", "text": round.reply.text })],
    };
    let mut call_blocks = calls.iter().map(tool_use_block);
    let mut blocks = Vec::new();
    for block in original_blocks {
        match str_or_empty(&block["type"]) {
            // The server refuses a block of empty text.
            "text" if str_or_empty(&block["text"]).trim().is_empty() => {}
            "tool_use" => blocks.extend(call_blocks.next()),
            _ => blocks.push(block),
        }
    }
    blocks.extend(call_blocks);
    blocks
}

fn tool_use_block(call: &ReplayedCall) -> Value {
    json!({ "type": "tool_use", "id": call.id, "name": call.safe_name(), "input": call.safe_arguments() })
}

fn tool_result_block(call: &ReplayedCall) -> Value {
    let result = call.result;
    json!({ "type": "tool_result", "tool_use_id": call.id, "content": result.content, "is_error": !result.ok })
}

/// Adds one event of the stream to the draft.
pub fn read_event(draft: &mut Draft, event: &Value) {
    match str_or_empty(&event["type"]) {
        "message_start" => draft.reply.input_tokens = input_tokens(&event["message"]["usage"]),
        "content_block_start" => start_block(draft, event),
        "content_block_delta" => append_to_block(draft, event),
        "message_delta" => {
            if let Some(reason) = event["delta"]["stop_reason"].as_str() {
                draft.finish_reason = reason.to_owned();
            }
            // Some servers give only an estimate of the input tokens at the start.
            draft.reply.input_tokens = draft.reply.input_tokens.max(input_tokens(&event["usage"]));
            draft.reply.output_tokens = event["usage"]["output_tokens"].as_u64().unwrap_or(0);
        }
        "message_stop" => draft.done = true,
        _ => {}
    }
}

fn input_tokens(usage: &Value) -> u64 {
    let parts = ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"];
    parts.iter().filter_map(|part| usage[part].as_u64()).fold(0, u64::saturating_add)
}

fn start_block(draft: &mut Draft, event: &Value) {
    let block = &event["content_block"];
    let reply = &mut draft.reply;
    if !block.is_object() {
        return;
    }
    draft.stream_indexes.push(event["index"].as_u64().unwrap_or(0));
    append_piece(reply.echo.entry("blocks").or_insert(Value::Null), &json!([block]));
    reply.text.push_str(str_or_empty(&block["text"]));
    if block["type"] == "tool_use" {
        // The arguments usually follow in pieces, but some servers send them whole here.
        let has_arguments = block["input"].as_object().is_some_and(|input| !input.is_empty());
        reply.calls.push(ToolCall {
            id: str_or_empty(&block["id"]).to_owned(),
            name: str_or_empty(&block["name"]).to_owned(),
            arguments: if has_arguments { block["input"].to_string() } else { String::new() },
            ..ToolCall::default()
        });
    }
}

/// A piece of a block that never started is ignored.
fn append_to_block(draft: &mut Draft, event: &Value) {
    let delta = &event["delta"];
    let reply = &mut draft.reply;
    let stream_index = event["index"].as_u64();
    let Some(position) = draft.stream_indexes.iter().rposition(|index| Some(*index) == stream_index) else { return };
    let Some(Value::Array(blocks)) = reply.echo.get_mut("blocks") else { return };

    let calls_before = blocks.iter().take(position).filter(|block| block["type"] == "tool_use").count();
    let Some(block) = blocks.get_mut(position) else { return };
    if block["type"] == "tool_use" {
        let Some(call) = reply.calls.get_mut(calls_before) else { return };
        call.arguments.push_str(str_or_empty(&delta["partial_json"]));
    }
    reply.text.push_str(str_or_empty(&delta["text"]));
    for field in ["text", "thinking", "signature"] {
        if delta[field].is_string() {
            append_piece(&mut block[field], &delta[field]);
        }
    }
}
