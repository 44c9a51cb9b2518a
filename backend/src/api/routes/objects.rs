//! Beds and other objects.

use actix_web::{delete, get, patch, post, web::Path};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    api::{
        extract::{Body, Caller, Patch},
        reply::{self, Reply},
    },
    domain::{
        ids::{GardenId, ObjectId},
        object::{GardenObject, NewObject, ObjectPatch},
    },
};

pub fn register(config: &mut ServiceConfig) {
    config.service(create_object).service(get_object).service(update_object).service(delete_object);
}

/// Add an object to a garden.
#[utoipa::path(
    tag = "objects",
    request_body = NewObject,
    responses((status = 201, description = "The object.", body = GardenObject)),
)]
#[post("/gardens/{id}/objects")]
async fn create_object(caller: Caller, id: Path<GardenId>, Body(new): Body<NewObject>) -> Reply {
    reply::made(caller.call(move |service, actor| service.create_object(actor, *id, new)).await?)
}

/// Get an object.
#[utoipa::path(tag = "objects", responses((status = 200, description = "The object.", body = GardenObject)))]
#[get("/objects/{id}")]
async fn get_object(caller: Caller, id: Path<ObjectId>) -> Reply {
    reply::ok(caller.call(move |service, actor| service.object(actor, *id)).await?)
}

/// Change an object. Shrinking one never removes plants.
#[utoipa::path(
    tag = "objects",
    request_body = ObjectPatch,
    responses((status = 200, description = "The object.", body = GardenObject)),
)]
#[patch("/objects/{id}")]
async fn update_object(caller: Caller, id: Path<ObjectId>, Patch(patch): Patch<ObjectPatch>) -> Reply {
    reply::changed(caller.call(move |service, actor| service.update_object(actor, *id, patch)).await?)
}

/// Delete an object with all its plantings.
#[utoipa::path(tag = "objects", responses((status = 204, description = "Deleted.")))]
#[delete("/objects/{id}")]
async fn delete_object(caller: Caller, id: Path<ObjectId>) -> Reply {
    reply::deleted(caller.call(move |service, actor| service.delete_object(actor, *id)).await?)
}
