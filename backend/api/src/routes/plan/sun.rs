//! Routes that work out the sun and shade in a garden.

use actix_web::{get, web::Path};
use chrono::{NaiveDate, NaiveTime};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    extract::{Caller, Query},
    reply::{self, Reply},
    route::Routes,
};
use domain::ids::GardenId;
use service::plan::sun::{self, Shadows, SunHours};

pub fn register(routes: &mut Routes) {
    routes.add(get_sun_hours);
    routes.add(get_shadows);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SunQuery {
    /// Today by default.
    date: Option<NaiveDate>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ShadowsQuery {
    /// Today by default.
    date: Option<NaiveDate>,
    /// `HH:MM` or `HH:MM:SS` by the garden's clock; noon by default.
    #[param(value_type = Option<String>)]
    time: Option<NaiveTime>,
}

/// Get a day's hours of direct sun, as a map and for each bed.
///
/// For any member. Objects cast shade by their `elevationCm`. Without the garden's latitude and longitude it is
/// empty, and `missing` says so.
#[utoipa::path(
    tag = "season",
    params(SunQuery),
    responses((status = 200, description = "The hours.", body = SunHours)),
)]
#[get("/gardens/{id}/sun")]
async fn get_sun_hours(caller: Caller, id: Path<GardenId>, Query(query): Query<SunQuery>) -> Reply {
    reply::ok(caller.call(move |service, actor| sun::sun_hours(service, actor, *id, query.date)).await?)
}

/// Get the sun's position and the shadows at an hour.
///
/// For any member. Each shadow is polygons in the garden's frame, and there are none while the sun is down. Without
/// the garden's latitude and longitude it is empty, and `missing` says so.
#[utoipa::path(
    tag = "season",
    params(ShadowsQuery),
    responses((status = 200, description = "The shadows.", body = Shadows)),
)]
#[get("/gardens/{id}/shadows")]
async fn get_shadows(caller: Caller, id: Path<GardenId>, Query(query): Query<ShadowsQuery>) -> Reply {
    reply::ok(caller.call(move |service, actor| sun::shadows(service, actor, *id, query.date, query.time)).await?)
}
