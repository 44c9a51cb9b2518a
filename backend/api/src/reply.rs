//! Encoding replies.

use std::time::Duration;

use actix_web::{
    HttpResponse, HttpResponseBuilder, Responder,
    http::{StatusCode, header::ContentType},
    web,
};
use actix_web_lab::sse;
use futures_util::{Stream, StreamExt};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Problem;
use domain::ids::ChangeSetId;
use metrics::{Counted, METRICS};
use service::{Error, Written};

pub const CHANGE_SET_HEADER: &str = "Change-Set-Id";
/// Often enough for nginx, and for noticing that a client has gone.
pub const KEEP_ALIVE: Duration = Duration::from_secs(15);

pub type Reply = Result<HttpResponse, Problem>;

#[derive(Serialize, ToSchema)]
pub struct List<T> {
    pub items: Vec<T>,
    /// The `cursor` of the next page; `null` on the last.
    #[schema(required)]
    pub next: Option<String>,
}

/// A secret link. Only its hash is stored, so it is shown only this once.
#[derive(Serialize, ToSchema)]
pub struct Link {
    pub url: String,
    pub token: String,
}

/// Whether there is a secret link.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LinkStatus {
    /// `null` when there is none.
    #[schema(required)]
    pub created_at: Option<chrono::DateTime<chrono::Utc>>,
}

pub fn ok(value: impl Serialize) -> Reply {
    Ok(HttpResponse::Ok().json(value))
}

/// For what may be megabytes, and would hold up the async worker.
pub async fn large(value: impl Serialize + Send + 'static) -> Reply {
    let json = web::block(move || serde_json::to_vec(&value)).await.map_err(Error::internal)?;
    Ok(HttpResponse::Ok().insert_header(ContentType::json()).body(json.map_err(Error::internal)?))
}

pub fn created(value: impl Serialize) -> Reply {
    Ok(HttpResponse::Created().json(value))
}

pub fn no_content() -> Reply {
    Ok(HttpResponse::NoContent().finish())
}

/// A list that comes whole, on one page.
pub fn list(items: Vec<impl Serialize>) -> Reply {
    ok(List { items, next: None })
}

pub fn page((items, next): (Vec<impl Serialize>, Option<String>)) -> Reply {
    ok(List { items, next })
}

pub fn ok_with_change_set(written: Written<impl Serialize>) -> Reply {
    Ok(with_change_set_header(StatusCode::OK, written.change_set).json(written.value))
}

pub fn created_with_change_set(written: Written<impl Serialize>) -> Reply {
    Ok(with_change_set_header(StatusCode::CREATED, written.change_set).json(written.value))
}

/// A dry run makes no change set and creates nothing, so it is a 200 rather than a 201.
pub fn created_unless_dry_run(written: Written<impl Serialize>) -> Reply {
    if written.change_set.is_some() { created_with_change_set(written) } else { ok(written.value) }
}

pub fn no_content_with_change_set(written: Written<()>) -> Reply {
    Ok(with_change_set_header(StatusCode::NO_CONTENT, written.change_set).finish())
}

/// A write that changed nothing has no change set, and its reply has no such header.
fn with_change_set_header(status: StatusCode, change_set: Option<ChangeSetId>) -> HttpResponseBuilder {
    let mut response = HttpResponse::build(status);
    if let Some(id) = change_set {
        response.insert_header((CHANGE_SET_HEADER, id.0));
    }
    response
}

pub fn event(name: &'static str, data: &impl Serialize) -> serde_json::Result<sse::Data> {
    Ok(sse::Data::new_json(data)?.event(name))
}

/// Opens with a comment, so that proxies pass the headers on at once.
pub fn stream<S: Stream<Item = serde_json::Result<sse::Data>> + 'static>(events: S) -> impl Responder + use<S> {
    let opening = futures_util::stream::iter([Ok(sse::Event::Comment("open".into()))]);
    let open = Counted::on(&METRICS.open_streams);
    let events = events.map(move |data| {
        let _until_the_stream_is_dropped = &open;
        data.map(sse::Event::Data)
    });
    sse::Sse::from_stream(opening.chain(events))
        .with_keep_alive(KEEP_ALIVE)
        .customize()
        .insert_header(("X-Accel-Buffering", "no"))
}
