//! The tools that look up kinds of plant, and add new ones to the user's catalog.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Context, Effect, Mistake, Name, Output, Result, Tool, resolve};
use crate::escape::as_data;
use domain::{
    files::tables::names::{PlantMatcher, PlantPool},
    ids::PlantId,
    plants::plant::{Category, Icon, NewPlant, Plant},
    records::seed::SeedLotView,
    text,
};
use service::{plants, records::seed_lots};

/// How many plants a search lists. Plants that the user has seed of are listed beyond that, up to `MOST_WITH_SEED`.
const MOST_FOUND: usize = 6;
const MOST_WITH_SEED: usize = 18;

fn plant_as_json(plant: &Plant) -> Value {
    let Plant { id, name, category, spacing_cm, days_to_maturity, .. } = plant;
    json!({ "id": id, "name": name, "category": category, "spacingCm": spacing_cm, "daysToMaturity": days_to_maturity })
}

/// How much seed is left in a plant's lots, in words.
fn seed_left(lots: &[&SeedLotView]) -> String {
    let counts: Vec<i64> = lots.iter().filter_map(|view| view.plants_left).collect();
    let uncounted_lots = lots.len() - counts.len();
    let mut parts = Vec::new();
    if !counts.is_empty() {
        parts.push(format!("enough for {} plants", counts.iter().sum::<i64>().max(0)));
    }
    if uncounted_lots > 0 {
        parts.push(format!("{} that can't be counted", text::counted(uncounted_lots, "lot")));
    }
    if lots.iter().any(|view| view.old) {
        parts.push("some of it old".to_owned());
    }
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
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let found = plants::plants(context.service, context.actor, Some(context.garden()), Some(&self.query))?;
        let names: Vec<_> = found.iter().map(|plant| plant.name.clone()).collect();
        let summary = if names.is_empty() {
            "Found no such plant.".to_owned()
        } else {
            format!("Found {}.", text::list(&names, MOST_FOUND))
        };
        let lots = seed_lots::seed_lots(context.service, context.actor, None)?;
        let mut listed = Vec::new();
        for (rank, plant) in found.iter().enumerate() {
            let its_lots: Vec<_> = lots.iter().filter(|view| view.lot.plant_id == plant.id).collect();
            if rank < MOST_FOUND || !its_lots.is_empty() {
                let mut entry = plant_as_json(plant);
                entry["seedLeft"] = seed_left(&its_lots).into();
                listed.push(entry);
            }
            if listed.len() == MOST_WITH_SEED {
                break;
            }
        }
        Ok(Output::answer(summary, as_data(&json!({ "plants": listed, "more": listed.len() < found.len() }))))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CreatePlant {
    name: String,
    /// The crop, whose figures it takes
    variety_of: Option<Name>,
    category: Option<Category>,
    spacing_cm: Option<f64>,
    color: Option<String>,
    icon: Option<Icon>,
    days_to_maturity: Option<u16>,
    vendor: Option<String>,
    source_url: Option<String>,
}

impl Tool for CreatePlant {
    const NAME: &'static str = "create_plant";
    const TAKES_CENTIMETRES: bool = true;
    const DESCRIPTION: &'static str = "Add a named variety to the catalog. Plants nothing.";
    const EFFECT: Effect = Effect::Adds;

    fn run(self, context: &Context) -> Result<Output> {
        let Self { name, variety_of, category, spacing_cm, color, icon, days_to_maturity, vendor, source_url } = self;
        // A second plant of the same name would make that name ambiguous from then on.
        let similar = plants::plants(context.service, context.actor, Some(context.garden()), Some(&name))?;
        if let Some(plant) = similar.first()
            && text::words(&plant.name) == text::words(&name)
        {
            return Ok(Output::unchanged(format!("{} is in the catalog already.", plant.name)).with_id(plant.id));
        }
        let based_on_id = match &variety_of {
            Some(crop) => Some(resolve::find_plant(context, crop)?.id),
            None => crop_named_in(context, &name, category)?,
        };
        if based_on_id.is_none() && spacing_cm.is_none() {
            let advice =
                "Call create_plant again with varietyOf, or for a new kind of crop with category and spacingCm.";
            return Err(Mistake::new(format!("It is not known which crop {name} is.\n{advice}")));
        }
        let new = NewPlant {
            name,
            based_on_id,
            category,
            spacing_cm,
            color,
            icon,
            days_to_maturity,
            vendor,
            source_url,
            ..NewPlant::default()
        };
        let plant = plants::create_plant(context.service, context.actor, new)?;
        Ok(Output::saved(
            format!("Added {} to your plants.", plant.name),
            as_data(&json!({ "added": plant_as_json(&plant) })),
        ))
    }
}

/// The crop that a new plant is a variety of, going by its name. "German Red Garlic" is a variety of garlic, and takes
/// its family and seasons from it.
fn crop_named_in(context: &Context, name: &str, category: Option<Category>) -> Result<Option<PlantId>> {
    let mut matcher = PlantMatcher::new(PlantPool::new(context.actor.user(), context.plants()?.to_vec()));
    let Ok(found) = matcher.find(name, "") else { return Ok(None) };
    let plant = matcher.plants.get(found.id);
    // The matcher may make up a plant for an import to add. Such a plant's id is not above 0.
    let is_stored = plant.crop().0 > 0;
    if category.is_none_or(|category| category == plant.category) && is_stored {
        Ok(Some(plant.crop()))
    } else {
        Ok(None)
    }
}
