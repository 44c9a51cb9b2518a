//! The tool that records a harvest.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::tools::{Context, Mistake, Name, Output, Result, Tool, arguments::When, places, resolve};
use domain::{files::tables::cells::amount::Amount, records::harvest::NewHarvest};
use service::records::harvests;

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
        let unreadable = || {
            Mistake("Bad arguments: weight: must be a weight with its unit, such as \"350 g\" or \"2 lb\".".to_owned())
        };
        let grams = self
            .weight
            .map(|weight| Amount::parse(&weight).and_then(Amount::grams).ok_or_else(unreadable))
            .transpose()?;
        let harvested_on = context.day(self.date);
        let (plant_id, object_id) = context.on(harvested_on, |plan, day| {
            let object = self.object.as_ref().map(|name| places::object(context, plan, name, day)).transpose()?;
            let asked = resolve::plant(context, &self.plant)?;
            // "Tomatoes" are those that grow here, if they are of one variety, and from their bed if there is only one.
            let mut growing = plan.patches();
            growing.retain(|(planting, plant)| {
                planting.is_active(day)
                    && [plant.id, plant.crop()].contains(&asked.id)
                    && object.is_none_or(|object| object.id == planting.object_id)
            });
            let (first, others) = (growing.first(), growing.iter());
            let plant = first.map(|patch| patch.1.id).filter(|id| others.clone().all(|patch| patch.1.id == *id));
            let bed =
                first.map(|patch| patch.0.object_id).filter(|id| others.clone().all(|patch| patch.0.object_id == *id));
            Ok((plant.unwrap_or(asked.id), object.map(|object| object.id).or(bed)))
        })?;
        let new = NewHarvest { plant_id, object_id, harvested_on, grams, count: self.count, notes: None };
        Ok(Output::written(&harvests::log_harvest(context.service, context.actor, context.garden(), new)?, &[]))
    }
}
