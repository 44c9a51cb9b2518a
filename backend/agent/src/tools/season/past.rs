//! The tool that says what grew where in earlier seasons.

use std::collections::{BTreeMap, BTreeSet};

use chrono::Datelike;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{
    escape::as_data,
    tools::{Context, Effect, Name, Output, Result, Tool, places},
};
use domain::{limits, text};

const MOST_LINES: usize = 30;
const MOST_CROPS_IN_A_LINE: usize = 8;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PastSeasons {
    object: Option<Name>,
    year: Option<i32>,
}

impl Tool for PastSeasons {
    const NAME: &'static str = "past_seasons";
    const DESCRIPTION: &'static str = "See what was planted in each bed, year by year.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let only_object = places::optional_object_id(context, self.object.as_ref(), None)?;
        context.with_plan_on(Some(limits::FIRST_DAY), |plan, _| {
            let mut crops: BTreeMap<_, BTreeSet<String>> = BTreeMap::new();
            for (planting, plant) in plan.plantings_with_plants() {
                let year = planting.planted_on.year();
                let is_asked_for = only_object.is_none_or(|id| id == planting.object_id)
                    && self.year.is_none_or(|asked| asked == year);
                if is_asked_for && planting.planted_on <= plan.today {
                    crops.entry((year, planting.object_id)).or_default().insert(plant.name.clone());
                }
            }
            let mut lines = Vec::new();
            for ((year, object_id), names) in crops.iter().rev().take(MOST_LINES) {
                let object = plan.objects.iter().find(|object| object.id == *object_id);
                let names = text::list(&Vec::from_iter(names.iter().cloned()), MOST_CROPS_IN_A_LINE);
                lines.push(format!("{year}, {}: {names}", object.map_or("", |object| &object.name)));
            }
            let content = json!({ "planted": lines, "more": crops.len() > MOST_LINES });
            Ok(Output::answer("Looked at past seasons.", as_data(&content)))
        })
    }
}
