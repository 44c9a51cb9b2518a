//! Photos.

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse, delete, get,
    http::{
        StatusCode,
        header::{CACHE_CONTROL, ETag, EntityTag, IfNoneMatch, VARY},
    },
    post,
    web::Path,
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    extract::{Caller, Query},
    reply::{self, List, Reply},
    upload::{File, Upload},
};
use domain::{
    ids::{GardenId, PhotoId},
    limits,
    records::photo::Photo,
};
use service::records::photos::{self, RemovedPhoto};

pub fn register(config: &mut ServiceConfig) {
    config
        .service(add_photo)
        .service(get_photo)
        .service(get_thumbnail)
        .service(list_removed_photos)
        .service(erase_photo);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// The `next` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<PhotoId>,
}

/// Upload a JPEG, PNG or WebP image.
///
/// For editors. The body is the file itself, of at most 25 MB and 100 megapixels. It is stored as an upright JPEG
/// with no metadata. Name it in a journal entry or as the backdrop within a day, or it is deleted.
#[utoipa::path(
    tag = "photos",
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = 201, description = "The photo.", body = Photo)),
)]
#[post("/gardens/{id}/photos")]
async fn add_photo(caller: Caller, id: Path<GardenId>, upload: Upload) -> Reply {
    let garden = *id;
    caller.call(move |service, actor| photos::may_edit(service, actor, garden)).await?;
    let file = upload.bytes(limits::PHOTO_BYTES, "A photo is at most 25 MB.").await?;
    reply::created(caller.call(move |service, actor| photos::add_photo(service, actor, garden, &file)).await?)
}

/// Get a photo.
///
/// For any member of its garden. It is always a JPEG. Once it is taken out of the journal or from under the plan it
/// is a 404, so a client that keeps a copy asks again with `If-None-Match`.
#[utoipa::path(
    tag = "photos",
    params(("If-None-Match" = Option<String>, Header, nullable = false, description = "An earlier `ETag`.")),
    responses((status = 200, description = "At most 3,072 pixels a side.", body = File, content_type = "image/jpeg"),
        (status = 304, description = "The copy that the client has still holds.")),
)]
#[get("/photos/{id}")]
async fn get_photo(caller: Caller, id: Path<PhotoId>, request: HttpRequest) -> Reply {
    jpeg(caller, &request, *id, false).await
}

/// Get a photo's thumbnail.
///
/// For any member of its garden. It is a JPEG, and is served for as long as the photo is.
#[utoipa::path(
    tag = "photos",
    params(("If-None-Match" = Option<String>, Header, nullable = false, description = "An earlier `ETag`.")),
    responses((status = 200, description = "At most 480 pixels a side.", body = File, content_type = "image/jpeg"),
        (status = 304, description = "The copy that the client has still holds.")),
)]
#[get("/photos/{id}/thumbnail")]
async fn get_thumbnail(caller: Caller, id: Path<PhotoId>, request: HttpRequest) -> Reply {
    jpeg(caller, &request, *id, true).await
}

async fn jpeg(caller: Caller, request: &HttpRequest, id: PhotoId, thumbnail: bool) -> Reply {
    // A photo never changes, but whether it may be seen does.
    let tag = EntityTag::new_strong(format!("photo-{id}"));
    let has_copy =
        matches!(request.get_header(), Some(IfNoneMatch::Items(tags)) if tags.iter().any(|it| it.weak_eq(&tag)));
    let mut response = HttpResponse::Ok();
    response.insert_header((CACHE_CONTROL, "private, no-cache"));
    response.insert_header((VARY, "Cookie, Authorization"));
    response.insert_header(ETag(tag));
    if has_copy {
        caller.call(move |service, actor| photos::check_photo(service, actor, id)).await?;
        return Ok(response.status(StatusCode::NOT_MODIFIED).finish());
    }
    let file = caller.call(move |service, actor| photos::photo(service, actor, id, thumbnail)).await?;
    Ok(response.content_type("image/jpeg").body(file))
}

/// List the photos that have been taken out of a garden, newest first.
///
/// For owners. They are served to no one, but are kept so that undo can bring them back, until they are erased.
#[utoipa::path(
    tag = "photos",
    params(Page),
    responses((status = 200, description = "One page.", body = List<RemovedPhoto>)),
)]
#[get("/gardens/{id}/removed-photos")]
async fn list_removed_photos(caller: Caller, id: Path<GardenId>, Query(page): Query<Page>) -> Reply {
    reply::page(caller.call(move |service, actor| photos::removed_photos(service, actor, *id, page.cursor)).await?)
}

/// Erase a photo for good.
///
/// For owners, once no journal entry or backdrop names it. It can't be undone: an entry that is brought back later
/// comes without it.
#[utoipa::path(tag = "photos", responses((status = 204, description = "It is erased.")))]
#[delete("/photos/{id}")]
async fn erase_photo(caller: Caller, id: Path<PhotoId>) -> Reply {
    reply::no_content(caller.call(move |service, actor| photos::erase_photo(service, actor, *id)).await?)
}
