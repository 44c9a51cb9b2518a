//! What goes where and when, by the rules and not from the model's memory.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Context, Name, Output, Result, Tool, arguments::When, resolve};
use crate::{
    agent::summary::as_data,
    domain::{ranking::RankedBed, succession::SuccessionRequest},
    service::succession::NextSeasonRequest,
};

const MOST_BEDS: usize = 6;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RankBeds {
    plant: Name,
    date: Option<When>,
}

impl Tool for RankBeds {
    const NAME: &'static str = "rank_beds";
    const DESCRIPTION: &'static str = "Where and when a plant should go: the beds, best first, with reasons.";
    const WRITES: bool = false;

    fn run(self, context: &Context) -> Result<Output> {
        let plant = resolve::plant(context, &self.plant)?;
        let ranking = context.service.rank_beds(context.actor, context.garden(), plant.id, context.day(self.date))?;
        let line = |bed: &RankedBed| {
            let reasons: Vec<_> = bed.reasons.iter().map(|reason| reason.text.as_str()).collect();
            json!({ "object": bed.object_name, "id": bed.object_id, "suitable": bed.suitable, "why": reasons.join(" ") })
        };
        let almanac = context.plan.almanac();
        let windows = almanac.windows(&plant, chrono::Datelike::year(&ranking.date));
        let windows: Value =
            windows.iter().map(|window| format!("{} {} to {}", window.kind, window.from, window.to)).collect();
        let beds: Value = ranking.beds.iter().take(MOST_BEDS).map(line).collect();
        let mut content = json!({ "plantOn": ranking.date, "beds": beds, "windows": windows });
        if almanac.season_at(ranking.date).is_none() {
            content["windows"] = "unknown: the garden's settings have no frost dates".into();
        }
        Ok(Output::found(format!("Compared the beds for {}.", plant.name), as_data(&content)))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SowSuccession {
    object: Name,
    plant: Name,
    every_weeks: u8,
    times: u8,
    count: Option<usize>,
    date: Option<When>,
}

impl Tool for SowSuccession {
    const NAME: &'static str = "sow_succession";
    const DESCRIPTION: &'static str = "Sow a crop several times, some weeks apart, in strips of one bed.";

    fn run(self, context: &Context) -> Result<Output> {
        let Self { every_weeks, times, count, .. } = self;
        let (date, plant_id) = (context.day(self.date), resolve::plant(context, &self.plant)?.id);
        let object = context.on(date, |plan, day| Ok(resolve::object(plan, &self.object, day)?.id))?;
        let seed_lot_id = context.seed_for(plant_id, date)?;
        let request = SuccessionRequest {
            plant_id,
            every_weeks,
            times,
            date,
            count,
            seed_lot_id,
            ..SuccessionRequest::default()
        };
        let written = context.service.sow_succession(context.actor, object, request)?;
        let warnings: Vec<_> = written.value.sowings.iter().flat_map(|sowing| sowing.warnings.clone()).collect();
        Ok(Output::written(&written, &warnings))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StartNextSeason {
    date: Option<When>,
}

impl Tool for StartNextSeason {
    const NAME: &'static str = "start_next_season";
    const DESCRIPTION: &'static str = "End all annuals in every bed. Perennials and overwintering crops stay.";

    fn run(self, context: &Context) -> Result<Output> {
        let request = NextSeasonRequest { date: context.day(self.date), ..NextSeasonRequest::default() };
        Ok(Output::written(&context.service.start_next_season(context.actor, context.garden(), request)?, &[]))
    }
}
