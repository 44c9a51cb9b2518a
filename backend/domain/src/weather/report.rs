//! All that a member is told of a garden's weather.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    alerts::{Alert, find_alerts},
    cold_spell::{TaskWarning, find_task_warnings},
    forecast::{Forecast, WeatherDay},
};
use crate::season::agenda::Agenda;

text_enum! {
    /// Only with `fresh` does having no alert mean that no harm is forecast, and only for days that have their figures.
    WeatherStatus {
        /// This server fetches no forecasts.
        Unavailable = "unavailable",
        /// The garden's `weather` is false.
        Off = "off",
        /// The garden has no latitude and longitude.
        NoPlace = "noPlace",
        /// No forecast has arrived yet.
        Waiting = "waiting",
        Fresh = "fresh",
        /// The forecast is over 12 hours old.
        Old = "old",
    }
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Weather {
    pub status: WeatherStatus,
    /// From today on, at most seven.
    pub days: Vec<WeatherDay>,
    pub alerts: Vec<Alert>,
    pub task_warnings: Vec<TaskWarning>,
    #[schema(required)]
    pub fetched_at: Option<DateTime<Utc>>,
    #[schema(required)]
    pub age_seconds: Option<i64>,
    /// Why the last fetch failed, if it did.
    #[schema(required)]
    pub problem: Option<String>,
}

impl Weather {
    pub fn without_forecast(status: WeatherStatus) -> Self {
        Self {
            status,
            days: Vec::new(),
            alerts: Vec::new(),
            task_warnings: Vec::new(),
            fetched_at: None,
            age_seconds: None,
            problem: None,
        }
    }

    pub fn from_forecast(forecast: &Forecast, agenda: &Agenda, now: DateTime<Utc>) -> Self {
        Self {
            status: if forecast.is_old(now) { WeatherStatus::Old } else { WeatherStatus::Fresh },
            days: forecast.days_from(forecast.today(now)).to_vec(),
            alerts: find_alerts(agenda, forecast, now),
            task_warnings: find_task_warnings(agenda, forecast),
            fetched_at: Some(forecast.fetched_at),
            age_seconds: Some((now - forecast.fetched_at).num_seconds().max(0)),
            problem: None,
        }
    }
}
