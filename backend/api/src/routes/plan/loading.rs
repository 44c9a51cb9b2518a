//! The route that loads a garden's whole plan: its objects, its plantings and their plants.

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse, get,
    http::header::{CACHE_CONTROL, ContentType, ETag, EntityTag, IfNoneMatch},
    web::Path,
};

use crate::{
    extract::{Caller, Query},
    reply::Reply,
    route::Routes,
};
use domain::ids::GardenId;
use service::{
    Error, Service,
    plan::loading::{self, FullGarden, Period},
};

pub fn register(routes: &mut Routes) {
    routes.add(get_full_garden);
}

/// Get the whole plan of a day, or of a range of days.
///
/// For any member. It is today's plan by default; give `date`, or else `from` and `to`. Send the `ETag` back as
/// `If-None-Match` to get a 304 while nothing has changed.
#[utoipa::path(
    tag = "plan",
    params(Period, ("If-None-Match" = Option<String>, Header, nullable = false, description = "An earlier `ETag`.")),
    responses(
        (status = 200, description = "The plan.", body = FullGarden, headers(("ETag" = String, description = "A weak tag."))),
        (status = 304, description = "It is as the If-None-Match tag has it."),
    ),
)]
#[get("/gardens/{id}/full")]
async fn get_full_garden(
    caller: Caller,
    id: Path<GardenId>,
    Query(period): Query<Period>,
    request: HttpRequest,
) -> Reply {
    let known = request.get_header::<IfNoneMatch>();
    let has =
        move |tag: &str| matches!(known, Some(IfNoneMatch::Items(tags)) if tags.iter().any(|known| known.tag() == tag));
    // It may be tens of megabytes, so it is encoded off the async worker too.
    let load = move |service: &Service, actor| {
        let (tag, full) = loading::full_if_changed(service, actor, *id, period, has)?;
        let json = match full {
            Some(full) => Some(serde_json::to_vec(&full).map_err(Error::internal)?),
            None => None,
        };
        Ok((tag, json))
    };
    let (tag, full) = caller.call(load).await?;
    let mut response = if full.is_some() { HttpResponse::Ok() } else { HttpResponse::NotModified() };
    response.insert_header(ETag(EntityTag::new_weak(tag))).insert_header((CACHE_CONTROL, "private, no-cache"));
    Ok(match full {
        Some(full) => response.insert_header(ContentType::json()).body(full),
        None => response.finish(),
    })
}
