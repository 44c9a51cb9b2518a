//! Sets up what a case of `pansy eval` starts from: its day, its users and their sample garden.

use std::{
    net::Ipv4Addr,
    sync::atomic::{AtomicI64, Ordering},
};

use chrono::{DateTime, NaiveDate, NaiveTime, Utc};

use super::case::Case;
use agent::tools::any_garden;
use domain::{
    accounts::user::{NewUser, UserPatch},
    history::row_tag::ExpectedTag,
    ids::GardenId,
    invalid::Invalid,
    plan::garden::Role,
};
use service::{
    Actor, Service,
    accounts::{members, own_account, sign_in},
    plan::{
        loading, plantings,
        sample::{self, SampleRequest},
    },
    season::climate::{self, PlacesQuery},
};

const OWNER_EMAIL: &str = "owner@example.com";
const VIEWER_EMAIL: &str = "viewer@example.com";
const USUAL_TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 5, 15).unwrap();
/// At this time, it is the same day from the Americas to Australia.
const TIME_OF_DAY: NaiveTime = NaiveTime::from_hms_opt(11, 0, 0).unwrap();

/// The instant of the case that is running, in seconds. The cases run one at a time.
static NOW: AtomicI64 = AtomicI64::new(0);

/// Time stands still, so that a score doesn't depend on the day on which it is taken.
pub fn clock() -> DateTime<Utc> {
    DateTime::from_timestamp(NOW.load(Ordering::Relaxed), 0).unwrap_or_default()
}

pub fn set_clock(case: &Case) {
    NOW.store(case.today.unwrap_or(USUAL_TODAY).and_time(TIME_OF_DAY).and_utc().timestamp(), Ordering::Relaxed);
}

#[derive(Clone, Copy)]
pub struct Scene {
    pub owner: Actor,
    pub viewer: Actor,
    pub garden: GardenId,
}

pub fn set_up(service: &Service, case: &Case) -> service::Result<Scene> {
    let owner = create_account(service, OWNER_EMAIL)?;
    let viewer = create_account(service, VIEWER_EMAIL)?;
    own_account::update_me(service, owner, UserPatch { goal_loop: Some(case.goal_loop), ..UserPatch::default() })?;
    let garden = sample::create_sample_garden(service, owner, sample_request(case)?)?.value.garden.id;
    members::add_member(service, owner, garden, VIEWER_EMAIL, Role::Viewer)?;
    if case.bare {
        for view in loading::plan_ahead(service, owner, garden, None)?.plantings {
            plantings::delete_planting(service, owner, view.planting.id, &ExpectedTag::Any)?;
        }
    }
    for (name, arguments) in &case.given {
        let output = any_garden::call(service, owner, name, arguments.as_object().cloned().unwrap_or_default());
        if !output.ok {
            return Err(Invalid::field("given", format!("has a call that fails: {}", output.summary)).into());
        }
    }
    Ok(Scene { owner, viewer, garden })
}

fn sample_request(case: &Case) -> service::Result<SampleRequest> {
    if case.town.is_none() {
        return Ok(SampleRequest::default());
    }
    let found = climate::places(PlacesQuery { q: case.town.clone(), latitude: None, longitude: None })?;
    let town = found.first().ok_or(Invalid::field("town", "is not known"))?;
    Ok(SampleRequest {
        units: None,
        time_zone: Some(town.time_zone.clone()),
        latitude: Some(town.latitude),
        longitude: Some(town.longitude),
        altitude_m: Some(town.altitude),
    })
}

fn create_account(service: &Service, email: &str) -> service::Result<Actor> {
    let new =
        NewUser { email: email.to_owned(), password: "for this run only".to_owned(), display_name: None, invite: None };
    let login = sign_in::register(service, new, Ipv4Addr::LOCALHOST.into())?;
    sign_in::actor_for_login(service, &login.secret)
}
