//! Routes that upload, serve and erase photos, which are shown in the journal or as the plan's backdrop.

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

use crate::{
    error_code::ErrorCode::{PhotoInUse, RoleTooLow},
    extract::{Caller, Query},
    reply::{self, List, Reply},
    route::Routes,
    upload::{File, Upload},
};
use domain::{
    ids::{GardenId, PhotoId},
    limits,
    records::photo::Photo,
};
use service::records::photos::{self, RemovedPhoto};

pub fn register(routes: &mut Routes) {
    routes.add(add_photo).errors(&[RoleTooLow]);
    routes.add(get_photo);
    routes.add(get_thumbnail);
    routes.add(list_removed_photos).errors(&[RoleTooLow]);
    routes.add(erase_photo).errors(&[RoleTooLow, PhotoInUse]);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PageQuery {
    /// The `next` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<PhotoId>,
}

/// Upload a JPEG, PNG or WebP image.
///
/// For editors. The body is the file itself, of at most 25 MB and 100 megapixels. It is stored as an upright JPEG
/// with no metadata but its colour profile. Name it in a journal entry or as the backdrop within a day, or it is deleted.
#[utoipa::path(
    tag = "photos",
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = 201, description = "The photo.", body = Photo)),
)]
#[post("/gardens/{id}/photos")]
async fn add_photo(caller: Caller, id: Path<GardenId>, upload: Upload) -> Reply {
    let garden = *id;
    caller.check_before_upload(move |service, actor| photos::may_edit(service, actor, garden)).await?;
    let file = upload.bytes(limits::PHOTO_BYTES, "A photo is at most 25 MB.").await?;
    caller.write_slowly(move |service, actor| photos::add_photo(service, actor, garden, &file), reply::created).await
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
    serve_jpeg(caller, &request, *id, Size::Full).await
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
    serve_jpeg(caller, &request, *id, Size::Thumbnail).await
}

#[derive(PartialEq)]
enum Size {
    Full,
    Thumbnail,
}

async fn serve_jpeg(caller: Caller, request: &HttpRequest, id: PhotoId, size: Size) -> Reply {
    // A photo never changes, so its id is enough for a tag. But the client must ask each time, because it may have
    // lost the right to see the photo.
    let tag = EntityTag::new_strong(format!("photo-{id}"));
    let has_copy = match request.get_header() {
        Some(IfNoneMatch::Items(known_tags)) => known_tags.iter().any(|known| known.weak_eq(&tag)),
        _ => false,
    };
    let mut response = HttpResponse::Ok();
    response.insert_header((CACHE_CONTROL, "private, no-cache"));
    response.insert_header((VARY, "Cookie, Authorization"));
    response.insert_header(ETag(tag));
    if has_copy {
        caller.call(move |service, actor| photos::check_photo(service, actor, id)).await?;
        return Ok(response.status(StatusCode::NOT_MODIFIED).finish());
    }
    let thumbnail = size == Size::Thumbnail;
    let file = caller.call(move |service, actor| photos::photo(service, actor, id, thumbnail)).await?;
    Ok(response.content_type("image/jpeg").body(file))
}

/// List the photos that have been taken out of a garden, newest first.
///
/// For owners. They are served to no one, but are kept so that undo can bring them back, until they are erased.
#[utoipa::path(
    tag = "photos",
    params(PageQuery),
    responses((status = 200, description = "One page.", body = List<RemovedPhoto>)),
)]
#[get("/gardens/{id}/removed-photos")]
async fn list_removed_photos(caller: Caller, id: Path<GardenId>, Query(page): Query<PageQuery>) -> Reply {
    reply::page(caller.call(move |service, actor| photos::removed_photos(service, actor, *id, page.cursor)).await?)
}

/// Erase a photo for good.
///
/// For owners, once no journal entry or backdrop names it. It can't be undone: an entry that is brought back later
/// comes without it.
#[utoipa::path(tag = "photos", responses((status = 204, description = "It is erased.")))]
#[delete("/photos/{id}")]
async fn erase_photo(caller: Caller, id: Path<PhotoId>) -> Reply {
    caller.write(move |service, actor| photos::erase_photo(service, actor, *id), |()| reply::no_content()).await
}
