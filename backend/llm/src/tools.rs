//! The tools in a request. They are most of it, so they are written out as they stand, and never copied.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{ToolSpec, spec::Protocol};

#[derive(Serialize)]
#[serde(tag = "type", content = "function")]
pub enum Offered<'a> {
    #[serde(rename = "function")]
    Function { name: &'a str, description: &'a str, parameters: &'a Map<String, Value> },
    #[serde(untagged)]
    Anthropic { name: &'a str, description: &'a str, input_schema: &'a Map<String, Value> },
}

pub fn offer(protocol: Protocol, tools: &[ToolSpec]) -> Vec<Offered<'_>> {
    let offered = tools.iter().map(|ToolSpec { name, description, parameters }| match protocol {
        Protocol::OpenAi | Protocol::Ollama => Offered::Function { name, description, parameters },
        Protocol::Anthropic => Offered::Anthropic { name, description, input_schema: parameters },
    });
    offered.collect()
}

#[derive(Serialize)]
pub struct Request<'a> {
    #[serde(flatten)]
    pub rest: Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tools: Vec<Offered<'a>>,
}
