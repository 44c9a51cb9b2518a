//! Ollama's own chat protocol, local and cloud.

use serde_json::{Value, json};

use crate::{
    Model, Prompt, ToolCall,
    stream::{Draft, arguments, grow, text},
};

pub fn request(model: &Model, prompt: &Prompt) -> Value {
    let mut messages = prompt.opening_with_system();
    for (index, round) in prompt.rounds.iter().enumerate() {
        let replayed = round.replay(model, index);
        let calls = replayed
            .iter()
            .map(|each| json!({ "id": each.id, "function": { "name": each.call.name, "arguments": each.call.arguments_object() } }));
        let mut message =
            json!({ "role": "assistant", "content": round.reply.text, "tool_calls": calls.collect::<Value>() });
        if let Some(thinking) = round.reply.echo.get("thinking").filter(|_| round.is_from(model)) {
            message["thinking"] = thinking.clone();
        }
        messages.push(message);
        messages.extend(replayed.iter().map(|each| {
            json!({ "role": "tool", "tool_name": each.call.name, "tool_call_id": each.id, "content": each.result.content })
        }));
    }
    // `think` is left to the model, since asking for it is an error on one that can't.
    let mut body = json!({
        "model": model.name,
        "messages": messages,
        "stream": true,
        // Otherwise a prompt that is too long silently loses its start, which is the instructions.
        "truncate": false,
        "shift": false,
        "options": { "num_ctx": model.context, "num_predict": model.max_output() },
    });
    if let Some(temperature) = model.temperature {
        body["options"]["temperature"] = temperature.into();
    }
    body
}

pub fn feed(draft: &mut Draft, event: &Value) {
    let (message, reply) = (&event["message"], &mut draft.reply);
    reply.text.push_str(text(&message["content"]));
    if !text(&message["thinking"]).is_empty() {
        grow(reply.echo.entry("thinking").or_insert(Value::Null), &message["thinking"]);
    }
    reply.calls.extend(message["tool_calls"].as_array().into_iter().flatten().map(|call| ToolCall {
        id: text(&call["id"]).to_owned(),
        name: text(&call["function"]["name"]).to_owned(),
        arguments: arguments(&call["function"]["arguments"]),
        ..ToolCall::default()
    }));
    if event["done"] == true {
        reply.input_tokens = event["prompt_eval_count"].as_u64().unwrap_or(0);
        reply.output_tokens = event["eval_count"].as_u64().unwrap_or(0);
        draft.finish_reason = text(&event["done_reason"]).to_owned();
        draft.done = true;
    }
}
