//! Judges a case of `pansy eval` by comparing the garden before and after, never by what the model said.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde_json::Value;

use super::case::{Case, Crop, Fields};
use domain::{
    page::PageRequest,
    plan::{object::GardenObject, region::Region},
    records::harvest::HarvestView,
    season::checks::PlantingWithPlant,
};
use service::{
    Actor, Service,
    plan::loading::FullGarden,
    records::{harvests, journal},
    season::tasks::{self, AgendaPeriod},
};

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
    faults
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
        if old_plantings != new_plantings {
            faults.push(format!("the plants of {} changed", old.name));
        }
        return faults;
    };
    let today = before.today;
    let day = case.on.unwrap_or(today);
    if let Some(fault) = crop_fault(new, &growing_on(&new_plantings, day), wanted_crops) {
        faults.push(fault);
    }
    if day > today && plant_names(&growing_on(&old_plantings, today)) != plant_names(&growing_on(&new_plantings, today))
    {
        faults.push(format!("what grows in {} today changed", old.name));
    }
    faults
}

/// A phrase for each journal entry, harvest and task in the garden. The wording of a note or a task is the model's
/// own, so it is left out.
pub fn describe_records(service: &Service, actor: Actor, plan: &FullGarden) -> service::Result<Vec<String>> {
    let garden = plan.garden.garden.id;
    let first_page = PageRequest::default();
    let mut records = Vec::new();

    let (entries, _next) = journal::journal(service, actor, garden, &Default::default(), &first_page)?;
    for entry in entries {
        let object = plan.objects.iter().find(|object| Some(object.id) == entry.object_id);
        records.push(format!("a note on {}", object.map_or("the garden", |object| &object.name)));
    }

    let (harvests, _next) = harvests::harvests(service, actor, garden, Default::default(), &first_page)?;
    for HarvestView { harvest, plant_name } in harvests {
        records.push(format!("{} g and {} of {plant_name}", harvest.grams.unwrap_or(0.0), harvest.count.unwrap_or(0)));
    }

    // The agenda lists a repeating task once for each repeat.
    let two_years = AgendaPeriod { from: None, to: Some(plan.today + chrono::Months::new(24)) };
    let agenda = tasks::agenda(service, actor, garden, two_years)?;
    let task_ids: BTreeSet<_> = agenda.iter().filter_map(|todo| todo.task_id).collect();
    for _ in task_ids {
        records.push("a task".to_owned());
    }
    Ok(records)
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
