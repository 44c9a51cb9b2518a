//! The patterns of spots that are tried, one after another, when imported plants need room in a bed. A pattern's
//! spots are numbered, and a spot's place is worked out on demand, since a large bed has millions.

use super::budget::{BudgetSpent, SearchBudget};
use crate::plan::{
    geometry::{Bounds, EPSILON, Outline, Point, tidy},
    ground::Obstacles,
    layout::{self, Layout},
};

/// A bed with at most this many spots is small enough to try a fill in.
const SMALL_BED_SPOTS: usize = 2_000;
/// How often a fill goes over a bed, at most: three patterns, each shifted nine ways.
const FILL_PASSES: usize = 27;
/// The axes, as indexes into a `Point`.
const X: usize = 0;
const Y: usize = 1;

pub enum Pattern {
    Grid(Grid),
    /// Where a fill would put the plants if the bed were empty.
    AsFilled(Vec<Point>),
}

impl Pattern {
    /// In the order to try them: a square grid, then two staggered ones, which hold more, then a fine one that reaches
    /// the gaps between other crops.
    pub fn all_for(outline: &Outline, spacing: f64, budget: &mut SearchBudget) -> Result<Vec<Self>, BudgetSpent> {
        let area = outline.bounds();
        // It is rounded up, so that diagonal neighbours are never closer than the spacing.
        let staggered_row_step = (spacing * 3_f64.sqrt() / 2.0 * 1e3).ceil() / 1e3;
        let square = GridShape { row_axis: X, spot_step: spacing, row_step: spacing, is_staggered: false };
        let staggered = GridShape { row_step: staggered_row_step, is_staggered: true, ..square };
        let staggered_the_other_way = GridShape { row_axis: Y, ..staggered };
        let fine = GridShape { spot_step: spacing / 4.0, row_step: spacing / 4.0, ..square };

        let mut patterns = Vec::new();
        // A grid that starts in a corner wastes much of a small bed that is not a rectangle. A fill shifts its rows
        // until most plants fit.
        let spots = Grid::new(area, spacing, square).spot_count();
        if !matches!(outline, Outline::Rect { .. }) && spots <= SMALL_BED_SPOTS {
            budget.spend(spots * FILL_PASSES * outline.cost())?;
            let request = layout::Request {
                outline,
                area,
                layout: Layout::Auto,
                spacing,
                row_spacing: spacing,
                count: None,
                obstacles: &Obstacles::new([]),
            };
            patterns.push(Self::AsFilled(layout::lay_out(&request).unwrap_or_default()));
        }
        for shape in [square, staggered, staggered_the_other_way, fine] {
            patterns.push(Self::Grid(Grid::new(area, spacing, shape)));
        }
        Ok(patterns)
    }

    pub fn spot_count(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.spot_count(),
            Self::AsFilled(places) => places.len(),
        }
    }

    /// Whether its spots are closer than a spacing, so that not all of them can be planted.
    pub fn is_finer_than(&self, spacing: f64) -> bool {
        matches!(self, Self::Grid(grid) if grid.shape.spot_step < spacing)
    }

    pub fn place_of(&self, spot: usize) -> Point {
        match self {
            Self::Grid(grid) => grid.place_of(spot),
            Self::AsFilled(places) => places[spot],
        }
    }
}

#[derive(Clone, Copy)]
struct GridShape {
    /// The axis that the rows run along: `X` or `Y`.
    row_axis: usize,
    /// The distance between the spots of a row.
    spot_step: f64,
    row_step: f64,
    /// Whether every other row is shifted by half a step.
    is_staggered: bool,
}

/// Rows of spots that start in the north-west corner of a bed's bounds. Some spots may lie outside the bed itself.
pub struct Grid {
    shape: GridShape,
    along_rows: SpotsOnAxis,
    across_rows: SpotsOnAxis,
}

struct SpotsOnAxis {
    /// The coordinate of the first.
    start: f64,
    count: usize,
}

impl SpotsOnAxis {
    /// They keep half a spacing from each edge. Where the bed is too narrow for that, there is one, in the middle.
    fn new(bounds: Bounds, axis: usize, spacing: f64, step: f64) -> Self {
        let room = bounds.size()[axis] - spacing;
        if room > 0.0 {
            Self { start: bounds.min[axis] + spacing / 2.0, count: 1 + ((room + EPSILON) / step) as usize }
        } else {
            Self { start: bounds.centre()[axis], count: 1 }
        }
    }
}

impl Grid {
    fn new(bounds: Bounds, spacing: f64, shape: GridShape) -> Self {
        let other_axis = if shape.row_axis == X { Y } else { X };
        Self {
            shape,
            along_rows: SpotsOnAxis::new(bounds, shape.row_axis, spacing, shape.spot_step),
            across_rows: SpotsOnAxis::new(bounds, other_axis, spacing, shape.row_step),
        }
    }

    fn spot_count(&self) -> usize {
        self.along_rows.count * self.across_rows.count
    }

    fn place_of(&self, spot: usize) -> Point {
        let row = spot / self.along_rows.count;
        let position_in_row = spot % self.along_rows.count;
        let shift = if self.shape.is_staggered && row % 2 == 1 { 0.5 } else { 0.0 };
        let along = tidy(self.along_rows.start + (position_in_row as f64 + shift) * self.shape.spot_step);
        let across = tidy(self.across_rows.start + row as f64 * self.shape.row_step);
        if self.shape.row_axis == X { [along, across] } else { [across, along] }
    }
}
