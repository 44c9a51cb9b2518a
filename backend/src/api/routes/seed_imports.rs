//! Imports of seed lots, and undoing them.

use actix_web::{get, post, web::Path};
use utoipa_actix_web::service_config::ServiceConfig;

use super::history::RevertRequest;
use crate::{
    api::{
        extract::{Body, Caller},
        reply::{self, List, Reply},
    },
    domain::{ids::ImportId, seed::SeedImport},
    service::seed_imports::SeedImportReverted,
};

pub fn register(config: &mut ServiceConfig) {
    config.service(list_seed_imports).service(revert_seed_import);
}

/// List the caller's imports of seed lots.
///
/// It has the latest 20 that still have lots, newest first.
#[utoipa::path(tag = "seeds", responses((status = 200, description = "The imports.", body = List<SeedImport>)))]
#[get("/seed-imports")]
async fn list_seed_imports(caller: Caller) -> Reply {
    reply::list(caller.call(|service, actor| service.seed_imports(actor)).await?)
}

/// Undo an import of seed lots.
///
/// It deletes the lots that the import made, and leaves the plants that it added. A lot that has been edited, or that a
/// planting draws on, is a 409 `revert_conflict`, unless `onConflict` says to keep it (`skip`) or to
/// delete it too (`overwrite`).
#[utoipa::path(
    tag = "seeds",
    request_body = RevertRequest,
    responses((status = 200, description = "What was deleted.", body = SeedImportReverted)),
)]
#[post("/seed-imports/{id}/revert")]
async fn revert_seed_import(caller: Caller, id: Path<ImportId>, Body(request): Body<RevertRequest>) -> Reply {
    reply::ok(caller.call(move |service, actor| service.revert_seed_import(actor, *id, request.on_conflict)).await?)
}
