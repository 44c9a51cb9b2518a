//! Placing, changing and deleting single plantings.

use std::cell::LazyCell;

use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use super::attached::Attached;
use crate::{
    Actor, Error, Result, Service, Written,
    access::{self, Target},
    edit::{Edit, edit_garden},
    plan::seed_stock,
    plants,
};
use domain::{
    ids::{ObjectId, PlantingId},
    invalid::Invalid,
    plan::{
        fill,
        ground::{Obstacles, Span},
        object::GardenObject,
        planting::{NewPlanting, Planting, PlantingPatch, PlantingView},
    },
    plants::plant::Plant,
    season::calendar::Almanac,
    text,
};
use store::history::ledger::Entity;

/// The planting that a fill made.
#[derive(Debug, Serialize, ToSchema)]
pub struct Filled {
    #[serde(flatten)]
    pub planting: PlantingView,
    /// Such as being out of season, having ended last season's annuals, or what the checks say of it.
    pub warnings: Vec<String>,
}

pub fn planting(service: &Service, actor: Actor, id: PlantingId) -> Result<PlantingView> {
    service.store.read(|db| {
        let garden = access::to_read(db, actor, Target::Planting(id))?.0.garden;
        let planting = Planting::load(db, id.0)?.ok_or(Error::NotFound("planting"))?;
        let plant = plants::get(db, planting.plant_id)?;
        Ok(planting.view(&plant, Almanac::for_garden(&garden, garden.today(service.now()))))
    })
}

pub fn create_planting(
    service: &Service,
    actor: Actor,
    object: ObjectId,
    new: NewPlanting,
) -> Result<Written<PlantingView>> {
    edit_garden(service, actor, Target::Object(object), |edit| Ok(create(edit, object, new)?.planting))
}

pub fn update_planting(
    service: &Service,
    actor: Actor,
    id: PlantingId,
    patch: PlantingPatch,
) -> Result<Written<PlantingView>> {
    edit_garden(service, actor, Target::Planting(id), |edit| update(edit, id, patch))
}

pub fn delete_planting(service: &Service, actor: Actor, id: PlantingId) -> Result<Written<()>> {
    edit_garden(service, actor, Target::Planting(id), |edit| delete(edit, id))
}

/// Deletes a planting together with the plants that were pulled from it.
pub fn delete_patch(service: &Service, actor: Actor, id: PlantingId) -> Result<Written<()>> {
    edit_garden(service, actor, Target::Planting(id), |edit| {
        let planting: Planting = edit.get(id.0)?;
        for piece in other_pieces(edit, &planting)? {
            delete(edit, piece.id)?;
        }
        delete(edit, id)
    })
}

pub(crate) fn create(edit: &mut Edit, object: ObjectId, mut new: NewPlanting) -> Result<Filled> {
    let object: GardenObject = edit.get(object.0)?;
    let plant = plants::to_plant(edit, new.plant_id)?;
    if let Some(id) = new.split_from_id {
        let elsewhere = || Invalid::field("splitFromId", "is not a planting of this garden");
        new.split_from_id = Some(edit.find::<Planting>(id.0)?.ok_or_else(elsewhere)?.patch_id());
    }
    let planting = Planting::new(&object, &plant, edit.today, new)?;
    can_plant_in(&object, planting.planted_on)?;
    let warnings = end_finished_crops_under(edit, &object, &planting)?;
    Ok(Filled { planting: insert(edit, &object, &object.name, &plant, planting)?, warnings })
}

/// As a fill does, ends each annual that is over by the day of a new planting and stands on its ground. Gives a warning
/// for each.
fn end_finished_crops_under(edit: &mut Edit, object: &GardenObject, new: &Planting) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    // An annual holds its ground through today, so none is over yet.
    if new.planted_on <= edit.today {
        return Ok(warnings);
    }
    let mut open_ended = store::plan::plantings::in_object(edit.db(), object.id, Some(new.planted_on))?;
    open_ended.retain(|old| old.removed_on.is_none());
    let known = plants::of_all(edit.db(), &open_ended)?;
    let new_plants = LazyCell::new(|| Obstacles::new([new]));
    for (old, plant) in plants::pair(&open_ended, &known) {
        let Some(end) = Span::held_by(old, plant, edit.almanac()).until else { continue };
        if end <= new.planted_on && new_plants.touch(old) {
            edit.ledger.update(old, &old.ended(end, edit.today))?;
            let note = format!("Ended {} in {} on {}", old.label(plant), object.name, text::day(end));
            edit.note(note, object.id, new.planted_on);
            warnings.push(fill::now_ends(old, plant, end));
        }
    }
    Ok(warnings)
}

/// Stores a new planting, noted as planted in `place`.
pub(crate) fn insert(
    edit: &mut Edit,
    object: &GardenObject,
    place: &str,
    plant: &Plant,
    mut planting: Planting,
) -> Result<PlantingView> {
    seed_stock::may_sow(edit, planting.seed_lot_id, plant)?;
    planting.settle_steps(None, plant, edit.almanac());
    let planting = edit.ledger.insert(planting)?;
    edit.check_limits()?;
    let note = format!("Planted {} in {place} on {}", planting.label(plant), text::day(planting.planted_on));
    edit.note(note, object.id, planting.planted_on);
    Ok(planting.view(plant, edit.almanac()))
}

pub(crate) fn can_plant_in(object: &GardenObject, day: NaiveDate) -> Result<()> {
    if !object.kind.takes_plants() {
        let why = format!("{} is a {}. Only a bed, a pot or open ground can be planted.", object.name, object.kind);
        return Err(Error::conflict("not_plantable", why));
    }
    still_there(object, day)
}

fn still_there(object: &GardenObject, day: NaiveDate) -> Result<()> {
    match object.removed_on.filter(|_| !object.stands_on(day)) {
        Some(removed) => {
            Err(Error::conflict("object_removed", format!("{} is taken out from {}.", object.name, text::day(removed))))
        }
        None => Ok(()),
    }
}

pub(crate) fn update(edit: &mut Edit, id: PlantingId, patch: PlantingPatch) -> Result<PlantingView> {
    let before: Planting = edit.get(id.0)?;
    let mut after = before.patched(patch)?;
    let elsewhere = || Invalid::field("objectId", "is not an object of this garden");
    let object: GardenObject = edit.find(after.object_id.0)?.ok_or_else(elsewhere)?;
    if after.object_id != before.object_id {
        can_plant_in(&object, after.planted_on)?;
    } else if after.planted_on != before.planted_on {
        still_there(&object, after.planted_on)?;
    }
    let plant = if after.plant_id == before.plant_id {
        plants::get(edit.db(), after.plant_id)?
    } else {
        plants::to_plant(edit, after.plant_id)?
    };
    if after.plant_id != before.plant_id && after.spacing_cm == before.spacing_cm {
        after.spacing_cm = plant.spacing_cm;
    }
    seed_stock::may_sow(edit, after.seed_lot_id.filter(|lot| Some(*lot) != before.seed_lot_id), &plant)?;
    after.settle_steps(Some(&before), &plant, edit.almanac());
    let start = edit.ledger.position();
    let changed = edit.ledger.update(&before, &after)?;
    if after.carries_pieces_from(&before) {
        for piece in other_pieces(edit, &before)? {
            let mut moved = piece.following(&before, &after, edit.today)?;
            moved.settle_steps(Some(&piece), &plant, edit.almanac());
            edit.ledger.update(&piece, &moved)?;
        }
        edit.ledger.tie_since(start);
    }
    if after.points.len() > before.points.len() {
        edit.check_limits()?;
    }

    let (what, place) = (after.label(&plant), &object.name);
    let visible = if after.is_active(edit.today) { edit.today } else { after.planted_on };
    let describe = |field: &String| match (field.as_str(), after.removed_on) {
        ("objectId", _) => (format!("Moved {what} to {place}"), visible),
        ("xCm" | "yCm", _) => (format!("Moved {what} in {place}"), visible),
        ("plantedOn", _) => {
            (format!("Set {what} in {place} to start on {}", text::day(after.planted_on)), after.planted_on)
        }
        ("removedOn", Some(end)) => (format!("Set {what} in {place} to end on {}", text::day(end)), end),
        ("dismissedChecks", _) => (format!("Changed the warnings shown for {what} in {place}"), visible),
        _ => (format!("Changed {what} in {place}"), visible),
    };
    let mut notes: Vec<_> = changed.iter().filter(|field| *field != "stepsDone").map(describe).collect();
    notes.dedup();
    notes.into_iter().for_each(|(note, date)| edit.note(note, object.id, date));
    Ok(after.view(&plant, edit.almanac()))
}

/// The plantings that pulling or clearing has split from the same patch.
fn other_pieces(edit: &mut Edit, planting: &Planting) -> Result<Vec<Planting>> {
    let mut alike = store::plan::plantings::split_with(edit.db(), planting)?;
    alike.retain(|other| other.is_piece_with(planting));
    Ok(alike)
}

pub(crate) fn delete(edit: &mut Edit, id: PlantingId) -> Result<()> {
    let planting: Planting = edit.get(id.0)?;
    let object: GardenObject = edit.get(planting.object_id.0)?;
    let plant = plants::get(edit.db(), planting.plant_id)?;
    remove(edit, &planting)?;
    edit.note(format!("Deleted {} from {}", planting.label(&plant), object.name), object.id, None);
    Ok(())
}

/// Its journal entries stay, on its bed.
pub(crate) fn remove(edit: &mut Edit, planting: &Planting) -> Result<()> {
    Attached::to_planting(edit, planting.id)?.detach_from_planting(edit)?;
    Ok(edit.ledger.delete(planting)?)
}
