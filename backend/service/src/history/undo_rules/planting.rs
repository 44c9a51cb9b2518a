//! How a change to a planting is undone. Above all, it must not return to ground that has been planted since.

use std::cell::OnceCell;

use super::{
    Restoring, UndoRules,
    neighbours::{Neighbours, days_in_ground},
};
use crate::{Error, Result, edit::Edit, plants};
use domain::{
    findings::{
        conflict::{Dependent, RecordLabel, RemarkKind},
        subjects::PlantCount,
    },
    history::{
        change_set::Revision,
        fields::{from_fields, to_fields},
        kinds::EntityKind,
    },
    ids::ObjectId,
    plan::{ground::Obstacles, object::GardenObject, planting::Planting},
};
use store::history::revisions;

impl UndoRules for Planting {
    const IS_REMOVED_IN_BULK: bool = true;

    fn conflict_label(&self, edit: &mut Edit) -> Result<RecordLabel> {
        let plants = PlantCount::in_planting(self, &plants::get(edit.db(), self.plant_id)?);
        let object = edit.find::<GardenObject>(self.object_id.0)?;
        Ok(RecordLabel::Planting { plants, object_name: object.map(|object| object.name) })
    }

    fn labels_as_children(children: &[Self], edit: &mut Edit) -> Result<Vec<Dependent>> {
        let their_plants = plants::of_plantings(edit.db(), children)?;
        let mut dependents = Vec::new();
        for (planting, plant) in plants::pair_with_plantings(children, &their_plants) {
            dependents.push(Dependent::Plants { plants: PlantCount::in_planting(planting, plant) });
        }
        Ok(dependents)
    }

    fn bed_affected(key: i64, edit: &mut Edit) -> Result<Option<ObjectId>> {
        Ok(edit.find::<Self>(key)?.map(|planting| planting.object_id))
    }

    fn drop_dead_link(&mut self, edit: &mut Edit, restoring: &Restoring<Self>) -> Result<Option<RemarkKind>> {
        let Some(lot) = self.seed_lot_id else { return Ok(None) };
        let has_it_now = restoring.current.is_some_and(|current| current.seed_lot_id == Some(lot));
        if has_it_now || !store::records::seed_lots::is_deleted_since(edit.db(), lot, restoring.revision.position)? {
            return Ok(None);
        }
        self.seed_lot_id = None;
        Ok(Some(RemarkKind::SeedLotDeleted))
    }

    /// Only crowding that the revert itself would cause counts.
    fn replacing_planting(
        &self,
        edit: &mut Edit,
        neighbours: &mut Neighbours,
        restoring: &Restoring<Self>,
    ) -> Result<Option<PlantCount>> {
        let nearby = neighbours.near(edit, self)?;
        // A planting that only comes back from deletion rejoins those that it stood among, so it is in nobody's way.
        if restoring.current.is_some() {
            neighbours.add(self);
        }
        let restored_ground = Ground::new(self);
        let current_ground = restoring.current.map(Ground::new);
        for id in nearby {
            let is_undone_with_it =
                restoring.group.iter().any(|tied| tied.entity == EntityKind::Planting && tied.entity_id == id.0);
            if is_undone_with_it {
                continue;
            }
            let Some(other) = edit.find::<Self>(id.0)? else { continue };
            if !restored_ground.is_shared_by(&other) {
                continue;
            }
            let is_crowded_already = current_ground.as_ref().is_some_and(|ground| ground.is_shared_by(&other));
            if is_crowded_already {
                continue;
            }
            let other_then = as_it_was(edit, &other, restoring.revision)?;
            let was_crowded_then = other_then.is_some_and(|then| restored_ground.is_shared_by(&then));
            if !was_crowded_then {
                return Ok(Some(PlantCount::in_planting(&other, &plants::get(edit.db(), other.plant_id)?)));
            }
        }
        Ok(None)
    }
}

/// The ground that a planting takes up, and the days on which it does.
struct Ground<'a> {
    planting: &'a Planting,
    /// It is costly to build, and often not needed.
    plants: OnceCell<Obstacles>,
}

impl<'a> Ground<'a> {
    fn new(planting: &'a Planting) -> Self {
        Self { planting, plants: OnceCell::new() }
    }

    fn is_shared_by(&self, other: &Planting) -> bool {
        self.planting.object_id == other.object_id
            && days_in_ground(self.planting).overlaps(&days_in_ground(other))
            && self.plants.get_or_init(|| Obstacles::new([self.planting])).too_close_to(other)
    }
}

/// A planting as it stood when `revision` was written, if it existed then.
fn as_it_was(edit: &mut Edit, planting: &Planting, revision: &Revision) -> Result<Option<Planting>> {
    let later = revisions::for_record_since(edit.db(), EntityKind::Planting, planting.id.0, revision.position)?;
    let was_made_later = later.first().is_some_and(|first| first.before.is_none());
    if was_made_later {
        return Ok(None);
    }
    let mut fields = to_fields(planting).map_err(Error::internal)?;
    for later_revision in later.into_iter().rev() {
        fields.extend(later_revision.before.unwrap_or_default());
    }
    Ok(Some(from_fields(&fields).map_err(Error::internal)?))
}
