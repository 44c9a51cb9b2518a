//! Anthropic's messages protocol.

use serde_json::{Value, json};

use crate::{
    Model, Prompt, Replayed, Round, ToolCall,
    stream::{Draft, grow, text},
};

pub const VERSION: &str = "2023-06-01";

pub fn request(model: &Model, prompt: &Prompt) -> Value {
    let mut messages = prompt.opening();
    for (index, round) in prompt.rounds.iter().enumerate() {
        let replayed = round.replay(model, index);
        let results = replayed.iter().map(|each| {
            json!({ "type": "tool_result", "tool_use_id": each.id, "content": each.result.content, "is_error": !each.result.ok })
        });
        messages.push(json!({ "role": "assistant", "content": content(model, round, &replayed) }));
        messages.push(json!({ "role": "user", "content": results.collect::<Value>() }));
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

/// A model's own blocks go back in their order, thinking included. Empty text is refused.
fn content(model: &Model, round: &Round, replayed: &[Replayed]) -> Vec<Value> {
    let mut calls = replayed
        .iter()
        .map(|each| json!({ "type": "tool_use", "id": each.id, "name": each.call.replayed_name(), "input": each.call.arguments_object() }));
    let own = round.reply.echo.get("blocks").and_then(Value::as_array).filter(|_| round.is_from(model));
    let blocks = own.cloned().unwrap_or_else(|| vec![json!({ "type": "text", "text": round.reply.text })]);
    let mut content: Vec<_> = blocks
        .into_iter()
        .filter(|block| block["type"] != "text" || !text(&block["text"]).trim().is_empty())
        .filter_map(|block| if block["type"] == "tool_use" { calls.next() } else { Some(block) })
        .collect();
    content.extend(calls);
    content
}

pub fn feed(draft: &mut Draft, event: &Value) {
    match text(&event["type"]) {
        "message_start" => draft.reply.input_tokens = input_tokens(&event["message"]["usage"]),
        "content_block_start" => start_block(draft, event),
        "content_block_delta" => drop(grow_block(draft, event)),
        "message_delta" => {
            if let Some(reason) = event["delta"]["stop_reason"].as_str() {
                draft.finish_reason = reason.to_owned();
            }
            // Some servers only estimate it at the start.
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
    let (block, reply) = (&event["content_block"], &mut draft.reply);
    if !block.is_object() {
        return;
    }
    draft.slots.push(event["index"].as_u64().unwrap_or(0));
    grow(reply.echo.entry("blocks").or_insert(Value::Null), &json!([block]));
    reply.text.push_str(text(&block["text"]));
    if block["type"] == "tool_use" {
        let whole = block["input"].as_object().filter(|input| !input.is_empty());
        reply.calls.push(ToolCall {
            id: text(&block["id"]).to_owned(),
            name: text(&block["name"]).to_owned(),
            arguments: whole.map(|_| block["input"].to_string()).unwrap_or_default(),
            ..ToolCall::default()
        });
    }
}

/// `None` for a piece of a block that never started.
fn grow_block(draft: &mut Draft, event: &Value) -> Option<()> {
    let (delta, reply) = (&event["delta"], &mut draft.reply);
    let at = draft.slots.iter().rposition(|slot| Some(*slot) == event["index"].as_u64())?;
    let (block, earlier) = reply.echo.get_mut("blocks")?.as_array_mut()?.get_mut(..=at)?.split_last_mut()?;
    if block["type"] == "tool_use" {
        let call = earlier.iter().filter(|block| block["type"] == "tool_use").count();
        reply.calls.get_mut(call)?.arguments.push_str(text(&delta["partial_json"]));
    }
    reply.text.push_str(text(&delta["text"]));
    for field in ["text", "thinking", "signature"].into_iter().filter(|field| delta[field].is_string()) {
        grow(&mut block[field], &delta[field]);
    }
    Some(())
}
