//! Adding, changing and deleting beds and other objects.

use super::{attached::Attached, plantings};
use crate::{
    Actor, Error, Result, Service, Written,
    access::{self, Target},
    edit::{Edit, edit_garden},
};
use domain::{
    ids::{GardenId, ObjectId},
    plan::{
        object::{GardenObject, NewObject, ObjectKind, ObjectPatch},
        placement,
    },
    text,
};

pub fn object(service: &Service, actor: Actor, id: ObjectId) -> Result<GardenObject> {
    service.store.read(|db| access::row(db, actor, id.0))
}

pub fn create_object(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    new: NewObject,
) -> Result<Written<GardenObject>> {
    edit_garden(service, actor, Target::Garden(garden), |edit| create(edit, new))
}

pub fn update_object(
    service: &Service,
    actor: Actor,
    id: ObjectId,
    patch: ObjectPatch,
) -> Result<Written<GardenObject>> {
    edit_garden(service, actor, Target::Object(id), |edit| update(edit, id, patch))
}

pub fn delete_object(service: &Service, actor: Actor, id: ObjectId) -> Result<Written<()>> {
    edit_garden(service, actor, Target::Object(id), |edit| delete(edit, id))
}

pub(crate) fn create(edit: &mut Edit, mut new: NewObject) -> Result<GardenObject> {
    let unplaced = new.x_cm.is_none() && new.y_cm.is_none();
    let (garden, today) = (edit.garden.clone(), edit.today);
    new.x_cm.get_or_insert(garden.width_cm / 2.0);
    new.y_cm.get_or_insert(garden.height_cm / 2.0);
    // Later objects lie on top, except that beds stand on the ground and paths, and under canopies.
    new.z_index.get_or_insert(match new.kind.unwrap_or_default() {
        ObjectKind::Ground => -2,
        ObjectKind::Path | ObjectKind::Structure => -1,
        ObjectKind::Bed | ObjectKind::Container => 0,
        ObjectKind::Tree => 1,
    });
    let has_height = new.elevation_cm.is_some();
    let mut object = GardenObject::new(garden.id, new)?;
    if !has_height {
        object.elevation_cm = object.usual_elevation_cm(garden.units);
    }
    let size = garden.units.size(object.width_cm, object.height_cm);
    if unplaced {
        let others = store::plan::objects::in_garden(edit.db(), garden.id, Some(today))?;
        let full = || {
            Error::conflict(
                "no_room",
                format!("The garden has no free spot of {size}. Make it smaller, or say where it goes."),
            )
        };
        [object.x_cm, object.y_cm] =
            placement::free_spot(&garden, &object, &others, &placement::ANY_GAP).ok_or_else(full)?;
    }
    let object = edit.ledger.insert(object)?;
    edit.check_limits()?;
    edit.note(format!("Added {} ({size})", object.name), object.id, None);
    Ok(object)
}

pub(crate) fn update(edit: &mut Edit, id: ObjectId, patch: ObjectPatch) -> Result<GardenObject> {
    let before: GardenObject = edit.get(id.0)?;
    let mut after = before.patched(patch)?;
    // A height that the gardener gave stays. One that came with the old kind makes way for the new kind's.
    let had_no_height_of_its_own = [0.0, before.usual_elevation_cm(edit.garden.units)].contains(&before.elevation_cm);
    if after.kind != before.kind && after.elevation_cm == before.elevation_cm && had_no_height_of_its_own {
        after.elevation_cm = after.usual_elevation_cm(edit.garden.units);
    }
    if after.locked && !after.lies_as(&before) {
        unlocked(&before)?;
    }
    let changed = edit.ledger.update(&before, &after)?;
    let (name, units) = (&after.name, edit.garden.units);
    let describe = |field: &String| match field.as_str() {
        "name" => format!("Renamed {} to {name}", before.name),
        "xCm" | "yCm" => format!("Moved {name}"),
        "widthCm" | "heightCm" => format!("Resized {name} to {}", units.size(after.width_cm, after.height_cm)),
        "shape" | "points" => format!("Reshaped {name}"),
        "rotationDeg" => format!("Turned {name} to {}°", after.rotation_deg.round()),
        "locked" => format!("{} {name}", if after.locked { "Locked" } else { "Unlocked" }),
        "dismissedChecks" => format!("Changed the warnings shown for {name}"),
        "notes" => format!("Changed the notes of {name}"),
        "removedOn" => {
            after.removed_on.map_or(format!("Put {name} back"), |day| format!("Took {name} out on {}", text::day(day)))
        }
        _ => format!("Changed {name}"),
    };
    let mut notes: Vec<_> = changed.iter().map(describe).collect();
    notes.dedup();
    notes.into_iter().for_each(|note| edit.note(note, id, None));
    Ok(after)
}

pub(crate) fn delete(edit: &mut Edit, id: ObjectId) -> Result<()> {
    let object: GardenObject = edit.get(id.0)?;
    unlocked(&object)?;
    let with = match delete_with_plantings(edit, &object)? {
        0 => String::new(),
        1 => " and its planting".to_owned(),
        count => format!(" and its {count} plantings"),
    };
    edit.note(format!("Deleted {}{with}", object.name), id, None);
    Ok(())
}

fn unlocked(object: &GardenObject) -> Result<()> {
    let refusal = || Error::conflict("locked", format!("{} is locked. Unlock it first.", object.name));
    (!object.locked).then_some(()).ok_or_else(refusal)
}

/// Returns how many plantings went with it. Its journal entries, harvests and tasks stay.
pub(crate) fn delete_with_plantings(edit: &mut Edit, object: &GardenObject) -> Result<usize> {
    let plantings = store::plan::plantings::in_object(edit.db(), object.id, None)?;
    for planting in &plantings {
        plantings::remove(edit, planting)?;
    }
    Attached::to_object(edit, object.id)?.detach_from_object(edit)?;
    edit.ledger.delete(object)?;
    Ok(plantings.len())
}
