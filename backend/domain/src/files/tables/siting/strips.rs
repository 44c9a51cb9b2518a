//! Laying out a bed that an import creates. The bed runs from west to east, and each planting takes a strip across it.
//! Small plantings share a strip, and the ground is used again once all the plantings on it are over.

use chrono::NaiveDate;

use crate::plan::{ground::Span, planting::Planting};

/// A bed this wide can be reached from both sides.
const USUAL_WIDTH_CM: f64 = 120.0;
/// A bed is made wider rather than more than this many times as long as it is wide.
const MOST_LENGTH_PER_WIDTH: f64 = 6.0;
const SHORTEST_SIDE_CM: f64 = 40.0;

/// A planting, with the days on which it holds its ground.
pub struct TimedPlanting<'a> {
    pub planting: &'a mut Planting,
    pub span: Span,
}

/// Sets the plantings' points, which are measured from the bed's centre. Returns the bed's length and width in cm.
pub fn lay_out_new_bed(plantings: &mut [TimedPlanting]) -> [f64; 2] {
    // What never ends comes first, so that it doesn't keep the rest of the ground from being used again.
    plantings.sort_by_key(|timed| (timed.span.until.is_some(), timed.span.from));

    // The length is only known once the strips are laid out. So they are laid out to try a width, then to measure the
    // length at the final width, and then once more around the centre.
    let trial_width = trial_width(plantings);
    let trial_length = lay_out_strips(plantings, trial_width, 0.0);
    let width = trial_width.max((trial_length * trial_width / MOST_LENGTH_PER_WIDTH).sqrt()).ceil();
    let length = lay_out_strips(plantings, width, 0.0).max(SHORTEST_SIDE_CM).ceil();
    lay_out_strips(plantings, width, -length / 2.0);
    [length, width]
}

/// The usual width, or less for a few plants, or more for a wide spacing or a very large planting.
fn trial_width(plantings: &[TimedPlanting]) -> f64 {
    let mut total_area: f64 = 0.0;
    let mut largest_area: f64 = 0.0;
    let mut least_width = SHORTEST_SIDE_CM;
    for TimedPlanting { planting, .. } in plantings {
        let area = planting.points.len() as f64 * planting.spacing_cm.powi(2);
        total_area += area;
        largest_area = largest_area.max(area);
        least_width = least_width.max(planting.spacing_cm);
    }
    least_width = least_width.max((largest_area / MOST_LENGTH_PER_WIDTH).sqrt());
    USUAL_WIDTH_CM.min(total_area.sqrt()).max(least_width).ceil()
}

/// The strip that is being filled, in cm from the bed's north-west corner.
struct Strip {
    west: f64,
    east: f64,
    /// How much of the bed's width it has used.
    filled: f64,
}

impl Strip {
    fn starting_at(west: f64) -> Self {
        Self { west, east: west, filled: 0.0 }
    }
}

/// Sets the plantings' points in a bed whose west edge is at x = `west_edge`. Returns the length that they take.
fn lay_out_strips(plantings: &mut [TimedPlanting], width: f64, west_edge: f64) -> f64 {
    let mut strip = Strip::starting_at(0.0);
    let mut length: f64 = 0.0;
    // West of this stand the plantings that never end.
    let mut reusable_from = 0.0;
    let mut reusable_taken_until: Option<NaiveDate> = None;
    for TimedPlanting { planting, span } in plantings {
        let is_first_that_ends = span.until.is_some() && reusable_taken_until.is_none();
        if is_first_that_ends {
            reusable_from = strip.east;
        }
        if is_first_that_ends || reusable_taken_until.is_some_and(|until| until <= span.from) {
            strip = Strip::starting_at(reusable_from);
        }
        reusable_taken_until = reusable_taken_until.max(span.until);

        let count = planting.points.len();
        let spacing = planting.spacing_cm;
        let plants_across = ((width / spacing) as usize).clamp(1, count);
        let width_needed = plants_across as f64 * spacing;
        if strip.filled + width_needed > width {
            strip = Strip::starting_at(strip.east);
        }
        let mut places = Vec::with_capacity(count);
        for index in 0..count {
            let x = west_edge + strip.west + ((index / plants_across) as f64 + 0.5) * spacing;
            let y = strip.filled + ((index % plants_across) as f64 + 0.5) * spacing - width / 2.0;
            places.push([x, y]);
        }
        planting.stand_at(&places);

        strip.filled += width_needed;
        strip.east = strip.east.max(strip.west + count.div_ceil(plants_across) as f64 * spacing);
        length = length.max(strip.east);
    }
    length
}
