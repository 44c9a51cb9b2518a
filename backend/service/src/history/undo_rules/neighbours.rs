//! Finds the plantings that may stand in the way of one that a revert puts back. Each bed is read once in a revert.

use std::collections::{HashMap, hash_map::Entry};

use crate::{Result, edit::Edit};
use domain::{
    ids::{ObjectId, PlantingId},
    plan::{geometry::Bounds, ground::Span, planting::Planting},
};

/// Every place that a planting has had during the revert. Some are out of date, so a caller must read each match again.
#[derive(Default)]
pub struct Neighbours {
    by_bed: HashMap<ObjectId, Vec<Extent>>,
}

/// Roughly where a planting stands, and when.
struct Extent {
    planting: PlantingId,
    bounds: Bounds,
    days: Span,
}

impl Extent {
    fn new(planting: &Planting) -> Self {
        let centres = Bounds::around(planting.places());
        let reach = planting.spacing_cm / 2.0;
        let bounds = Bounds { min: centres.min.map(|cm| cm - reach), max: centres.max.map(|cm| cm + reach) };
        Self { planting: planting.id, bounds, days: days_in_ground(planting) }
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.days.overlaps(&other.days) && self.bounds.intersection(&other.bounds).is_some()
    }
}

pub fn days_in_ground(planting: &Planting) -> Span {
    Span { from: planting.planted_on, until: planting.removed_on }
}

impl Neighbours {
    /// The plantings of the same bed whose bounds and days overlap this one's.
    pub fn near(&mut self, edit: &mut Edit, planting: &Planting) -> Result<Vec<PlantingId>> {
        let in_bed = match self.by_bed.entry(planting.object_id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unread) => {
                let plantings = store::plan::plantings::in_object(edit.db(), planting.object_id, None)?;
                unread.insert(plantings.iter().map(Extent::new).collect())
            }
        };
        let own = Extent::new(planting);
        Ok(in_bed.iter().filter(|other| other.overlaps(&own)).map(|other| other.planting).collect())
    }

    /// Adds a place that a planting may be about to move to. Call it after [`Self::near`], which reads the bed.
    pub fn add(&mut self, planting: &Planting) {
        if let Some(in_bed) = self.by_bed.get_mut(&planting.object_id) {
            in_bed.push(Extent::new(planting));
        }
    }
}
