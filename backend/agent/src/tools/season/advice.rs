//! The tool that says where and when a plant should go, by the rules and not from the model's memory.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    summary::as_data,
    tools::{Context, Name, Output, Result, Tool, arguments::When, resolve},
};
use domain::season::ranking::RankedBed;
use service::season::ranking;

const MOST_BEDS: usize = 6;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RankBeds {
    plant: Name,
    date: Option<When>,
}

impl Tool for RankBeds {
    const NAME: &'static str = "rank_beds";
    const DESCRIPTION: &'static str = "Find where and when a plant should go.";
    const WRITES: bool = false;

    fn run(self, context: &Context) -> Result<Output> {
        let plant = resolve::plant(context, &self.plant)?;
        let ranking =
            ranking::rank_beds(context.service, context.actor, context.garden(), plant.id, context.day(self.date))?;
        let line = |bed: &RankedBed| {
            let reasons: Vec<_> = bed.reasons.iter().map(|reason| reason.text.as_str()).collect();
            json!({ "object": bed.object_name, "id": bed.object_id, "suitable": bed.suitable, "why": reasons.join(" ") })
        };
        let almanac = context.plan.almanac();
        let windows = almanac.windows(&plant, chrono::Datelike::year(&ranking.date));
        let windows: Value =
            windows.iter().map(|window| format!("{} {} to {}", window.kind, window.from, window.to)).collect();
        let beds: Value = ranking.beds.iter().take(MOST_BEDS).map(line).collect();
        let mut content = json!({ "plantOn": ranking.date, "beds": beds, "more": ranking.beds.len() > MOST_BEDS, "windows": windows });
        if almanac.season_at(ranking.date).is_none() {
            content["windows"] = "unknown: the garden's settings have no frost dates".into();
        }
        Ok(Output::found(format!("Compared the beds for {}.", plant.name), as_data(&content)))
    }
}
