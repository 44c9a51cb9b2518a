//! A reply that is still being streamed, and the helpers with which each protocol adds its pieces to it.

use serde_json::Value;

use crate::Reply;

/// A reply as far as it has come.
#[derive(Default)]
pub struct Draft {
    pub reply: Reply,
    /// Whether the event that ends the stream has come.
    pub done: bool,
    /// Why the model stopped, in the protocol's own word.
    pub finish_reason: String,
    /// What the model said in place of an answer.
    pub refusal: String,
    /// For each call or block so far, the index by which the stream's later pieces refer to it.
    pub stream_indexes: Vec<u64>,
}

/// The string in a JSON value, or an empty one if the value is missing or is anything else.
pub fn str_or_empty(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A call's arguments as text, whether they came as text or as JSON.
pub fn arguments_as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        json => json.to_string(),
    }
}

/// Adds a streamed piece to what has come so far. Text and lists are appended to, and anything else is replaced.
pub fn append_piece(whole: &mut Value, piece: &Value) {
    match (whole, piece) {
        (_, Value::Null) => {}
        (Value::String(whole), Value::String(piece)) => whole.push_str(piece),
        (Value::Array(whole), Value::Array(piece)) => whole.extend(piece.iter().cloned()),
        (whole, piece) => *whole = piece.clone(),
    }
}
