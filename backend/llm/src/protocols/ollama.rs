//! Ollama's own chat protocol, which both a local Ollama and its cloud speak. A tool call arrives whole, in one event.

use serde_json::{Value, json};

use super::{
    draft::{Draft, append_piece, arguments_as_text, str_or_empty},
    replay::{self, ReplayedCall},
};
use crate::{Model, Prompt, Round, ToolCall};

pub fn request_body(model: &Model, prompt: &Prompt, max_output: usize) -> Value {
    let mut messages = replay::opening_messages_with_system(prompt);
    for (index, round) in prompt.rounds.iter().enumerate() {
        let calls = replay::replayed_calls(round, index, model);
        messages.push(assistant_message(model, round, &calls));
        messages.extend(calls.iter().map(tool_message));
    }
    // `think` is left to the model, since asking for it is an error on one that can't.
    let mut body = json!({
        "model": model.name,
        "messages": messages,
        "stream": true,
        // Without these two, a prompt that is too long silently loses its start, where the instructions are.
        "truncate": false,
        "shift": false,
        "options": { "num_ctx": model.context, "num_predict": max_output },
    });
    if let Some(temperature) = model.temperature {
        body["options"]["temperature"] = temperature.into();
    }
    body
}

fn assistant_message(model: &Model, round: &Round, calls: &[ReplayedCall]) -> Value {
    let mut tool_calls = Vec::new();
    for replayed in calls {
        let function = json!({ "name": replayed.call.name, "arguments": replayed.safe_arguments() });
        tool_calls.push(json!({ "id": replayed.id, "function": function }));
    }
    let mut message = json!({ "role": "assistant", "content": round.reply.text, "tool_calls": tool_calls });
    if replay::is_own_round(round, model)
        && let Some(thinking) = round.reply.echo.get("thinking")
    {
        message["thinking"] = thinking.clone();
    }
    message
}

fn tool_message(ReplayedCall { id, call, result }: &ReplayedCall) -> Value {
    json!({ "role": "tool", "tool_name": call.name, "tool_call_id": id, "content": result.content })
}

/// Adds one event of the stream to the draft.
pub fn read_event(draft: &mut Draft, event: &Value) {
    let message = &event["message"];
    let reply = &mut draft.reply;
    reply.text.push_str(str_or_empty(&message["content"]));
    if !str_or_empty(&message["thinking"]).is_empty() {
        append_piece(reply.echo.entry("thinking").or_insert(Value::Null), &message["thinking"]);
    }
    for call in message["tool_calls"].as_array().into_iter().flatten() {
        reply.calls.push(ToolCall {
            id: str_or_empty(&call["id"]).to_owned(),
            name: str_or_empty(&call["function"]["name"]).to_owned(),
            arguments: arguments_as_text(&call["function"]["arguments"]),
            ..ToolCall::default()
        });
    }
    if event["done"] == true {
        reply.input_tokens = event["prompt_eval_count"].as_u64().unwrap_or(0);
        reply.output_tokens = event["eval_count"].as_u64().unwrap_or(0);
        draft.finish_reason = str_or_empty(&event["done_reason"]).to_owned();
        draft.done = true;
    }
}
