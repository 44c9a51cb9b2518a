//! Reads calls in the markup that each family of models was trained to write.

use serde_json::{Map, Value};

use super::written_calls::{new_call, read_untagged_calls, split_json, split_name, without_fence};
use crate::{ToolCall, ToolSpec};

/// The markup that can be read, as its opening and closing tags. One with no closing tag runs to the next call.
const READABLE: [(&str, Option<&str>); 6] = [
    ("<tool_call>", Some("</tool_call>")),
    ("<tool_calls>", Some("</tool_calls>")),
    ("<function_call>", Some("</function_call>")),
    ("<function=", Some("</function>")),
    ("[TOOL_CALLS]", None),
    ("<|python_tag|>", None),
];

/// All the markup that is kept from the user. For what can't be read, the model is asked again.
pub const OPENING_TAGS: [&str; 12] = [
    READABLE[0].0,
    READABLE[1].0,
    READABLE[2].0,
    READABLE[3].0,
    READABLE[4].0,
    READABLE[5].0,
    "<function_calls>",
    "<invoke name=",
    "<minimax:tool_call>",
    "<|tool_call",
    "<｜tool▁call",
    "<｜DSML｜",
];

/// The calls with which the text starts, and any words after them. `None` if one of them can't be read.
pub fn read_tagged_calls<'a>(text: &'a str, tools: &[ToolSpec]) -> Option<(Vec<ToolCall>, &'a str)> {
    let mut calls = Vec::new();
    let mut rest = text.trim_end();
    while let Some((opening, closing)) = READABLE.iter().find(|(tag, _)| rest.trim_start().starts_with(tag)) {
        let inside = &rest.trim_start()[opening.len()..];
        // The last closing tag is often missing, because the server stops the model at it.
        let (body, after) = match closing {
            Some(closing) => inside.split_once(closing).unwrap_or((inside, "")),
            None => inside.split_at(inside.find(opening).unwrap_or(inside.len())),
        };
        if *opening == "<function=" {
            calls.push(read_function_tag(body, tools)?);
        } else {
            calls.extend(read_body(without_fence(body), tools)?);
        }
        rest = after;
    }
    // Running only the first calls would leave the job half done.
    let has_calls_further_on = OPENING_TAGS.iter().any(|tag| rest.contains(tag));
    if calls.is_empty() || has_calls_further_on { None } else { Some((calls, rest)) }
}

fn read_body(body: &str, tools: &[ToolSpec]) -> Option<Vec<ToolCall>> {
    if let Some(calls) = read_untagged_calls(body) {
        return Some(calls);
    }
    if body.starts_with("<function=") {
        let (calls, words_after) = read_tagged_calls(body, tools)?;
        return words_after.is_empty().then_some(calls);
    }
    let call = if body.starts_with('{') { read_faulty_json(body)? } else { read_keys_and_values(body, tools)? };
    Some(vec![call])
}

/// A call that has no `arguments`, or that is not valid JSON. The second kind is passed on as it is: it can't run, and
/// the model learns more from the refusal than from being asked the same again.
fn read_faulty_json(body: &str) -> Option<ToolCall> {
    if let Ok(Value::Object(mut fields)) = serde_json::from_str(body) {
        let name = fields.shift_remove("name")?;
        return Some(new_call(name.as_str()?, Value::Object(fields).to_string()));
    }
    let (_, after_key) = body.split_once("\"name\"")?;
    let (name, _) = split_json(after_key.trim_start().strip_prefix(':')?)?;
    Some(new_call(name.as_str()?, body.to_owned()))
}

/// What follows `<function=`: Llama's `name>{…}`, or Qwen's `name><parameter=key>value</parameter>…`.
fn read_function_tag(body: &str, tools: &[ToolSpec]) -> Option<ToolCall> {
    let (name, rest) = body.split_once('>')?;
    let mut rest = rest.trim();
    if rest.starts_with('{') {
        return Some(new_call(name, rest.to_owned()));
    }
    let mut arguments = Map::new();
    while !rest.is_empty() {
        let (key, after_key) = rest.strip_prefix("<parameter=")?.split_once('>')?;
        let (value, after_value) = after_key.split_once("</parameter>")?;
        arguments.insert(key.to_owned(), typed_value(value, key, name, tools));
        rest = after_value.trim_start();
    }
    Some(new_call(name, Value::Object(arguments).to_string()))
}

/// GLM's `name<arg_key>key</arg_key><arg_value>value</arg_value>…`.
fn read_keys_and_values(body: &str, tools: &[ToolSpec]) -> Option<ToolCall> {
    let (name, rest) = split_name(body);
    if name.is_empty() {
        return None;
    }
    let mut rest = rest.trim_start();
    let mut arguments = Map::new();
    while !rest.is_empty() {
        let (key, after_key) = rest.strip_prefix("<arg_key>")?.split_once("</arg_key>")?;
        let (value, after_value) = after_key.trim_start().strip_prefix("<arg_value>")?.split_once("</arg_value>")?;
        arguments.insert(key.to_owned(), typed_value(value, key, name, tools));
        rest = after_value.trim_start();
    }
    Some(new_call(name, Value::Object(arguments).to_string()))
}

/// These forms put no quotes around text, so only the tool's schema tells whether `12` is a number.
fn typed_value(written: &str, key: &str, tool_name: &str, tools: &[ToolSpec]) -> Value {
    let written = written.trim();
    if let Some(tool) = tools.iter().find(|tool| tool.name == tool_name)
        && let Some(properties) = tool.parameters.get("properties")
        && properties[key]["type"] == "string"
    {
        return written.into();
    }
    serde_json::from_str(written).unwrap_or_else(|_| written.into())
}
