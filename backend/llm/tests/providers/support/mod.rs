mod caller;
mod server;

use std::sync::Arc;

pub use caller::Caller;
pub use pansy_llm::{Exchange, Prompt, ProviderSettings, Reply, Round, ToolCall, ToolResult, ToolSpec};
pub use serde_json::{Value, json};
pub use server::{Response, Server};

pub fn tool(name: &'static str) -> ToolSpec {
    let properties = json!({ "title": { "type": "string" }, "days": { "type": "integer" } });
    let schema = json!({ "type": "object", "properties": properties, "required": ["title"] });
    ToolSpec { name, description: "Does it.", parameters: Arc::new(schema.as_object().unwrap().clone()) }
}

pub fn prompt() -> Prompt {
    Prompt {
        instructions: "You help a gardener.",
        tools: vec![tool("add_task"), tool("list_tasks")],
        request: "Remind me to weed.".to_owned(),
        ..Prompt::default()
    }
}

/// An earlier turn of about this many tokens.
pub fn exchange(tokens: usize) -> Exchange {
    Exchange { user: "word ".repeat(tokens), assistant: "Noted.".to_owned() }
}

/// Adds the reply to the turn, as if its calls had been run.
pub fn add_round(prompt: &mut Prompt, reply: Reply) {
    let results = vec![ToolResult { ok: true, content: "Saved.".to_owned() }; reply.calls.len()];
    prompt.rounds.push(Round { reply, results });
}

/// A turn in which another model has made two calls, and then failed.
pub fn prompt_after_failover() -> Prompt {
    let call =
        |id: &str| ToolCall { id: id.into(), name: "add_task".into(), arguments: "{}".into(), ..Default::default() };
    let calls = vec![call("other.1"), call("other.2")];
    let mut prompt = Prompt { history: vec![exchange(3)], ..prompt() };
    add_round(&mut prompt, Reply { model: "other/model".into(), text: "On it.".into(), calls, ..Reply::default() });
    prompt
}

/// Each call as its name and its arguments.
pub fn calls(reply: &Reply) -> Value {
    reply.calls.iter().map(|call| json!([call.name, call.parsed_arguments().unwrap()])).collect()
}

/// The items of a list, and none if it is not one.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

#[track_caller]
pub fn assert_says(said: impl ToString, words: &str) {
    let said = said.to_string();
    assert!(said.contains(words), "{words:?} is not in: {said}");
}
