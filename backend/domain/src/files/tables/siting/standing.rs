//! An index of the plants in a bed by where they stand, for finding one that is too close to a new plant without
//! looking at them all.

use std::collections::{BTreeMap, HashMap};

use super::budget::{BudgetSpent, SearchBudget};
use crate::plan::{
    geometry::{EPSILON, Point, distance},
    ground::Span,
};

#[derive(Clone, Copy)]
pub struct StandingPlant {
    pub place: Point,
    pub spacing: f64,
    /// The days on which it holds its ground.
    pub span: Span,
}

/// There is a grid for each size of plant, so that one pumpkin doesn't widen the search among carrots. A plant is in
/// the grid whose cells are the smallest power of two, in cm, that is at least its spacing.
#[derive(Default)]
pub struct StandingPlants {
    grids_by_power: BTreeMap<i32, Grid>,
}

impl StandingPlants {
    pub fn add(&mut self, plant: StandingPlant) {
        let power = plant.spacing.log2().ceil() as i32;
        let grid = self.grids_by_power.entry(power).or_insert_with(|| Grid::new(2_f64.powi(power)));
        let cell = grid.cell_at(plant.place);
        grid.cells.entry(cell).or_default().push(plant);
    }

    /// The days of some plant that would be too close to a new one while both stand. Plants that are over by the new
    /// one's first day are forgotten on the way, so no later call may be for a plant that starts earlier.
    pub fn find_blocker(
        &mut self,
        new: &StandingPlant,
        budget: &mut SearchBudget,
    ) -> Result<Option<Span>, BudgetSpent> {
        for grid in self.grids_by_power.values_mut() {
            if let Some(span) = grid.find_blocker(new, budget)? {
                return Ok(Some(span));
            }
        }
        Ok(None)
    }
}

struct Grid {
    cell_cm: f64,
    /// By column and row. A cell that never had a plant is left out.
    cells: HashMap<[i64; 2], Vec<StandingPlant>>,
}

impl Grid {
    fn new(cell_cm: f64) -> Self {
        Self { cell_cm, cells: HashMap::new() }
    }

    fn cell_at(&self, [x, y]: Point) -> [i64; 2] {
        [(x / self.cell_cm).floor() as i64, (y / self.cell_cm).floor() as i64]
    }

    fn find_blocker(&mut self, new: &StandingPlant, budget: &mut SearchBudget) -> Result<Option<Span>, BudgetSpent> {
        // No plant here has a spacing wider than a cell, so none further off than this can be too close.
        let reach = self.cell_cm.midpoint(new.spacing);
        let [x, y] = new.place;
        let [west, north] = self.cell_at([x - reach, y - reach]);
        let [east, south] = self.cell_at([x + reach, y + reach]);
        let cells_in_reach = ((east - west + 1) * (south - north + 1)) as usize;

        // Around a very large plant, it is quicker to look at every cell that has plants.
        if cells_in_reach > self.cells.len() {
            for plants in self.cells.values_mut() {
                if let Some(span) = find_blocker_in_cell(plants, new, budget)? {
                    return Ok(Some(span));
                }
            }
            return Ok(None);
        }

        budget.spend(cells_in_reach)?;
        // The new plant's own cell is the likeliest to have one, so it comes first.
        let own_cell = self.cell_at(new.place);
        let cells_around = (west..=east).flat_map(|column| (north..=south).map(move |row| [column, row]));
        for cell in std::iter::once(own_cell).chain(cells_around) {
            if let Some(plants) = self.cells.get_mut(&cell)
                && let Some(span) = find_blocker_in_cell(plants, new, budget)?
            {
                return Ok(Some(span));
            }
        }
        Ok(None)
    }
}

/// It also drops the plants that are over, as it meets them.
fn find_blocker_in_cell(
    plants: &mut Vec<StandingPlant>,
    new: &StandingPlant,
    budget: &mut SearchBudget,
) -> Result<Option<Span>, BudgetSpent> {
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
