//! Steering a goal loop. Only the model starts one. These routes exist only with the assistant on.

use actix_web::{get, post, web::Path};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    extract::{Body, Caller},
    reply::{self, Reply},
    routes::history::change_sets::RevertRequest,
};
use domain::{assistant::goal_loop::machine::LoopAction, ids::GardenId};
use service::{
    assistant::goal_loops::{self, GoalLoopView},
    history::revert::Reverted,
};

pub fn register(config: &mut ServiceConfig) {
    config.service(get_goal_loop).service(control_goal_loop).service(revert_goal_loop);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LoopControl {
    action: LoopAction,
}

/// Get the caller's goal loop in a garden.
///
/// It comes with its turns, and its checks as they stand now. With none it is a 404: only the assistant or an MCP
/// client starts one.
#[utoipa::path(tag = "assistant", responses((status = 200, description = "The loop.", body = GoalLoopView)))]
#[get("/agent/goal-loops/{gardenId}")]
async fn get_goal_loop(caller: Caller, id: Path<GardenId>) -> Reply {
    reply::ok(caller.call(move |service, actor| goal_loops::goal_loop(service, actor, *id)).await?)
}

/// Pause, resume, stop or dismiss a goal loop, or raise its cap.
///
/// It steers the caller's own loop, and `resume` needs an editor. An action that doesn't fit is a 409 that names
/// the state. Repeating `pause` or `resume` is harmless.
#[utoipa::path(
    tag = "assistant",
    request_body = LoopControl,
    responses((status = 200, description = "The loop.", body = GoalLoopView), (status = 204, description = "Dismissed.")),
)]
#[post("/agent/goal-loops/{gardenId}/control")]
async fn control_goal_loop(caller: Caller, id: Path<GardenId>, Body(control): Body<LoopControl>) -> Reply {
    let left =
        caller.call(move |service, actor| goal_loops::control_goal_loop(service, actor, *id, control.action)).await?;
    left.map_or_else(|| reply::no_content(()), reply::ok)
}

/// Revert all the turns of a paused or ended goal loop, as one change set.
///
/// For editors, on their own loop. Conflicts are as for `revert_change_set`, and reverting the new change set
/// brings all the turns back.
#[utoipa::path(
    tag = "history",
    request_body = RevertRequest,
    responses((status = 200, description = "The new change set.", body = Reverted)),
)]
#[post("/agent/goal-loops/{gardenId}/revert")]
async fn revert_goal_loop(caller: Caller, id: Path<GardenId>, Body(request): Body<RevertRequest>) -> Reply {
    reply::changed(
        caller
            .call(move |service, actor| goal_loops::revert_goal_loop(service, actor, *id, request.on_conflict))
            .await?,
    )
}
