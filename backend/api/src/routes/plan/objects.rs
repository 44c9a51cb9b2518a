//! Beds and other objects.

use actix_web::{delete, get, patch, post, web::Path};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    extract::{Body, Caller, Patch},
    reply::{self, Reply},
};
use domain::{
    ids::{GardenId, ObjectId},
    plan::object::{GardenObject, NewObject, ObjectPatch},
};
use service::plan::objects;

pub fn register(config: &mut ServiceConfig) {
    config.service(create_object).service(get_object).service(update_object).service(delete_object);
}

/// Add an object to a garden.
///
/// For editors. `xCm` and `yCm` are its centre, from the garden's north-west corner; with neither it gets a free
/// spot. It needs `widthCm` and `heightCm`, or the `points` of a polygon.
#[utoipa::path(
    tag = "objects",
    request_body = NewObject,
    responses((status = 201, description = "The object.", body = GardenObject)),
)]
#[post("/gardens/{id}/objects")]
async fn create_object(caller: Caller, id: Path<GardenId>, Body(new): Body<NewObject>) -> Reply {
    reply::made(caller.call(move |service, actor| objects::create_object(service, actor, *id, new)).await?)
}

/// Get an object.
///
/// For any member of its garden, also after its `removedOn`. Its plantings are in `get_full_garden`.
#[utoipa::path(tag = "objects", responses((status = 200, description = "The object.", body = GardenObject)))]
#[get("/objects/{id}")]
async fn get_object(caller: Caller, id: Path<ObjectId>) -> Reply {
    reply::ok(caller.call(move |service, actor| objects::object(service, actor, *id)).await?)
}

/// Change an object.
///
/// For editors. An absent field is kept, and `null` empties one. Its plantings move and turn with it, and shrinking
/// it never removes plants. `removedOn` takes it out and keeps its past.
#[utoipa::path(
    tag = "objects",
    request_body = ObjectPatch,
    responses((status = 200, description = "The object.", body = GardenObject)),
)]
#[patch("/objects/{id}")]
async fn update_object(caller: Caller, id: Path<ObjectId>, Patch(patch): Patch<ObjectPatch>) -> Reply {
    reply::changed(caller.call(move |service, actor| objects::update_object(service, actor, *id, patch)).await?)
}

/// Delete an object with all its plantings.
///
/// For editors. Its journal entries, harvests and tasks stay, detached from it. Reverting the change set brings it
/// all back; to keep its past seasons, set `removedOn` instead.
#[utoipa::path(tag = "objects", responses((status = 204, description = "Deleted.")))]
#[delete("/objects/{id}")]
async fn delete_object(caller: Caller, id: Path<ObjectId>) -> Reply {
    reply::deleted(caller.call(move |service, actor| objects::delete_object(service, actor, *id)).await?)
}
