//! A bound on the search for free room, so that no import can keep the server busy for long.

/// An import may do this much work, and more for each plant in it. Only a bed of hectares, or thousands of different
/// spacings, comes near the bound.
const BASE_WORK: usize = 50_000_000;
const WORK_PER_PLANT: usize = 200;

/// The search has done all the work that it may.
pub struct BudgetSpent;

/// The work that is left for a whole import, counted in the spots, grid cells and plants that are looked at.
pub struct SearchBudget {
    work_left: usize,
}

impl SearchBudget {
    pub fn for_plants(count: usize) -> Self {
        Self { work_left: BASE_WORK + count * WORK_PER_PLANT }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), BudgetSpent> {
        self.work_left = self.work_left.saturating_sub(work);
        if self.work_left == 0 { Err(BudgetSpent) } else { Ok(()) }
    }
}
