//! The plants in a bed, for finding those near a spot.

use std::collections::{BTreeMap, HashMap};

use super::room::{Budget, OutOfWork};
use crate::plan::{
    geometry::{EPSILON, Point, distance},
    ground::Span,
};

#[derive(Clone, Copy)]
pub struct StandingPlant {
    pub place: Point,
    pub spacing: f64,
    pub span: Span,
}

type Cells = HashMap<[i64; 2], Vec<StandingPlant>>;

/// Plants by where they stand. Each is in a grid whose cells are a power of two wide, and at least its spacing, so that
/// one pumpkin doesn't widen the search among carrots.
#[derive(Default)]
pub struct Standing {
    grids: BTreeMap<i32, Cells>,
}

fn cell_of(place: Point, cell_cm: f64) -> [i64; 2] {
    place.map(|cm| (cm / cell_cm).floor() as i64)
}

impl Standing {
    pub fn add(&mut self, plant: StandingPlant) {
        let power = plant.spacing.log2().ceil() as i32;
        let cell = cell_of(plant.place, 2_f64.powi(power));
        self.grids.entry(power).or_default().entry(cell).or_default().push(plant);
    }

    /// The days of some plant that is too close to a new one while both stand.
    pub fn in_the_way_of(&mut self, new: &StandingPlant, budget: &mut Budget) -> Result<Option<Span>, OutOfWork> {
        for (power, cells) in &mut self.grids {
            let cell_cm = 2_f64.powi(*power);
            let reach = cell_cm.midpoint(new.spacing);
            let low = cell_of(new.place.map(|cm| cm - reach), cell_cm);
            let high = cell_of(new.place.map(|cm| cm + reach), cell_cm);
            let cells_in_reach = (high[0] - low[0] + 1) * (high[1] - low[1] + 1);
            if cells_in_reach as usize > cells.len() {
                for plants in cells.values_mut() {
                    if let Some(held) = too_close(plants, new, budget)? {
                        return Ok(Some(held));
                    }
                }
                continue;
            }
            budget.spend(cells_in_reach as usize)?;
            // Its own cell is the likeliest.
            let around = (low[0]..=high[0]).flat_map(|x| (low[1]..=high[1]).map(move |y| [x, y]));
            for cell in std::iter::once(cell_of(new.place, cell_cm)).chain(around) {
                if let Some(plants) = cells.get_mut(&cell)
                    && let Some(held) = too_close(plants, new, budget)?
                {
                    return Ok(Some(held));
                }
            }
        }
        Ok(None)
    }
}

/// It drops the plants that are over, as it meets them.
fn too_close(
    plants: &mut Vec<StandingPlant>,
    new: &StandingPlant,
    budget: &mut Budget,
) -> Result<Option<Span>, OutOfWork> {
    budget.spend(1)?;
    let mut index = 0;
    while let Some(other) = plants.get(index) {
        budget.spend(1)?;
        if other.span.is_over_by(new.span.from) {
            plants.swap_remove(index);
            continue;
        }
        let clearance = other.spacing.midpoint(new.spacing) - 4.0 * EPSILON;
        if other.span.overlaps(&new.span) && distance(other.place, new.place) < clearance {
            return Ok(Some(other.span));
        }
        index += 1;
    }
    Ok(None)
}
