//! A user's seed. It belongs to no garden, and is outside history unless a tool added it.

use std::collections::BTreeSet;

use chrono::Datelike;

use super::{
    Actor, Error, Result, Service, Written,
    access::{self, Target},
    edit::Edit,
    events::Signal,
    plan, plants,
    runs::run_in_force,
};
use crate::{
    domain::{
        calendar::Almanac,
        checks::Patch,
        ids::{GardenId, PlantId, SeedLotId, UserId},
        invalid::Invalid,
        limits,
        plant::Plant,
        seed::{
            NewSeedLot, SeedLot, SeedLotPatch, SeedLotView,
            needs::{self, Need},
        },
    },
    store::{self, Db},
};

impl Service {
    /// By the plant's name, then oldest first.
    pub fn seed_lots(&self, actor: Actor, plant: Option<PlantId>) -> Result<Vec<SeedLotView>> {
        self.store.read(|db| {
            let mut lots = store::seed_lots::of_user(db, actor.user)?;
            lots.retain(|lot| plant.is_none_or(|plant| lot.plant_id == plant));
            let mut views: Vec<_> = views(db, lots, self.now().year())?.into_iter().map(|(view, _)| view).collect();
            views.sort_by_cached_key(|view| (view.plant_name.to_lowercase(), view.lot.packed_year, view.lot.id));
            Ok(views)
        })
    }

    pub fn seed_lot(&self, actor: Actor, id: SeedLotId) -> Result<SeedLotView> {
        self.store.read(|db| own(db, actor, id).and_then(|lot| self.lot_view(db, lot)))
    }

    pub fn create_seed_lot(&self, actor: Actor, new: NewSeedLot) -> Result<SeedLotView> {
        self.store.write(|db| {
            actor.may_write_account(db)?;
            run_in_force(db, actor, None)?;
            let lot = insert(db, actor, new)?;
            self.lot_view(db, lot)
        })
    }

    /// Adds a lot as part of a garden's change set, so that it goes when that is undone.
    pub fn add_seed_lot_in(&self, actor: Actor, garden: GardenId, new: NewSeedLot) -> Result<Written<()>> {
        self.write(|db, news| {
            // Before the garden's lock, which is the order in which every writer takes the two.
            actor.may_write_account(db)?;
            let (_, written) = self.edit_in(db, actor, Target::Garden(garden), |edit| {
                let lot = insert(edit.db(), actor, new)?;
                edit.ledger.insert(lot.added_in(garden))?;
                let plant = plants::get(edit.db(), lot.plant_id)?;
                edit.note(format!("Added {} to the seed box", lot.label(&plant.name)), None, None);
                Ok(())
            })?;
            news.signal(garden, Signal::Changed);
            Ok(written)
        })
    }

    pub fn update_seed_lot(&self, actor: Actor, id: SeedLotId, patch: SeedLotPatch) -> Result<SeedLotView> {
        self.store.write(|db| {
            actor.may_write_account(db)?;
            let before = own(db, actor, id)?;
            let view = self.lot_view(db, before.clone())?;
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
            store::seed_lots::update(db, &after)?;
            self.lot_view(db, after)
        })
    }

    /// The plantings that used it stay as they are.
    pub fn delete_seed_lot(&self, actor: Actor, id: SeedLotId) -> Result<()> {
        self.store.write(|db| {
            actor.may_write_account(db)?;
            own(db, actor, id)?;
            Ok(store::seed_lots::mark_deleted(db, id)?)
        })
    }

    pub fn shopping_list(&self, actor: Actor, garden: GardenId) -> Result<Vec<Need>> {
        self.store.read(|db| {
            let (garden, seq) = access::to_read(db, actor, Target::Garden(garden))?;
            let today = garden.garden.today(self.now());
            let plan = plan::load(db, garden, seq, today, (today, limits::LAST_DAY))?;
            needs(db, actor.user, &plan.patches(), plan.almanac())
        })
    }

    fn lot_view(&self, db: &mut Db, lot: SeedLot) -> Result<SeedLotView> {
        Ok(views(db, vec![lot], self.now().year())?.pop().ok_or(Error::NotFound("plant"))?.0)
    }
}

fn insert(db: &mut Db, actor: Actor, new: NewSeedLot) -> Result<SeedLot> {
    let mut lot = SeedLot::new(actor.user, new)?;
    plants::to_use(db, actor, "plantId", lot.plant_id)?;
    lot.id = store::seed_lots::insert(db, &lot, None)?;
    Ok(lot)
}

fn own(db: &mut Db, actor: Actor, id: SeedLotId) -> Result<SeedLot> {
    store::seed_lots::by_ids(db, &[id])?
        .pop()
        .filter(|lot| lot.owner_id == actor.user)
        .ok_or(Error::NotFound("seed lot"))
}

pub(super) fn views(db: &mut Db, lots: Vec<SeedLot>, this_year: i32) -> Result<Vec<(SeedLotView, Plant)>> {
    let sown = store::plantings::sown_from(db, &lots.iter().map(|lot| lot.id).collect::<Vec<_>>())?;
    let known = plants::by_id(db, lots.iter().map(|lot| lot.plant_id))?;
    let view = |lot: SeedLot| {
        let (plant, sown) = (known.get(&lot.plant_id)?, sown.get(&lot.id).copied().unwrap_or(0));
        Some((lot.view(plant, sown, this_year), plant.clone()))
    };
    Ok(lots.into_iter().filter_map(view).collect())
}

/// What these plantings lack, given the user's seed and the lots that they name.
pub(super) fn needs(db: &mut Db, user: UserId, patches: &[Patch], almanac: Almanac) -> Result<Vec<Need>> {
    let mut lots = store::seed_lots::of_user(db, user)?;
    let mut others: BTreeSet<_> = patches.iter().filter_map(|(planting, _)| planting.seed_lot_id).collect();
    lots.iter().for_each(|lot| _ = others.remove(&lot.id));
    lots.extend(store::seed_lots::by_ids(db, &Vec::from_iter(others))?);
    Ok(needs::of(patches, &views(db, lots, almanac.today.year())?, user, almanac))
}

/// A planting may be given only the editor's own seed, and only of its plant.
pub(super) fn may_sow(edit: &mut Edit, lot: Option<SeedLotId>, plant: &Plant) -> Result<()> {
    let actor = edit.actor;
    match lot.map(|id| own(edit.db(), actor, id)).transpose() {
        Ok(lot) if lot.as_ref().is_none_or(|lot| lot.plant_id == plant.id) => Ok(()),
        Ok(_) | Err(Error::NotFound(_)) => {
            Err(Invalid::field("seedLotId", format!("is not one of your lots of {}", plant.name)).into())
        }
        Err(error) => Err(error),
    }
}
