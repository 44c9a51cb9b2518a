//! Finding and adding kinds of plant.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Context, Output, Result, Tool};
use crate::{
    agent::summary::as_data,
    domain::{
        plant::{Category, Icon, NewPlant, Plant},
        text,
    },
};

const MOST_FOUND: usize = 6;

fn candidate(plant: &Plant) -> Value {
    let Plant { id, name, category, spacing_cm, days_to_maturity, .. } = plant;
    json!({ "id": id, "name": name, "category": category, "spacingCm": spacing_cm, "daysToMaturity": days_to_maturity })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FindPlant {
    query: String,
}

impl Tool for FindPlant {
    const NAME: &'static str = "find_plant";
    const DESCRIPTION: &'static str = "Search the plant catalog by name, for spacing and days to maturity.";
    const WRITES: bool = false;

    fn run(self, context: &Context) -> Result<Output> {
        let found = context.service.plants(context.actor, Some(context.garden()), Some(&self.query))?;
        let names: Vec<_> = found.iter().map(|plant| plant.name.clone()).collect();
        let summary = if names.is_empty() {
            "Found no such plant.".to_owned()
        } else {
            format!("Found {}.", text::list(&names, MOST_FOUND))
        };
        Ok(Output::found(
            summary,
            as_data(&json!({ "plants": found.iter().take(MOST_FOUND).map(candidate).collect::<Value>() })),
        ))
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
    const DESCRIPTION: &'static str = "Add a variety that the catalog lacks. This plants nothing.";

    fn run(self, context: &Context) -> Result<Output> {
        let Self { name, category, spacing_cm, color, icon, days_to_maturity, vendor, source_url } = self;
        // A second plant of the same name would make that name ambiguous from then on.
        let same = context.service.plants(context.actor, Some(context.garden()), Some(&name))?.into_iter().next();
        if let Some(plant) = same.filter(|plant| text::words(&plant.name) == text::words(&name)) {
            return Ok(Output::unchanged(format!("{} is in the catalog already.", plant.name)).with_id(plant.id));
        }
        let category = Some(category);
        let new = NewPlant {
            name,
            category,
            spacing_cm: Some(spacing_cm),
            color,
            icon,
            days_to_maturity,
            vendor,
            source_url,
            ..NewPlant::default()
        };
        let plant = context.service.create_plant(context.actor, new)?;
        Ok(Output::found(
            format!("Added {} to your plants.", plant.name),
            as_data(&json!({ "added": candidate(&plant) })),
        ))
    }
}
