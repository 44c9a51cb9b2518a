//! Anthropic's messages protocol. A message in it is a list of blocks, each of text, thinking or a tool call.

mod events;
mod request;

pub use events::read_event;
pub use request::{note_fingerprint, request_body};

pub const VERSION: &str = "2023-06-01";
