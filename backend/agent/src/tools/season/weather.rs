//! The tool that reads the forecast, with its alerts.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{
    escape::as_data,
    tools::{Context, Effect, Output, Result, Tool},
};
use domain::{weather::report::WeatherStatus, wording::weather::forecast_lines};
use service::season::weather;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReadWeather {}

impl Tool for ReadWeather {
    const NAME: &'static str = "read_weather";
    const DESCRIPTION: &'static str = "The week's forecast, and the plants that frost, heat or dry soil would harm.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let weather = weather::weather(context.service, context.actor, context.garden())?;
        let why_none = match weather.status {
            WeatherStatus::Unavailable => Some("This server fetches no forecasts."),
            WeatherStatus::Off => {
                Some("The forecast is off. The garden's owner can switch it on, on the page This week.")
            }
            WeatherStatus::NoPlace => Some("The garden has no place yet, so it has no forecast."),
            WeatherStatus::Waiting => Some("No forecast has arrived yet."),
            WeatherStatus::Fresh | WeatherStatus::Old => None,
        };
        if let Some(why) = why_none {
            let content = json!({ "unknown": format!("{why} So say that you can't tell what the weather will do.") });
            return Ok(Output::answer(why, as_data(&content)));
        }
        let mut alerts = Vec::new();
        for alert in &weather.alerts {
            let says = format!("{}. {}", alert.title, alert.message);
            alerts.push(json!({ "kind": alert.kind, "date": alert.date, "says": says }));
        }
        let mut tasks = Vec::new();
        for warning in &weather.task_warnings {
            tasks.push(json!({ "task": warning.key, "says": warning.message }));
        }
        let units = context.plan.garden.garden.units;
        let mut content = json!({
            "alerts": alerts,
            "tasksThatShouldWait": tasks,
            "days": forecast_lines(&weather.days, units),
            "hoursOld": weather.age_seconds.unwrap_or(0) / 3_600,
        });
        if weather.status == WeatherStatus::Old {
            content["warning"] = "This forecast is old. Say so, and never promise that there will be no frost.".into();
        }
        Ok(Output::answer("Read the forecast, from Open-Meteo.com.", as_data(&content)))
    }
}
