//! Routes that read a garden's history. Each change set in it is one action, such as a fill or an assistant's turn.

use actix_web::{get, web::Path};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    extract::{Caller, Query},
    reply::{self, List, Reply},
    route::Routes,
};
use domain::{
    history::change_set::{ChangeSet, ChangeSetDetail},
    ids::{ChangeSetId, GardenId},
};
use service::history::change_sets;

pub fn register(routes: &mut Routes) {
    routes.add(list_history);
    routes.add(get_change_set);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PageQuery {
    /// The `next` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<ChangeSetId>,
    /// 50 by default, and 200 at most.
    limit: Option<u16>,
}

/// List a garden's change sets, newest first.
///
/// For any member. It has everyone's changes, without their revisions. Pass `next` back as `cursor` for the page
/// after.
#[utoipa::path(
    tag = "history",
    params(PageQuery),
    responses((status = 200, description = "One page.", body = List<ChangeSet>)),
)]
#[get("/gardens/{id}/history")]
async fn list_history(caller: Caller, id: Path<GardenId>, Query(page): Query<PageQuery>) -> Reply {
    let limit = page.limit.unwrap_or(50);
    let change_sets = caller
        .call(move |service, actor| change_sets::list_change_sets(service, actor, *id, page.cursor, limit))
        .await?;
    reply::page(change_sets)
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
