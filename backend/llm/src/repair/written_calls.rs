//! Reads calls that are written with no markup: as `{"name": …, "arguments": …}`, or as `tool_name {…}`.

use serde_json::Value;

use crate::{ToolCall, ToolSpec, protocols::draft::arguments_as_text};

const FENCE: &str = "```";

/// Whether a reply that starts like this could turn out to be nothing but calls.
pub fn may_become_calls(text: &str, tools: &[ToolSpec]) -> bool {
    if FENCE.starts_with(text) || text.starts_with(FENCE) {
        return true;
    }
    let may_become_object = |rest: &str| rest.is_empty() || rest.starts_with('{');
    if may_become_object(text.trim_start_matches('[').trim_start()) {
        return true;
    }
    let (name, rest) = split_name(text);
    if rest.is_empty() {
        return tools.iter().any(|tool| tool.name.starts_with(name));
    }
    tools.iter().any(|tool| tool.name == name) && may_become_object(skip_to_arguments(rest))
}

/// What is inside the fence, if the whole text is one fenced block, and otherwise the text.
pub fn without_fence(text: &str) -> &str {
    let text = text.trim();
    let Some(inside) = text.strip_prefix(FENCE).and_then(|rest| rest.strip_suffix(FENCE)) else { return text };
    match inside.split_once('\n') {
        Some((language, code)) if split_name(language.trim()).1.is_empty() => code.trim(),
        _ => inside.trim(),
    }
}

/// `None` unless the text is one or more calls and nothing else.
pub fn read_untagged_calls(text: &str) -> Option<Vec<ToolCall>> {
    let mut calls = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (name, after_name) = split_name(rest);
        let (json, after_json) = split_json(if name.is_empty() { rest } else { skip_to_arguments(after_name) })?;
        match json {
            Value::Object(_) if !name.is_empty() => calls.push(new_call(name, json.to_string())),
            Value::Object(_) => calls.push(call_from_json(&json)?),
            Value::Array(list) if name.is_empty() => {
                for item in &list {
                    calls.push(call_from_json(item)?);
                }
            }
            _ => return None,
        }
        rest = after_json.trim_start_matches([')', ',', ';']).trim_start();
    }
    if calls.is_empty() { None } else { Some(calls) }
}

pub fn call_from_json(json: &Value) -> Option<ToolCall> {
    let call = if json["function"].is_object() { &json["function"] } else { json };
    let arguments = call.get("arguments").or(call.get("parameters"))?;
    // With a description it is a tool's definition, which a model may copy out when it is asked what it can do.
    if call.get("description").is_some() {
        return None;
    }
    Some(new_call(call["name"].as_str()?, arguments_as_text(arguments)))
}

pub fn new_call(name: &str, arguments: String) -> ToolCall {
    ToolCall { name: name.to_owned(), arguments, ..ToolCall::default() }
}

/// The tool's name with which the text starts, which may be empty, and the rest.
pub fn split_name(text: &str) -> (&str, &str) {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    text.split_at(text.find(|c| !is_in_name(c)).unwrap_or(text.len()))
}

/// The JSON value with which the text starts, and the rest.
pub fn split_json(text: &str) -> Option<(Value, &str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let value = values.next()?.ok()?;
    Some((value, &text[values.byte_offset()..]))
}

/// Skips what models put between a name and its arguments. Mistral's put `[ARGS]`.
fn skip_to_arguments(text: &str) -> &str {
    text.trim_start_matches("[ARGS]").trim_start_matches([':', '(', ' ', '\r', '\n'])
}
