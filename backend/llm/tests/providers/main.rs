//! Drives a real `Chain` against servers on loopback, which refuse what the providers that they stand for refuse.

#![allow(clippy::unwrap_used)]

mod anthropic;
mod busy_servers;
mod chat_completions;
mod limits;
mod ollama;
mod repetition;
mod responses;
mod silence;
mod support;
mod written_replies;
