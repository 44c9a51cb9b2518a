//! OpenAI's chat completions, and the servers that imitate them.

use serde_json::{Map, Value, json};

use crate::{
    Model, Prompt, ToolCall,
    stream::{Draft, arguments, grow, text},
};

/// Some servers refuse the turn's next call unless these come back.
const ECHOED: [&str; 4] = ["reasoning_content", "reasoning", "reasoning_details", "extra_content"];

pub fn request(model: &Model, prompt: &Prompt) -> Value {
    let mut messages = prompt.opening_with_system();
    for (index, round) in prompt.rounds.iter().enumerate() {
        let with_echo = |mut value: Value, echo: &Map<String, Value>| {
            echo.iter().filter(|_| round.is_from(model)).for_each(|(key, echoed)| value[key] = echoed.clone());
            value
        };
        let replayed = round.replay(model, index);
        let calls = replayed.iter().map(|each| {
            let function =
                json!({ "name": each.call.replayed_name(), "arguments": each.call.arguments_object().to_string() });
            with_echo(json!({ "id": each.id, "type": "function", "function": function }), &each.call.echo)
        });
        let message =
            json!({ "role": "assistant", "content": round.reply.text, "tool_calls": calls.collect::<Value>() });
        messages.push(with_echo(message, &round.reply.echo));
        messages.extend(
            replayed
                .iter()
                .map(|each| json!({ "role": "tool", "tool_call_id": each.id, "content": each.result.content })),
        );
    }
    let mut body = json!({
        "model": model.name,
        "messages": messages,
        "stream": true,
        "stream_options": { "include_usage": true },
        "max_completion_tokens": model.max_output(),
    });
    if let Some(temperature) = model.temperature {
        body["temperature"] = temperature.into();
    }
    body
}

pub fn feed(draft: &mut Draft, event: &Value) {
    if let Some(input) = event["usage"]["prompt_tokens"].as_u64() {
        draft.reply.input_tokens = input;
        draft.reply.output_tokens = event["usage"]["completion_tokens"].as_u64().unwrap_or(0);
    }
    let choice = &event["choices"][0];
    let delta = &choice["delta"];
    // A bad reason stands, though some servers follow it with a last chunk that says "stop".
    if draft.finish_reason.is_empty() || draft.finish_reason == "stop" || draft.finish_reason == "tool_calls" {
        draft.finish_reason = text(&choice["finish_reason"]).to_owned();
    }
    draft.reply.text.push_str(text(&delta["content"]));
    draft.refusal.push_str(text(&delta["refusal"]));
    keep_echoes(&mut draft.reply.echo, delta);
    for fragment in delta["tool_calls"].as_array().into_iter().flatten() {
        let call = call_for(draft, fragment);
        // Some servers repeat the id and the name in every fragment.
        for (whole, piece) in [(&mut call.id, &fragment["id"]), (&mut call.name, &fragment["function"]["name"])] {
            if whole.is_empty() {
                whole.push_str(text(piece));
            }
        }
        call.arguments.push_str(&arguments(&fragment["function"]["arguments"]));
        keep_echoes(&mut call.echo, fragment);
    }
}

fn keep_echoes(echo: &mut Map<String, Value>, from: &Value) {
    for key in ECHOED.into_iter().filter(|key| !from[key].is_null()) {
        grow(echo.entry(key).or_insert(Value::Null), &from[key]);
    }
    if let Some(Value::Array(details)) = echo.get_mut("reasoning_details") {
        details.dedup_by(join_reasoning);
    }
}

/// A block of reasoning streams in pieces with its signature last, and is accepted back only whole.
fn join_reasoning(piece: &mut Value, block: &mut Value) -> bool {
    let same = [&piece["type"], &block["type"]] == ["reasoning.text"; 2] && piece["index"] == block["index"];
    let joins = same && text(&block["signature"]).is_empty();
    for field in ["text", "signature"].into_iter().filter(|field| joins && piece[field].is_string()) {
        grow(&mut block[field], &piece[field]);
    }
    joins
}

/// The index may be missing, or 0 for every call, so a name with a new id starts a call too.
fn call_for<'a>(draft: &'a mut Draft, fragment: &Value) -> &'a mut ToolCall {
    let (index, id, named) =
        (fragment["index"].as_u64(), text(&fragment["id"]), !text(&fragment["function"]["name"]).is_empty());
    let slot = index.unwrap_or(0);
    let calls = &mut draft.reply.calls;
    let starts_another = |at: usize| named && if id.is_empty() { index.is_none() } else { calls[at].id != id };
    let at =
        draft.slots.iter().rposition(|seen| *seen == slot).filter(|at| !starts_another(*at)).unwrap_or(calls.len());
    if at == calls.len() {
        draft.slots.push(slot);
        calls.push(ToolCall::default());
    }
    &mut calls[at]
}
