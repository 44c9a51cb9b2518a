//! Gardens and their plans.

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse, delete, get,
    http::header::{CACHE_CONTROL, ContentType, ETag, EntityTag, IfNoneMatch},
    patch, post,
    web::Path,
};
use chrono::NaiveDate;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    extract::{Body, Caller, Patch, Query},
    reply::{self, List, Reply},
};
use domain::{
    ids::GardenId,
    plan::garden::{GardenPatch, GardenView, NewGarden},
    season::checks::Check,
    units::Units,
};
use service::{
    Error, Service,
    plan::{
        batch::{self, Batch, BatchResult},
        gardens,
        loading::{self, FullGarden, Period},
        sample,
    },
    season::checks,
};

pub fn register(config: &mut ServiceConfig) {
    config
        .service(list_gardens)
        .service(create_garden)
        .service(create_sample_garden)
        .service(get_garden)
        .service(update_garden)
        .service(delete_garden)
        .service(get_full_garden)
        .service(list_checks)
        .service(run_batch);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct SampleRequest {
    units: Option<Units>,
    time_zone: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ChecksQuery {
    /// Only this day; by default, every day from today on.
    date: Option<NaiveDate>,
    /// Take in the warnings that have been dismissed.
    dismissed: Option<bool>,
}

/// List the caller's gardens.
///
/// All that they are a member of, each with their `role` in it, on one page.
#[utoipa::path(tag = "gardens", responses((status = 200, description = "The gardens.", body = List<GardenView>)))]
#[get("/gardens")]
async fn list_gardens(caller: Caller) -> Reply {
    reply::list(caller.call(gardens::gardens).await?)
}

/// Make an empty garden, owned by the caller.
///
/// `timeZone` is `UTC` by default, and decides what "today" is. Sowing windows need both frost dates, and sun and
/// shade need `latitude` and `longitude`. Its history starts empty.
#[utoipa::path(
    tag = "gardens",
    request_body = NewGarden,
    responses((status = 201, description = "The garden.", body = GardenView)),
)]
#[post("/gardens")]
async fn create_garden(caller: Caller, Body(new): Body<NewGarden>) -> Reply {
    reply::created(caller.call(move |service, actor| gardens::create_garden(service, actor, new)).await?)
}

/// Make a sample garden with planted beds.
///
/// The caller owns it. Its plantings are dated around today, and all of it is one change set with the source
/// `import`.
#[utoipa::path(
    tag = "plan",
    request_body = SampleRequest,
    responses((status = 201, description = "The garden.", body = GardenView)),
)]
#[post("/gardens/sample")]
async fn create_sample_garden(caller: Caller, Body(sample): Body<SampleRequest>) -> Reply {
    reply::made(
        caller
            .call(move |service, actor| sample::create_sample_garden(service, actor, sample.units, sample.time_zone))
            .await?,
    )
}

/// Get a garden.
///
/// For any member. It gives the garden's settings and the caller's `role`; `get_full_garden` gives the plan.
#[utoipa::path(tag = "gardens", responses((status = 200, description = "The garden.", body = GardenView)))]
#[get("/gardens/{id}")]
async fn get_garden(caller: Caller, id: Path<GardenId>) -> Reply {
    reply::ok(caller.call(move |service, actor| gardens::garden(service, actor, *id)).await?)
}

/// Change a garden.
///
/// For editors. An absent field is kept, and `null` empties one. Objects stay where they are when the garden
/// shrinks.
#[utoipa::path(
    tag = "plan",
    request_body = GardenPatch,
    responses((status = 200, description = "The garden.", body = GardenView)),
)]
#[patch("/gardens/{id}")]
async fn update_garden(caller: Caller, id: Path<GardenId>, Patch(patch): Patch<GardenPatch>) -> Reply {
    reply::changed(caller.call(move |service, actor| gardens::update_garden(service, actor, *id, patch)).await?)
}

/// Delete a garden and its history, for good.
///
/// For owners. It can't be reverted, and every member loses the garden at once.
#[utoipa::path(tag = "gardens", responses((status = 204, description = "Deleted.")))]
#[delete("/gardens/{id}")]
async fn delete_garden(caller: Caller, id: Path<GardenId>) -> Reply {
    reply::no_content(caller.call(move |service, actor| gardens::delete_garden(service, actor, *id)).await?)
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

/// List the plan's problems, errors first.
///
/// For any member. They are worked out on each call. A warning is dismissed through the `dismissedChecks` of its
/// object or planting.
#[utoipa::path(
    tag = "plan",
    params(ChecksQuery),
    responses((status = 200, description = "The problems.", body = List<Check>)),
)]
#[get("/gardens/{id}/checks")]
async fn list_checks(caller: Caller, id: Path<GardenId>, Query(query): Query<ChecksQuery>) -> Reply {
    let mut checks = caller.call(move |service, actor| checks::checks(service, actor, *id, query.date)).await?;
    checks.retain(|check| !check.dismissed || query.dismissed == Some(true));
    reply::large(List { items: checks, next: None }).await
}

/// Run several operations, all or none, as one change set.
///
/// For editors. An `id` of `-n` stands for what the nth operation made, and an error names the operation that
/// failed. A batch has at most 1,000 operations, changes at most 250,000 plants, and takes at most 8 seconds.
#[utoipa::path(
    tag = "plan",
    request_body = Batch,
    responses((status = 200, description = "What each made.", body = BatchResult)),
)]
#[post("/gardens/{id}/batch")]
async fn run_batch(caller: Caller, id: Path<GardenId>, Body(batch): Body<Batch>) -> Reply {
    reply::changed(caller.call(move |service, actor| batch::run_batch(service, actor, *id, batch)).await?)
}
