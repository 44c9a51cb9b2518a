//! Reads a streamed reply, whatever its protocol and wherever its chunks break. It refuses a reply that is not whole.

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

use crate::{
    Reply,
    failure::Failure,
    protocols::{anthropic, draft::Draft, ollama, openai},
    spec::Protocol,
};

// These limits are far beyond any real reply. A stream that passes one of them would never end.
const MOST_BYTES: usize = 16 * 1024 * 1024;
const MOST_TEXT_BYTES: usize = 128 * 1024;
const MOST_CALLS: usize = 100;

/// Passes each piece of text to `on_text` as it comes. It fails if nothing comes for as long as `stall`.
pub async fn read_reply(
    protocol: Protocol,
    body: impl Stream<Item = std::io::Result<Bytes>>,
    stall: Duration,
    on_text: &mut (dyn FnMut(&str) + Send),
) -> Result<Reply, Failure> {
    let mut frames = pin!(split_into_frames(protocol, limit_size(body)));
    let mut draft = Draft::default();
    while !draft.done {
        let frame = match tokio::time::timeout(stall, frames.next()).await {
            Ok(Some(frame)) => frame?,
            Ok(None) => return Err(Failure::temporary("its reply broke off before its end")),
            Err(_elapsed) => return Err(Failure::stalled(stall)),
        };
        let reported_len = draft.reply.text.len();
        read_frame(protocol, &mut draft, frame.trim())?;
        if draft.reply.text.len() + draft.refusal.len() > MOST_TEXT_BYTES || draft.reply.calls.len() > MOST_CALLS {
            return Err(Failure::permanent("its reply did not end"));
        }
        if draft.reply.text.len() > reported_len {
            on_text(&draft.reply.text[reported_len..]);
        }
    }
    check_finished(&draft)?;
    if draft.reply.calls.is_empty() && draft.reply.text.trim().is_empty() {
        return Err(Failure::temporary("its reply was empty"));
    }
    Ok(draft.reply)
}

/// Makes the stream fail once it has given more than `MOST_BYTES`.
fn limit_size(body: impl Stream<Item = std::io::Result<Bytes>>) -> impl Stream<Item = std::io::Result<Bytes>> {
    let mut total = 0;
    body.map(move |chunk| {
        total += chunk.as_ref().map_or(0, Bytes::len);
        if total > MOST_BYTES { Err(std::io::Error::other("it did not end")) } else { chunk }
    })
}

/// A frame is the text of one event: a line for Ollama, and the data of a server-sent event for the others.
fn split_into_frames(
    protocol: Protocol,
    body: impl Stream<Item = std::io::Result<Bytes>>,
) -> impl Stream<Item = Result<String, Failure>> {
    match protocol {
        Protocol::Ollama => {
            let lines = FramedRead::new(StreamReader::new(body), LinesCodec::new());
            Either::Left(lines.map_err(broke_off))
        }
        Protocol::OpenAi | Protocol::Anthropic => {
            let events = sse_stream::SseByteStream::new(body).map_err(broke_off);
            Either::Right(events.map_ok(|event| event.data.unwrap_or_default()))
        }
    }
}

fn broke_off(error: impl std::fmt::Display) -> Failure {
    Failure::temporary(format!("its reply broke off: {error}"))
}

/// Refuses a reply that the server cut short. One server then leaves half a call in it and another drops the call, so
/// no part of such a reply is safe to run.
fn check_finished(draft: &Draft) -> Result<(), Failure> {
    if !draft.refusal.trim().is_empty() {
        return Err(Failure::permanent(format!("it refused: {}", draft.refusal.trim())));
    }
    match draft.finish_reason.to_lowercase().as_str() {
        "length" | "max_tokens" | "model_length" | "model_context_window_exceeded" => {
            Err(Failure::permanent("its reply was cut off at the output limit"))
        }
        "refusal" => Err(Failure::permanent("it refused")),
        "content_filter" | "safety" | "recitation" | "prohibited_content" | "sensitive" => {
            Err(Failure::permanent("its provider's filter stopped its reply"))
        }
        "error" | "abort" | "cancelled" | "insufficient_system_resource" | "malformed_function_call" | "pause_turn" => {
            Err(Failure::temporary("it failed in mid-reply"))
        }
        _ => Ok(()),
    }
}

fn read_frame(protocol: Protocol, draft: &mut Draft, frame: &str) -> Result<(), Failure> {
    if frame.is_empty() {
        return Ok(());
    }
    if frame == "[DONE]" {
        draft.done = true;
        return Ok(());
    }
    let event: Value =
        serde_json::from_str(frame).map_err(|error| Failure::temporary(format!("its reply is not JSON: {error}")))?;
    if !event["error"].is_null() {
        return Err(Failure::from_stream_event(&event));
    }
    match protocol {
        Protocol::OpenAi => openai::read_event(draft, &event),
        Protocol::Ollama => ollama::read_event(draft, &event),
        Protocol::Anthropic => anthropic::read_event(draft, &event),
    }
    Ok(())
}
