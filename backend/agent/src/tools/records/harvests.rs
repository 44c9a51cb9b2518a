//! The tool that records a harvest.

use std::collections::HashSet;

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::tools::{Context, Mistake, Name, Output, Result, Tool, arguments::When, places, resolve};
use domain::{
    files::tables::cells::amount::Amount,
    ids::{ObjectId, PlantId},
    records::harvest::NewHarvest,
};
use service::{plan::loading::FullGarden, records::harvests};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LogHarvest {
    plant: Name,
    /// With its unit
    weight: Option<String>,
    count: Option<u32>,
    object: Option<Name>,
    date: Option<When>,
}

impl Tool for LogHarvest {
    const NAME: &'static str = "log_harvest";
    const DESCRIPTION: &'static str = "Record what was picked.";

    fn run(self, context: &Context) -> Result<Output> {
        let grams = match &self.weight {
            Some(weight) => Some(parse_grams(weight)?),
            None => None,
        };
        let harvested_on = context.day(self.date);
        let HarvestSource { plant_id, object_id } =
            context.with_plan_on(harvested_on, |plan, day| self.find_source(context, plan, day))?;
        let new = NewHarvest { plant_id, object_id, harvested_on, grams, count: self.count, notes: None };
        Ok(Output::written(&harvests::log_harvest(context.service, context.actor, context.garden(), new)?, &[]))
    }
}

fn parse_grams(weight: &str) -> Result<f64> {
    Amount::parse(weight).and_then(Amount::grams).ok_or_else(|| {
        Mistake::new("Bad arguments: weight: must be a weight with its unit, such as \"350 g\" or \"2 lb\".")
    })
}

struct HarvestSource {
    plant_id: PlantId,
    object_id: Option<ObjectId>,
}

impl LogHarvest {
    /// Fills in what the arguments leave open. If only one variety of tomato grows here, "tomatoes" means that one, and
    /// if they grow in only one bed, they came from that bed.
    fn find_source(&self, context: &Context, plan: &FullGarden, day: NaiveDate) -> Result<HarvestSource> {
        let named_object = match &self.object {
            Some(name) => Some(places::find_object(context, plan, name, day)?.id),
            None => None,
        };
        let named_plant = resolve::find_plant(context, &self.plant)?.id;

        let mut varieties = HashSet::new();
        let mut objects = HashSet::new();
        for (planting, plant) in plan.plantings_with_plants() {
            let is_named_plant = plant.id == named_plant || plant.crop() == named_plant;
            let is_in_named_object = named_object.is_none_or(|object| object == planting.object_id);
            if planting.is_active(day) && is_named_plant && is_in_named_object {
                varieties.insert(plant.id);
                objects.insert(planting.object_id);
            }
        }
        Ok(HarvestSource {
            plant_id: sole_item(varieties).unwrap_or(named_plant),
            object_id: named_object.or(sole_item(objects)),
        })
    }
}

fn sole_item<T>(items: HashSet<T>) -> Option<T> {
    if items.len() == 1 { items.into_iter().next() } else { None }
}
