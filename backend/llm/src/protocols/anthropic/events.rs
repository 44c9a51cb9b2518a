//! Reads the events of a streamed reply.

use serde_json::{Value, json};

use crate::{
    ToolCall,
    protocols::draft::{Draft, append_piece, str_or_empty},
};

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
