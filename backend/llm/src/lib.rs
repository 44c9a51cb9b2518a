//! Talks to language models, and knows nothing of gardens.
//!
//! [`resolve`] turns a spec such as `ollama/qwen3:8b` into a [`Model`]. A [`Chain`] sends a [`Prompt`] to its models in
//! turn, each in its own protocol, until one gives a [`Reply`].

mod attempts;
mod chain;
mod client;
mod failure;
mod fit;
mod health;
mod hosts;
mod limits;
mod prompt;
mod protocols;
mod quirk;
mod repair;
mod spec;
mod stream;

pub use chain::{Chain, FailedModel, NoReply, TextEvent};
pub use fit::estimate_tokens;
pub use prompt::{Exchange, Prompt, Reply, Round, ToolCall, ToolResult, ToolSpec};
pub use spec::{Model, ProviderSettings, SpecError, resolve, split_chain};
