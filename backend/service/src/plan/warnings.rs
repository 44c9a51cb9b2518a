//! What the checks say of a planting that has just been made, for the reply to that write.

use crate::{Result, edit::Edit, plan::seed_stock, plants};
use domain::{
    plan::{geometry::Bounds, object::GardenObject, planting::Planting, sun::shadow},
    plants::plant::Plant,
    season::checks::advice::{self, Adviser},
};

/// The warnings about a planting that has just been stored. Only its own ground's past is read.
pub(crate) fn about_new_planting(
    edit: &mut Edit,
    object: &GardenObject,
    planting: &Planting,
    plant: &Plant,
) -> Result<Vec<String>> {
    let (garden, user, today) = (edit.garden.clone(), edit.actor.user, edit.today);
    let (almanac, db) = (edit.almanac(), edit.db());
    let (ground, from) = (Bounds::around(object.footprint()), advice::remembered_from(planting.planted_on));
    let objects = store::plan::objects::around(db, garden.id, ground, shadow::CASTING)?;
    let mut earlier = Vec::new();
    for other in objects.iter().filter(|other| Bounds::around(other.footprint()).intersection(&ground).is_some()) {
        earlier.extend(store::plan::plantings::in_object(db, other.id, from.pred_opt())?);
    }
    earlier.retain(|other| other.id != planting.id);
    let known = plants::of_all(db, &earlier)?;

    let counts_seed = planting.seed_lot_id.is_some() || !store::records::seed_lots::of_user(db, user)?.is_empty();
    let coming = if counts_seed { store::plan::plantings::coming(db, garden.id, plant.id, today)? } else { Vec::new() };
    let need =
        seed_stock::needs(db, user, &coming.iter().map(|other| (other, plant)).collect::<Vec<_>>(), almanac)?.pop();
    // Whichever sowing it is that runs out, this one has a hand in it.
    let need = need.filter(|_| planting.planted_on >= today).map(|mut need| {
        need.runs_out_at = need.runs_out_at.map(|_| planting.id);
        need
    });
    let adviser = Adviser::new(&garden, today, &objects, &plants::pair(&earlier, &known));
    Ok(adviser.review((planting, plant), need.as_ref()).into_iter().map(|check| check.message).collect())
}
