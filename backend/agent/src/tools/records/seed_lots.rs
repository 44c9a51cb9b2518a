//! The tool that records seed that the user owns.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{
    escape::as_data,
    tools::{Context, Name, Output, Result, Tool, resolve},
};
use domain::{
    plan::garden::Role,
    records::seed::{NewSeedLot, SeedUnit},
    wording::subjects::seed_amount,
};
use service::records::seed_lots;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AddSeedLot {
    plant: Name,
    quantity: Option<f64>,
    unit: Option<SeedUnit>,
    seeds_per_unit: Option<f64>,
    vendor: Option<String>,
    packed_year: Option<i32>,
}

impl Tool for AddSeedLot {
    const NAME: &'static str = "add_seed_lot";
    const DESCRIPTION: &'static str = "Record seed that the user owns.";

    fn run(self, context: &Context) -> Result<Output> {
        let Self { plant, quantity, unit, seeds_per_unit, vendor, packed_year } = self;
        let plant_id = resolve::find_plant(context, &plant)?.id;
        let new = NewSeedLot { plant_id, quantity, unit, seeds_per_unit, vendor, packed_year, ..NewSeedLot::default() };
        if context.plan.garden.role >= Role::Editor {
            let written = seed_lots::add_seed_lot_in(context.service, context.actor, context.garden(), new)?;
            return Ok(Output::written(&written, &[]));
        }
        // A viewer's seed is their own, but they can't write to the garden's history.
        let view = seed_lots::create_seed_lot(context.service, context.actor, new)?;
        let seed = seed_amount(&view.plant_name, view.lot.quantity, view.lot.unit);
        let done = format!("Added {seed} to your seeds. Undo leaves it there.");
        Ok(Output::answer(done.clone(), as_data(&json!({ "done": done }))))
    }
}
