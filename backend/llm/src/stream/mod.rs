//! Reads a streamed reply, whatever its protocol and wherever its chunks break. It refuses a reply that is not whole.

#[cfg(test)]
mod fuzzing;
mod repetition;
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

use self::repetition::RepetitionWatch;
use crate::{
    Reply, TextEvent, ToolSpec,
    failure::Failure,
    protocols::{anthropic, draft::Draft, ollama, openai, responses},
    repair::{self, Answer},
    spec::Protocol,
};

pub const KEPT_REPEATING: &str = "its reply kept repeating itself, and did not end";

// These limits are far beyond any real reply. A stream that passes one of them would never end.
const MOST_BYTES: usize = 32 * 1024 * 1024;
const MOST_TEXT_BYTES: usize = 256 * 1024;
/// This is for the text without its thinking. The output cap leaves room to think, which is not for rambling.
const MOST_ANSWER_BYTES: usize = 32 * 1024;
const MOST_CALLS: usize = 100;

/// Reports the text that is meant for the user as it comes. It fails if nothing comes for as long as `stall`.
pub async fn read_reply(
    protocol: Protocol,
    tools: &[ToolSpec],
    body: impl Stream<Item = std::io::Result<Bytes>>,
    stall: Duration,
    report: &mut (dyn FnMut(TextEvent) + Send),
) -> Result<Reply, Failure> {
    let mut frames = pin!(split_into_frames(protocol, limit_size(body)));
    let mut draft = Draft::default();
    let mut answer = Answer::new(tools);
    let mut repetition = RepetitionWatch::default();
    while !draft.done {
        let frame = match tokio::time::timeout(stall, frames.next()).await {
            Ok(Some(Ok(frame))) => frame,
            // Some servers never send the event that ends the stream. A reply that has said why it stopped is whole.
            _ if !draft.finish_reason.is_empty() => break,
            Ok(Some(Err(failure))) => return Err(failure),
            Ok(None) => return Err(Failure::temporary("its reply broke off before its end")),
            Err(_elapsed) => return Err(Failure::stalled(stall)),
        };
        let earlier_len = draft.reply.text.len();
        read_frame(protocol, &mut draft, frame.trim())?;
        if repetition.has_begun(&draft.reply) {
            return Err(Failure::permanent(KEPT_REPEATING));
        }
        if draft.reply.text.len() + draft.refusal.len() > MOST_TEXT_BYTES {
            return Err(did_not_end());
        }
        if draft.reply.text.len() > earlier_len {
            answer.push(&draft.reply.text[earlier_len..], report);
        }
        if answer.text().len() > MOST_ANSWER_BYTES {
            return Err(did_not_end());
        }
        check_number_of_calls(&draft.reply)?;
    }
    check_finished(&draft)?;

    let mut reply = draft.reply;
    reply.calls = repair::split_joined_calls(reply.calls);
    answer.finish(&mut reply, report)?;
    if reply.calls.is_empty() && reply.text.is_empty() {
        reply.calls = repair::calls_left_in_reasoning(reply.reasoning(), tools);
    }
    check_number_of_calls(&reply)?;
    Ok(reply)
}

fn did_not_end() -> Failure {
    Failure::permanent("its reply did not end")
}

fn check_number_of_calls(reply: &Reply) -> Result<(), Failure> {
    if reply.calls.len() > MOST_CALLS {
        return Err(Failure::permanent(format!("its reply had more than {MOST_CALLS} calls")));
    }
    Ok(())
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
        Protocol::OpenAi | Protocol::Responses | Protocol::Anthropic => {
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
    // A proxy may add this to any stream. In the responses protocol it doesn't show that the reply is whole.
    if frame == "[DONE]" {
        draft.done = protocol != Protocol::Responses;
        return Ok(());
    }
    let event: Value =
        serde_json::from_str(frame).map_err(|error| Failure::temporary(format!("its reply is not JSON: {error}")))?;
    if !event["error"].is_null() || event["type"] == "error" {
        return Err(Failure::from_stream_event(&event));
    }
    if !event["response"]["error"].is_null() {
        return Err(Failure::from_stream_event(&event["response"]));
    }
    match protocol {
        Protocol::OpenAi => openai::read_event(draft, &event),
        Protocol::Responses => responses::read_event(draft, &event),
        Protocol::Ollama => ollama::read_event(draft, &event),
        Protocol::Anthropic => anthropic::read_event(draft, &event),
    }
    Ok(())
}
