//! The job that keeps one spot's forecast fresh, within the weather service's limits.

use chrono::TimeDelta;

use super::{Claim, Next};
use crate::{Result, Service, queue, rate_limit::RateLimit};
use domain::{
    jobs::{Job, Lane},
    weather::forecast::{Forecast, Spot},
};
use store::{
    jobs,
    season::forecasts::{self, StoredForecast},
};

const USUAL_INTERVAL: TimeDelta = TimeDelta::hours(6);
/// Half of what Open-Meteo's free service allows. Its periods start at other moments, so one can span two of these.
const FREE_LIMITS: [RateLimit; 3] = [
    RateLimit { name: "fetches a minute", most: 300, period: TimeDelta::minutes(1) },
    RateLimit { name: "fetches an hour", most: 2_500, period: TimeDelta::hours(1) },
    RateLimit { name: "fetches a day", most: 5_000, period: TimeDelta::days(1) },
];
/// So that a flood of new spots can't stop the forecasts of those that are there.
const FIRST_FETCHES: RateLimit = RateLimit { name: "new spots", most: 2_000, period: TimeDelta::days(1) };
/// With many spots, each is fetched less often. This leaves room for new gardens and for second tries.
const PLANNED_FETCHES_A_DAY: i32 = 4_500;

fn is_held_to_free_limits(service: &Service) -> bool {
    service.outlets().weather.as_ref().is_none_or(|outlet| !outlet.has_key)
}

pub(super) fn begin_fetch(service: &Service, claim: Claim, spot: Spot) -> Result<Next> {
    service.write(|db, _| {
        if forecasts::delete_if_unwanted(db, &spot)? {
            jobs::finish(db, &claim.0)?;
            return Ok(Next::LookAgain);
        }
        if is_held_to_free_limits(service) {
            let mut limits = FREE_LIMITS.to_vec();
            if forecasts::get(db, &spot)?.forecast.is_none() {
                limits.insert(1, FIRST_FETCHES);
            }
            for limit in limits {
                if let Some(later) = limit.count(db, "", service.now())? {
                    return claim.wait_until(db, later);
                }
            }
        }
        Ok(Next::Fetch(claim, spot))
    })
}

/// Stores a forecast, or why there is none. A failure keeps the forecast that was there.
pub fn report_forecast(service: &Service, claim: &Claim, spot: Spot, fetched: Result<Forecast, String>) -> Result<()> {
    let now = service.now();
    let forecast = match fetched {
        Ok(forecast) => forecast,
        Err(problem) => {
            return service.write(|db, _| {
                claim.fail(db, now)?;
                let stored = StoredForecast { problem: Some(problem), ..forecasts::get(db, &spot)? };
                Ok(forecasts::set(db, &spot, &stored)?)
            });
        }
    };
    claim.finish(service, |db, pending| {
        forecasts::set(db, &spot, &StoredForecast { forecast: Some(forecast), problem: None })?;
        let gardens = forecasts::gardens_with_alerts(db, &spot)?;
        let mut interval = USUAL_INTERVAL;
        if is_held_to_free_limits(service) {
            let spots = i32::try_from(jobs::count(db, Lane::Weather)?).unwrap_or(i32::MAX);
            interval = interval.max(TimeDelta::days(1) / PLANNED_FETCHES_A_DAY * spots);
        }
        // This also answers any garden that asked for the spot while the fetch was under way.
        jobs::schedule(db, &Job::FetchForecast(spot), now + interval)?;
        for garden in gardens {
            queue::schedule(db, pending, &Job::CheckAlerts(garden), now)?;
        }
        Ok(())
    })
}
