//! OpenAI's responses protocol, which its newest models need to use tools while they reason. A reply in it is a list of
//! items, each a message, a piece of reasoning or a tool call.

use serde_json::{Value, json};

use super::{
    draft::{Draft, append_piece, arguments_as_text, str_or_empty},
    replay::{self, ReplayedCall},
};
use crate::{Model, Prompt, Round, ToolCall};

pub fn request_body(model: &Model, prompt: &Prompt, max_output: usize) -> Value {
    let mut input = replay::opening_messages(prompt);
    for (index, round) in prompt.rounds.iter().enumerate() {
        let calls = replay::replayed_calls(round, index, model);
        match original_items(model, round) {
            Some(items) => input.extend(items.iter().cloned()),
            None => input.extend(rewritten_items(round, &calls)),
        }
        for call in &calls {
            input.push(json!({ "type": "function_call_output", "call_id": call.id, "output": call.result.content }));
        }
    }
    let mut body = json!({
        "model": model.name,
        "instructions": prompt.instructions,
        "input": input,
        "stream": true,
        "max_output_tokens": max_output,
        // The provider is not to keep the conversation, so the reasoning has to travel with each request.
        "store": false,
        "include": ["reasoning.encrypted_content"],
    });
    if let Some(temperature) = model.temperature {
        body["temperature"] = temperature.into();
    }
    body
}

/// The items as the model gave them, if they can all be sent back. It is all or none, because the server refuses an
/// item that has its id but has lost the reasoning that came before it.
fn original_items<'a>(model: &Model, round: &'a Round) -> Option<&'a Vec<Value>> {
    if !replay::is_own_round(round, model) {
        return None;
    }
    let items = round.reply.echo.get("items")?.as_array()?;
    let of_type = |kind: &'static str| items.iter().filter(move |item| item["type"] == kind);
    let has_all_reasoning = of_type("reasoning").all(|item| item["encrypted_content"].is_string());
    let call_ids = round.reply.calls.iter().map(|call| call.id.as_str());
    let has_the_same_calls = of_type("function_call").map(|item| str_or_empty(&item["call_id"])).eq(call_ids);
    (has_all_reasoning && has_the_same_calls).then_some(items)
}

fn rewritten_items(round: &Round, calls: &[ReplayedCall]) -> Vec<Value> {
    let mut items = Vec::new();
    if !round.reply.text.trim().is_empty() {
        items.push(json!({ "role": "assistant", "content": round.reply.text }));
    }
    for call in calls {
        let arguments = call.safe_arguments().to_string();
        items.push(
            json!({ "type": "function_call", "call_id": call.id, "name": call.safe_name(), "arguments": arguments }),
        );
    }
    items
}

/// Adds one event of the stream to the draft.
pub fn read_event(draft: &mut Draft, event: &Value) {
    let delta = str_or_empty(&event["delta"]);
    let stream_index = event["output_index"].as_u64().unwrap_or(0);
    match str_or_empty(&event["type"]) {
        "response.output_text.delta" => draft.reply.text.push_str(delta),
        "response.refusal.delta" => draft.refusal.push_str(delta),
        "response.function_call_arguments.delta" => call_at(draft, stream_index).arguments.push_str(delta),
        "response.output_item.done" => finish_item(draft, stream_index, &event["item"]),
        "response.completed" => finish(draft, &event["response"], "stop"),
        "response.incomplete" => {
            let was_filtered = event["response"]["incomplete_details"]["reason"] == "content_filter";
            finish(draft, &event["response"], if was_filtered { "content_filter" } else { "length" });
        }
        "response.failed" => finish(draft, &event["response"], "error"),
        _ => {}
    }
}

/// The call that has this place among the reply's items. It is added if it is new.
fn call_at(draft: &mut Draft, stream_index: u64) -> &mut ToolCall {
    let known = draft.stream_indexes.iter().position(|index| *index == stream_index);
    let position = known.unwrap_or(draft.reply.calls.len());
    if known.is_none() {
        draft.stream_indexes.push(stream_index);
        draft.reply.calls.push(ToolCall::default());
    }
    &mut draft.reply.calls[position]
}

fn finish_item(draft: &mut Draft, stream_index: u64, item: &Value) {
    append_piece(draft.reply.echo.entry("items").or_insert(Value::Null), &json!([item]));
    if item["type"] == "function_call" {
        let call = call_at(draft, stream_index);
        call.id = str_or_empty(&item["call_id"]).to_owned();
        call.name = str_or_empty(&item["name"]).to_owned();
        call.arguments = arguments_as_text(&item["arguments"]);
    }
}

fn finish(draft: &mut Draft, response: &Value, reason: &str) {
    draft.reply.input_tokens = response["usage"]["input_tokens"].as_u64().unwrap_or(0);
    draft.reply.output_tokens = response["usage"]["output_tokens"].as_u64().unwrap_or(0);
    draft.finish_reason = reason.to_owned();
    draft.done = true;
}
