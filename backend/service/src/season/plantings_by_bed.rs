//! A garden's plantings, grouped by bed, for the rules that look at one bed at a time.

use std::collections::HashMap;

use chrono::NaiveDate;

use domain::{ids::ObjectId, season::checks::PlantingWithPlant};

pub struct PlantingsByBed<'a> {
    by_bed: HashMap<ObjectId, Vec<PlantingWithPlant<'a>>>,
}

impl<'a> PlantingsByBed<'a> {
    /// Groups the plantings that are in the ground on a day, or go in later.
    pub fn not_removed_by(day: NaiveDate, plantings: &[PlantingWithPlant<'a>]) -> Self {
        let mut by_bed = HashMap::<_, Vec<_>>::new();
        for &(planting, plant) in plantings {
            if planting.removed_on.is_none_or(|end| end > day) {
                by_bed.entry(planting.object_id).or_default().push((planting, plant));
            }
        }
        Self { by_bed }
    }

    pub fn in_bed(&self, bed: ObjectId) -> &[PlantingWithPlant<'a>] {
        self.by_bed.get(&bed).map(Vec::as_slice).unwrap_or_default()
    }
}
