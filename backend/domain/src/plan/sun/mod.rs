//! Where the sun stands over a garden, and what it reaches.

pub mod exposure;
pub mod shadow;

use chrono::{DateTime, Duration, NaiveDate, NaiveTime, TimeZone, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use solar_positioning::{Location, RefractionCorrection, SolarPositions, delta_t};
use utoipa::ToSchema;

use super::garden::Garden;

/// Between two looks at the sun over a day.
pub const STEP: Duration = Duration::minutes(15);

#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SunPosition {
    /// From straight up, as it is seen through the air. Past 90 it has set.
    pub zenith_deg: f64,
    /// Clockwise from north.
    pub azimuth_deg: f64,
}

impl SunPosition {
    pub fn is_up(&self) -> bool {
        self.zenith_deg < 90.0
    }
}

#[derive(Clone, Copy)]
pub struct Sky {
    place: Location,
    zone: Tz,
}

impl Sky {
    /// `None` for a garden with no location.
    pub fn over(garden: &Garden) -> Option<Self> {
        Some(Self { place: Location { latitude: garden.latitude?, longitude: garden.longitude? }, zone: garden.zone() })
    }

    pub fn is_southern(&self) -> bool {
        self.place.latitude < 0.0
    }

    /// By the garden's clock. A time that the clocks skip is read as an hour later.
    pub fn instant(&self, day: NaiveDate, time: NaiveTime) -> DateTime<Utc> {
        let local = |hours| self.zone.from_local_datetime(&(day.and_time(time) + Duration::hours(hours))).earliest();
        local(0).or_else(|| local(1)).map_or(day.and_time(time).and_utc(), |at| at.to_utc())
    }

    pub fn sun(&self, at: DateTime<Utc>) -> Option<SunPosition> {
        let delta = delta_t::estimate_from_date_like(&at).ok()?;
        // Ten times as fast as SPA and good to 0.01°, but only in these years.
        let quick = (2010..=2110).contains(&chrono::Datelike::year(&at));
        let air = Some(RefractionCorrection::standard());
        let seen = if quick {
            SolarPositions::grena3().at(&at, self.place, 0.0, delta, air)
        } else {
            SolarPositions::new().at(&at, self.place, 0.0, delta, air)
        };
        seen.ok().map(|seen| SunPosition { zenith_deg: seen.zenith_angle(), azimuth_deg: seen.azimuth() })
    }

    /// The sun at each step of a day for which it is up: none in the polar night, all under the midnight sun.
    pub fn course(&self, day: NaiveDate) -> Vec<SunPosition> {
        let midnight = self.instant(day, NaiveTime::MIN);
        let steps = 0..(24 * 60 / STEP.num_minutes()) as i32;
        steps.filter_map(|step| self.sun(midnight + STEP * step + STEP / 2)).filter(SunPosition::is_up).collect()
    }
}

pub fn hours(steps: usize) -> f64 {
    steps as f64 * STEP.num_minutes() as f64 / 60.0
}
