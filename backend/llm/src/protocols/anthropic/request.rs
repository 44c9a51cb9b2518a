//! Writes a request's body, with its cache marks and the thinking that the server will still accept.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};

use crate::{
    Model, Prompt, Reply, Round,
    protocols::{
        draft::str_or_empty,
        replay::{self, ReplayedCall},
    },
    quirk::{Quirk, STAND_IN_REASONING},
};

pub fn request_body(model: &Model, prompt: &Prompt, quirks: &[Quirk], max_output: usize) -> Value {
    let mut messages = Conversation::replay(model, prompt, quirks).messages;
    add_cache_marks(&mut messages, prompt.history.len());
    let mut body = json!({
        "model": model.name,
        "max_tokens": max_output,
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

/// A request may have four marks, and the instructions have one. The one at the end of the earlier turns serves the
/// next turn, which won't repeat this one's request word for word. Those on the last two rounds serve this turn's next
/// call.
fn add_cache_marks(messages: &mut [Value], exchanges: usize) {
    let (earlier_turns, this_turn) = messages.split_at_mut(exchanges * 2);
    if let Some(message) = earlier_turns.last_mut() {
        message["content"] = json!([{ "type": "text", "text": message["content"] }]);
        mark_last_block(message);
    }
    for message in this_turn.iter_mut().rev().filter(|message| message["role"] == "user").take(2) {
        mark_last_block(message);
    }
}

fn mark_last_block(message: &mut Value) {
    if let Some(block) = message["content"].as_array_mut().and_then(|blocks| blocks.last_mut()) {
        block["cache_control"] = json!({ "type": "ephemeral" });
    }
}

/// The server refuses a thinking block if anything before it has changed since it was written, as it has when the
/// prompt was trimmed or the tools grew. So a reply carries a fingerprint of all that led to it, and its thinking is
/// sent back only while that still matches.
pub fn note_fingerprint(reply: &mut Reply, model: &Model, prompt: &Prompt, quirks: &[Quirk]) {
    let blocks = reply.echo.get("blocks").and_then(Value::as_array);
    if blocks.is_some_and(|blocks| blocks.iter().any(is_thinking)) {
        let fingerprint = Conversation::replay(model, prompt, quirks).fingerprint.finish();
        reply.echo.insert("fingerprint".to_owned(), fingerprint.into());
    }
}

struct Conversation {
    messages: Vec<Value>,
    /// Of the instructions, the tools and the messages so far.
    fingerprint: DefaultHasher,
}

impl Conversation {
    fn replay(model: &Model, prompt: &Prompt, quirks: &[Quirk]) -> Self {
        let mut conversation = Self { messages: Vec::new(), fingerprint: DefaultHasher::new() };
        prompt.instructions.hash(&mut conversation.fingerprint);
        for tool in &prompt.tools {
            (tool.name, tool.description, &tool.parameters).hash(&mut conversation.fingerprint);
        }
        for message in replay::opening_messages(prompt) {
            conversation.push(message);
        }
        for (index, round) in prompt.rounds.iter().enumerate() {
            let calls = replay::replayed_calls(round, index, model);
            let mut blocks = assistant_blocks(model, round, &calls);
            let fingerprint = round.reply.echo.get("fingerprint").and_then(Value::as_u64);
            // Anthropic checks what led to the thinking. Some servers that imitate it don't, and insist on thinking.
            if quirks.contains(&Quirk::NeedsReasoningBack) {
                if !blocks.iter().any(is_thinking) {
                    blocks.insert(0, json!({ "type": "thinking", "thinking": STAND_IN_REASONING, "signature": "" }));
                }
            } else if fingerprint != Some(conversation.fingerprint.finish()) {
                blocks.retain(|block| !is_thinking(block));
            }
            let results: Vec<_> = calls.iter().map(tool_result_block).collect();
            conversation.push(json!({ "role": "assistant", "content": blocks }));
            conversation.push(json!({ "role": "user", "content": results }));
        }
        conversation
    }

    fn push(&mut self, message: Value) {
        message.hash(&mut self.fingerprint);
        self.messages.push(message);
    }
}

fn is_thinking(block: &Value) -> bool {
    block["type"] == "thinking" || block["type"] == "redacted_thinking"
}

/// The blocks of an earlier reply. A model's own blocks are sent back in their order, its thinking included.
/// Of another model's reply, only the text and the calls are sent.
fn assistant_blocks(model: &Model, round: &Round, calls: &[ReplayedCall]) -> Vec<Value> {
    let mut original_blocks = match round.reply.echo.get("blocks") {
        Some(Value::Array(blocks)) if replay::is_own_round(round, model) => blocks.clone(),
        _ => Vec::new(),
    };
    // The texts differ if the reply was another model's, or if markup was taken out of it.
    let original_text: String = original_blocks.iter().map(|block| str_or_empty(&block["text"])).collect();
    if original_text.trim() != round.reply.text.trim() {
        original_blocks.retain(is_thinking);
        original_blocks.push(json!({ "type": "text", "text": round.reply.text }));
    }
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
