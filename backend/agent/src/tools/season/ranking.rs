//! The tool that says where and when a plant should go, by the rules and not from the model's memory.

use chrono::Datelike;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    escape::as_data,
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
        let plant = resolve::find_plant(context, &self.plant)?;
        let ranking =
            ranking::rank_beds(context.service, context.actor, context.garden(), plant.id, context.day(self.date))?;
        let beds: Value = ranking.beds.iter().take(MOST_BEDS).map(bed_as_json).collect();
        let almanac = context.plan.almanac();
        let windows: Value = if almanac.season_at(ranking.date).is_some() {
            let windows = almanac.windows(&plant, ranking.date.year());
            windows.iter().map(|window| format!("{} {} to {}", window.kind, window.from, window.to)).collect()
        } else {
            "unknown: the garden's settings have no frost dates".into()
        };
        let more = ranking.beds.len() > MOST_BEDS;
        let content = json!({ "plantOn": ranking.date, "beds": beds, "more": more, "windows": windows });
        Ok(Output::answer(format!("Compared the beds for {}.", plant.name), as_data(&content)))
    }
}

fn bed_as_json(bed: &RankedBed) -> Value {
    let reasons: Vec<_> = bed.reasons.iter().map(|reason| reason.text.as_str()).collect();
    json!({ "object": bed.object_name, "id": bed.object_id, "suitable": bed.suitable, "why": reasons.join(" ") })
}
