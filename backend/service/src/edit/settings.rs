//! What follows from a change to a garden's settings, whether an edit, a batch or an undo made it: its forecast, and the
//! times of its weekly lists.

use chrono::{DateTime, TimeDelta, Utc};

use crate::{
    Error, Result,
    queue::{self, AT_ONCE},
    rate_limit::RateLimit,
    signals::PendingEvents,
};
use domain::{
    jobs::Job,
    plan::garden::{Garden, GardenView, Role},
};
use store::{Db, history::stored_record::StoredRecord, season::forecasts};

/// So that moving one garden about can't use up the whole server's fetches.
const FETCHES_AT_ONCE: RateLimit = RateLimit { name: "first fetches", most: 20, period: TimeDelta::hours(1) };

pub(super) fn follow_change(
    db: &mut Db,
    pending: &mut PendingEvents,
    before: &GardenView,
    now: DateTime<Utc>,
) -> Result<()> {
    let GardenView { garden: before, role } = before;
    let after = Garden::load(db, before.id.0)?.ok_or(Error::NotFound("garden"))?;
    if after.weather != before.weather && *role != Role::Owner {
        return Err(Error::forbidden(
            "role_too_low",
            "Only an owner of this garden can switch its forecast on or off.",
        ));
    }
    if after.weather_spot() != before.weather_spot() {
        if let Some(former_spot) = before.weather_spot() {
            forecasts::delete_if_unwanted(db, &former_spot)?;
        }
        start_forecast(db, pending, &after, now)?;
    }
    if after.time_zone != before.time_zone {
        for member in store::reminders::in_garden(db, after.id)? {
            queue::schedule_weekly_list(db, pending, &after, member, now)?;
        }
    }
    Ok(())
}

/// Has a garden's forecast fetched at once, unless it wants none, or another garden at its spot has a fresh one.
pub(crate) fn start_forecast(
    db: &mut Db,
    pending: &mut PendingEvents,
    garden: &Garden,
    now: DateTime<Utc>,
) -> Result<()> {
    let Some(spot) = garden.weather_spot() else { return Ok(()) };
    if forecasts::get(db, &spot)?.forecast.is_some_and(|forecast| !forecast.is_old(now)) {
        store::jobs::schedule_unless_queued(db, &Job::FetchForecast(spot), now)?;
        return queue::schedule(db, pending, &Job::CheckAlerts(garden.id), now);
    }
    let run_at = FETCHES_AT_ONCE.count(db, garden.id, now)?.unwrap_or(AT_ONCE);
    queue::schedule(db, pending, &Job::FetchForecast(spot), run_at)
}
