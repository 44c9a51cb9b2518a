//! The tool that says where and when a plant should go, by the rules and not from the model's memory.

use chrono::Datelike;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    escape::as_data,
    tools::{Context, Effect, Name, Output, Result, Tool, arguments::Day, resolve},
};
use domain::season::{ranking::RankedBed, windows::Window};
use service::season::ranking;

const MOST_BEDS: usize = 6;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RankBeds {
    plant: Name,
    date: Option<Day>,
}

impl Tool for RankBeds {
    const NAME: &'static str = "rank_beds";
    const DESCRIPTION: &'static str = "Find where and when a plant should go.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let plant = resolve::find_plant(context, &self.plant)?;
        let ranking =
            ranking::rank_beds(context.service, context.actor, context.garden(), plant.id, context.day(self.date))?;
        let beds: Value = ranking.beds.iter().take(MOST_BEDS).map(bed_as_json).collect();
        let almanac = context.plan.almanac();
        let windows: Value = if almanac.climate().is_none() {
            "unknown: the garden's settings have no place and no frost dates".into()
        } else if let Some(unsuited) = almanac.unsuited(&plant) {
            format!("none. {}", unsuited.reason.message).into()
        } else {
            almanac.windows(&plant, ranking.date.year()).iter().map(window_in_words).collect()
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

fn window_in_words(window: &Window) -> String {
    let Window { kind, from, to, best_from, best_to, .. } = window;
    let mut words = format!("{kind} {from} to {to}");
    if (best_from, best_to) != (from, to) {
        words.push_str(&format!(", best {best_from} to {best_to}"));
    }
    words
}
