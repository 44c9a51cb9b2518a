//! Planting and clearing a bed, or a region of one.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Context, Name, Output, Result, Tool,
    arguments::{Length, When},
    resolve,
};
use crate::domain::{
    fill::{ClearRequest, FillRequest},
    layout::Layout,
    region::{Part, Region},
    text,
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Replant {
    /// The bed: its name, its id, or what grows there
    object: Name,
    /// The new plant
    plant: Name,
    region: Option<Part>,
    /// YYYY-MM-DD
    date: Option<When>,
}

impl Tool for Replant {
    const NAME: &'static str = "replant";
    const DESCRIPTION: &'static str = "Change a bed to another plant: clears what grows there and plants the new one.";

    fn run(self, context: &Context) -> Result<Output> {
        let date = context.day(self.date);
        let object = context.on(date, |plan, day| Ok(resolve::object(plan, &self.object, day)?.id))?;
        let plant_id = resolve::plant(context, &self.plant)?.id;
        let request = FillRequest { plant_id, region: self.region.map(Region::Part), date, ..FillRequest::default() };
        let written = context.service.replant(context.actor, object, request)?;
        Ok(Output::written(&written, &written.value.warnings))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FillRegion {
    /// The bed
    object: Name,
    plant: Name,
    region: Option<Part>,
    layout: Option<Layout>,
    /// Number of plants; as many as fit if left out
    count: Option<usize>,
    spacing: Option<Length>,
    /// YYYY-MM-DD
    date: Option<When>,
    /// End day
    until: Option<When>,
}

impl Tool for FillRegion {
    const NAME: &'static str = "fill_region";
    const DESCRIPTION: &'static str = "Plant the free room of a bed, keeping what grows there. A region is a half or a quarter: \
        for peas in the north half and beets in the south-east corner, call once with north and once with se.";

    fn run(self, context: &Context) -> Result<Output> {
        let date = context.day(self.date);
        let object = context.on(date, |plan, day| Ok(resolve::object(plan, &self.object, day)?.id))?;
        let request = FillRequest {
            plant_id: resolve::plant(context, &self.plant)?.id,
            region: self.region.map(Region::Part),
            layout: self.layout,
            spacing_cm: self.spacing.map(Length::cm),
            count: self.count,
            date,
            until: context.day(self.until),
            dry_run: None,
        };
        let written = context.service.fill(context.actor, object, request)?;
        Ok(Output::written(&written, &written.value.warnings))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClearObject {
    /// The bed
    object: Name,
    /// Remove only this plant
    plant: Option<Name>,
    region: Option<Part>,
    /// YYYY-MM-DD
    date: Option<When>,
}

impl Tool for ClearObject {
    const NAME: &'static str = "clear_object";
    const DESCRIPTION: &'static str =
        "Remove plants from a bed (pull out, clear, empty) and plant nothing. The bed stays.";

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
