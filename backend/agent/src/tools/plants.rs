//! Finding and adding kinds of plant.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Context, Output, Result, Tool};
use crate::summary::as_data;
use domain::{
    files::tables::names::{PlantMatcher, PlantPool},
    plants::plant::{Category, Icon, NewPlant, Plant},
    records::seed::SeedLotView,
    text,
};
use service::{plants, records::seed_lots};

const MOST_FOUND: usize = 6;

fn candidate(plant: &Plant) -> Value {
    let Plant { id, name, category, spacing_cm, days_to_maturity, .. } = plant;
    json!({ "id": id, "name": name, "category": category, "spacingCm": spacing_cm, "daysToMaturity": days_to_maturity })
}

fn seed_left<'a>(lots: impl Iterator<Item = &'a SeedLotView>) -> String {
    let (counted, uncounted): (Vec<_>, Vec<_>) = lots.partition(|view| view.plants_left.is_some());
    let plants = counted.iter().filter_map(|view| view.plants_left).sum::<i64>().max(0);
    let is_old = counted.iter().chain(&uncounted).any(|view| view.old);
    let parts = [
        (!counted.is_empty()).then(|| format!("enough for {plants} plants")),
        (!uncounted.is_empty()).then(|| format!("{} that can't be counted", text::counted(uncounted.len(), "lot"))),
        is_old.then(|| "some of it old".to_owned()),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    if parts.is_empty() { "none".to_owned() } else { parts.join(", ") }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FindPlant {
    query: String,
}

impl Tool for FindPlant {
    const NAME: &'static str = "find_plant";
    const DESCRIPTION: &'static str = "Look up a plant and its seed left.";
    const WRITES: bool = false;

    fn run(self, context: &Context) -> Result<Output> {
        let found = plants::plants(context.service, context.actor, Some(context.garden()), Some(&self.query))?;
        let names: Vec<_> = found.iter().map(|plant| plant.name.clone()).collect();
        let summary = if names.is_empty() {
            "Found no such plant.".to_owned()
        } else {
            format!("Found {}.", text::list(&names, MOST_FOUND))
        };
        let lots = seed_lots::seed_lots(context.service, context.actor, None)?;
        // What the user has seed of is never cut off the list.
        let in_stock = |plant: &Plant| lots.iter().any(|view| view.lot.plant_id == plant.id);
        let shown = found.iter().enumerate().filter(|(place, plant)| *place < MOST_FOUND || in_stock(plant));
        let with_seed = |(_, plant): (_, &Plant)| {
            let mut line = candidate(plant);
            line["seedLeft"] = seed_left(lots.iter().filter(|view| view.lot.plant_id == plant.id)).into();
            line
        };
        let plants: Vec<_> = shown.take(3 * MOST_FOUND).map(with_seed).collect();
        Ok(Output::found(summary, as_data(&json!({ "plants": plants, "more": plants.len() < found.len() }))))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CreatePlant {
    name: String,
    category: Category,
    spacing_cm: f64,
    color: Option<String>,
    icon: Option<Icon>,
    days_to_maturity: Option<u16>,
    vendor: Option<String>,
    source_url: Option<String>,
}

impl Tool for CreatePlant {
    const NAME: &'static str = "create_plant";
    const DESCRIPTION: &'static str = "Add a variety to the catalog. Plants nothing.";

    fn run(self, context: &Context) -> Result<Output> {
        let Self { name, category, spacing_cm, color, icon, days_to_maturity, vendor, source_url } = self;
        // A second plant of the same name would make that name ambiguous from then on.
        let same =
            plants::plants(context.service, context.actor, Some(context.garden()), Some(&name))?.into_iter().next();
        if let Some(plant) = same.filter(|plant| text::words(&plant.name) == text::words(&name)) {
            return Ok(Output::unchanged(format!("{} is in the catalog already.", plant.name)).with_id(plant.id));
        }
        // "German Red Garlic" is a variety of garlic, and takes its family and seasons from it.
        let all = plants::plants(context.service, context.actor, Some(context.garden()), None)?;
        let mut matcher = PlantMatcher::new(PlantPool::new(context.actor.user(), all));
        let crop = matcher.find(&name, "").ok().map(|found| matcher.plants.get(found.id));
        let based_on_id = crop.filter(|crop| crop.category == category).map(Plant::crop).filter(|id| id.0 > 0);
        let category = Some(category);
        let new = NewPlant {
            name,
            based_on_id,
            category,
            spacing_cm: Some(spacing_cm),
            color,
            icon,
            days_to_maturity,
            vendor,
            source_url,
            ..NewPlant::default()
        };
        let plant = plants::create_plant(context.service, context.actor, new)?;
        Ok(Output::found(
            format!("Added {} to your plants.", plant.name),
            as_data(&json!({ "added": candidate(&plant) })),
        ))
    }
}
