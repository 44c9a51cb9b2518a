//! The successful replies that handlers share: JSON values, lists, and the results of writes to a garden.

use actix_web::{
    HttpResponse, HttpResponseBuilder,
    http::{StatusCode, header::ContentType},
    web,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Problem,
    row_tags::{Row, add_tag},
};
use service::{Error, Written};

pub const CHANGE_SET_HEADER: &str = "Change-Set-Id";
pub const SEQ_HEADER: &str = "Garden-Seq";
pub const PROVIDER_SIGN_OUT_HEADER: &str = "Provider-Sign-Out";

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

/// Like [`ok`], for a value that may be megabytes. It is encoded on another thread, so the async worker stays free.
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

/// One page of a list, with the cursor of the next page.
pub fn page((items, next): (Vec<impl Serialize>, Option<String>)) -> Reply {
    ok(List { items, next })
}

pub fn ok_with_change_set(written: Written<impl Serialize>) -> Reply {
    Ok(with_change_set_header(StatusCode::OK, &written).json(written.value))
}

pub fn created_with_change_set(written: Written<impl Serialize>) -> Reply {
    Ok(with_change_set_header(StatusCode::CREATED, &written).json(written.value))
}

/// A dry run makes no change set and creates nothing, so it is a 200 rather than a 201.
pub fn created_unless_dry_run(written: Written<impl Serialize>) -> Reply {
    if written.change_set.is_some() { created_with_change_set(written) } else { ok(written.value) }
}

pub fn no_content_with_change_set(written: Written<()>) -> Reply {
    Ok(with_change_set_header(StatusCode::NO_CONTENT, &written).finish())
}

/// One row, with its tag.
pub fn ok_row(row: impl Row) -> Reply {
    with_row(HttpResponse::Ok(), row)
}

pub fn updated_row(written: Written<impl Row>) -> Reply {
    with_row(with_change_set_header(StatusCode::OK, &written), written.value)
}

pub fn created_row(written: Written<impl Row>) -> Reply {
    with_row(with_change_set_header(StatusCode::CREATED, &written), written.value)
}

pub fn created_row_outside_history(row: impl Row) -> Reply {
    with_row(HttpResponse::Created(), row)
}

fn with_row(mut response: HttpResponseBuilder, row: impl Row) -> Reply {
    add_tag(&mut response, &row)?;
    Ok(response.json(row))
}

/// A write that changed nothing has no change set, and its reply has neither header.
fn with_change_set_header<T>(status: StatusCode, written: &Written<T>) -> HttpResponseBuilder {
    let mut response = HttpResponse::build(status);
    if let Some(id) = written.change_set {
        response.insert_header((CHANGE_SET_HEADER, id.0));
    }
    if let Some(seq) = written.seq {
        response.insert_header((SEQ_HEADER, seq));
    }
    response
}
