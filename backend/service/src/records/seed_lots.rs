//! A user's seed box.
//! Seed belongs to the user, so it is in no garden's history, unless a tool added it or it was bought from the list.

use chrono::Datelike;

use crate::{
    Actor, Error, Result, Service, Written,
    access::Target,
    edit::{Edit, edit_in},
    plan::seed_stock,
    plants,
    signals::Signal,
    turn::check_turn_is_running,
};
use domain::{
    findings::change::ChangeDetails,
    ids::{GardenId, PlantId, SeedLotId},
    plants::plant::Plant,
    records::seed::{NewSeedLot, SeedLot, SeedLotPatch, SeedLotView},
};
use store::Db;

/// The actor's lots, or those of one plant, sorted by the plant's name and then oldest first.
pub fn seed_lots(service: &Service, actor: Actor, plant: Option<PlantId>) -> Result<Vec<SeedLotView>> {
    service.store.read(|db| Ok(sort_by_plant(seed_stock::in_boxes(db, &[actor.user], plant, service.now().year())?)))
}

pub fn seed_lot(service: &Service, actor: Actor, id: SeedLotId) -> Result<SeedLotView> {
    service.store.read(|db| {
        let lot = seed_stock::own_lot(db, actor, id)?;
        lot_view(service, db, &lot)
    })
}

pub fn create_seed_lot(service: &Service, actor: Actor, new: NewSeedLot) -> Result<SeedLotView> {
    service.write(|db, _| {
        actor.may_write_account(db)?;
        check_turn_is_running(db, actor, None)?;
        let lot = insert(db, actor, new)?;
        lot_view(service, db, &lot)
    })
}

/// Adds a lot as part of a garden's change set, so that it goes when that is undone.
pub fn add_seed_lot_in(service: &Service, actor: Actor, garden: GardenId, new: NewSeedLot) -> Result<Written<()>> {
    add_in_garden(service, actor, garden, new, |_, _| Ok(()))
}

/// The same, with `then` as a further step of that change set.
pub(super) fn add_in_garden<T>(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    new: NewSeedLot,
    then: impl FnOnce(&mut Edit, SeedLot) -> Result<T>,
) -> Result<Written<T>> {
    service.write(|db, pending| {
        // This locks the account. Every writer locks the account before the garden, so that none deadlocks.
        actor.may_write_account(db)?;
        let (_, written) = edit_in(service, db, pending, actor, Target::Garden(garden), |edit| {
            let lot = insert(edit.db(), actor, new)?;
            edit.ledger.insert(lot.added_in(garden))?;
            let plant = plants::get(edit.db(), lot.plant_id)?;
            let added = ChangeDetails::SeedLotAdded { plant_name: plant.name, quantity: lot.quantity, unit: lot.unit };
            edit.note(added, None, None);
            then(edit, lot)
        })?;
        pending.signal(garden, Signal::Changed);
        Ok(written)
    })
}

pub fn update_seed_lot(service: &Service, actor: Actor, id: SeedLotId, patch: SeedLotPatch) -> Result<SeedLotView> {
    service.write(|db, _| {
        actor.may_write_account(db)?;
        let before = seed_stock::own_lot(db, actor, id)?;
        let view = lot_view(service, db, &before)?;
        let after = before.patched(patch)?;
        if after == view.lot {
            return Ok(view);
        }
        if after.plant_id != view.lot.plant_id {
            plants::to_use(db, actor, "plantId", after.plant_id)?;
            if view.plants_sown > 0 {
                let why = format!("Plantings of {} use this lot, so its plant can't change.", view.plant_name);
                return Err(Error::conflict("seed_lot_in_use", why));
            }
        }
        store::records::seed_lots::update(db, &after)?;
        lot_view(service, db, &after)
    })
}

/// Deletes a lot. The plantings that used it stay as they are.
pub fn delete_seed_lot(service: &Service, actor: Actor, id: SeedLotId) -> Result<()> {
    service.write(|db, _| {
        actor.may_write_account(db)?;
        seed_stock::own_lot(db, actor, id)?;
        Ok(store::records::seed_lots::mark_deleted(db, id)?)
    })
}

/// By the plant's name, and then oldest first.
pub(super) fn sort_by_plant(lots: Vec<(SeedLotView, Plant)>) -> Vec<SeedLotView> {
    let mut views: Vec<_> = lots.into_iter().map(|(view, _)| view).collect();
    views.sort_by_cached_key(|view| (view.plant_name.to_lowercase(), view.lot.packed_year, view.lot.id));
    views
}

/// What is left of a lot depends on its owner's other lots of that plant.
pub(super) fn lot_view(service: &Service, db: &mut Db, lot: &SeedLot) -> Result<SeedLotView> {
    let alike = seed_stock::in_boxes(db, &[lot.owner_id], Some(lot.plant_id), service.now().year())?;
    alike.into_iter().map(|(view, _)| view).find(|view| view.lot.id == lot.id).ok_or(Error::NotFound("seed lot"))
}

fn insert(db: &mut Db, actor: Actor, new: NewSeedLot) -> Result<SeedLot> {
    let mut lot = SeedLot::new(actor.user, new)?;
    plants::to_use(db, actor, "plantId", lot.plant_id)?;
    lot.id = store::records::seed_lots::insert(db, &lot, None)?;
    Ok(lot)
}
