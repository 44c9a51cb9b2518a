//! The seed that plantings draw on: how much of each lot is left, and what a plan lacks.

use std::collections::BTreeSet;

use chrono::Datelike;

use crate::{Actor, Error, Result, edit::Edit, plants};
use domain::{
    ids::{SeedLotId, UserId},
    invalid::Invalid,
    plants::plant::Plant,
    records::seed::{
        SeedLot, SeedLotView,
        needs::{self, Need},
    },
    season::{calendar::Almanac, checks::PlantingWithPlant},
};
use store::Db;

pub(crate) fn own(db: &mut Db, actor: Actor, id: SeedLotId) -> Result<SeedLot> {
    store::records::seed_lots::by_ids(db, &[id])?
        .pop()
        .filter(|lot| lot.owner_id == actor.user)
        .ok_or(Error::NotFound("seed lot"))
}

pub(crate) fn views(db: &mut Db, lots: Vec<SeedLot>, this_year: i32) -> Result<Vec<(SeedLotView, Plant)>> {
    let sown = store::plan::plantings::sown_from(db, &lots.iter().map(|lot| lot.id).collect::<Vec<_>>())?;
    let known = plants::by_id(db, lots.iter().map(|lot| lot.plant_id))?;
    let view = |lot: SeedLot| {
        let (plant, sown) = (known.get(&lot.plant_id)?, sown.get(&lot.id).copied().unwrap_or(0));
        Some((lot.view(plant, sown, this_year), plant.clone()))
    };
    Ok(lots.into_iter().filter_map(view).collect())
}

/// What these plantings lack, given the user's seed and the lots that they name.
pub(crate) fn needs(db: &mut Db, user: UserId, patches: &[PlantingWithPlant], almanac: Almanac) -> Result<Vec<Need>> {
    let mut lots = store::records::seed_lots::of_user(db, user)?;
    let mut others: BTreeSet<_> = patches.iter().filter_map(|(planting, _)| planting.seed_lot_id).collect();
    lots.iter().for_each(|lot| _ = others.remove(&lot.id));
    lots.extend(store::records::seed_lots::by_ids(db, &Vec::from_iter(others))?);
    Ok(needs::shortfalls(patches, &views(db, lots, almanac.today.year())?, user, almanac))
}

/// A planting may be given only the editor's own seed, and only of its plant.
pub(crate) fn may_sow(edit: &mut Edit, lot: Option<SeedLotId>, plant: &Plant) -> Result<()> {
    let actor = edit.actor;
    match lot.map(|id| own(edit.db(), actor, id)).transpose() {
        Ok(lot) if lot.as_ref().is_none_or(|lot| lot.plant_id == plant.id) => Ok(()),
        Ok(_) | Err(Error::NotFound(_)) => {
            Err(Invalid::field("seedLotId", format!("is not one of your lots of {}", plant.name)).into())
        }
        Err(error) => Err(error),
    }
}
