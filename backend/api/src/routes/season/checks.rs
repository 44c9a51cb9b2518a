//! The route that lists the problems in a garden's plan, such as crowding or a planting out of season.

use actix_web::{get, web::Path};
use chrono::NaiveDate;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    extract::{Caller, Query},
    reply::{self, List, Reply},
    route::Routes,
};
use domain::{ids::GardenId, season::checks::Check};
use service::season::checks;

pub fn register(routes: &mut Routes) {
    routes.add(list_checks);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ChecksQuery {
    /// Only this day; by default, every day from today on.
    date: Option<NaiveDate>,
    /// Take in the warnings that have been dismissed.
    dismissed: Option<bool>,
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
    if query.dismissed != Some(true) {
        checks.retain(|check| !check.dismissed);
    }
    reply::large(List { items: checks, next: None }).await
}
