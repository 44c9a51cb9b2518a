//! Judges a case on the garden's final state alone, never on what the model said.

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

pub fn faults(case: &Case, before: &FullGarden, after: &FullGarden) -> Vec<String> {
    let mut faults = Vec::new();
    let day = case.on.unwrap_or(before.today);
    for was in &before.objects {
        let (name, wanted) = (&was.name, case.objects.get(&was.name));
        let is = match (after.objects.iter().find(|object| object.id == was.id), wanted) {
            (None, Some(None)) => continue,
            (Some(is), None | Some(Some(_))) => is,
            (is, _) => {
                faults.push(format!("{name} is {}", if is.is_some() { "still there" } else { "gone" }));
                continue;
            }
        };
        let mut expected = fields(was);
        expected.extend(wanted.cloned().flatten().unwrap_or_default());
        faults.extend(differences(is, &expected));

        let (had, has) = (patches(before, was), patches(after, is));
        match case.crops.get(name) {
            None if had != has => faults.push(format!("the plants of {name} changed")),
            None => {}
            Some(crops) => {
                faults.extend(wrong_crops(is, &active(&has, day), crops));
                if day > before.today && names(&active(&had, before.today)) != names(&active(&has, before.today)) {
                    faults.push(format!("what grows in {name} today changed"));
                }
            }
        }
    }
    let added: Vec<_> =
        after.objects.iter().filter(|object| before.objects.iter().all(|old| old.id != object.id)).collect();
    match (&case.added, &added[..]) {
        (None, []) => {}
        (Some(expected), [one]) => faults.extend(differences(one, expected)),
        _ => faults.push(format!("{} objects were added", added.len())),
    }
    faults
}

/// What a garden holds beside its plan. The wording of a note or a task is the model's own, so it is left out.
pub fn records(service: &Service, actor: Actor, plan: &FullGarden) -> service::Result<Vec<String>> {
    let (garden, all) = (&plan.garden.garden, &PageRequest::default());
    let place =
        |id| plan.objects.iter().find(|object| Some(object.id) == id).map_or("the garden", |object| &object.name);
    let notes = journal::journal(service, actor, garden.id, &Default::default(), all)?.0;
    let harvests = harvests::harvests(service, actor, garden.id, Default::default(), all)?.0;
    let ahead = AgendaPeriod { from: None, to: Some(plan.today + chrono::Months::new(24)) };
    let tasks: BTreeSet<_> =
        tasks::agenda(service, actor, garden.id, ahead)?.iter().filter_map(|todo| todo.task_id).collect();
    let picked = |HarvestView { harvest, plant_name }: &HarvestView| {
        format!("{} g and {} of {plant_name}", harvest.grams.unwrap_or(0.0), harvest.count.unwrap_or(0))
    };
    let notes = notes.iter().map(|entry| format!("a note on {}", place(entry.object_id)));
    Ok(notes.chain(harvests.iter().map(picked)).chain(tasks.iter().map(|_| "a task".to_owned())).collect())
}

fn patches<'a>(plan: &'a FullGarden, object: &GardenObject) -> Vec<PlantingWithPlant<'a>> {
    plan.patches().into_iter().filter(|(planting, _)| planting.object_id == object.id).collect()
}

fn active<'a>(patches: &[PlantingWithPlant<'a>], day: NaiveDate) -> Vec<PlantingWithPlant<'a>> {
    patches.iter().copied().filter(|(planting, _)| planting.is_active(day)).collect()
}

fn names(patches: &[PlantingWithPlant]) -> BTreeSet<String> {
    patches.iter().map(|(_, plant)| plant.name.to_lowercase()).collect()
}

fn wrong_crops(object: &GardenObject, growing: &[PlantingWithPlant], wanted: &[Crop]) -> Option<String> {
    let expected: BTreeSet<_> = wanted.iter().map(|crop| crop.plant.to_lowercase()).collect();
    if names(growing) != expected {
        return Some(format!("{} holds {:?}, not {expected:?}", object.name, names(growing)));
    }
    wanted.iter().find_map(|crop| {
        let area = Region::Part(crop.region).bounds(&object.outline().bounds());
        let own = growing.iter().filter(|(_, plant)| plant.name.eq_ignore_ascii_case(&crop.plant));
        let places: Vec<_> = own.flat_map(|(planting, _)| planting.places()).collect();
        if !places.iter().all(|place| area.holds(*place)) {
            return Some(format!("{} is not only in the {} of {}", crop.plant, crop.region, object.name));
        }
        crop.count
            .filter(|count| *count != places.len())
            .map(|count| format!("{} has {} × {}, not {count}", object.name, places.len(), crop.plant))
    })
}

fn fields(object: &GardenObject) -> Fields {
    serde_json::to_value(object).ok().and_then(|value| value.as_object().cloned()).unwrap_or_default()
}

/// Lengths may be off by a centimetre, and text may differ in case or end in a full stop.
fn differences(object: &GardenObject, expected: &Fields) -> Vec<String> {
    let actual = Value::from(fields(object));
    let same = |is: &Value, wanted: &Value| match (is, wanted) {
        (Value::Number(is), Value::Number(wanted)) => {
            is.as_f64().zip(wanted.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= 1.0)
        }
        (Value::String(is), Value::String(wanted)) => is.trim_end_matches('.').eq_ignore_ascii_case(wanted),
        _ => is == wanted,
    };
    let wrong = expected.iter().filter(|(field, wanted)| !same(&actual[field], wanted));
    wrong.map(|(field, wanted)| format!("{field} of {} is {}, not {wanted}", object.name, actual[field])).collect()
}
