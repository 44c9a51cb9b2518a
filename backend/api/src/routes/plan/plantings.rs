//! Plantings, and filling and clearing.

use actix_web::{delete, get, patch, post, web::Path};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    extract::{Body, Caller, Patch},
    reply::{self, Reply},
};
use domain::{
    ids::{ObjectId, PlantingId},
    plan::{
        fill::{ClearRequest, FillRequest},
        planting::{NewPlanting, PlantingPatch, PlantingView, PullRequest},
    },
};
use service::plan::{
    filling::{self, Cleared},
    plantings::{self, Filled},
};

pub fn register(config: &mut ServiceConfig) {
    config
        .service(fill_object)
        .service(replant_object)
        .service(clear_object)
        .service(create_planting)
        .service(get_planting)
        .service(update_planting)
        .service(pull_plants)
        .service(delete_planting);
}

/// Fill the free room of a region with one plant.
///
/// For editors. The server lays the plants out as one planting, clear of those whose dates overlap; by default in
/// all of the object, today, at the plant's own spacing. An annual that is over by then is ended, and out of season
/// is a warning. No room is a 409 `no_room` that says what is in the way.
#[utoipa::path(
    tag = "plantings",
    request_body = FillRequest,
    responses(
        (status = 201, description = "The planting.", body = Filled),
        (status = 200, description = "What a dry run would plant.", body = Filled),
    ),
)]
#[post("/objects/{id}/fill")]
async fn fill_object(caller: Caller, id: Path<ObjectId>, Body(request): Body<FillRequest>) -> Reply {
    reply::made(caller.call(move |service, actor| filling::fill_bed(service, actor, *id, request)).await?)
}

/// Clear a region and fill it, all or nothing.
///
/// For editors. It is `clear_object` and then `fill_object` on the same day and region, as one change set, so a
/// fill that fails clears nothing.
#[utoipa::path(
    tag = "plantings",
    request_body = FillRequest,
    responses(
        (status = 201, description = "The planting.", body = Filled),
        (status = 200, description = "What a dry run would plant.", body = Filled),
    ),
)]
#[post("/objects/{id}/replant")]
async fn replant_object(caller: Caller, id: Path<ObjectId>, Body(request): Body<FillRequest>) -> Reply {
    reply::made(caller.call(move |service, actor| filling::replant_bed(service, actor, *id, request)).await?)
}

/// End what grows in a region on a day, keeping its past.
///
/// For editors. By default it ends everything in the object today, by setting `removedOn`. A planting that lies
/// partly in the region is split, and plants that went in that same day are deleted instead.
#[utoipa::path(
    tag = "plantings",
    request_body = ClearRequest,
    responses((status = 200, description = "What was ended.", body = Cleared)),
)]
#[post("/objects/{id}/clear")]
async fn clear_object(caller: Caller, id: Path<ObjectId>, Body(request): Body<ClearRequest>) -> Reply {
    reply::changed(caller.call(move |service, actor| filling::clear_bed(service, actor, *id, request)).await?)
}

/// Put plants at chosen spots.
///
/// For editors. The anchor is in the object's frame, and each of `points` is one plant's offset from it. Unlike a
/// fill it may crowd other plants, which `list_checks` then reports.
#[utoipa::path(
    tag = "plantings",
    request_body = NewPlanting,
    responses((status = 201, description = "The planting.", body = PlantingView)),
)]
#[post("/objects/{id}/plantings")]
async fn create_planting(caller: Caller, id: Path<ObjectId>, Body(new): Body<NewPlanting>) -> Reply {
    reply::made(caller.call(move |service, actor| plantings::create_planting(service, actor, *id, new)).await?)
}

/// Get a planting.
///
/// For any member of its garden, whether or not it is in the ground today. `count` and `expectedEndOn` are derived.
#[utoipa::path(tag = "plantings", responses((status = 200, description = "The planting.", body = PlantingView)))]
#[get("/plantings/{id}")]
async fn get_planting(caller: Caller, id: Path<PlantingId>) -> Reply {
    reply::ok(caller.call(move |service, actor| plantings::planting(service, actor, *id)).await?)
}

/// Move, re-date or otherwise change a planting.
///
/// For editors. An absent field is kept, and `null` empties one. `objectId` moves it to another object of the same
/// garden, and `points` replaces all of its plants.
#[utoipa::path(
    tag = "plantings",
    request_body = PlantingPatch,
    responses((status = 200, description = "The planting.", body = PlantingView)),
)]
#[patch("/plantings/{id}")]
async fn update_planting(caller: Caller, id: Path<PlantingId>, Patch(patch): Patch<PlantingPatch>) -> Reply {
    reply::changed(caller.call(move |service, actor| plantings::update_planting(service, actor, *id, patch)).await?)
}

/// End single plants of a planting on a day, keeping their past.
///
/// For editors. Name the plants by their entries in the planting's `points`. They are split off into a planting
/// that ends on `date`, today by default, and the rest grow on.
#[utoipa::path(
    tag = "plantings",
    request_body = PullRequest,
    responses((status = 200, description = "What was ended.", body = Cleared)),
)]
#[post("/plantings/{id}/pull")]
async fn pull_plants(caller: Caller, id: Path<PlantingId>, Body(request): Body<PullRequest>) -> Reply {
    reply::changed(caller.call(move |service, actor| filling::pull_plants(service, actor, *id, request)).await?)
}

/// Delete a planting, as if it had never been.
///
/// For editors. It leaves every season's plan, and its journal entries stay on its object. To end it and keep its
/// past, set `removedOn` instead.
#[utoipa::path(tag = "plantings", responses((status = 204, description = "Deleted.")))]
#[delete("/plantings/{id}")]
async fn delete_planting(caller: Caller, id: Path<PlantingId>) -> Reply {
    reply::deleted(caller.call(move |service, actor| plantings::delete_planting(service, actor, *id)).await?)
}
