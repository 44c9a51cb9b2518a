//! Where imported plants stand in their beds.

use std::collections::{BTreeMap, HashMap};

use super::{
    Ground,
    room::{Budget, OutOfWork, Room},
};
use crate::{
    ids::PlantId,
    invalid::Invalid,
    plan::{
        geometry::{Point, tidy},
        ground::Span,
        object::GardenObject,
        planting::Planting,
    },
    plants::plant::Plant,
};

/// A new bed is this wide, to be reached from both sides, until it would be over six times as long.
const WIDTH_CM: f64 = 120.0;
const SMALLEST_CM: f64 = 40.0;
/// Bounds the search for free room, in spots and plants looked at: so many, and more for each plant that is imported.
/// Only a bed of hectares, or thousands of different spacings, comes near it.
const SEARCH_WORK: usize = 50_000_000;
const SEARCH_WORK_A_PLANT: usize = 200;

/// How many plantings stand over the middle of a bed, whatever else is there.
#[derive(Default)]
pub struct Squeezed {
    pub for_want_of_room: usize,
    /// The search had used up its work before it came to them.
    pub unsearched: usize,
}

/// Sizes the new beds, and puts every plant somewhere.
pub fn arrange(
    ground: &Ground,
    made: &mut [GardenObject],
    plantings: &mut [Planting],
    plants: &HashMap<PlantId, Plant>,
) -> Result<Squeezed, Invalid> {
    let imported_plants: usize = plantings.iter().map(|planting| planting.points.len()).sum();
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
    let (mut squeezed, mut budget) = (Squeezed::default(), Budget(SEARCH_WORK + imported_plants * SEARCH_WORK_A_PLANT));
    for bed in ground.objects {
        let Some(mut imported) = by_bed.remove(&bed.id) else { continue };
        let mut room = Room::new(bed.outline());
        for (span, planting) in there.remove(&bed.id).unwrap_or_default() {
            room.add(planting, span);
        }
        imported.sort_by_key(|(span, _)| span.from);
        for (span, planting) in imported {
            let found = room.find(planting, span, &mut budget);
            match &found {
                Ok(Some(_)) => {}
                Ok(None) => squeezed.for_want_of_room += 1,
                Err(OutOfWork) => squeezed.unsearched += 1,
            }
            let places = found.ok().flatten().unwrap_or_else(|| over_the_middle(bed, planting.points.len()));
            planting.stand_at(&places);
            room.add(planting, span);
        }
    }
    Ok(squeezed)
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

/// Evenly over the middle of the bed, whatever else is there.
fn over_the_middle(bed: &GardenObject, count: usize) -> Vec<Point> {
    let bounds = bed.outline().bounds();
    let middle =
        crate::plan::geometry::Bounds::centred(bounds.centre(), bounds.size()[0] * 0.7, bounds.size()[1] * 0.7);
    middle.samples((count as f64).sqrt().ceil() as u32).take(count).map(|place| place.map(tidy)).collect()
}
