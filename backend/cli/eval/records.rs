//! Describes the records of a garden of `pansy eval` in short phrases, so that a case can say which must be made.

use std::collections::HashSet;

use domain::{page::PageRequest, records::harvest::HarvestView};
use service::{
    Actor, Service,
    plan::loading::FullGarden,
    plants,
    records::{harvests, journal, seed_lots},
    season::tasks::{self, AgendaPeriod},
};

/// A phrase for each journal entry, harvest, own task, lot of seed and own plant. The wording of a note or a task is
/// the model's own, so it is left out.
pub fn describe(service: &Service, actor: Actor, plan: &FullGarden) -> service::Result<Vec<String>> {
    let garden = plan.garden.garden.id;
    let first_page = PageRequest::default();
    let object_name =
        |id| plan.objects.iter().find(|object| Some(object.id) == id).map_or("the garden", |object| &object.name);
    let mut records = Vec::new();

    let (entries, _next) = journal::journal(service, actor, garden, &Default::default(), &first_page)?;
    for entry in entries {
        records.push(format!("a note on {}, {}", object_name(entry.object_id), entry.observed_at));
    }

    let (harvests, _next) = harvests::harvests(service, actor, garden, Default::default(), &first_page)?;
    for HarvestView { harvest, plant_name } in harvests {
        let (grams, count) = (harvest.grams.unwrap_or(0.0).round(), harvest.count.unwrap_or(0));
        let source = object_name(harvest.object_id);
        records.push(format!("{grams} g and {count} of {plant_name}, {}, from {source}", harvest.harvested_on));
    }

    let two_years = AgendaPeriod { from: None, to: Some(plan.today + chrono::Months::new(24)) };
    let mut task_ids = HashSet::new();
    for todo in tasks::agenda(service, actor, garden, two_years)? {
        // The agenda lists a repeating task once for each repeat.
        if todo.task_id.is_some_and(|id| task_ids.insert(id)) {
            let how_often =
                todo.repeat.map_or("once".to_owned(), |repeat| format!("every {} {}", repeat.every, repeat.unit));
            let what = if todo.done { "a finished task" } else { "a task" };
            records.push(format!("{what}, {how_often}, {}", todo.due_on));
        }
    }

    for view in seed_lots::seed_lots(service, actor, None)? {
        records.push(format!("seed of {}, {} {}", view.plant_name, view.lot.quantity.unwrap_or(0.0), view.lot.unit));
    }
    let all_plants = plants::plants(service, actor, None, None)?;
    for plant in all_plants.iter().filter(|plant| !plant.is_built_in()) {
        let crop = all_plants.iter().find(|crop| crop.id == plant.crop()).unwrap_or(plant);
        records.push(format!("a variety of {}, {}", crop.name, plant.name));
    }
    Ok(records)
}

/// What is wrong, unless the records that are new are just those that are wanted.
pub fn fault(wanted: &[String], before: &[String], after: &[String]) -> Option<String> {
    let mut new = after.to_vec();
    for old in before {
        if let Some(position) = new.iter().position(|record| record == old) {
            new.remove(position);
        }
    }
    let has_all = wanted.iter().all(|start| new.iter().any(|record| record.starts_with(start)));
    if has_all && new.len() == wanted.len() {
        None
    } else {
        Some(format!("the new records are {new:?}, not {wanted:?}"))
    }
}
