//! The line in the history for each thing that a change set can do.

use super::subjects::{
    harvest_amount, journal_excerpt, optional_place, place_name, plant_count, plants_in_object, seed_amount,
    table_imported,
};
use crate::{
    findings::change::{ChangeDetails, HarvestDetails},
    text::day,
    units::Units,
};

pub fn change_text(details: &ChangeDetails, units: Units) -> String {
    use ChangeDetails::*;
    match details {
        PlainText { text } => text.clone(),

        GardenRenamed { name } => format!("Renamed the garden to {name}"),
        GardenEnlarged { width_cm, height_cm } => {
            format!("Enlarged the garden to {}", units.size(*width_cm, *height_cm))
        }
        BackdropSet => "Set the background picture".to_owned(),
        BackdropRemoved => "Removed the background picture".to_owned(),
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
    }
}

/// "1.2 kg of Tomato from Long bed on 3 Aug 2027".
fn harvest_phrase(harvest: &HarvestDetails, units: Units) -> String {
    let place = optional_place("from", harvest.object_name.as_deref());
    format!("{}{place} on {}", harvest_amount(&harvest.amount, units), day(harvest.harvested_on))
}
