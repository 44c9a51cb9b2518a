//! What doesn't fit: crowded plants, things outside their edges, and beds on top of each other.

use std::collections::{BTreeSet, HashMap};

use geo::{Area, BooleanOps, Centroid};
use rstar::{
    RTree,
    primitives::{GeomWithData, Rectangle},
};

use super::{Check, CheckKind, PlantingWithPlant};
use crate::{
    plan::{
        garden::Garden,
        geometry::{self, Bounds, Point},
        ground::{Obstacles, Span},
        object::{GardenObject, ObjectKind},
        planting::Planting,
    },
    season::calendar::Almanac,
    text,
};

/// An edge may be out by this much, as after a drag, without a report.
const SLACK_CM: f64 = 0.5;
/// Plants may stand at this share of their spacing before they count as crowded.
const CROWDED_BELOW: f64 = 0.9;

/// The problems among these objects and plantings.
pub fn run(garden: &Garden, objects: &[GardenObject], plantings: &[PlantingWithPlant], almanac: Almanac) -> Vec<Check> {
    let mut by_object = HashMap::<_, Vec<_>>::new();
    for patch in plantings {
        by_object.entry(patch.0.object_id).or_default().push(*patch);
    }
    let mut checks = overlaps(objects);
    for object in objects {
        let patches = by_object.get(&object.id).map_or(&[][..], Vec::as_slice);
        checks.extend(outside_garden(garden, object));
        checks.extend(patches.iter().filter_map(|patch| outside_object(object, *patch)));
        checks.extend(crowding(object, patches, almanac));
    }
    checks
}

fn outside_garden(garden: &Garden, object: &GardenObject) -> Option<Check> {
    // A canopy may hang over the fence; only the trunk must be inside.
    let ground = if object.kind == ObjectKind::Tree { vec![[object.x_cm, object.y_cm]] } else { object.footprint() };
    let out_by = |[x, y]: Point| ((-x).max(-y).max(x - garden.width_cm).max(y - garden.height_cm), [x, y]);
    let (beyond, corner) = ground.into_iter().map(out_by).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (beyond > SLACK_CM).then(|| {
        let message = format!("{} reaches {} outside the garden.", object.name, garden.units.length(beyond));
        Check::warning(CheckKind::Outside, message, object, None).at(corner)
    })
}

fn outside_object(object: &GardenObject, (planting, plant): PlantingWithPlant) -> Option<Check> {
    let outline = object.outline();
    let strays: Vec<_> = planting.places().filter(|place| outline.depth(*place) < -SLACK_CM).collect();
    let middle = object.in_garden(*strays.get(strays.len() / 2)?);
    let message = format!("{} × {} outside the edge of {}.", text::thousands(strays.len()), plant.name, object.name);
    Some(Check::warning(CheckKind::Outside, message, object, Some(planting)).into_error().at(middle))
}

/// One report for each planting that crowds an earlier one, or itself.
fn crowding(object: &GardenObject, patches: &[PlantingWithPlant], almanac: Almanac) -> Vec<Check> {
    let eased: Vec<_> = patches
        .iter()
        .map(|(planting, _)| Planting { spacing_cm: planting.spacing_cm * CROWDED_BELOW, ..(*planting).clone() })
        .collect();
    let spans: Vec<_> = patches.iter().map(|(planting, plant)| Span::held_by(planting, plant, almanac)).collect();
    let all = Obstacles::new(&eased);
    let report = |(index, planting): (usize, &Planting)| {
        let (place, neighbour) = planting.places().find_map(|place| {
            // Every plant finds itself once.
            let mut own = 0;
            let neighbour = all.crowding(place, planting.spacing_cm).find(|&other| {
                own += usize::from(other == index);
                own > 1 || (other < index && spans[other].overlaps(&spans[index]))
            });
            Some((place, neighbour?))
        })?;
        let others = if neighbour == index { "itself" } else { &patches[neighbour].1.name };
        let from = text::day(spans[index].from.max(spans[neighbour].from));
        let message = format!("{} stands too close to {others} in {} from {from}.", patches[index].1.name, object.name);
        Some(Check::warning(CheckKind::Crowding, message, object, Some(planting)).at(object.in_garden(place)))
    };
    eased.iter().enumerate().filter_map(report).collect()
}

/// One report for each bed or pot that overlaps an earlier one. Anything may stand on open
/// ground or a path, under a tree or in a greenhouse.
fn overlaps(objects: &[GardenObject]) -> Vec<Check> {
    let beds = objects.iter().filter(|object| matches!(object.kind, ObjectKind::Bed | ObjectKind::Container));
    let beds: Vec<_> =
        beds.map(|bed| (bed, Bounds::around(bed.footprint()), geometry::polygon(bed.footprint()))).collect();
    let boxes =
        beds.iter().enumerate().map(|(index, bed)| GeomWithData::new(Rectangle::from_aabb(bed.1.envelope()), index));
    let tree = RTree::bulk_load(boxes.collect());
    let report = |(index, (bed, bounds, shape)): (usize, &(&GardenObject, Bounds, geo::Polygon))| {
        let near = tree.locate_in_envelope_intersecting(bounds.envelope()).map(|found| found.data);
        let earlier: BTreeSet<_> = near.filter(|other| *other < index).take(64).collect();
        let least = SLACK_CM * bed.width_cm.min(bed.height_cm);
        let mut shared = earlier.into_iter().map(|other| (beds[other].0, shape.intersection(&beds[other].2)));
        let (other, shared) = shared.find(|(_, shared)| shared.unsigned_area() > least)?;
        let check = Check::warning(CheckKind::Overlap, format!("{} overlaps {}.", bed.name, other.name), bed, None);
        Some(Check { other_object_id: Some(other.id), ..check.into_error().at(shared.centroid()?.into()) })
    };
    beds.iter().enumerate().filter_map(report).collect()
}
