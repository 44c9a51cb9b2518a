//! Reading a streamed reply, whatever its protocol and wherever its chunks break.

#[cfg(test)]
mod tests;

use std::{pin::pin, time::Duration};

use bytes::Bytes;
use futures_util::{Stream, StreamExt, TryStreamExt, future::Either};
use serde_json::Value;
use tokio_util::{
    codec::{FramedRead, LinesCodec},
    io::StreamReader,
};

use crate::{Reply, anthropic, failure::Failure, ollama, openai, spec::Protocol};

/// Far beyond any reply within the output limit, so a stream that passes one will never end.
const MOST_BYTES: usize = 16 * 1024 * 1024;
const MOST_TEXT_BYTES: usize = 128 * 1024;
const MOST_CALLS: usize = 100;

/// A reply as far as it has come.
#[derive(Default)]
pub struct Draft {
    pub reply: Reply,
    /// The protocol's terminator has come.
    pub done: bool,
    /// Why the model stopped, in the protocol's own word.
    pub finish_reason: String,
    /// What the model said in place of an answer.
    pub refusal: String,
    /// The protocol's index for each call or block so far.
    pub slots: Vec<u64>,
}

pub async fn read(
    protocol: Protocol,
    body: impl Stream<Item = std::io::Result<Bytes>>,
    stall: Duration,
    on_text: &mut (dyn FnMut(&str) + Send),
) -> Result<Reply, Failure> {
    let mut total = 0;
    let body = body.map(move |chunk| {
        total += chunk.as_ref().map_or(0, Bytes::len);
        if total > MOST_BYTES { Err(std::io::Error::other("it did not end")) } else { chunk }
    });
    let broke = |error: &dyn std::fmt::Display| Failure::passing(format!("its reply broke off: {error}"));
    let mut frames = pin!(match protocol {
        Protocol::Ollama =>
            Either::Left(FramedRead::new(StreamReader::new(body), LinesCodec::new()).map_err(|error| broke(&error))),
        Protocol::OpenAi | Protocol::Anthropic => {
            let events = sse_stream::SseByteStream::new(body).map_err(|error| broke(&error));
            Either::Right(events.map_ok(|event| event.data.unwrap_or_default()))
        }
    });

    let mut draft = Draft::default();
    while !draft.done {
        let frame = tokio::time::timeout(stall, frames.next()).await.map_err(|_| stalled(stall))?;
        let frame = frame.ok_or_else(|| Failure::passing("its reply broke off before its end"))??;
        let said = draft.reply.text.len();
        feed(protocol, &mut draft, frame.trim())?;
        if draft.reply.text.len() + draft.refusal.len() > MOST_TEXT_BYTES || draft.reply.calls.len() > MOST_CALLS {
            return Err(Failure::lasting("its reply did not end"));
        }
        if draft.reply.text.len() > said {
            on_text(&draft.reply.text[said..]);
        }
    }
    check_finished(&draft)?;
    if draft.reply.calls.is_empty() && draft.reply.text.trim().is_empty() {
        return Err(Failure::passing("its reply was empty"));
    }
    Ok(draft.reply)
}

/// Of a reply that was ended for it, one server leaves half a call and another drops it, so no part is safe to run.
fn check_finished(draft: &Draft) -> Result<(), Failure> {
    if !draft.refusal.trim().is_empty() {
        return Err(Failure::lasting(format!("it refused: {}", draft.refusal.trim())));
    }
    match draft.finish_reason.to_lowercase().as_str() {
        "length" | "max_tokens" | "model_length" | "model_context_window_exceeded" => {
            Err(Failure::lasting("its reply was cut off at the output limit"))
        }
        "refusal" => Err(Failure::lasting("it refused")),
        "content_filter" | "safety" | "recitation" | "prohibited_content" | "sensitive" => {
            Err(Failure::lasting("its provider's filter stopped its reply"))
        }
        "error" | "abort" | "cancelled" | "insufficient_system_resource" | "malformed_function_call" | "pause_turn" => {
            Err(Failure::passing("it failed in mid-reply"))
        }
        _ => Ok(()),
    }
}

pub fn stalled(stall: Duration) -> Failure {
    Failure::lasting(format!("it sent nothing for {} seconds", stall.as_secs()))
}

fn feed(protocol: Protocol, draft: &mut Draft, frame: &str) -> Result<(), Failure> {
    if frame.is_empty() || frame == "[DONE]" {
        draft.done = !frame.is_empty();
        return Ok(());
    }
    let event: Value =
        serde_json::from_str(frame).map_err(|error| Failure::passing(format!("its reply is not JSON: {error}")))?;
    if !event["error"].is_null() {
        return Err(Failure::in_stream(&event));
    }
    match protocol {
        Protocol::OpenAi => openai::feed(draft, &event),
        Protocol::Ollama => ollama::feed(draft, &event),
        Protocol::Anthropic => anthropic::feed(draft, &event),
    }
    Ok(())
}

/// A string, or nothing.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Arguments as text, whether they came as text or as JSON.
pub fn arguments(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        json => json.to_string(),
    }
}

/// Adds a streamed piece to what has come so far: text and lists grow, and anything else is replaced.
pub fn grow(whole: &mut Value, piece: &Value) {
    match (whole, piece) {
        (_, Value::Null) => {}
        (Value::String(whole), Value::String(piece)) => whole.push_str(piece),
        (Value::Array(whole), Value::Array(piece)) => whole.extend(piece.iter().cloned()),
        (whole, piece) => *whole = piece.clone(),
    }
}
