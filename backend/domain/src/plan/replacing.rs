//! The ground that a crop leaves to the one that replaces it, so that changing one crop of a bed leaves the rest alone.

use super::{
    geometry::{Bounds, Point},
    ground::Obstacles,
    object::GardenObject,
    planting::Planting,
    region::{Rectangle, Region},
};
use crate::plants::plant::Plant;

/// Where some plantings stand in their object.
#[derive(Debug, Clone)]
pub struct CropGround {
    /// Each with its `spacing_cm` set to how far its plants' ground reaches.
    plantings: Vec<Planting>,
}

impl CropGround {
    pub fn new<'a>(crops: impl IntoIterator<Item = (&'a Planting, &'a Plant)>) -> Self {
        let mut plantings = Vec::new();
        for (planting, plant) in crops {
            // A crop sown in rows holds the ground between the rows too.
            let is_in_rows = planting.spacing_cm < plant.spacing_cm;
            let spacing_cm = match plant.row_spacing_cm {
                Some(between_rows) if is_in_rows => planting.spacing_cm.max(between_rows),
                _ => planting.spacing_cm,
            };
            plantings.push(Planting { spacing_cm, ..planting.clone() });
        }
        Self { plantings }
    }

    /// The rectangle round all of this ground. A fill leaves up to one spacing unused, so a side that comes that near
    /// to the object's edge or middle is moved out to it. The ground of a crop that filled half a bed is then that
    /// whole half.
    pub fn region(&self, object: &GardenObject) -> Region {
        let whole = object.outline().bounds();
        let plants = Bounds::around(self.plantings.iter().flat_map(Planting::places));
        let spacing = self.plantings.iter().map(|planting| planting.spacing_cm).fold(0.0, f64::max);
        let mut area = plants;
        for axis in 0..2 {
            let low = plants.min[axis];
            let high = plants.max[axis];
            let middle = whole.centre()[axis];
            let is_small_gap = |gap: f64| (0.0..=spacing).contains(&gap);
            let line_below = [whole.min[axis], middle].into_iter().find(|line| is_small_gap(low - line));
            let line_above = [whole.max[axis], middle].into_iter().find(|line| is_small_gap(line - high));
            // The outermost plants hold half a spacing in any case.
            area.min[axis] = line_below.unwrap_or(low).min(low - spacing / 2.0);
            area.max[axis] = line_above.unwrap_or(high).max(high + spacing / 2.0);
        }
        let [x_cm, y_cm] = area.centre();
        let [width_cm, height_cm] = area.size();
        Region::Rectangle(Rectangle { x_cm, y_cm, width_cm: width_cm.max(1.0), height_cm: height_cm.max(1.0) })
    }

    /// Drops the places for new plants that are not on this ground. `region` alone is not enough, because the
    /// rectangle round a slanting row, or round two patches, takes in other ground too.
    pub fn keep_places_on_it(&self, places: &mut Vec<Point>, spacing: f64) {
        let mut widened = self.plantings.clone();
        for planting in &mut widened {
            // A place counts if it is within half the sum of the old and new spacings. Doubling the old spacing makes
            // that reach the gaps and margins of the old crop.
            planting.spacing_cm *= 2.0;
        }
        let old_plants = Obstacles::new(&widened);
        places.retain(|place| old_plants.blocks(*place, spacing));
    }
}
