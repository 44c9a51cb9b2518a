//! The tool that records a harvest.

use std::collections::HashSet;

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::tools::{
    Context, Effect, Name, Output, Result, Tool,
    arguments::{Day, parse_grams},
    places, resolve,
};
use domain::{
    ids::{ObjectId, PlantId},
    plan::object::ObjectKind,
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
    date: Option<Day>,
}

impl Tool for LogHarvest {
    const NAME: &'static str = "log_harvest";
    const DESCRIPTION: &'static str = "Record what was picked or harvested.";
    const EFFECT: Effect = Effect::Adds;

    fn run(mut self, context: &Context) -> Result<Output> {
        context.check_crop_is_spoken_of(&self.plant)?;
        // Given only a weight or only a count, a model makes up the other.
        if let (Some(_), Some(count)) = (&self.weight, self.count)
            && context.message.is_about(&self.plant.text)
        {
            if !context.message.has_a_weight() {
                self.weight = None;
            } else if !context.message.has_count(count as usize) {
                self.count = None;
            }
        }
        let grams = match &self.weight {
            Some(weight) => Some(parse_grams(weight)?),
            None => None,
        };
        let harvested_on = context.harvest_day(self.date, &self.plant);
        let HarvestSource { plant_id, object_id } =
            context.with_plan_on(harvested_on, |plan, day| self.find_source(context, plan, day))?;
        let new = NewHarvest { plant_id, object_id, harvested_on, grams, count: self.count, notes: None };
        Ok(Output::written(&harvests::log_harvest(context.service, context.actor, context.garden(), new)?, &[]))
    }
}

struct HarvestSource {
    plant_id: PlantId,
    object_id: Option<ObjectId>,
}

impl LogHarvest {
    /// Fills in what the arguments leave open. If only one variety of tomato grows here, "tomatoes" means that one, and
    /// if they grow in only one bed, they came from that bed.
    fn find_source(&self, context: &Context, plan: &FullGarden, day: NaiveDate) -> Result<HarvestSource> {
        let mut named_object = None;
        if let Some(name) = &self.object {
            let object = places::find_object(context, plan, name, day)?;
            // Nothing is picked from a path or a shed, so that was filled in.
            if !matches!(object.kind, ObjectKind::Path | ObjectKind::Structure) {
                named_object = Some(object.id);
            }
        }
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
