//! The four wire protocols. Each has a function that writes a request's body, and one that reads an event of the
//! streamed reply into a draft.

pub mod anthropic;
pub mod draft;
pub mod offered_tools;
pub mod ollama;
pub mod openai;
pub mod replay;
pub mod responses;
