//! What is sent to a model and what it answers, in a form that belongs to no protocol.

use std::sync::Arc;

use serde_json::{Map, Value};

#[derive(Debug, Clone)]
pub struct ToolSpec {
    pub name: &'static str,
    pub description: &'static str,
    /// A JSON Schema of an object.
    pub parameters: Arc<Map<String, Value>>,
}

/// An earlier turn. Only its text is kept, and not its tool calls.
#[derive(Debug, Clone)]
pub struct Exchange {
    pub user: String,
    pub assistant: String,
}

#[derive(Debug, Clone, Default)]
pub struct Prompt {
    pub instructions: &'static str,
    pub tools: Vec<ToolSpec>,
    pub history: Vec<Exchange>,
    /// The message that the model is to answer.
    pub request: String,
    /// What has happened in this turn so far.
    pub rounds: Vec<Round>,
    /// Whether a finished reply with no text and no calls will do. If not, the model is asked again.
    pub accepts_silence: bool,
}

/// A reply that called tools, with one result for each call.
#[derive(Debug, Clone)]
pub struct Round {
    pub reply: Reply,
    pub results: Vec<ToolResult>,
}

#[derive(Debug, Clone)]
pub struct ToolResult {
    pub ok: bool,
    pub content: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reply {
    /// The spec of the model that gave it.
    pub model: String,
    pub text: String,
    pub calls: Vec<ToolCall>,
    pub input_tokens: u64,
    pub output_tokens: u64,
    /// Extra fields of the reply, such as its reasoning. They go back unchanged to the same model, and to no other.
    pub echo: Map<String, Value>,
}

impl Reply {
    /// What the model thought, if the server gave it as plain text in a field of its own.
    pub(crate) fn reasoning(&self) -> &str {
        let texts = ["reasoning_content", "reasoning", "thinking"].map(|field| self.echo.get(field)?.as_str());
        texts.into_iter().flatten().find(|text| !text.is_empty()).unwrap_or_default()
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// The text that the model wrote, which need not be valid JSON.
    pub arguments: String,
    /// Extra fields of the call, which are treated as those of [`Reply::echo`] are.
    pub echo: Map<String, Value>,
}

impl ToolCall {
    /// If the model wrote no arguments at all, they count as an empty object.
    pub fn parsed_arguments(&self) -> serde_json::Result<Value> {
        if self.arguments.trim().is_empty() { Ok(Map::new().into()) } else { serde_json::from_str(&self.arguments) }
    }
}
