//! The tool that sets what was picked of each crop beside what is expected of it.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{
    escape::as_data,
    tools::{Context, Effect, Name, Output, Result, Tool, resolve},
};
use domain::{records::harvest::HarvestFilter, text};
use service::records::{
    harvests,
    yields::{self, YieldsQuery},
};

const MOST_CROPS: usize = 25;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReadYields {
    plant: Option<Name>,
    /// Default: this year, with what was picked last year
    year: Option<i32>,
}

/// What all the plantings of one plant should give.
struct Expected {
    low_grams: f64,
    high_grams: f64,
    from: NaiveDate,
}

impl Tool for ReadYields {
    const NAME: &'static str = "read_yields";
    const DESCRIPTION: &'static str = "See how much of each crop was picked, and how much is expected.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let mut query = YieldsQuery { year: self.year.or(Some(context.plan.today.year())), ..YieldsQuery::default() };
        if let Some(name) = &self.plant {
            query.plant_id = Some(resolve::find_plant(context, name)?.id);
        }
        let expected = expected_lines(context, query)?;
        let year = query.year.unwrap_or_default();
        let mut content = json!({});
        if self.year.is_none() {
            content[format!("pickedIn{}", year - 1)] = picked_lines(context, query, year - 1)?.into();
        }
        content[format!("pickedIn{year}")] = picked_lines(context, query, year)?.into();
        content["more"] = (expected.len() > MOST_CROPS).into();
        content[format!("expectedIn{year}")] = expected.into_iter().take(MOST_CROPS).collect();
        Ok(Output::answer("Looked at the harvests and yields.", as_data(&content)))
    }
}

/// The plants that the message mentions come first, so that a long list doesn't leave them out.
fn expected_lines(context: &Context, query: YieldsQuery) -> Result<Vec<String>> {
    let units = context.plan.garden.garden.units;
    let mut by_plant: BTreeMap<(bool, String), Expected> = BTreeMap::new();
    for one in yields::yields(context.service, context.actor, context.garden(), query)? {
        let Some(grams) = one.expected_grams else { continue };
        let key = (!context.message.mentions(&one.plant_name), one.plant_name);
        let sum = by_plant.entry(key).or_insert(Expected { low_grams: 0.0, high_grams: 0.0, from: one.from });
        sum.low_grams += grams.low;
        sum.high_grams += grams.high;
    }
    let mut lines = Vec::new();
    for ((_, name), Expected { low_grams, high_grams, from }) in by_plant {
        let (low, high) = (units.weight(low_grams), units.weight(high_grams));
        lines.push(format!("{name}: {low} to {high}, from {}", text::day(from)));
    }
    Ok(lines)
}

fn picked_lines(context: &Context, query: YieldsQuery, year: i32) -> Result<Vec<String>> {
    let units = context.plan.garden.garden.units;
    let filter = HarvestFilter {
        from: NaiveDate::from_ymd_opt(year, 1, 1),
        to: NaiveDate::from_ymd_opt(year, 12, 31),
        plant_id: query.plant_id,
        object_id: None,
    };
    let mut totals = harvests::harvest_totals(context.service, context.actor, context.garden(), filter)?.by_crop;
    totals.sort_by_key(|total| !context.message.mentions(&total.label));
    let mut lines = Vec::new();
    for total in totals.iter().take(MOST_CROPS) {
        let mut amounts = Vec::new();
        if total.grams > 0.0 {
            amounts.push(units.weight(total.grams));
        }
        if total.count > 0 {
            amounts.push(format!("{} counted", total.count));
        }
        lines.push(format!("{}: {}", total.label, amounts.join(" and ")));
    }
    if totals.len() > MOST_CROPS {
        lines.push(format!("and {} more crops", totals.len() - MOST_CROPS));
    }
    Ok(lines)
}
