//! Planting and clearing a bed, or a region of one.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Context, Mistake, Name, Output, Result, Tool,
    arguments::{Length, When},
    resolve,
};
use crate::domain::{
    fill::{ClearRequest, FillRequest},
    layout::Layout,
    region::{Part, Region},
    succession::SuccessionRequest,
    text,
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Replant {
    object: Name,
    plant: Name,
    region: Option<Part>,
    date: Option<When>,
}

impl Tool for Replant {
    const NAME: &'static str = "replant";
    const DESCRIPTION: &'static str =
        "Change a bed to a different plant, or replace its crop: clears the bed and plants the new one.";

    fn run(self, context: &Context) -> Result<Output> {
        let date = context.day(self.date);
        let object = context.object(&self.object, date)?;
        let plant_id = resolve::plant(context, &self.plant)?.id;
        let seed_lot_id = context.seed_for(plant_id, date)?;
        let request = FillRequest {
            plant_id,
            region: self.region.map(Region::Part),
            date,
            seed_lot_id,
            ..FillRequest::default()
        };
        let written = context.service.replant(context.actor, object, request)?;
        Ok(Output::written(&written, &written.value.warnings))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FillRegion {
    object: Name,
    plant: Name,
    region: Option<Part>,
    layout: Option<Layout>,
    count: Option<usize>,
    spacing: Option<Length>,
    date: Option<When>,
    until: Option<When>,
    sowings: Option<u8>,
    weeks_apart: Option<u8>,
}

impl Tool for FillRegion {
    const NAME: &'static str = "fill_region";
    const DESCRIPTION: &'static str = r#"Plant or sow in a bed that has room. "region": "all" is the whole bed, "east" its east half, "se" a quarter."#;

    fn run(self, context: &Context) -> Result<Output> {
        let date = context.day(self.date);
        let object = context.object(&self.object, date)?;
        let plant_id = resolve::plant(context, &self.plant)?.id;
        let request = FillRequest {
            plant_id,
            region: self.region.map(Region::Part),
            layout: self.layout,
            spacing_cm: self.spacing.map(Length::cm),
            count: self.count,
            date,
            until: context.day(self.until),
            seed_lot_id: context.seed_for(plant_id, date)?,
            dry_run: None,
        };
        match (self.sowings.filter(|sowings| *sowings != 1), self.weeks_apart, request.until) {
            (None, None, _) => {
                let written = context.service.fill(context.actor, object, request)?;
                Ok(Output::written(&written, &written.value.warnings))
            }
            (Some(times), Some(every_weeks), None) => {
                let FillRequest { region, layout, spacing_cm, count, seed_lot_id, dry_run, .. } = request;
                let request = SuccessionRequest {
                    plant_id,
                    every_weeks,
                    times,
                    date,
                    region,
                    count,
                    layout,
                    spacing_cm,
                    seed_lot_id,
                    dry_run,
                };
                let written = context.service.sow_succession(context.actor, object, request)?;
                let warnings: Vec<_> =
                    written.value.sowings.iter().flat_map(|sowing| sowing.warnings.clone()).collect();
                Ok(Output::written(&written, &warnings))
            }
            _ => Err(Mistake("For a succession, give both sowings and weeksApart, and no until.".to_owned())),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClearObject {
    object: Name,
    plant: Option<Name>,
    region: Option<Part>,
    date: Option<When>,
}

impl Tool for ClearObject {
    const NAME: &'static str = "clear_object";
    const DESCRIPTION: &'static str = "Clear a bed: pull out its plants.";

    fn run(self, context: &Context) -> Result<Output> {
        context.on(context.day(self.date), |plan, day| {
            let object = resolve::object(plan, &self.object, day)?;
            let plant = self.plant.map(|name| resolve::plant_in(plan, object, &name)).transpose()?;
            let region = Region::Part(self.region.unwrap_or_default());
            let request =
                ClearRequest { date: Some(day), plant_id: plant.as_ref().map(|plant| plant.id), region: Some(region) };
            let written = context.service.clear(context.actor, object.id, request)?;
            if written.change_set.is_some() {
                return Ok(Output::written(&written, &[]));
            }
            let what = plant.map_or_else(|| "Nothing".to_owned(), |plant| format!("No {}", plant.name));
            Ok(Output::unchanged(format!("{what} is growing in {} on {}.", region.of(&object.name), text::day(day))))
        })
    }
}
