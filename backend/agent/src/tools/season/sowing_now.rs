//! Lists the food crops that can be sown or planted in the garden now.

use chrono::Datelike;
use serde_json::json;

use super::advice::NO_PLACE;
use crate::{
    escape::as_data,
    tools::{Context, Output, Result},
};
use domain::{
    plants::plant::{Category, Plant},
    season::windows::WindowKind,
    text,
};

const MOST_NAMED: usize = 14;

pub fn what_to_sow(context: &Context) -> Result<Output> {
    let almanac = context.plan.almanac();
    let today = context.plan.today;
    if almanac.climate().is_none() {
        return Ok(Output::answer("The garden has no place yet.", as_data(&json!({ "unknown": NO_PLACE }))));
    }
    let mut crops: Vec<&Plant> = context.plants()?.iter().filter(|plant| plant.is_food()).collect();
    crops.retain(|plant| plant.based_on_id.is_none());
    // Vegetables come first, and among them those that people grow most of.
    let ground_per_person = |plant: &Plant| plant.growing.plants_per_person.unwrap_or(0.0) * plant.spacing_cm.powi(2);
    crops.sort_by(|a, b| ground_per_person(b).total_cmp(&ground_per_person(a)));
    crops.sort_by_key(|plant| plant.category != Category::Vegetable);

    let (mut indoors, mut outdoors, mut planted_out) = (Vec::new(), Vec::new(), Vec::new());
    for plant in crops {
        for window in [almanac.windows(plant, today.year() - 1), almanac.windows(plant, today.year())].concat() {
            let list = match window.kind {
                WindowKind::SowIndoors => &mut indoors,
                WindowKind::SowOutdoors | WindowKind::SowAutumn => &mut outdoors,
                WindowKind::Transplant => &mut planted_out,
            };
            if (window.from..=window.to).contains(&today) && !list.contains(&plant.name) {
                list.push(plant.name.clone());
            }
        }
    }
    let named = |list: &[String]| if list.is_empty() { "nothing".to_owned() } else { text::list(list, MOST_NAMED) };
    let content =
        json!({ "sowIndoors": named(&indoors), "sowOutdoors": named(&outdoors), "plantOut": named(&planted_out) });
    Ok(Output::answer("Looked at what can be sown now.", as_data(&content)))
}
