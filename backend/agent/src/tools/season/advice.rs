//! The tool that says when, where and how to grow a crop in this garden, from the catalog and the climate.

use chrono::Datelike;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    escape::as_data,
    tools::{Context, Effect, Name, Output, Result, Tool, resolve},
};
use domain::{
    plants::{growing::Start, plant::Plant},
    season::windows::{Window, WindowKind},
    text,
};
use service::{plants, season::ranking};

pub const NO_PLACE: &str = "The garden has no place yet, so its dates are not known. Which town is it in?";
const MOST_WINDOWS: usize = 4;
const MOST_BEDS: usize = 2;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GrowingAdvice {
    plant: Name,
}

impl Tool for GrowingAdvice {
    const NAME: &'static str = "growing_advice";
    const DESCRIPTION: &'static str = "Answer when to sow a crop here, where, how far apart, and how to grow it.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let plant = resolve::find_usual_plant(context, &self.plant)?;
        let mut content = facts_about(context, &plant)?;
        if let Some(notes) = plants::guide(context.service, context.actor, plant.id)?.notes {
            content["care"] = notes.into();
        }
        Ok(Output::answer(format!("Looked up how to grow {}.", plant.name), as_data(&content)))
    }
}

/// A plant's dates, figures and best beds in this garden.
fn facts_about(context: &Context, plant: &Plant) -> Result<Value> {
    let units = context.plan.garden.garden.units;
    let mut facts = json!({
        "plant": plant.name,
        "when": dates_in_words(context, plant),
        "spacing": format!("{} apart", units.spacing(plant.spacing_cm)),
    });
    if let Some(depth) = plant.growing.depth_cm {
        facts["depth"] = if depth == 0.0 { "on the surface".to_owned() } else { units.spacing(depth) }.into();
    }
    if let Some(sun) = plant.sun {
        facts["sun"] = format!("{} hours a day", sun.hours()).into();
    }
    facts["bestBeds"] = best_beds(context, plant)?.into();
    Ok(facts)
}

pub fn best_beds(context: &Context, plant: &Plant) -> Result<Vec<String>> {
    let ranking = ranking::rank_beds(context.service, context.actor, context.garden(), plant.id, None)?;
    let suitable = ranking.beds.into_iter().filter(|bed| bed.suitable).take(MOST_BEDS);
    Ok(Vec::from_iter(suitable.map(|bed| bed.object_name)))
}

pub fn dates_in_words(context: &Context, plant: &Plant) -> String {
    let almanac = context.plan.almanac();
    let today = context.plan.today;
    if almanac.climate().is_none() {
        return NO_PLACE.to_owned();
    }
    if let Some(unsuited) = almanac.unsuited(plant) {
        return format!("Never in the open here. {}", unsuited.reason.message);
    }
    let mut windows = Vec::new();
    for year in today.year() - 1..=today.year() + 1 {
        windows.extend(almanac.windows(plant, year));
    }
    // Each window comes once: the one that is open, or else the next.
    windows.retain(|window| window.to >= today && window.to < today + chrono::Months::new(12));
    windows.sort_by_key(|window| window.from);
    let sentences: Vec<_> = windows.iter().take(MOST_WINDOWS).map(window_in_words).collect();
    sentences.join(" ")
}

fn window_in_words(window: &Window) -> String {
    let action = match (window.kind, window.start) {
        (WindowKind::SowIndoors, _) => "Sow indoors",
        (WindowKind::Transplant, _) => "Plant out",
        (_, Start::Direct) => "Sow outdoors",
        _ => "Plant",
    };
    let mut words = format!("{action} from {} to {}", text::day(window.from), text::day(window.to));
    if let Some(day) = window.harvest_from {
        words.push_str(&format!(", to pick from {}", day.format("%B")));
    }
    words + "."
}
