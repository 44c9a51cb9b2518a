//! Records and lists the seed that the user owns.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{
    escape::as_data,
    tools::{Context, Effect, Name, Output, Result, Tool, resolve},
};
use domain::{
    plan::garden::Role,
    records::seed::{NewSeedLot, SeedLotView, SeedUnit},
    wording::subjects::seed_amount,
};
use service::records::seed_lots;

const MOST_LOTS: usize = 30;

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
    const DESCRIPTION: &'static str = "Record seed that the user has bought or owns.";
    const EFFECT: Effect = Effect::Adds;

    fn run(self, context: &Context) -> Result<Output> {
        let Self { plant, quantity, unit, seeds_per_unit, vendor, packed_year } = self;
        context.check_crop_is_spoken_of(&plant)?;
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
        Ok(Output::saved(done.clone(), as_data(&json!({ "done": done }))))
    }
}

pub fn seeds_owned(context: &Context) -> Result<Output> {
    let mut lots = seed_lots::seed_lots(context.service, context.actor, None)?;
    lots.sort_by_key(|view| !context.message.mentions(&view.plant_name));
    let lines = Vec::from_iter(lots.iter().take(MOST_LOTS).map(lot_in_words));
    Ok(Output::answer("Looked at your seeds.", as_data(&json!({ "count": lots.len(), "seeds": lines }))))
}

pub fn lot_in_words(view: &SeedLotView) -> String {
    let mut words = seed_amount(&view.plant_name, view.lot.quantity, view.lot.unit);
    if let Some(plants) = view.plants_left {
        words.push_str(&format!(", with enough left for {} plants", plants.max(0)));
    }
    if view.old { format!("{words} (old)") } else { words }
}
