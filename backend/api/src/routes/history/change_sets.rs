//! History, revert, undo and redo.

use actix_web::{get, post, web::Path};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    extract::{Body, Caller, Query},
    reply::{self, List, Reply},
};
use domain::{
    history::change_set::{ChangeSet, ChangeSetDetail, OnConflict},
    ids::{ChangeSetId, GardenId},
};
use service::history::{
    change_sets,
    revert::{self, Reverted, stack},
};

pub fn register(config: &mut ServiceConfig) {
    config
        .service(list_history)
        .service(get_change_set)
        .service(revert_change_set)
        .service(redo_change_set)
        .service(undo)
        .service(redo);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// The `next` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<ChangeSetId>,
    /// 50 by default, and 200 at most.
    limit: Option<u16>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RevertRequest {
    #[serde(default)]
    pub on_conflict: OnConflict,
}

/// List a garden's change sets, newest first.
///
/// For any member. It has everyone's changes, without their revisions. Pass `next` back as `cursor` for the page
/// after.
#[utoipa::path(
    tag = "history",
    params(Page),
    responses((status = 200, description = "One page.", body = List<ChangeSet>)),
)]
#[get("/gardens/{id}/history")]
async fn list_history(caller: Caller, id: Path<GardenId>, Query(page): Query<Page>) -> Reply {
    let limit = page.limit.unwrap_or(50);
    reply::page(
        caller
            .call(move |service, actor| change_sets::list_change_sets(service, actor, *id, page.cursor, limit))
            .await?,
    )
}

/// Get a change set with its revisions.
///
/// For any member of its garden. `changes` says in words what was done, and each revision has one row's changed
/// fields, before and after.
#[utoipa::path(tag = "history", responses((status = 200, description = "The change set.", body = ChangeSetDetail)))]
#[get("/change-sets/{id}")]
async fn get_change_set(caller: Caller, id: Path<ChangeSetId>) -> Reply {
    reply::large(caller.call(move |service, actor| change_sets::change_set(service, actor, *id)).await?).await
}

/// Revert a change set.
///
/// Any editor may revert anyone's. It is a new change set, which restores the same ids and keeps later edits to
/// other fields; reverting that is redo. Conflicts are a 409 `revert_conflict` that lists them all, unless
/// `onConflict` says otherwise.
#[utoipa::path(
    tag = "history",
    request_body = RevertRequest,
    responses((status = 200, description = "The new change set.", body = Reverted)),
)]
#[post("/change-sets/{id}/revert")]
async fn revert_change_set(caller: Caller, id: Path<ChangeSetId>, Body(request): Body<RevertRequest>) -> Reply {
    reply::changed(
        caller.call(move |service, actor| revert::revert_change_set(service, actor, *id, request.on_conflict)).await?,
    )
}

/// Bring back a change set that stands reverted.
///
/// For editors. It brings back that change set alone, also when a turn or a goal loop's revert took it back along with
/// other work. It is a new change set, with the same conflicts as a revert.
#[utoipa::path(
    tag = "history",
    request_body = RevertRequest,
    responses((status = 200, description = "The new change set.", body = Reverted)),
)]
#[post("/change-sets/{id}/redo")]
async fn redo_change_set(caller: Caller, id: Path<ChangeSetId>, Body(request): Body<RevertRequest>) -> Reply {
    reply::changed(
        caller.call(move |service, actor| revert::bring_back(service, actor, *id, request.on_conflict)).await?,
    )
}

/// Revert the caller's newest change made in the app or by the assistant.
///
/// For editors. Each call goes one step further back through their own `ui` and `agent` change sets and imported
/// tables. Anything else written with a token is not on that stack: use `revert_change_set` for it. A revert by
/// id counts as a change, which the next undo takes back. If their latest action is a turn that has not ended, it is
/// a 409 `change_set_open`.
#[utoipa::path(
    tag = "history",
    request_body = RevertRequest,
    responses((status = 200, description = "The new change set.", body = Reverted)),
)]
#[post("/gardens/{id}/undo")]
async fn undo(caller: Caller, id: Path<GardenId>, Body(request): Body<RevertRequest>) -> Reply {
    reply::changed(caller.call(move |service, actor| stack::undo(service, actor, *id, request.on_conflict)).await?)
}

/// Revert the caller's newest undo, if they have done nothing since.
///
/// For editors. It steps forward through the stack that `undo` steps back through, with the same conflicts.
#[utoipa::path(
    tag = "history",
    request_body = RevertRequest,
    responses((status = 200, description = "The new change set.", body = Reverted)),
)]
#[post("/gardens/{id}/redo")]
async fn redo(caller: Caller, id: Path<GardenId>, Body(request): Body<RevertRequest>) -> Reply {
    reply::changed(caller.call(move |service, actor| stack::redo(service, actor, *id, request.on_conflict)).await?)
}
