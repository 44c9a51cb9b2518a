//! Which plantings may stand in the way of one that a revert puts back. Each bed is read once.

use std::collections::{HashMap, hash_map::Entry};

use crate::{Result, edit::Edit};
use domain::{
    ids::{ObjectId, PlantingId},
    plan::{geometry::Bounds, ground::Span, planting::Planting},
};

/// Where and when each has stood during the revert. It may be out of date, so a match is read again.
#[derive(Default)]
pub struct Neighbours(HashMap<ObjectId, Vec<(PlantingId, Bounds, Span)>>);

fn extent(planting: &Planting) -> (PlantingId, Bounds, Span) {
    let (Bounds { min, max }, reach) = (Bounds::around(planting.places()), planting.spacing_cm / 2.0);
    let bounds = Bounds { min: min.map(|cm| cm - reach), max: max.map(|cm| cm + reach) };
    (planting.id, bounds, Span { from: planting.planted_on, until: planting.removed_on })
}

impl Neighbours {
    /// A planting that `exists` may be about to move there. One that doesn't is only coming back to
    /// those that it stood among, so it is in nobody's way.
    pub fn near(&mut self, edit: &mut Edit, restored: &Planting, exists: bool) -> Result<Vec<PlantingId>> {
        let known = match self.0.entry(restored.object_id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(
                store::plan::plantings::in_object(edit.db(), restored.object_id, None)?.iter().map(extent).collect(),
            ),
        };
        let own @ (_, bounds, span) = extent(restored);
        let near =
            known.iter().filter(|(_, theirs, held)| held.overlaps(&span) && theirs.intersection(&bounds).is_some());
        let near = near.map(|(id, ..)| *id).collect();
        known.extend(exists.then_some(own));
        Ok(near)
    }
}
