//! OpenAI's chat completions protocol, which many other servers imitate. A tool call arrives in fragments.

use serde_json::{Map, Value, json};

use super::{
    draft::{Draft, append_piece, arguments_as_text, str_or_empty},
    replay::{self, ReplayedCall},
};
use crate::{Model, Prompt, Round, ToolCall};

/// The fields of a reply that must be sent back. Without them, some servers refuse the turn's next request.
const ECHOED: [&str; 4] = ["reasoning_content", "reasoning", "reasoning_details", "extra_content"];

pub fn request_body(model: &Model, prompt: &Prompt, max_output: usize) -> Value {
    let mut messages = replay::opening_messages_with_system(prompt);
    for (index, round) in prompt.rounds.iter().enumerate() {
        let calls = replay::replayed_calls(round, index, model);
        messages.push(assistant_message(model, round, &calls));
        for call in &calls {
            messages.push(json!({ "role": "tool", "tool_call_id": call.id, "content": call.result.content }));
        }
    }
    let mut body = json!({
        "model": model.name,
        "messages": messages,
        "stream": true,
        "stream_options": { "include_usage": true },
        "max_completion_tokens": max_output,
    });
    if let Some(temperature) = model.temperature {
        body["temperature"] = temperature.into();
    }
    body
}

fn assistant_message(model: &Model, round: &Round, calls: &[ReplayedCall]) -> Value {
    let is_own_round = replay::is_own_round(round, model);
    let mut tool_calls = Vec::new();
    for replayed in calls {
        let function = json!({ "name": replayed.safe_name(), "arguments": replayed.safe_arguments().to_string() });
        let mut tool_call = json!({ "id": replayed.id, "type": "function", "function": function });
        if is_own_round {
            add_echo(&mut tool_call, &replayed.call.echo);
        }
        tool_calls.push(tool_call);
    }
    let mut message = json!({ "role": "assistant", "content": round.reply.text, "tool_calls": tool_calls });
    if is_own_round {
        add_echo(&mut message, &round.reply.echo);
        if let Some(thinking) = round.reply.echo.get("thinking") {
            message["content"] = content_as_parts(thinking, &round.reply.text);
        }
    }
    message
}

/// Mistral gives its thinking as a part of the content, and takes it back in the same way.
fn content_as_parts(thinking: &Value, text: &str) -> Value {
    let mut parts = vec![json!({ "type": "thinking", "thinking": [{ "type": "text", "text": thinking }] })];
    if !text.is_empty() {
        parts.push(json!({ "type": "text", "text": text }));
    }
    parts.into()
}

fn add_echo(object: &mut Value, echo: &Map<String, Value>) {
    for field in ECHOED {
        if let Some(value) = echo.get(field) {
            object[field] = value.clone();
        }
    }
}

/// Adds one event of the stream to the draft.
pub fn read_event(draft: &mut Draft, event: &Value) {
    if let Some(input) = event["usage"]["prompt_tokens"].as_u64() {
        draft.reply.input_tokens = input;
        draft.reply.output_tokens = event["usage"]["completion_tokens"].as_u64().unwrap_or(0);
    }
    let choice = &event["choices"][0];
    let delta = &choice["delta"];
    // A reason that means failure is kept, because some servers follow it with a last event that says "stop".
    let reason = str_or_empty(&choice["finish_reason"]);
    if !reason.is_empty() && matches!(draft.finish_reason.as_str(), "" | "stop" | "tool_calls") {
        draft.finish_reason = reason.to_owned();
    }
    draft.reply.text.push_str(&text_of_content(&delta["content"]));
    for part in delta["content"].as_array().into_iter().flatten() {
        if part["type"] == "thinking" {
            let thinking = text_of_content(&part["thinking"]);
            append_piece(draft.reply.echo.entry("thinking").or_insert(Value::Null), &thinking.into());
        }
    }
    draft.refusal.push_str(str_or_empty(&delta["refusal"]));
    collect_echo(&mut draft.reply.echo, delta);
    for fragment in delta["tool_calls"].as_array().into_iter().flatten() {
        let call = call_for_fragment(draft, fragment);
        // Some servers repeat the id and the name in every fragment, so only the first of each is taken.
        if call.id.is_empty() {
            call.id = str_or_empty(&fragment["id"]).to_owned();
        }
        if call.name.is_empty() {
            call.name = str_or_empty(&fragment["function"]["name"]).to_owned();
        }
        call.arguments.push_str(&arguments_as_text(&fragment["function"]["arguments"]));
        collect_echo(&mut call.echo, fragment);
    }
}

/// Content is either a string or a list of parts, of which only some are text.
fn text_of_content(content: &Value) -> String {
    let Some(parts) = content.as_array() else { return str_or_empty(content).to_owned() };
    parts.iter().filter(|part| part["type"] == "text").map(|part| str_or_empty(&part["text"])).collect()
}

fn collect_echo(echo: &mut Map<String, Value>, from: &Value) {
    for field in ECHOED {
        if !from[field].is_null() {
            append_piece(echo.entry(field).or_insert(Value::Null), &from[field]);
        }
    }
    if let Some(Value::Array(details)) = echo.get_mut("reasoning_details") {
        *details = join_reasoning(std::mem::take(details));
    }
}

/// A block of reasoning streams in pieces, with its signature last, but the server accepts it back only whole.
fn join_reasoning(pieces: Vec<Value>) -> Vec<Value> {
    let mut blocks: Vec<Value> = Vec::new();
    for piece in pieces {
        match blocks.last_mut() {
            Some(block) if continues_block(&piece, block) => {
                for field in ["text", "signature"] {
                    if piece[field].is_string() {
                        append_piece(&mut block[field], &piece[field]);
                    }
                }
            }
            _ => blocks.push(piece),
        }
    }
    blocks
}

fn continues_block(piece: &Value, block: &Value) -> bool {
    let are_both_text = piece["type"] == "reasoning.text" && block["type"] == "reasoning.text";
    let is_signed = !str_or_empty(&block["signature"]).is_empty();
    are_both_text && piece["index"] == block["index"] && !is_signed
}

/// The call that a fragment belongs to, which is added if it is new. The fragment's index should tell, but some
/// servers leave it out, or send 0 for every call. So a new name, or a name and a new id, also starts a call.
fn call_for_fragment<'a>(draft: &'a mut Draft, fragment: &Value) -> &'a mut ToolCall {
    let given_index = fragment["index"].as_u64();
    let stream_index = given_index.unwrap_or(0);
    let id = str_or_empty(&fragment["id"]);
    let name = str_or_empty(&fragment["function"]["name"]);
    let calls = &mut draft.reply.calls;

    if let Some(position) = draft.stream_indexes.iter().rposition(|index| *index == stream_index) {
        let looks_new = if id.is_empty() { given_index.is_none() } else { calls[position].id != id };
        let is_renamed = !calls[position].name.is_empty() && calls[position].name != name;
        if name.is_empty() || !(looks_new || is_renamed) {
            return &mut calls[position];
        }
    }
    let position = calls.len();
    draft.stream_indexes.push(stream_index);
    calls.push(ToolCall::default());
    &mut calls[position]
}
