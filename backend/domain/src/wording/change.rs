//! The line in the history for each thing that a change set can do.

use chrono::NaiveDate;

use super::{
    conflict::{left_out_message, remark_message},
    subjects::{
        harvest_amount, journal_excerpt, optional_place, place_name, plant_count, plants_in_object, quoted,
        seed_amount, table_imported,
    },
};
use crate::{
    findings::change::{ChangeDetails, HarvestDetails, Reversal, ReversalDirection, TaskDetails},
    plan::cover::Cover,
    season::steps::Step,
    text::{counted, day},
    units::Units,
};

pub fn change_text(details: &ChangeDetails, units: Units) -> String {
    use ChangeDetails::*;
    match details {
        PlainText { text } => text.clone(),

        GardenRenamed { name } => format!("Renamed the garden to {name}"),
        GardenPlaced { town_name } => format!("Set the garden's place, in or near {town_name}"),
        WeatherSwitched { is_on } => format!("Switched the forecast {}", if *is_on { "on" } else { "off" }),
        GardenEnlarged { width_cm, height_cm } => {
            format!("Enlarged the garden to {}", units.size(*width_cm, *height_cm))
        }
        BackdropSet => "Set the background picture".to_owned(),
        BackdropRemoved => "Removed the background picture".to_owned(),
        WishListKept => "Saved the list of crops to grow".to_owned(),
        GardenChanged => "Changed the garden's settings".to_owned(),
        TableImported { planting_count, harvest_count } => table_imported(*planting_count, *harvest_count),

        ObjectAdded { object_name, width_cm, height_cm } => {
            format!("Added {object_name} ({})", units.size(*width_cm, *height_cm))
        }
        ObjectImported { object_name } => format!("Added {object_name}"),
        ObjectRenamed { object_name, old_name } => format!("Renamed {old_name} to {object_name}"),
        ObjectMoved { object_name } => format!("Moved {object_name}"),
        ObjectResized { object_name, width_cm, height_cm } => {
            format!("Resized {object_name} to {}", units.size(*width_cm, *height_cm))
        }
        ObjectReshaped { object_name } => format!("Reshaped {object_name}"),
        ObjectTurned { object_name, rotation_deg } => format!("Turned {object_name} to {}°", rotation_deg.round()),
        ObjectLocked { object_name } => format!("Locked {object_name}"),
        ObjectUnlocked { object_name } => format!("Unlocked {object_name}"),
        ObjectDismissalsChanged { object_name } => format!("Changed the warnings shown for {object_name}"),
        ObjectCovered { object_name, cover: None } => format!("Took the cover off {object_name}"),
        ObjectCovered { object_name, cover: Some(cover) } => {
            format!("Set the cover of {object_name}: {}", cover_name(*cover))
        }
        ObjectNotesChanged { object_name } => format!("Changed the notes of {object_name}"),
        ObjectTakenOut { object_name, removed_on } => format!("Took {object_name} out on {}", day(*removed_on)),
        ObjectPutBack { object_name } => format!("Put {object_name} back"),
        ObjectChanged { object_name } => format!("Changed {object_name}"),
        ObjectDeleted { object_name, planting_count: 0 } => format!("Deleted {object_name}"),
        ObjectDeleted { object_name, planting_count: 1 } => format!("Deleted {object_name} and its planting"),
        ObjectDeleted { object_name, planting_count } => {
            format!("Deleted {object_name} and its {planting_count} plantings")
        }

        Planted { plants, place, planted_on } => {
            format!("Planted {} in {} on {}", plant_count(plants), place_name(place), day(*planted_on))
        }
        Cleared { plants, place, removed_on } => {
            format!("Cleared {} from {} on {}", plant_count(plants), place_name(place), day(*removed_on))
        }
        Pulled { plants, object_name, removed_on } => {
            format!("Pulled {} from {object_name} on {}", plant_count(plants), day(*removed_on))
        }
        Unplanned { plants, place, planted_on } => {
            format!("Took {}, planned for {}, out of {}", plant_count(plants), day(*planted_on), place_name(place))
        }
        PlantingEnded { plants, object_name, removed_on } => {
            format!("Ended {} on {}", plants_in_object(plants, object_name), day(*removed_on))
        }
        PlantingMovedToObject { plants, object_name } => format!("Moved {} to {object_name}", plant_count(plants)),
        PlantingMovedWithinObject { plants, object_name } => format!("Moved {}", plants_in_object(plants, object_name)),
        PlantingStartSet { plants, object_name, planted_on } => {
            format!("Set {} to start on {}", plants_in_object(plants, object_name), day(*planted_on))
        }
        PlantingEndSet { plants, object_name, removed_on } => {
            format!("Set {} to end on {}", plants_in_object(plants, object_name), day(*removed_on))
        }
        PlantingDismissalsChanged { plants, object_name } => {
            format!("Changed the warnings shown for {}", plants_in_object(plants, object_name))
        }
        PlantingChanged { plants, object_name } => format!("Changed {}", plants_in_object(plants, object_name)),
        PlantingDeleted { plants, object_name } => format!("Deleted {} from {object_name}", plant_count(plants)),

        JournalEntryAdded { entry, object_name } => {
            format!("Noted {}{}", journal_excerpt(entry), optional_place("on", object_name.as_deref()))
        }
        JournalEntryChanged { entry, object_name } => {
            format!("Changed the note {}{}", journal_excerpt(entry), optional_place("on", object_name.as_deref()))
        }
        JournalEntryDeleted { entry } => format!("Deleted the note {}", journal_excerpt(entry)),
        HarvestLogged { harvest } => format!("Harvested {}", harvest_phrase(harvest, units)),
        HarvestChanged { harvest } => format!("Changed a harvest to {}", harvest_phrase(harvest, units)),
        HarvestDeleted { harvest } => format!("Deleted the harvest of {}", harvest_phrase(harvest, units)),
        SeedLotAdded { plant_name, quantity, unit } => {
            format!("Added {} to the seed box", seed_amount(plant_name, *quantity, *unit))
        }

        TaskAdded { task } => format!("Added {}", task_phrase(task)),
        TaskChanged { task } => format!("Changed {}", task_phrase(task)),
        TaskDeleted { task } => format!("Deleted {}", task_phrase(task)),
        TaskTicked { title, due_on } => format!("Ticked off {}", task_on_day(title, *due_on)),
        TaskUnticked { title, due_on } => format!("Unticked {}", task_on_day(title, *due_on)),
        StepTicked { step, plant_name, object_name, done_on, delay_days } => {
            let ticked = format!("Ticked off {} {plant_name} in {object_name} on {}", step_name(*step), day(*done_on));
            match delay_days {
                0 => ticked,
                _ => format!("{ticked}, which moves what follows by {}", counted(*delay_days, "day")),
            }
        }
        StepUnticked { step, plant_name, object_name } => {
            format!("Unticked {} {plant_name} in {object_name}", step_name(*step))
        }

        LeftOut { conflict } => left_out_message(conflict, units),
        CameBackIncomplete { remark } => remark_message(remark, units),
    }
}

/// "Undid: Moved Long bed". `original_text` is the line of the change that was undone or redone.
pub fn reversed_change_text(reversal: Reversal, original_text: &str) -> String {
    let did = match (reversal.direction, reversal.in_part) {
        (ReversalDirection::Undo, false) => "Undid",
        (ReversalDirection::Undo, true) => "Undid in part",
        (ReversalDirection::Redo, false) => "Redid",
        (ReversalDirection::Redo, true) => "Redid in part",
    };
    format!("{did}: {original_text}")
}

/// "1.2 kg of Tomato from Long bed on 3 Aug 2027".
fn harvest_phrase(harvest: &HarvestDetails, units: Units) -> String {
    let place = optional_place("from", harvest.object_name.as_deref());
    format!("{}{place} on {}", harvest_amount(&harvest.amount, units), day(harvest.harvested_on))
}

/// "the task “Water” in Long bed, due 3 Aug 2027".
fn task_phrase(task: &TaskDetails) -> String {
    let place = optional_place("in", task.object_name.as_deref());
    format!("the task {}{place}, due {}", quoted(&task.title), day(task.due_on))
}

/// "“Water”", or for one day of a repeating task, "“Water” for 3 Aug 2027".
fn task_on_day(title: &str, due_on: Option<NaiveDate>) -> String {
    match due_on {
        Some(due_on) => format!("{} for {}", quoted(title), day(due_on)),
        None => quoted(title),
    }
}

fn step_name(step: Step) -> &'static str {
    match step {
        Step::Sow => "sowing",
        Step::HardenOff => "hardening off",
        Step::Prune => "pruning",
        Step::Transplant => "planting out",
        Step::Harvest => "harvesting",
        Step::Clear => "clearing",
    }
}

fn cover_name(cover: Cover) -> &'static str {
    if cover == Cover::ColdFrame { "cold frame" } else { cover.as_str() }
}
