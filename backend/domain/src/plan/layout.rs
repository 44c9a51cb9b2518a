//! Where the plants of a fill stand.

use super::{
    geometry::{Bounds, EPSILON, Outline, Point, tidy},
    ground::Obstacles,
};
use crate::limits;

text_enum! {
    /// `auto` is whichever of `square` and `hex` holds more; `rows` follows the seed packet.
    #[derive(Default)]
    Layout { #[default] Auto = "auto", Square = "square", Hex = "hex", Rows = "rows" }
}

/// Bounds the work of one fill, counted in edges looked at.
const WORK_BUDGET: usize = 40_000_000;
/// Past this many plants, shifting the lattice gains too few to be worth another pass.
const WORTH_SHIFTING: usize = 1_000;

#[derive(Debug, PartialEq, Eq)]
pub enum TooMuch {
    Plants,
    Work,
}

pub struct Request<'a> {
    pub outline: &'a Outline,
    /// The region, already cut to the outline's bounds.
    pub area: Bounds,
    pub layout: Layout,
    /// All round each plant; along the row for `rows`.
    pub spacing: f64,
    pub row_spacing: f64,
    pub count: Option<usize>,
    pub obstacles: &'a Obstacles,
}

#[derive(Clone, Copy)]
struct Lattice {
    /// The axis that the rows run along.
    along: usize,
    /// The distance between rows.
    pitch: f64,
    /// How far the outer rows stay from the region's edge.
    margin: f64,
    staggered: bool,
}

/// Where the spare room of each axis goes: 0.5 centres the plants.
type Shift = [f64; 2];
const CENTRED: Shift = [0.5, 0.5];
const SHIFTS: [f64; 3] = [0.5, 0.0, 1.0];

struct Laid {
    points: Vec<Point>,
    /// Whether the outline or other plants took any of the lattice's places.
    lost_places: bool,
}

/// The plants' places in the object's frame; none when there is no room.
pub fn lay_out(request: &Request) -> Result<Vec<Point>, TooMuch> {
    let wanted = request.count.unwrap_or(limits::PLANTS_IN_PLANTING + 1);
    let mut budget = WORK_BUDGET;
    let mut best = Vec::new();
    for lattice in request.lattices() {
        let centred = request.lay(lattice, CENTRED, wanted, &mut budget).ok_or(TooMuch::Work)?;
        let shift = centred.lost_places && centred.points.len() < WORTH_SHIFTING.min(wanted);
        let shifts = SHIFTS.iter().flat_map(|a| SHIFTS.map(|b| [*a, b])).skip(1).filter(|_| shift);
        // The shifted tries are a refinement, so they get a budget of their own and may give up.
        let mut spare = WORK_BUDGET / 8;
        let shifted = shifts.filter_map(|shift| request.lay(lattice, shift, wanted, &mut spare));
        for laid in std::iter::once(centred).chain(shifted) {
            if laid.points.len() > best.len() {
                best = laid.points;
            }
        }
        if best.len() > limits::PLANTS_IN_PLANTING {
            return Err(TooMuch::Plants);
        }
        if best.len() == wanted {
            break;
        }
    }
    if best.is_empty() {
        best.extend(request.lone_place());
    }
    Ok(best)
}

impl Request<'_> {
    fn lattices(&self) -> Vec<Lattice> {
        let half = self.spacing / 2.0;
        let square = Lattice { along: 0, pitch: self.spacing, margin: half, staggered: false };
        // Rounded up, so that diagonal neighbours are never closer than the spacing.
        let pitch = (self.spacing * 3_f64.sqrt() / 2.0 * 1e3).ceil() / 1e3;
        let hex = |along| Lattice { along, pitch, margin: half, staggered: true };
        match self.layout {
            Layout::Square => vec![square],
            Layout::Hex => vec![hex(0), hex(1)],
            Layout::Auto => vec![square, hex(0), hex(1)],
            Layout::Rows => {
                let [width, height] = self.area.size();
                let pitch = self.row_spacing.max(self.spacing);
                vec![Lattice { along: usize::from(height > width), pitch, margin: pitch / 2.0, staggered: false }]
            }
        }
    }

    /// Half a spacing; in a strip narrower than that, such as a window box, a row runs down the middle.
    fn edge_margin(&self) -> f64 {
        let [width, height] = self.area.size();
        match self.outline {
            Outline::Rect { .. } => self.spacing.min(width).min(height) / 2.0,
            _ => self.spacing / 2.0,
        }
    }

    /// `None` when the budget runs out.
    fn lay(&self, lattice: Lattice, shift: Shift, wanted: usize, budget: &mut usize) -> Option<Laid> {
        let (along, across) = (lattice.along, 1 - lattice.along);
        let (size, half) = (self.area.size(), self.spacing / 2.0);
        let fitting = |room: f64, step: f64| ((room + EPSILON) / step).floor().max(0.0) as usize + 1;

        let room_along = size[along] - self.spacing;
        let room_across = size[across] - 2.0 * lattice.margin;
        let rows = fitting(room_across, lattice.pitch);
        let in_row = fitting(room_along, self.spacing);
        let mut length = (in_row - 1) as f64 * self.spacing;
        let staggered = lattice.staggered && rows > 1;
        let in_odd_row = if !staggered {
            in_row
        } else if length + half <= room_along + EPSILON {
            length += half;
            in_row
        } else {
            in_row - 1
        };
        let start = |axis: usize, margin: f64, spare: f64, shift: f64| {
            self.area.min[axis] + margin + spare * if spare < 0.0 { 0.5 } else { shift }
        };
        let first_along = start(along, half, room_along - length, shift[0]);
        let first_across = start(across, lattice.margin, room_across - (rows - 1) as f64 * lattice.pitch, shift[1]);

        let (margin, cost) = (self.edge_margin(), self.outline.cost() + self.obstacles.cost());
        let mut laid = Laid { points: Vec::new(), lost_places: false };
        for row in 0..rows {
            let (count, offset) = if staggered && row % 2 == 1 { (in_odd_row, half) } else { (in_row, 0.0) };
            for place in 0..count {
                *budget = budget.checked_sub(cost)?;
                let mut point = [0.0; 2];
                point[along] = tidy(first_along + offset + place as f64 * self.spacing);
                point[across] = tidy(first_across + row as f64 * lattice.pitch);
                if self.outline.depth(point) < margin - 2.0 * EPSILON || self.obstacles.blocks(point, self.spacing) {
                    laid.lost_places = true;
                    continue;
                }
                laid.points.push(point);
                if laid.points.len() == wanted {
                    return Some(laid);
                }
            }
        }
        Some(laid)
    }

    /// A pot smaller than the spacing still takes one plant, as far from its edge as can be.
    fn lone_place(&self) -> Option<Point> {
        let [width, height] = self.area.size();
        let area = Outline::Rect { half: [width / 2.0, height / 2.0] };
        let [x, y] = self.area.centre();
        let depth = |point: Point| self.outline.depth(point).min(area.depth([point[0] - x, point[1] - y]));
        let places = self.area.samples(15).chain([[x, y]]);
        let (depth, point) = places.map(|point| (depth(point), point.map(tidy))).max_by(|a, b| a.0.total_cmp(&b.0))?;
        (depth > EPSILON && !self.obstacles.blocks(point, self.spacing)).then_some(point)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn laid(outline: &Outline, layout: Layout, spacing: f64, count: Option<usize>) -> Result<Vec<Point>, TooMuch> {
        let obstacles = &Obstacles::new([]);
        lay_out(&Request { outline, area: outline.bounds(), layout, spacing, row_spacing: 30.0, count, obstacles })
    }

    fn rect(width: f64, height: f64) -> Outline {
        Outline::Rect { half: [width / 2.0, height / 2.0] }
    }

    #[test]
    fn plants_are_centred_and_half_a_spacing_inside() {
        let points = laid(&rect(70.0, 30.0), Layout::Square, 30.0, None).unwrap();
        assert_eq!(points, [[-15.0, 0.0], [15.0, 0.0]]);
    }

    #[test]
    fn hex_rows_are_0_866_of_a_spacing_apart() {
        let points = laid(&rect(100.0, 100.0), Layout::Hex, 10.0, None).unwrap();
        let second_row = points.iter().find(|point| point[1] > points[0][1]).unwrap();
        assert!((second_row[1] - points[0][1] - 8.66).abs() < 0.01);
        assert!((second_row[0] - points[0][0] - 5.0).abs() < 1e-9);
    }

    #[test]
    fn rows_run_along_the_longer_side() {
        let points = laid(&rect(60.0, 100.0), Layout::Rows, 5.0, None).unwrap();
        assert_eq!(points.len(), 40);
        assert!(points.iter().all(|point| point[0].abs() == 15.0));
    }

    #[test]
    fn a_small_pot_takes_one_plant_and_a_window_box_a_row() {
        for pot in [rect(20.0, 20.0), Outline::Ellipse { half: [10.0, 10.0] }] {
            assert_eq!(laid(&pot, Layout::Auto, 60.0, None).unwrap(), [[0.0, 0.0]]);
        }
        assert_eq!(laid(&rect(90.0, 20.0), Layout::Auto, 30.0, None).unwrap(), [[-30.0, 0.0], [0.0, 0.0], [30.0, 0.0]]);
    }

    #[test]
    fn a_field_of_seedlings_is_refused_unless_it_is_capped() {
        let field = rect(200_000.0, 200_000.0);
        assert_eq!(laid(&field, Layout::Auto, 0.5, None), Err(TooMuch::Plants));
        assert_eq!(laid(&field, Layout::Auto, 0.5, Some(7)).unwrap().len(), 7);
    }
}
