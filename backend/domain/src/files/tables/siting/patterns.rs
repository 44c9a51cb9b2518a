//! The spots that are tried for imported plants.

use super::room::{Budget, OutOfWork};
use crate::plan::{
    geometry::{Bounds, EPSILON, Outline, Point, tidy},
    ground::Obstacles,
    layout::{self, Layout},
};

const SMALL_BED_SPOTS: usize = 2_000;
/// How often a fill goes over a bed, at most: three patterns, each shifted nine ways.
const FILL_PASSES: usize = 27;

/// Numbered spots over a bed.
pub enum Pattern {
    Rows(Rows),
    /// Where a fill would put the plants if the bed were empty.
    AsFilled(Vec<Point>),
}

/// From the north-west corner of a bed's bounds.
pub struct Rows {
    /// The axis that the rows run along.
    along: usize,
    first: Point,
    /// Along a row, and between rows.
    steps: [f64; 2],
    in_row: usize,
    rows: usize,
    staggered: bool,
}

impl Rows {
    fn new(bounds: Bounds, spacing: f64, along: usize, steps: [f64; 2], staggered: bool) -> Self {
        let (mut first, mut counts) = (bounds.centre(), [1, 1]);
        for (index, axis) in [along, 1 - along].into_iter().enumerate() {
            let room = bounds.size()[axis] - spacing;
            if room > 0.0 {
                first[axis] = bounds.min[axis] + spacing / 2.0;
                counts[index] += ((room + EPSILON) / steps[index]) as usize;
            }
        }
        let [in_row, rows] = counts;
        Self { along, first, steps, in_row, rows, staggered }
    }

    fn place(&self, spot: usize) -> Point {
        let (row, column) = (spot / self.in_row, spot % self.in_row);
        let stagger = if self.staggered && row % 2 == 1 { 0.5 } else { 0.0 };
        let mut place = self.first;
        place[self.along] += (column as f64 + stagger) * self.steps[0];
        place[1 - self.along] += row as f64 * self.steps[1];
        place.map(tidy)
    }
}

impl Pattern {
    /// Square, then the two staggered patterns, which hold more, then a fine one that reaches gaps between other crops.
    pub fn all(outline: &Outline, spacing: f64, budget: &mut Budget) -> Result<Vec<Self>, OutOfWork> {
        let area = outline.bounds();
        // Rounded up, so that diagonal neighbours are never closer than the spacing.
        let hex_pitch = (spacing * 3_f64.sqrt() / 2.0 * 1e3).ceil() / 1e3;
        let square = Rows::new(area, spacing, 0, [spacing, spacing], false);
        let spots = square.in_row * square.rows;
        let mut patterns = vec![
            Self::Rows(square),
            Self::Rows(Rows::new(area, spacing, 0, [spacing, hex_pitch], true)),
            Self::Rows(Rows::new(area, spacing, 1, [spacing, hex_pitch], true)),
            Self::Rows(Rows::new(area, spacing, 0, [spacing / 4.0, spacing / 4.0], false)),
        ];
        // Rows from a corner waste much of a small bed that is not a rectangle. A fill shifts them until most fit.
        if !matches!(outline, Outline::Rect { .. }) && spots <= SMALL_BED_SPOTS {
            budget.spend(spots * FILL_PASSES * outline.cost())?;
            let (layout, obstacles) = (Layout::Auto, &Obstacles::new([]));
            let request =
                layout::Request { outline, area, layout, spacing, row_spacing: spacing, count: None, obstacles };
            patterns.insert(0, Self::AsFilled(layout::lay_out(&request).unwrap_or_default()));
        }
        Ok(patterns)
    }

    pub fn spots(&self) -> usize {
        match self {
            Self::Rows(rows) => rows.in_row * rows.rows,
            Self::AsFilled(places) => places.len(),
        }
    }

    /// Whether its spots are closer than a spacing, so that not all of them can be planted.
    pub fn is_finer_than(&self, spacing: f64) -> bool {
        matches!(self, Self::Rows(rows) if rows.steps[0] < spacing)
    }

    pub fn place(&self, spot: usize) -> Point {
        match self {
            Self::Rows(rows) => rows.place(spot),
            Self::AsFilled(places) => places[spot],
        }
    }
}
