//! A model remembers nothing, so each request replays the conversation and this turn's tool calls. This prepares them
//! so that any server accepts them, even if another model made the calls.

use serde_json::{Map, Value, json};

use crate::{Model, Prompt, Round, ToolCall, ToolResult};

/// The earlier turns and then the request. All the protocols write these messages alike.
pub fn opening_messages(prompt: &Prompt) -> Vec<Value> {
    let mut messages = Vec::new();
    for turn in &prompt.history {
        messages.push(json!({ "role": "user", "content": turn.user }));
        messages.push(json!({ "role": "assistant", "content": turn.assistant }));
    }
    messages.push(json!({ "role": "user", "content": prompt.request }));
    messages
}

/// The instructions as a system message, and then the [`opening_messages`].
pub fn opening_messages_with_system(prompt: &Prompt) -> Vec<Value> {
    let mut messages = vec![json!({ "role": "system", "content": prompt.instructions })];
    messages.extend(opening_messages(prompt));
    messages
}

/// Whether this model gave the round's reply. After a failover, another may have.
pub fn is_own_round(round: &Round, model: &Model) -> bool {
    round.reply.model == model.spec
}

/// One call of a round with its result, as a given model is shown it again.
pub struct ReplayedCall<'a> {
    pub id: String,
    pub call: &'a ToolCall,
    pub result: &'a ToolResult,
}

pub fn replayed_calls<'a>(round: &'a Round, round_index: usize, model: &Model) -> Vec<ReplayedCall<'a>> {
    let mut replayed = Vec::new();
    for (index, (call, result)) in round.reply.calls.iter().zip(&round.results).enumerate() {
        // An id from another provider may not suit this one. Nine letters and digits suit every provider.
        let keeps_its_id = is_own_round(round, model) && !call.id.is_empty();
        let id = if keeps_its_id { call.id.clone() } else { format!("c{round_index:04}n{index:03}") };
        replayed.push(ReplayedCall { id, call, result });
    }
    replayed
}

impl ReplayedCall<'_> {
    /// Servers refuse a name that is empty or long, or that has anything but letters, digits, `_` and `-`.
    pub fn safe_name(&self) -> String {
        if self.call.name.is_empty() {
            return "unnamed".to_owned();
        }
        let make_safe = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
        self.call.name.chars().take(64).map(make_safe).collect()
    }

    /// Servers refuse arguments that are not a JSON object, so anything else becomes an empty one.
    pub fn safe_arguments(&self) -> Value {
        match self.call.parsed_arguments() {
            Ok(object @ Value::Object(_)) => object,
            _ => Value::Object(Map::new()),
        }
    }
}
