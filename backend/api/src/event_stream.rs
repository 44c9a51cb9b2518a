//! A reply that is a stream of server-sent events. A garden's live changes and an assistant's turn are both sent so.

use std::time::Duration;

use actix_web::{
    HttpResponse,
    http::header::{CACHE_CONTROL, ContentEncoding},
};
use bytes::Bytes;
use futures_util::{Stream, StreamExt, stream};
use serde::Serialize;

use metrics::{Counted, METRICS};

/// A quiet stream sends a comment this often. That keeps nginx from closing it, and shows when a client has gone.
pub const KEEP_ALIVE: Duration = Duration::from_secs(15);

/// One event as it is sent. An event whose data could not be encoded breaks the stream off.
pub type EncodedEvent = serde_json::Result<Bytes>;

pub fn event(name: &str, data: &impl Serialize) -> EncodedEvent {
    Ok(format!("event: {name}\ndata: {}\n\n", json_on_one_line(data)?).into())
}

/// A client that reconnects sends back the last id that it got, as `Last-Event-ID`.
pub fn event_with_id(name: &str, id: i64, data: &impl Serialize) -> EncodedEvent {
    Ok(format!("id: {id}\nevent: {name}\ndata: {}\n\n", json_on_one_line(data)?).into())
}

/// A line break would end the `data:` field. serde writes none itself, but it passes a `RawValue` through as it is.
/// In JSON a line break can only be white space, so a space does as well.
fn json_on_one_line(data: &impl Serialize) -> serde_json::Result<String> {
    let json = serde_json::to_string(data)?;
    if json.contains('\n') || json.contains('\r') {
        return Ok(json.replace(['\n', '\r'], " "));
    }
    Ok(json)
}

fn comment(text: &str) -> EncodedEvent {
    Ok(format!(": {text}\n\n").into())
}

pub fn reply(events: impl Stream<Item = EncodedEvent> + 'static) -> HttpResponse {
    let open_stream = OpenStream { events: events.boxed_local(), _counted: Counted::on(&METRICS.open_streams) };
    // The stream opens with a comment, so that proxies pass the headers on at once.
    let body = stream::iter([comment("open")]).chain(stream::unfold(open_stream, OpenStream::next));
    HttpResponse::Ok()
        .content_type("text/event-stream")
        // Neither the compression middleware nor nginx may hold events back in a buffer.
        .insert_header(ContentEncoding::Identity)
        .insert_header(("X-Accel-Buffering", "no"))
        .insert_header((CACHE_CONTROL, "no-cache"))
        .streaming(body)
}

struct OpenStream {
    events: stream::LocalBoxStream<'static, EncodedEvent>,
    /// Keeps the stream in the metrics' count of open streams until it is dropped.
    _counted: Counted,
}

impl OpenStream {
    /// What to send next, or `None` once the events have ended.
    async fn next(mut self) -> Option<(EncodedEvent, Self)> {
        match tokio::time::timeout(KEEP_ALIVE, self.events.next()).await {
            Ok(Some(event)) => Some((event, self)),
            Ok(None) => None,
            Err(_timed_out) => Some((comment("keep-alive"), self)),
        }
    }
}
