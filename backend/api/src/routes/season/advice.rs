//! The season: when to sow, what goes where, and the sun.

use actix_web::{get, post, web::Path};
use chrono::{NaiveDate, NaiveTime};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    extract::{Body, Caller, Query},
    reply::{self, Reply},
};
use domain::{
    ids::{GardenId, ObjectId, PlantId},
    season::{calendar::Window, gaps::Gap, ranking::Ranking, succession::SuccessionRequest},
};
use service::{
    plan::sun::{self, Shadows, SunHours},
    season::{
        advice::{self, Advice, GapsQuery, WindowsQuery},
        next_season::{self, NextSeason, NextSeasonRequest},
        succession::{self, Succession},
    },
};

pub fn register(config: &mut ServiceConfig) {
    config
        .service(list_windows)
        .service(list_gaps)
        .service(rank_beds)
        .service(sow_succession)
        .service(start_next_season)
        .service(get_sun_hours)
        .service(get_shadows);
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct RankingQuery {
    /// What is to be planted.
    plant_id: PlantId,
    /// By default, the next day that is in season.
    date: Option<NaiveDate>,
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

/// List sowing windows, from the garden's frost dates.
///
/// For any member. Without both frost dates there are none, and `missing` says so.
#[utoipa::path(
    tag = "season",
    params(WindowsQuery),
    responses((status = 200, description = "The windows.", body = Advice<Window>)),
)]
#[get("/gardens/{id}/windows")]
async fn list_windows(caller: Caller, id: Path<GardenId>, Query(query): Query<WindowsQuery>) -> Reply {
    reply::ok(caller.call(move |service, actor| advice::windows(service, actor, *id, query)).await?)
}

/// List the times when a bed stands empty for four weeks or more, and what could fill them.
///
/// For any member. It looks a year ahead by default. Its suggestions need both frost dates, and say which plants
/// the caller has seed of.
#[utoipa::path(
    tag = "season",
    params(GapsQuery),
    responses((status = 200, description = "The gaps, soonest first.", body = Advice<Gap>)),
)]
#[get("/gardens/{id}/gaps")]
async fn list_gaps(caller: Caller, id: Path<GardenId>, Query(query): Query<GapsQuery>) -> Reply {
    reply::ok(caller.call(move |service, actor| advice::gaps(service, actor, *id, query)).await?)
}

/// Rank the beds for a plant, with the reasons.
///
/// For any member. The best comes first, judged by room, sun and what grew there before. It changes nothing.
#[utoipa::path(
    tag = "season",
    params(RankingQuery),
    responses((status = 200, description = "The beds.", body = Ranking)),
)]
#[get("/gardens/{id}/bed-ranking")]
async fn rank_beds(caller: Caller, id: Path<GardenId>, Query(query): Query<RankingQuery>) -> Reply {
    reply::ok(
        caller.call(move |service, actor| advice::rank_beds(service, actor, *id, query.plant_id, query.date)).await?,
    )
}

/// Sow one crop every so many weeks, all or nothing.
///
/// For editors. Each sowing is a fill, into its own strip of the region unless there is a `count`. They are one
/// change set, and a 409 says which of them did not fit.
#[utoipa::path(
    tag = "season",
    request_body = SuccessionRequest,
    responses(
        (status = 201, description = "The sowings.", body = Succession),
        (status = 200, description = "What a dry run would do.", body = Succession),
    ),
)]
#[post("/objects/{id}/succession")]
async fn sow_succession(caller: Caller, id: Path<ObjectId>, Body(request): Body<SuccessionRequest>) -> Reply {
    reply::made(caller.call(move |service, actor| succession::sow_succession(service, actor, *id, request)).await?)
}

/// End the annuals and keep the perennials, as one change set.
///
/// For editors. Crops that stand through the winter are kept by default, and what ends keeps its past. A dry run
/// lists what would end and what would stay.
#[utoipa::path(
    tag = "season",
    request_body = NextSeasonRequest,
    responses((status = 200, description = "What ended, and what stays.", body = NextSeason)),
)]
#[post("/gardens/{id}/next-season")]
async fn start_next_season(caller: Caller, id: Path<GardenId>, Body(request): Body<NextSeasonRequest>) -> Reply {
    reply::changed(
        caller.call(move |service, actor| next_season::start_next_season(service, actor, *id, request)).await?,
    )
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
