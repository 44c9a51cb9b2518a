//! Where the sun stands over a garden. From that, `shadow` works out the shadows at one moment, and `exposure` the
//! hours of direct sun over a day.

pub mod exposure;
mod grid;
pub mod shadow;

use chrono::{DateTime, Datelike, Duration, NaiveDate, NaiveTime, TimeZone, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use solar_positioning::{Location, RefractionCorrection, SolarPositions, delta_t};
use utoipa::ToSchema;

use super::garden::Garden;

/// A day is divided into steps of this length, and the sun is looked at once in each.
const STEP: Duration = Duration::minutes(15);
const STEPS_IN_DAY: i32 = (24 * 60 / STEP.num_minutes()) as i32;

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

/// The sky over one garden.
#[derive(Clone, Copy)]
pub struct Sky {
    place: Location,
    zone: Tz,
}

impl Sky {
    /// `None` for a garden with no location.
    pub fn over(garden: &Garden) -> Option<Self> {
        let place = Location { latitude: garden.latitude?, longitude: garden.longitude? };
        Some(Self { place, zone: garden.zone() })
    }

    pub fn is_southern(&self) -> bool {
        self.place.latitude < 0.0
    }

    /// The moment at which the garden's clock shows a time.
    pub fn instant(&self, day: NaiveDate, time: NaiveTime) -> DateTime<Utc> {
        let on_clock = day.and_time(time);
        // When the clocks go forward, an hour never shows on them. A time in it is read as an hour later.
        for reading in [on_clock, on_clock + Duration::hours(1)] {
            if let Some(instant) = self.zone.from_local_datetime(&reading).earliest() {
                return instant.to_utc();
            }
        }
        on_clock.and_utc()
    }

    /// Where the sun is seen from sea level at a moment. `None` for a year that the formulas don't cover.
    pub fn sun(&self, at: DateTime<Utc>) -> Option<SunPosition> {
        // The seconds by which the Earth's turning lags behind a steady clock.
        let delta_t = delta_t::estimate_from_date_like(&at).ok()?;
        let refraction = Some(RefractionCorrection::standard());
        // Grena's formula is ten times as fast as the general one and good to 0.01°, but only in these years.
        let position = if (2010..=2110).contains(&at.year()) {
            SolarPositions::grena3().at(&at, self.place, 0.0, delta_t, refraction)
        } else {
            SolarPositions::new().at(&at, self.place, 0.0, delta_t, refraction)
        };
        let position = position.ok()?;
        Some(SunPosition { zenith_deg: position.zenith_angle(), azimuth_deg: position.azimuth() })
    }

    /// The sun in the middle of each step of a day for which it is up. That is no step in the polar night, and every
    /// step under the midnight sun.
    fn positions_while_up(&self, day: NaiveDate) -> Vec<SunPosition> {
        let midnight = self.instant(day, NaiveTime::MIN);
        let mut positions = Vec::new();
        for step in 0..STEPS_IN_DAY {
            if let Some(sun) = self.sun(midnight + STEP * step + STEP / 2)
                && sun.is_up()
            {
                positions.push(sun);
            }
        }
        positions
    }
}

fn steps_to_hours(steps: usize) -> f64 {
    steps as f64 * STEP.num_minutes() as f64 / 60.0
}
