//! A grid of cells over some ground, on which shadows are painted to count how long each cell is in the sun.
//! Cells are numbered row by row from the north-west. A cell is in shade when its centre is.

use super::shadow::{Caster, Slant};
use crate::{
    ids::ObjectId,
    plan::geometry::{Bounds, Point, X, Y},
};

pub struct Grid {
    pub area: Bounds,
    pub columns: usize,
    pub rows: usize,
}

/// Where a side of a polygon crosses the line through the centres of a row. These sort by row, then from the west.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Crossing {
    row: usize,
    /// The first column whose centre is east of the crossing.
    column: usize,
}

impl Grid {
    /// For each cell, the number of steps of the day for which it is in the sun. `slants` has one entry for each step.
    ///
    /// `greenhouse_over` names, for each cell, a structure that doesn't shade it. It may be empty.
    pub fn sunny_steps(
        &self,
        casters: &[&Caster],
        slants: &[Slant],
        greenhouse_over: &[Option<ObjectId>],
    ) -> Vec<usize> {
        let mut sunny_steps = vec![slants.len(); self.columns * self.rows];
        // A cell that is under several shadows at once loses that step only once.
        let mut last_shaded_step = vec![usize::MAX; sunny_steps.len()];
        for (step, &slant) in slants.iter().enumerate() {
            for caster in casters {
                if !caster.may_shade(&self.area, slant) {
                    continue;
                }
                for polygon in caster.shadow(slant).polygons {
                    self.visit_cells_in(&polygon, |cell| {
                        let is_inside_caster = greenhouse_over.get(cell) == Some(&Some(caster.object.id));
                        if !is_inside_caster && last_shaded_step[cell] != step {
                            last_shaded_step[cell] = step;
                            sunny_steps[cell] -= 1;
                        }
                    });
                }
            }
        }
        sunny_steps
    }

    /// Calls `visit` with the number of each cell whose centre is in a polygon.
    pub fn visit_cells_in(&self, polygon: &[Point], mut visit: impl FnMut(usize)) {
        let mut crossings = self.crossings(polygon);
        crossings.sort_unstable();
        // Going east along a row, the crossings lead into the polygon and out of it by turns.
        let (pairs, _) = crossings.as_chunks::<2>();
        for [way_in, way_out] in pairs {
            let first_cell_of_row = way_in.row * self.columns;
            for column in way_in.column..way_out.column {
                visit(first_cell_of_row + column);
            }
        }
    }

    fn crossings(&self, polygon: &[Point]) -> Vec<Crossing> {
        let [left, top] = self.area.min;
        let [width, height] = self.area.size();
        let cell_width = width / self.columns as f64;
        let cell_height = height / self.rows as f64;
        let first_column_east_of =
            |x: f64| (((x - left) / cell_width - 0.5).ceil().max(0.0) as usize).min(self.columns);
        let first_row_south_of = |y: f64| (((y - top) / cell_height - 0.5).ceil().max(0.0) as usize).min(self.rows);

        let mut crossings = Vec::new();
        for (index, from) in polygon.iter().enumerate() {
            let to = polygon[(index + 1) % polygon.len()];
            for row in first_row_south_of(from[Y].min(to[Y]))..first_row_south_of(from[Y].max(to[Y])) {
                let y = top + (row as f64 + 0.5) * cell_height;
                let x = from[X] + (y - from[Y]) / (to[Y] - from[Y]) * (to[X] - from[X]);
                crossings.push(Crossing { row, column: first_column_east_of(x) });
            }
        }
        crossings
    }
}
