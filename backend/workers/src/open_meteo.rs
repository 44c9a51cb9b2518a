//! Fetches one spot's forecast from Open-Meteo's API, and reads its reply.

use std::ops::RangeInclusive;

use chrono::{DateTime, Days, NaiveDate, NaiveDateTime, Utc};
use serde::Deserialize;
use url::Url;

use crate::{
    failure::{Failure, SHORT_WAIT, within},
    http,
};
use domain::weather::forecast::{Forecast, Hour, Sky, Spot, WeatherDay};

const WHOM: &str = "the weather service";
/// A request for more than ten variables or fourteen days would count as several against the service's limits.
const PARAMETERS: [(&str, &str); 5] = [
    ("daily", "temperature_2m_min,temperature_2m_max,precipitation_sum,et0_fao_evapotranspiration,weather_code"),
    ("hourly", "temperature_2m,cloud_cover,wind_speed_10m"),
    ("past_days", "7"),
    ("forecast_days", "7"),
    ("timezone", "auto"),
];
const MOST_DAYS_FROM_TODAY: i64 = 7;
/// A figure outside these is a fault, and counts as missing.
const TEMPERATURES_C: RangeInclusive<f64> = -90.0..=60.0;
const AMOUNTS: RangeInclusive<f64> = 0.0..=2_000.0;

pub struct OpenMeteo {
    /// Its path ends in `/`.
    pub root: Url,
    pub key: Option<String>,
}

impl OpenMeteo {
    pub async fn fetch(&self, spot: &Spot) -> Result<Forecast, Failure> {
        match within(SHORT_WAIT, WHOM, http::send(WHOM, |client| client.get(self.url(spot)))).await {
            Ok(body) => Ok(read_forecast(&body, Utc::now())?),
            Err(mut failure) => {
                // Members are shown this, and a refusal may quote the key.
                if let Some(key) = &self.key {
                    failure.why = failure.why.replace(key, "…");
                }
                Err(failure)
            }
        }
    }

    fn url(&self, spot: &Spot) -> Url {
        let (latitude, longitude) = spot.latitude_and_longitude();
        let mut url = self.root.clone();
        url.set_path(&format!("{}v1/forecast", self.root.path()));
        url.query_pairs_mut()
            .extend_pairs([("latitude", latitude), ("longitude", longitude)])
            .extend_pairs(PARAMETERS)
            .extend_pairs(self.key.iter().map(|key| ("apikey", key)));
        url
    }
}

/// Each variable is a list that runs beside `time`, with `null` where the service has no figure.
type Column = Vec<Option<f64>>;

#[derive(Deserialize)]
struct Reply {
    utc_offset_seconds: i32,
    daily: Daily,
    #[serde(default)]
    hourly: Hourly,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Daily {
    time: Vec<NaiveDate>,
    temperature_2m_min: Column,
    temperature_2m_max: Column,
    precipitation_sum: Column,
    et0_fao_evapotranspiration: Column,
    weather_code: Column,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Hourly {
    time: Vec<String>,
    temperature_2m: Column,
    cloud_cover: Column,
    wind_speed_10m: Column,
}

fn figure(column: &Column, row: usize, possible: RangeInclusive<f64>) -> Option<f64> {
    column.get(row).copied().flatten().filter(|value| possible.contains(value))
}

fn read_forecast(body: &[u8], now: DateTime<Utc>) -> Result<Forecast, String> {
    let unreadable = || format!("{WHOM} sent something that is not a forecast");
    let Reply { utc_offset_seconds, daily, hourly } = serde_json::from_slice(body).map_err(|_| unreadable())?;
    let mut hours = Vec::new();
    for (row, time) in hourly.time.iter().enumerate() {
        let time = NaiveDateTime::parse_from_str(time, "%Y-%m-%dT%H:%M").map_err(|_| unreadable())?;
        if let Some(air_c) = figure(&hourly.temperature_2m, row, TEMPERATURES_C) {
            let cloud_percent = figure(&hourly.cloud_cover, row, AMOUNTS);
            hours.push(Hour { time, air_c, cloud_percent, wind_kmh: figure(&hourly.wind_speed_10m, row, AMOUNTS) });
        }
    }
    if !daily.time.is_sorted_by(|earlier, later| earlier < later) {
        return Err(unreadable());
    }

    let mut forecast = Forecast { fetched_at: now, utc_offset_seconds, days: Vec::new() };
    let today = forecast.today(now);
    for (row, &date) in daily.time.iter().enumerate() {
        if (date - today).num_days().abs() > MOST_DAYS_FROM_TODAY {
            continue;
        }
        let mut day = WeatherDay {
            date,
            low_c: figure(&daily.temperature_2m_min, row, TEMPERATURES_C),
            ground_low_c: None,
            high_c: figure(&daily.temperature_2m_max, row, TEMPERATURES_C),
            rain_mm: figure(&daily.precipitation_sum, row, AMOUNTS),
            evaporation_mm: figure(&daily.et0_fao_evapotranspiration, row, AMOUNTS),
            sky: figure(&daily.weather_code, row, AMOUNTS).and_then(sky),
        };
        day.take_lows_from(&hours);
        forecast.days.push(day);
    }
    // Such a forecast would look like a promise of no frost, and would replace one that said more.
    if !forecast.days.iter().any(|day| day.date == today + Days::new(1) && day.low_c.is_some()) {
        return Err(format!("{WHOM} sent no temperature for the coming night"));
    }
    Ok(forecast)
}

/// Reads one of the WMO's weather codes.
fn sky(code: f64) -> Option<Sky> {
    match code as u16 {
        0 | 1 => Some(Sky::Clear),
        2 => Some(Sky::PartlyCloudy),
        3 => Some(Sky::Cloudy),
        45 | 48 => Some(Sky::Fog),
        51..=67 | 80..=82 => Some(Sky::Rain),
        71..=77 | 85 | 86 => Some(Sky::Snow),
        95..=99 => Some(Sky::Storm),
        _ => None,
    }
}
