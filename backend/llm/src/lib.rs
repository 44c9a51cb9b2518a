//! Model specs, wire protocols and failover. Nothing here knows of gardens.

mod anthropic;
mod chain;
mod client;
mod failure;
mod fit;
mod ollama;
mod openai;
mod spec;
mod stream;
mod tools;

use std::sync::Arc;

use serde_json::{Map, Value};

pub use chain::{Chain, Progress};
pub use fit::estimate_tokens;
pub use spec::{Model, ProviderSettings, SpecError, resolve, split_chain};

#[derive(Debug, Clone)]
pub struct ToolSpec {
    pub name: &'static str,
    pub description: &'static str,
    /// A JSON Schema of an object.
    pub parameters: Arc<Map<String, Value>>,
}

/// An earlier turn, as text alone.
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
    pub request: String,
    /// What has happened in this turn so far.
    pub rounds: Vec<Round>,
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
    /// Reasoning and the like, which goes back unchanged to the same model and to no other.
    pub echo: Map<String, Value>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// As the model wrote them: they need not be JSON.
    pub arguments: String,
    pub echo: Map<String, Value>,
}

impl ToolCall {
    /// No arguments at all are an empty object.
    pub fn parsed_arguments(&self) -> serde_json::Result<Value> {
        if self.arguments.trim().is_empty() { Ok(Map::new().into()) } else { serde_json::from_str(&self.arguments) }
    }

    /// Servers refuse a history in which a name is empty, long, or more than letters, digits, `_` and `-`.
    fn replayed_name(&self) -> String {
        let allowed = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
        if self.name.is_empty() { "unnamed".to_owned() } else { self.name.chars().take(64).map(allowed).collect() }
    }

    /// For replay: servers refuse a history whose arguments are not an object.
    fn arguments_object(&self) -> Value {
        self.parsed_arguments().ok().filter(Value::is_object).unwrap_or_else(|| Map::new().into())
    }
}

/// One call of a round as a given model should see it again.
struct Replayed<'a> {
    id: String,
    call: &'a ToolCall,
    result: &'a ToolResult,
}

impl Round {
    fn is_from(&self, model: &Model) -> bool {
        self.reply.model == model.spec
    }

    /// Ids from another provider may not suit this one, so those get nine letters and digits, which suit all.
    fn replay(&self, model: &Model, round: usize) -> Vec<Replayed<'_>> {
        let calls = self.reply.calls.iter().zip(&self.results).enumerate();
        calls
            .map(|(index, (call, result))| {
                let own = self.is_from(model) && !call.id.is_empty();
                Replayed { id: if own { call.id.clone() } else { format!("c{round:04}n{index:03}") }, call, result }
            })
            .collect()
    }
}

impl Prompt {
    /// The messages that open every protocol's list, after the instructions.
    fn opening(&self) -> Vec<Value> {
        let message = |role: &str, content: &str| serde_json::json!({ "role": role, "content": content });
        let past =
            self.history.iter().flat_map(|turn| [message("user", &turn.user), message("assistant", &turn.assistant)]);
        past.chain([message("user", &self.request)]).collect()
    }

    /// As `opening`, with the instructions as a system message.
    fn opening_with_system(&self) -> Vec<Value> {
        let system = serde_json::json!({ "role": "system", "content": self.instructions });
        [system].into_iter().chain(self.opening()).collect()
    }
}
