//! A forecast for one spot, as Pansy keeps it, and how a night's hours become its low.

use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::places::Position;

/// A night starts this long before midnight, and ends this long after it.
const EVENING: TimeDelta = TimeDelta::hours(6);
const MORNING: TimeDelta = TimeDelta::hours(9);
/// Both ends count.
const HOURS_OF_A_NIGHT: usize = 16;
/// On a clear, still night, leaves near the ground are this much colder than the air at head height.
const GROUND_CHILL_C: f64 = 3.0;
/// The chill is whole up to the first figure, and gone at the second.
const CLOUD_PERCENT: [f64; 2] = [20.0, 80.0];
const WIND_KMH: [f64; 2] = [7.0, 20.0];
/// A forecast is fetched every six hours, so one that is this old has missed a fetch.
const OLD_AFTER: TimeDelta = TimeDelta::hours(12);

/// A position rounded to two decimals, about a kilometre, such as `53.96,-1.08`. It is all that the weather service
/// learns of a garden.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub String);

impl Spot {
    pub fn round(position: Position) -> Self {
        // Adding zero turns -0 into 0, which would otherwise be a spot of its own.
        let rounded = |degrees: f64| (degrees * 100.0).round() / 100.0 + 0.0;
        Self(format!("{:.2},{:.2}", rounded(position.latitude), rounded(position.longitude)))
    }

    pub fn latitude_and_longitude(&self) -> (&str, &str) {
        self.0.split_once(',').unwrap_or_default()
    }
}

text_enum! {
    /// The worst weather of a day.
    Sky {
        Clear = "clear", PartlyCloudy = "partlyCloudy", Cloudy = "cloudy", Fog = "fog", Rain = "rain", Snow = "snow",
        Storm = "storm",
    }
}

/// A day, with the night before it. A figure is `null` where the forecast has none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct WeatherDay {
    pub date: NaiveDate,
    /// The coldest air of the night that ends on this day's morning.
    #[schema(required)]
    pub low_c: Option<f64>,
    /// The same at the ground in the open, which is colder on a clear, still night.
    #[schema(required)]
    pub ground_low_c: Option<f64>,
    #[schema(required)]
    pub high_c: Option<f64>,
    #[schema(required)]
    pub rain_mm: Option<f64>,
    /// What well-watered grass would lose to the air.
    #[schema(required)]
    pub evaporation_mm: Option<f64>,
    #[schema(required)]
    pub sky: Option<Sky>,
}

/// One hour of a forecast, by the spot's own clock.
pub struct Hour {
    pub time: NaiveDateTime,
    pub air_c: f64,
    pub cloud_percent: Option<f64>,
    pub wind_kmh: Option<f64>,
}

impl Hour {
    /// A sky or a wind that is not known is taken to be clear or still.
    fn ground_c(&self) -> f64 {
        let share = |value: Option<f64>, [whole, gone]: [f64; 2]| {
            ((gone - value.unwrap_or(0.0)) / (gone - whole)).clamp(0.0, 1.0)
        };
        self.air_c - GROUND_CHILL_C * share(self.cloud_percent, CLOUD_PERCENT) * share(self.wind_kmh, WIND_KMH)
    }
}

impl WeatherDay {
    /// Sets both lows from the hours of the night. If any is missing it may be the coldest, so the calendar day's low,
    /// which `low_c` holds until now, counts too. Without that, the low is known only if the hours show a frost.
    pub fn take_lows_from(&mut self, hours: &[Hour]) {
        let midnight = self.date.and_time(NaiveTime::MIN);
        let mut night =
            Vec::from_iter(hours.iter().filter(|hour| (midnight - EVENING..=midnight + MORNING).contains(&hour.time)));
        let days_low = self.low_c.map(|air_c| Hour { time: midnight, air_c, cloud_percent: None, wind_kmh: None });
        if night.len() < HOURS_OF_A_NIGHT {
            night.extend(&days_low);
            if days_low.is_none() && night.iter().all(|hour| hour.ground_c() > 0.0) {
                night.clear();
            }
        }
        self.low_c = night.iter().map(|hour| hour.air_c).reduce(f64::min);
        self.ground_low_c = night.iter().map(|hour| to_tenths(hour.ground_c())).reduce(f64::min);
    }
}

fn to_tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    pub fetched_at: DateTime<Utc>,
    /// How far the spot's clock is ahead of UTC.
    pub utc_offset_seconds: i32,
    /// The week that is past and the week to come, in order.
    pub days: Vec<WeatherDay>,
}

impl Forecast {
    pub fn is_old(&self, now: DateTime<Utc>) -> bool {
        now - self.fetched_at > OLD_AFTER
    }

    fn local_time(&self, now: DateTime<Utc>) -> NaiveDateTime {
        now.naive_utc() + TimeDelta::seconds(self.utc_offset_seconds.into())
    }

    /// The day that it is at the spot.
    pub fn today(&self, now: DateTime<Utc>) -> NaiveDate {
        self.local_time(now).date()
    }

    /// The day on which the first night that is not over yet ends.
    pub fn next_morning(&self, now: DateTime<Utc>) -> NaiveDate {
        (self.local_time(now) - MORNING + TimeDelta::days(1)).date()
    }

    pub fn days_from(&self, first: NaiveDate) -> &[WeatherDay] {
        &self.days[self.days.partition_point(|day| day.date < first)..]
    }
}
