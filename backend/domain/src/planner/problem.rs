//! The planner's problem in numbers: the ground, the sowings that want it, the rules between them, and the objective.
//!
//! A plan is a list of [`Strip`]s. Its score, which the search makes as high as it can, is:
//!
//! - plus each sowing's [value](Sowing::value) for the plants that it has,
//! - minus each strip's plants times its choice's `cost_per_plant`,
//! - minus the [`Costs`] of untidiness.
//!
//! All of these are in square centimetres of ground. The types can be serialised, so that the benchmark can give the
//! same problem to another solver.

use chrono::{Datelike, NaiveDate};
use serde::Serialize;

use crate::{ids::PlantId, limits, plants::growing::Start, season::checks::rotation::SAME_SEASON};

/// A day, counted from the start of the year 1.
pub type Day = i32;
pub const FOR_EVER: Day = Day::MAX;

pub fn day_number(date: NaiveDate) -> Day {
    date.num_days_from_ce()
}

pub fn date_of(day: Day) -> NaiveDate {
    NaiveDate::from_num_days_from_ce_opt(day).unwrap_or(limits::LAST_DAY)
}

/// Some of a lane's cells. The lowest bit is its first cell.
pub type Cells = u64;
pub const MOST_CELLS: usize = 64;

/// `count` cells in a row, of which there is at least one.
pub fn run_of_cells(first: usize, count: usize) -> Cells {
    (Cells::MAX >> (MOST_CELLS - count)) << first
}

#[derive(Debug, Serialize)]
pub struct Problem {
    pub lanes: Vec<Lane>,
    pub kinds: Vec<Kind>,
    pub sowings: Vec<Sowing>,
    /// For each wish, the lanes that it may use, in order.
    pub lanes_of_wish: Vec<Vec<usize>>,
    /// Each of these says for every lane whether it has some hours of sun on some day.
    pub sunny_lanes: Vec<Vec<bool>>,
    pub costs: Costs,
}

/// A bed, or a part of a wide or odd one. It is cut across into equal cells.
#[derive(Debug, Default, Serialize)]
pub struct Lane {
    pub cell_count: usize,
    pub cell_cm: f64,
    pub width_cm: f64,
    /// A plant that needs more than this would reach too far over the lane's edge.
    pub widest_spacing_cm: f64,
    /// The cells that are inside the bed, and have nothing built on them.
    pub usable: Cells,
    /// The day on which its bed is taken out.
    pub gone_from: Day,
    /// Lanes under the same covers have the same number.
    pub shelter: usize,
    /// What grows or is planned here already, and what grew here lately.
    pub standing: Vec<Standing>,
    /// For each year of the plan, the families that `standing` has here in other years that rotation remembers.
    pub families_of_other_years: Vec<Vec<usize>>,
    /// The lanes of its bed that are near enough for crops to harm each other. It is one of them.
    pub near: Vec<usize>,
    /// The lanes whose tall crops would shade it. It may be one of them.
    pub shaded_by: Vec<Shadow>,
    /// The lanes that its own tall crops would shade.
    pub shades: Vec<Shadow>,
}

#[derive(Debug, Serialize)]
pub struct Shadow {
    pub other_lane: usize,
    /// For each cell of the other lane, the cells of this one that it shades or is shaded by.
    pub cells_by_other_cell: Vec<Cells>,
}

/// A crop on some cells.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Standing {
    pub cells: Cells,
    pub stay: Stay,
}

/// What the rules need to know of a kind of plant, beyond what each [`Stay`] has.
#[derive(Debug, Serialize)]
pub struct Kind {
    pub spacing_cm: f64,
    /// The kinds that must not grow near it at the same time.
    pub clashes_with: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Stature {
    Low,
    Middling,
    Tall,
}

/// One kind of plant in the ground, on the days `from <= day < until`.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Stay {
    pub kind: usize,
    pub crop: PlantId,
    pub family: usize,
    pub stature: Stature,
    pub is_perennial: bool,
    /// Whether the same crop may follow it on its ground within a season.
    pub may_be_resown: bool,
    pub from: Day,
    pub until: Day,
    /// Its ground rests from its family through this day.
    pub rests_until: Day,
}

impl Stay {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.from < other.until && other.from < self.until
    }

    /// Whether both on one piece of ground would break the rotation. All that the rotation check objects to does.
    pub fn breaks_rotation_with(&self, other: &Self) -> bool {
        if self.family != other.family {
            return false;
        }
        let (earlier, later) = if self.from <= other.from { (self, other) } else { (other, self) };
        let is_succession = self.crop == other.crop
            && self.may_be_resown
            && other.may_be_resown
            && i64::from(later.from - earlier.from) < SAME_SEASON.num_days();
        later.from <= earlier.rests_until && !is_succession
    }
}

/// Some plants of one wish that should go in together.
#[derive(Debug, Serialize)]
pub struct Sowing {
    pub wish: usize,
    /// The year of the plan, from 0.
    pub year: usize,
    pub wanted: usize,
    /// Its wish's. It is in `value_steps` already, and only says which sowings to place first.
    pub priority: i32,
    /// No strip has fewer plants.
    pub least_in_strip: usize,
    /// A block of corn is at least this many plants wide.
    pub least_across: usize,
    pub most_strips: usize,
    /// The first plants are worth the most, so that every wish gets some before any gets all.
    pub value_steps: Vec<ValueStep>,
    /// Cheapest first.
    pub choices: Vec<Choice>,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct ValueStep {
    pub plants: usize,
    pub value_per_plant: i64,
}

impl Sowing {
    pub fn value(&self, plants: usize, costs: &Costs) -> i64 {
        let mut value = if plants == self.wanted { costs.whole_sowing_bonus } else { 0 };
        let mut left = plants;
        for step in &self.value_steps {
            value += left.min(step.plants) as i64 * step.value_per_plant;
            left = left.saturating_sub(step.plants);
        }
        value
    }
}

/// One way to grow a sowing: a type, a way to start and a day, under one shelter.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Choice {
    pub stay: Stay,
    pub start: Start,
    pub ripe: Day,
    pub shelter: usize,
    /// An index into [`Problem::sunny_lanes`].
    pub sun: usize,
    /// For being less than the best day, way, type or shelter.
    pub cost_per_plant: i64,
    /// How many days it is from the best part of its window.
    #[serde(skip)]
    pub days_from_best: i32,
}

/// A planting: some cells in a row, for one of a sowing's choices.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Strip {
    pub sowing: usize,
    pub choice: usize,
    pub lane: usize,
    pub first_cell: usize,
    pub cell_count: usize,
    pub plants: usize,
}

impl Strip {
    pub fn cells(&self) -> Cells {
        run_of_cells(self.first_cell, self.cell_count)
    }
}

/// What untidiness costs.
#[derive(Debug, Serialize)]
pub struct Costs {
    pub strip: i64,
    /// For each family of the plan's annuals in each lane and year.
    pub family_in_lane: i64,
    /// For each of those but the first in its lane and year.
    pub further_family_in_lane: i64,
    /// For each year but the first in which the plan has a family in a lane, and for each year in which it has one that is
    /// among the lane's `families_of_other_years`. Other cells would do for the check, but gardeners rotate whole beds.
    pub family_back_in_lane: i64,
    /// For each lane in which the plan's annuals are beside perennials.
    pub annuals_beside_perennials: i64,
    /// This is added to the value of a sowing that is whole, so that tidiness never costs it its last plants.
    pub whole_sowing_bonus: i64,
}

impl Costs {
    /// They are some hundredths of the garden's usual lane, so that they mean as much on a farm as on a balcony.
    pub fn for_lanes_of(lane_cm2: f64) -> Self {
        let hundredths = |count: f64| (count * lane_cm2 / 100.0).ceil() as i64;
        Self {
            strip: hundredths(0.5),
            family_in_lane: hundredths(0.75),
            further_family_in_lane: hundredths(0.25),
            family_back_in_lane: hundredths(0.5),
            annuals_beside_perennials: hundredths(2.0),
            whole_sowing_bonus: hundredths(4.6),
        }
    }
}

/// Lengths that fall short by this share of a spacing still count, so that 4 × 30 cm fits in a bed of 120.
const ROUNDING: f64 = 1e-9;

impl Lane {
    /// How many plants stand side by side in it. None do if it is too narrow.
    pub fn plants_across(&self, spacing_cm: f64) -> usize {
        if spacing_cm > self.widest_spacing_cm {
            return 0;
        }
        ((self.width_cm / spacing_cm + ROUNDING) as usize).max(1)
    }

    /// How many plants so many cells hold. A whole pot holds one, though it is smaller than the spacing.
    pub fn capacity(&self, spacing_cm: f64, cell_count: usize) -> usize {
        let rows = (cell_count as f64 * self.cell_cm / spacing_cm + ROUNDING) as usize;
        let rows = if cell_count == self.cell_count { rows.max(1) } else { rows };
        (rows * self.plants_across(spacing_cm)).min(limits::PLANTS_IN_PLANTING)
    }

    /// The fewest cells that hold so many plants, or all of them if even those don't.
    pub fn cells_for(&self, spacing_cm: f64, plants: usize) -> usize {
        let rows = plants.div_ceil(self.plants_across(spacing_cm).max(1));
        let cells = ((rows as f64 - ROUNDING) * spacing_cm / self.cell_cm).ceil() as usize;
        cells.clamp(1, self.cell_count)
    }
}

impl Problem {
    pub fn choice(&self, strip: &Strip) -> &Choice {
        &self.sowings[strip.sowing].choices[strip.choice]
    }

    /// Whether a lane has the shelter, the sun and the width for a choice, whatever grows there.
    pub fn suits(&self, sowing: &Sowing, choice: &Choice, lane_index: usize) -> bool {
        let lane = &self.lanes[lane_index];
        lane.shelter == choice.shelter
            && self.sunny_lanes[choice.sun][lane_index]
            && lane.plants_across(self.kinds[choice.stay.kind].spacing_cm) >= sowing.least_across
    }
}
