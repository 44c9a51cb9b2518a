//! The ground that a crop leaves to the one that replaces it.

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
            let between_rows = plant.row_spacing_cm.filter(|_| is_in_rows).unwrap_or(0.0);
            plantings.push(Planting { spacing_cm: planting.spacing_cm.max(between_rows), ..planting.clone() });
        }
        Self { plantings }
    }

    /// The rectangle round it all. A fill leaves up to a spacing spare, so a side that comes that near to the object's
    /// edge or middle is moved out to it: the ground of a crop that filled half a bed is that whole half.
    pub fn region(&self, object: &GardenObject) -> Region {
        let whole = object.outline().bounds();
        let plants = Bounds::around(self.plantings.iter().flat_map(Planting::places));
        let spacing = self.plantings.iter().map(|planting| planting.spacing_cm).fold(0.0, f64::max);
        let mut area = plants;
        for axis in 0..2 {
            let (low, high, middle) = (plants.min[axis], plants.max[axis], whole.centre()[axis]);
            let below = [whole.min[axis], middle].into_iter().find(|line| (0.0..=spacing).contains(&(low - line)));
            let above = [whole.max[axis], middle].into_iter().find(|line| (0.0..=spacing).contains(&(line - high)));
            area.min[axis] = below.unwrap_or(low).min(low - spacing / 2.0);
            area.max[axis] = above.unwrap_or(high).max(high + spacing / 2.0);
        }
        let ([x_cm, y_cm], [width_cm, height_cm]) = (area.centre(), area.size());
        Region::Rectangle(Rectangle { x_cm, y_cm, width_cm: width_cm.max(1.0), height_cm: height_cm.max(1.0) })
    }

    /// Of places for plants of a spacing, those on this ground. The rectangle round a slanting row, or round two
    /// patches, takes in other ground too.
    pub fn keep_own(&self, places: &mut Vec<Point>, spacing: f64) {
        let mut widened = self.plantings.clone();
        for planting in &mut widened {
            // `blocks` reaches half the sum of the two spacings, so this reaches the gaps and margins of the old crop.
            planting.spacing_cm *= 2.0;
        }
        let old_plants = Obstacles::new(&widened);
        places.retain(|place| old_plants.blocks(*place, spacing));
    }
}
