//! Where imported plants stand in their beds.

use std::collections::{BTreeMap, HashMap};

use super::Ground;
use crate::domain::{
    geometry::{Point, tidy},
    ground::{Obstacles, Span},
    ids::PlantId,
    invalid::Invalid,
    layout::{self, Layout},
    object::GardenObject,
    plant::Plant,
    planting::Planting,
};

/// A new bed is this wide, to be reached from both sides, until it would be over six times as long.
const WIDTH_CM: f64 = 120.0;
const SMALLEST_CM: f64 = 40.0;
/// Bounds the search for free room in beds that are there already, counted in plants looked at.
const SEARCH_BUDGET: usize = 2_000_000;
const SEARCH_COST: usize = 500;

/// Sizes the new beds, and puts every plant somewhere. Returns how many plantings found too little room.
pub fn arrange(
    ground: &Ground,
    made: &mut [GardenObject],
    plantings: &mut [Planting],
    plants: &HashMap<PlantId, Plant>,
) -> Result<usize, Invalid> {
    let mut by_bed = BTreeMap::<_, Vec<_>>::new();
    for planting in plantings {
        let span = Span::held_by(planting, &plants[&planting.plant_id], ground.almanac);
        by_bed.entry(planting.object_id).or_default().push((span, planting));
    }
    for bed in made {
        if let Some(mut patches) = by_bed.remove(&bed.id) {
            [bed.width_cm, bed.height_cm] = in_strips(&mut patches);
            *bed = bed.clone().checked().map_err(|_| {
                Invalid::field("body", format!("plants more in “{}” than a bed of 2 km holds", bed.name))
            })?;
        }
    }

    let mut there = HashMap::<_, Vec<_>>::new();
    for (planting, plant) in ground.patches {
        there.entry(planting.object_id).or_default().push((Span::held_by(planting, plant, ground.almanac), *planting));
    }
    let (mut crowded, mut budget) = (0, SEARCH_BUDGET);
    for bed in ground.objects {
        let mut present = there.remove(&bed.id).unwrap_or_default();
        for (span, planting) in by_bed.remove(&bed.id).unwrap_or_default() {
            let free = (budget > 0).then(|| {
                let in_the_way: Vec<_> =
                    present.iter().filter(|(held, _)| held.overlaps(&span)).map(|(_, other)| *other).collect();
                let cost =
                    SEARCH_COST + present.len() + in_the_way.iter().map(|other| other.points.len()).sum::<usize>();
                budget = budget.saturating_sub(cost);
                in_free_room(bed, planting, &Obstacles::new(in_the_way))
            });
            let places = free.flatten().unwrap_or_else(|| {
                crowded += 1;
                squeezed(bed, planting.points.len())
            });
            planting.stand_at(&places);
            present.push((span, planting));
        }
    }
    Ok(crowded)
}

/// Each planting takes a strip across the bed, and the ground is used again once all before it are over.
fn in_strips(patches: &mut [(Span, &mut Planting)]) -> Point {
    // What never ends comes first, so that it doesn't keep the rest from turning over.
    patches.sort_by_key(|(span, _)| (span.until.is_some(), span.from));
    let area = |planting: &Planting| planting.points.len() as f64 * planting.spacing_cm.powi(2);
    let largest = patches.iter().map(|(_, planting)| area(planting)).fold(0.0, f64::max);
    let widest = patches.iter().map(|(_, planting)| planting.spacing_cm).fold(SMALLEST_CM, f64::max);
    let first = WIDTH_CM
        .min(patches.iter().map(|(_, planting)| area(planting)).sum::<f64>().sqrt())
        .max(widest)
        .max((largest / 6.0).sqrt())
        .ceil();
    let length = strips(patches, first, 0.0);
    let width = first.max((length * first / 6.0).sqrt()).ceil();
    let length = strips(patches, width, 0.0).max(SMALLEST_CM).ceil();
    strips(patches, width, -length / 2.0);
    [length, width]
}

/// Lays the strips out eastwards from `start`, and gives their length. Small ones share a strip.
fn strips(patches: &mut [(Span, &mut Planting)], width: f64, start: f64) -> f64 {
    let (mut base, mut longest, mut busy_until) = (0.0, 0.0_f64, None);
    let (mut x, mut y, mut end) = (0.0, 0.0, 0.0_f64);
    for (span, planting) in patches {
        if span.until.is_some() && busy_until.is_none_or(|until| until <= span.from) {
            base = if busy_until.is_none() { end } else { base };
            (x, y, end) = (base, 0.0, base);
        }
        busy_until = busy_until.max(span.until);
        let (count, spacing) = (planting.points.len(), planting.spacing_cm);
        let across = ((width / spacing) as usize).clamp(1, count);
        if y + across as f64 * spacing > width {
            (x, y) = (end, 0.0);
        }
        let place = |index: usize| {
            [
                start + x + ((index / across) as f64 + 0.5) * spacing,
                y + ((index % across) as f64 + 0.5) * spacing - width / 2.0,
            ]
        };
        planting.stand_at(&(0..count).map(place).collect::<Vec<_>>());
        y += across as f64 * spacing;
        end = end.max(x + count.div_ceil(across) as f64 * spacing);
        longest = longest.max(end);
    }
    longest
}

fn in_free_room(bed: &GardenObject, planting: &Planting, obstacles: &Obstacles) -> Option<Vec<Point>> {
    let (outline, spacing, count) = (&bed.outline(), planting.spacing_cm, Some(planting.points.len()));
    let request = layout::Request {
        outline,
        area: outline.bounds(),
        layout: Layout::Auto,
        spacing,
        row_spacing: spacing,
        count,
        obstacles,
    };
    layout::lay_out(&request).ok().filter(|places| Some(places.len()) == count)
}

/// Evenly over the middle of the bed, whatever else is there.
fn squeezed(bed: &GardenObject, count: usize) -> Vec<Point> {
    let bounds = bed.outline().bounds();
    let middle =
        crate::domain::geometry::Bounds::centred(bounds.centre(), bounds.size()[0] * 0.7, bounds.size()[1] * 0.7);
    middle.samples((count as f64).sqrt().ceil() as u32).take(count).map(|place| place.map(tidy)).collect()
}
