//! Where the plants of a fill stand.
//!
//! A lattice of evenly spaced rows is laid over the area. Each of its places gets a plant, unless it is too near the
//! object's edge or another plant. Several lattices are tried, and the one that holds the most plants wins.

use super::{
    geometry::{Bounds, EPSILON, Outline, Point, X, Y, tidy},
    ground::Obstacles,
};
use crate::limits;

text_enum! {
    /// `auto` is whichever of `square` and `hex` holds more; `rows` follows the seed packet.
    #[derive(Default)]
    Layout { #[default] Auto = "auto", Square = "square", Hex = "hex", Rows = "rows" }
}

/// The most work that one fill may do, in the units of [`Outline::cost`]: about one for each edge that is looked at.
const WORK_BUDGET: usize = 40_000_000;
/// With more plants than this, shifting the lattice gains too few to be worth another pass.
const MOST_PLANTS_WORTH_SHIFTING: usize = 1_000;

/// Why a layout is refused.
#[derive(Debug, PartialEq, Eq)]
pub enum TooMuch {
    /// It has more plants than one planting may hold.
    Plants,
    /// It would take too long.
    Work,
}

/// What to lay out. Lengths are in centimetres, and places in the object's local frame.
pub struct Request<'a> {
    pub outline: &'a Outline,
    /// The part of the object to fill, already cut to the outline's bounds.
    pub area: Bounds,
    pub layout: Layout,
    /// The distance between plants: all round, or along the row for the `rows` layout.
    pub spacing: f64,
    /// The distance between rows. Only the `rows` layout uses it.
    pub row_spacing: f64,
    /// At most this many plants.
    pub count: Option<usize>,
    /// The plants that are there already.
    pub obstacles: &'a Obstacles,
}

/// A pattern of rows.
#[derive(Clone, Copy)]
struct Lattice {
    /// The axis that the rows run along: `X` or `Y`.
    row_axis: usize,
    /// The distance between rows.
    row_pitch: f64,
    /// How far the outer rows stay from the area's edge.
    margin: f64,
    /// Whether every second row is moved along by half a spacing, as in a honeycomb.
    is_staggered: bool,
}

/// A lattice seldom fills its area exactly. This says what share of the spare room comes before the first plant.
#[derive(Clone, Copy, PartialEq)]
struct Shift {
    along_rows: f64,
    across_rows: f64,
}

impl Shift {
    const CENTRED: Self = Self { along_rows: 0.5, across_rows: 0.5 };

    /// The eight ways to push a lattice against a side or into a corner.
    fn off_centre() -> Vec<Self> {
        let mut shifts = Vec::new();
        for along_rows in [0.5, 0.0, 1.0] {
            for across_rows in [0.5, 0.0, 1.0] {
                shifts.push(Self { along_rows, across_rows });
            }
        }
        shifts.retain(|shift| *shift != Self::CENTRED);
        shifts
    }
}

/// A lattice as it lies in an area. Rows are counted from 0.
struct Rows {
    count: usize,
    places_in_even_row: usize,
    places_in_odd_row: usize,
    /// How much further along than the even rows the odd ones start.
    odd_row_offset: f64,
    /// The first place of the first row, on the axis along the rows and on the axis across them.
    first_along: f64,
    first_across: f64,
}

/// What one lattice at one shift gave.
struct Attempt {
    places: Vec<Point>,
    /// Whether the outline or other plants took any of the lattice's places.
    has_lost_places: bool,
}

/// The plants' places in the object's frame. There are none when there is no room.
pub fn lay_out(request: &Request) -> Result<Vec<Point>, TooMuch> {
    // With no count, one plant more than the limit is enough to know that there are too many.
    let wanted = request.count.unwrap_or(limits::PLANTS_IN_PLANTING + 1);
    let mut budget = WORK_BUDGET;
    let mut best = Vec::new();
    for lattice in request.lattices() {
        let places = request.lay_at_best_shift(lattice, wanted, &mut budget)?;
        if places.len() > best.len() {
            best = places;
        }
        if best.len() > limits::PLANTS_IN_PLANTING {
            return Err(TooMuch::Plants);
        }
        if best.len() == wanted {
            break;
        }
    }
    if best.is_empty()
        && let Some(place) = request.place_for_one_plant()
    {
        best.push(place);
    }
    Ok(best)
}

impl Request<'_> {
    /// The lattices to try. Of two that hold as many plants, the earlier wins.
    fn lattices(&self) -> Vec<Lattice> {
        let margin = self.spacing / 2.0;
        let square = Lattice { row_axis: X, row_pitch: self.spacing, margin, is_staggered: false };
        // Staggered plants form triangles with equal sides, so their rows are √3/2 of a spacing apart. That is rounded
        // up, so that diagonal neighbours are never closer than the spacing.
        let hex_pitch = (self.spacing * 3_f64.sqrt() / 2.0 * 1e3).ceil() / 1e3;
        let hex_along = |row_axis| Lattice { row_axis, row_pitch: hex_pitch, margin, is_staggered: true };
        match self.layout {
            Layout::Square => vec![square],
            Layout::Hex => vec![hex_along(X), hex_along(Y)],
            Layout::Auto => vec![square, hex_along(X), hex_along(Y)],
            Layout::Rows => {
                let [width, height] = self.area.size();
                let longer_axis = if height > width { Y } else { X };
                let row_pitch = self.row_spacing.max(self.spacing);
                vec![Lattice { row_axis: longer_axis, row_pitch, margin: row_pitch / 2.0, is_staggered: false }]
            }
        }
    }

    /// A centred lattice looks best. But if it loses places to a curved edge or to other plants, a shifted one may
    /// hold more.
    fn lay_at_best_shift(&self, lattice: Lattice, wanted: usize, budget: &mut usize) -> Result<Vec<Point>, TooMuch> {
        let centred = self.lay(lattice, Shift::CENTRED, wanted, budget).ok_or(TooMuch::Work)?;
        let mut best = centred.places;
        if centred.has_lost_places && best.len() < MOST_PLANTS_WORTH_SHIFTING.min(wanted) {
            // These tries are only a refinement, so they have a budget of their own, and running out is no error.
            let mut shifting_budget = WORK_BUDGET / 8;
            for shift in Shift::off_centre() {
                if let Some(shifted) = self.lay(lattice, shift, wanted, &mut shifting_budget)
                    && shifted.places.len() > best.len()
                {
                    best = shifted.places;
                }
            }
        }
        Ok(best)
    }

    /// Takes the free places of a lattice, row by row, until there are enough. `None` means that the budget ran out.
    fn lay(&self, lattice: Lattice, shift: Shift, wanted: usize, budget: &mut usize) -> Option<Attempt> {
        let rows = self.fit_rows(lattice, shift);
        let least_depth = self.edge_margin() - 2.0 * EPSILON;
        let cost_of_place = self.outline.cost() + self.obstacles.cost();
        let mut attempt = Attempt { places: Vec::new(), has_lost_places: false };
        for row in 0..rows.count {
            let is_odd = row % 2 == 1;
            let places_in_row = if is_odd { rows.places_in_odd_row } else { rows.places_in_even_row };
            let offset = if is_odd { rows.odd_row_offset } else { 0.0 };
            let across = tidy(rows.first_across + row as f64 * lattice.row_pitch);
            for index in 0..places_in_row {
                *budget = budget.checked_sub(cost_of_place)?;
                let along = tidy(rows.first_along + offset + index as f64 * self.spacing);
                let place = if lattice.row_axis == X { [along, across] } else { [across, along] };
                if self.outline.depth(place) < least_depth || self.obstacles.blocks(place, self.spacing) {
                    attempt.has_lost_places = true;
                    continue;
                }
                attempt.places.push(place);
                if attempt.places.len() == wanted {
                    return Some(attempt);
                }
            }
        }
        Some(attempt)
    }

    /// How many rows and places of a lattice fit in the area, and where they start.
    fn fit_rows(&self, lattice: Lattice, shift: Shift) -> Rows {
        let along = lattice.row_axis;
        let across = if along == X { Y } else { X };
        let half_spacing = self.spacing / 2.0;

        // The room between the margins, in which the centres of plants may lie.
        let room_along = self.area.size()[along] - self.spacing;
        let room_across = self.area.size()[across] - 2.0 * lattice.margin;
        let row_count = places_that_fit(room_across, lattice.row_pitch);
        let places_in_even_row = places_that_fit(room_along, self.spacing);
        let mut used_along = (places_in_even_row - 1) as f64 * self.spacing;
        let used_across = (row_count - 1) as f64 * lattice.row_pitch;

        let mut places_in_odd_row = places_in_even_row;
        let mut odd_row_offset = 0.0;
        if lattice.is_staggered && row_count > 1 {
            // An odd row sticks out by half a spacing if there is room for that, and otherwise loses its last plant.
            odd_row_offset = half_spacing;
            if used_along + half_spacing <= room_along + EPSILON {
                used_along += half_spacing;
            } else {
                places_in_odd_row -= 1;
            }
        }

        let spare_before_along = spare_before_first(room_along - used_along, shift.along_rows);
        let spare_before_across = spare_before_first(room_across - used_across, shift.across_rows);
        Rows {
            count: row_count,
            places_in_even_row,
            places_in_odd_row,
            odd_row_offset,
            first_along: self.area.min[along] + half_spacing + spare_before_along,
            first_across: self.area.min[across] + lattice.margin + spare_before_across,
        }
    }

    /// How far plants stay from the object's edge: half a spacing. A strip that is narrower than one spacing, such as
    /// a window box, still takes a row down its middle.
    fn edge_margin(&self) -> f64 {
        let [width, height] = self.area.size();
        match self.outline {
            Outline::Rect { .. } => self.spacing.min(width).min(height) / 2.0,
            _ => self.spacing / 2.0,
        }
    }

    /// A pot that is smaller than the spacing still takes one plant, as far from its edge as can be.
    fn place_for_one_plant(&self) -> Option<Point> {
        let [width, height] = self.area.size();
        let centre = self.area.centre();
        let area_outline = Outline::Rect { half: [width / 2.0, height / 2.0] };

        let mut deepest = centre;
        let mut greatest_depth = f64::NEG_INFINITY;
        // The centre comes last, so that it wins a tie.
        for point in self.area.samples(15).chain([centre]) {
            let depth_in_area = area_outline.depth([point[X] - centre[X], point[Y] - centre[Y]]);
            let depth = self.outline.depth(point).min(depth_in_area);
            if depth >= greatest_depth {
                greatest_depth = depth;
                deepest = point;
            }
        }
        let place = deepest.map(tidy);
        if greatest_depth > EPSILON && !self.obstacles.blocks(place, self.spacing) { Some(place) } else { None }
    }
}

/// How many places fit along a length, a step apart, with one at its start. There is always that one.
fn places_that_fit(length: f64, step: f64) -> usize {
    ((length + EPSILON) / step).floor().max(0.0) as usize + 1
}

/// The part of the spare room that comes before the first plant. Where even one plant has too little room, the spare
/// room is negative, and the plant is centred whatever the shift.
fn spare_before_first(spare: f64, share: f64) -> f64 {
    if spare < 0.0 { spare * 0.5 } else { spare * share }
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
