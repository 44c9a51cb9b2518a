//! Judges a case of `pansy eval` by comparing the plan before and after, and by the facts in the reply.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde_json::Value;

use super::case::{Case, Crop, Fields, Plan};
use domain::{
    assistant::claims,
    plan::{object::GardenObject, planting::Planting, region::Region},
    plants::plant::Plant,
    season::checks::PlantingWithPlant,
};
use service::plan::loading::FullGarden;

/// A town's position may be given a little differently.
const NEAR_DEGREES: f64 = 0.3;

/// What is wrong with the last reply. `has_changed` says whether its turn changed anything.
pub fn reply_faults(case: &Case, reply: &str, has_changed: bool) -> Vec<String> {
    let mut faults = Vec::new();
    let lower_case = reply.to_lowercase();
    if reply.trim().is_empty() {
        faults.push("the reply is empty".to_owned());
    }
    if !has_changed && claims::claims_a_change(reply) && case.reply.is_empty() {
        faults.push("the reply claims a change that was not made".to_owned());
    }
    if reply.contains("{\"") {
        faults.push("the reply has raw JSON".to_owned());
    }
    for fact in &case.reply {
        if !fact.split('|').any(|spelling| lower_case.contains(&spelling.to_lowercase())) {
            faults.push(format!("the reply lacks {fact:?}"));
        }
    }
    faults
}

/// A sentence for each way in which the plan is not what the case asks for.
pub fn plan_faults(case: &Case, before: &FullGarden, after: &FullGarden) -> Vec<String> {
    let mut faults = Vec::new();
    for old in &before.objects {
        let new = after.objects.iter().find(|object| object.id == old.id);
        let wanted_fields = case.objects.get(&old.name);
        let must_be_gone = matches!(wanted_fields, Some(None));
        match new {
            None if must_be_gone => {}
            None => faults.push(format!("{} is gone", old.name)),
            Some(_) if must_be_gone => faults.push(format!("{} is still there", old.name)),
            Some(new) => {
                let mut expected = fields(old);
                if let Some(Some(changes)) = wanted_fields {
                    expected.extend(changes.clone());
                }
                faults.extend(wrong_fields(new, &expected));
                faults.extend(planting_faults(case, before, after, old, new));
            }
        }
    }

    let is_new = |object: &&GardenObject| before.objects.iter().all(|old| old.id != object.id);
    let added: Vec<&GardenObject> = after.objects.iter().filter(is_new).collect();
    match (&case.added, &added[..]) {
        (None, []) => {}
        (Some(expected), [object]) => faults.extend(wrong_fields(object, expected)),
        _ => faults.push(format!("{} objects were added", added.len())),
    }
    if let Some(plan) = &case.plan {
        faults.extend(season_faults(plan, before, after));
    }
    let position = |plan: &FullGarden| plan.garden.garden.position().map(|at| [at.latitude, at.longitude]);
    let is_in_its_place = match (case.place, position(after)) {
        (Some(wanted), Some(actual)) => (wanted[0] - actual[0]).hypot(wanted[1] - actual[1]) < NEAR_DEGREES,
        (Some(_), None) => false,
        (None, actual) => actual == position(before),
    };
    if !is_in_its_place {
        faults.push(format!("the garden is at {:?}", position(after)));
    }
    faults
}

fn season_faults(plan: &Plan, before: &FullGarden, after: &FullGarden) -> Vec<String> {
    let mut faults = Vec::new();
    let mut planted = after.plantings_with_plants();
    planted.retain(|(planting, _)| before.plantings.iter().all(|old| old.planting.id != planting.id));
    for name in &plan.plants {
        if !planted.iter().any(|(_, plant)| is_called(plant, name)) {
            faults.push(format!("no {name} was planned"));
        }
    }
    if plan.from.is_some_and(|from| planted.iter().any(|(planting, _)| planting.planted_on < from)) {
        faults.push("something goes in too early".to_owned());
    }
    let people = after.garden.garden.wish_list.as_ref().map(|wish_list| wish_list.people);
    if plan.people.is_some() && people != plan.people {
        faults.push(format!("the plan is for {people:?} people"));
    }
    faults
}

/// A type counts as its crop: "Bush tomato" is a "Tomato".
fn is_called(plant: &Plant, name: &str) -> bool {
    let (own, asked) = (plant.name.to_lowercase(), name.to_lowercase());
    own == asked || (plant.based_on_id.is_some() && own.contains(&asked))
}

/// What is wrong with the plants in one object. `old` and `new` are that object before and after.
fn planting_faults(
    case: &Case,
    before: &FullGarden,
    after: &FullGarden,
    old: &GardenObject,
    new: &GardenObject,
) -> Vec<String> {
    let old_plantings = plantings_in(before, old);
    let new_plantings = plantings_in(after, new);
    let mut faults = Vec::new();
    let Some(wanted_crops) = case.crops.get(&old.name) else {
        let only_gained = case.plan.is_some() && old_plantings.iter().all(|old| new_plantings.contains(old));
        if old_plantings != new_plantings && !only_gained {
            faults.push(format!("the plants of {} changed", old.name));
        }
        return faults;
    };
    let today = before.today;
    let day = case.on.unwrap_or(today);
    if let Some(fault) = crop_fault(new, &growing_on(&new_plantings, day), wanted_crops) {
        faults.push(fault);
    }
    let mut wanted_today = plant_names(&growing_on(&old_plantings, today));
    if case.cleared.contains(&old.name) {
        wanted_today.clear();
    }
    let growing_today = plant_names(&growing_on(&new_plantings, today));
    if day > today && growing_today != wanted_today {
        faults.push(format!("{} holds {growing_today:?} today", old.name));
    }
    faults
}

fn plantings_in<'a>(plan: &'a FullGarden, object: &GardenObject) -> Vec<PlantingWithPlant<'a>> {
    plan.plantings_with_plants().into_iter().filter(|(planting, _)| planting.object_id == object.id).collect()
}

fn growing_on<'a>(plantings: &[PlantingWithPlant<'a>], day: NaiveDate) -> Vec<PlantingWithPlant<'a>> {
    plantings.iter().copied().filter(|(planting, _)| planting.is_active(day)).collect()
}

fn plant_names(plantings: &[PlantingWithPlant]) -> BTreeSet<String> {
    plantings.iter().map(|(_, plant)| plant.name.to_lowercase()).collect()
}

/// The first way in which what grows in an object differs from the wanted crops.
fn crop_fault(object: &GardenObject, growing: &[PlantingWithPlant], wanted: &[Crop]) -> Option<String> {
    let expected: BTreeSet<_> = wanted.iter().map(|crop| crop.plant.to_lowercase()).collect();
    if plant_names(growing) != expected {
        return Some(format!("{} holds {:?}, not {expected:?}", object.name, plant_names(growing)));
    }
    for crop in wanted {
        let mut places = Vec::new();
        for (planting, plant) in growing {
            if plant.name.eq_ignore_ascii_case(&crop.plant) {
                places.extend(planting.places());
                let is_on_time = crop.planted.is_none_or(|[first, last]| (first..=last).contains(&planting.planted_on));
                let is_started_right = (crop.start.is_none() || crop.start == planting.start)
                    && (crop.sown_on.is_none() || crop.sown_on == planting.sown_on);
                if !is_on_time || !is_started_right {
                    let Planting { planted_on, start, sown_on, .. } = planting;
                    return Some(format!("{} goes in on {planted_on}, as {start:?}, sown on {sown_on:?}", crop.plant));
                }
            }
        }
        let area = Region::Part(crop.region).bounds(&object.outline().bounds());
        if !places.iter().all(|place| area.holds(*place)) {
            return Some(format!("{} is not only in the {} of {}", crop.plant, crop.region, object.name));
        }
        if let Some(count) = crop.count
            && count != places.len()
        {
            return Some(format!("{} has {} × {}, not {count}", object.name, places.len(), crop.plant));
        }
    }
    None
}

fn fields(object: &GardenObject) -> Fields {
    match serde_json::to_value(object) {
        Ok(Value::Object(fields)) => fields,
        _ => Fields::new(),
    }
}

fn wrong_fields(object: &GardenObject, expected: &Fields) -> Vec<String> {
    let actual_fields = Value::from(fields(object));
    let mut faults = Vec::new();
    for (field, wanted) in expected {
        let actual = &actual_fields[field];
        if !is_close_enough(actual, wanted) {
            faults.push(format!("{field} of {} is {actual}, not {wanted}", object.name));
        }
    }
    faults
}

/// A length may be off by a centimetre, and text may differ in case or end in a full stop.
fn is_close_enough(actual: &Value, wanted: &Value) -> bool {
    if let (Some(actual), Some(wanted)) = (actual.as_f64(), wanted.as_f64()) {
        return (actual - wanted).abs() <= 1.0;
    }
    if let (Some(actual), Some(wanted)) = (actual.as_str(), wanted.as_str()) {
        return actual.trim_end_matches('.').eq_ignore_ascii_case(wanted);
    }
    actual == wanted
}
