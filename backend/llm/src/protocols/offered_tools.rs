//! The list of tools in a request. It is most of the request, so it is serialized from references and never copied.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{ToolSpec, spec::Protocol};

/// Chat completions and Ollama wrap a tool in a `function` object, and the other protocols do not.
#[derive(Serialize)]
#[serde(tag = "type", content = "function")]
pub enum OfferedTool<'a> {
    #[serde(rename = "function")]
    Function { name: &'a str, description: &'a str, parameters: &'a Map<String, Value> },
    #[serde(untagged)]
    Responses {
        r#type: &'static str,
        name: &'a str,
        description: &'a str,
        parameters: &'a Map<String, Value>,
        strict: bool,
    },
    #[serde(untagged)]
    Anthropic { name: &'a str, description: &'a str, input_schema: &'a Map<String, Value> },
}

pub fn offer_tools(protocol: Protocol, tools: &[ToolSpec]) -> Vec<OfferedTool<'_>> {
    let offered = tools.iter().map(|ToolSpec { name, description, parameters }| match protocol {
        Protocol::OpenAi | Protocol::Ollama => OfferedTool::Function { name, description, parameters },
        // This protocol is strict unless it is told not to be, and the model must then fill in every optional argument.
        Protocol::Responses => {
            OfferedTool::Responses { r#type: "function", name, description, parameters, strict: false }
        }
        Protocol::Anthropic => OfferedTool::Anthropic { name, description, input_schema: parameters },
    });
    offered.collect()
}

/// A request's whole body: what the protocol wrote, and the tools beside it.
#[derive(Serialize)]
pub struct BodyWithTools<'a> {
    #[serde(flatten)]
    pub rest: Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tools: Vec<OfferedTool<'a>>,
}
