//! Problems in a plan. They are reported and never block an edit.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use geo::{Area, BooleanOps};
use rstar::{
    RTree,
    primitives::{GeomWithData, Rectangle},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    garden::Garden,
    geometry::{self, Bounds},
    ground::{Obstacles, Span},
    ids::{ObjectId, PlantingId},
    object::{GardenObject, ObjectKind},
    plant::Plant,
    planting::Planting,
    text,
};

/// An edge may be out by this much, as after a drag, without a report.
const SLACK_CM: f64 = 0.5;
/// Plants may stand at this share of their spacing before they count as crowded.
const CROWDED_BELOW: f64 = 0.9;

text_enum! { CheckKind { Crowding = "crowding", Outside = "outside", Overlap = "overlap" } }
text_enum! { Severity { Error = "error", Warning = "warning" } }

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Check {
    pub kind: CheckKind,
    pub severity: Severity,
    pub message: String,
    pub object_id: ObjectId,
    /// What it overlaps.
    #[schema(required)]
    pub other_object_id: Option<ObjectId>,
    #[schema(required)]
    pub planting_id: Option<PlantingId>,
}

/// The problems among these objects and plantings, errors first.
pub fn run(
    garden: &Garden,
    objects: &[GardenObject],
    plantings: &[(&Planting, &Plant)],
    today: NaiveDate,
) -> Vec<Check> {
    let mut by_object = HashMap::<_, Vec<_>>::new();
    for patch in plantings {
        by_object.entry(patch.0.object_id).or_default().push(*patch);
    }
    let mut checks = overlaps(objects);
    for object in objects {
        let patches = by_object.get(&object.id).map_or(&[][..], Vec::as_slice);
        checks.extend(outside_garden(garden, object));
        checks.extend(patches.iter().filter_map(|patch| outside_object(object, *patch)));
        checks.extend(crowding(object, patches, today));
    }
    checks.sort_by_key(|check| (check.severity, check.object_id));
    checks
}

fn outside_garden(garden: &Garden, object: &GardenObject) -> Option<Check> {
    // A canopy may hang over the fence; only the trunk must be inside.
    let ground = if object.kind == ObjectKind::Tree { vec![[object.x_cm, object.y_cm]] } else { object.footprint() };
    let Bounds { min, max } = Bounds::around(ground);
    let beyond = (-min[0]).max(-min[1]).max(max[0] - garden.width_cm).max(max[1] - garden.height_cm);
    (beyond > SLACK_CM).then(|| Check {
        kind: CheckKind::Outside,
        severity: Severity::Warning,
        message: format!("{} reaches {} outside the garden.", object.name, garden.units.length(beyond)),
        object_id: object.id,
        other_object_id: None,
        planting_id: None,
    })
}

fn outside_object(object: &GardenObject, (planting, plant): (&Planting, &Plant)) -> Option<Check> {
    let outline = object.outline();
    let strays = planting.places().filter(|place| outline.depth(*place) < -SLACK_CM).count();
    (strays > 0).then(|| Check {
        kind: CheckKind::Outside,
        severity: Severity::Error,
        message: format!("{} × {} outside the edge of {}.", text::thousands(strays), plant.name, object.name),
        object_id: object.id,
        other_object_id: None,
        planting_id: Some(planting.id),
    })
}

/// One report for each planting that crowds an earlier one, or itself.
fn crowding(object: &GardenObject, patches: &[(&Planting, &Plant)], today: NaiveDate) -> Vec<Check> {
    let eased: Vec<_> = patches
        .iter()
        .map(|(planting, _)| Planting { spacing_cm: planting.spacing_cm * CROWDED_BELOW, ..(*planting).clone() })
        .collect();
    let spans: Vec<_> = patches.iter().map(|(planting, plant)| Span::held_by(planting, plant, today)).collect();
    let all = Obstacles::new(&eased);
    let report = |(index, planting): (usize, &Planting)| {
        let neighbour = planting.places().find_map(|place| {
            // Every plant finds itself once.
            let mut own = 0;
            all.crowding(place, planting.spacing_cm).find(|&other| {
                own += usize::from(other == index);
                own > 1 || (other < index && spans[other].overlaps(&spans[index]))
            })
        })?;
        let others = if neighbour == index { "itself" } else { &patches[neighbour].1.name };
        let from = text::day(spans[index].from.max(spans[neighbour].from));
        Some(Check {
            kind: CheckKind::Crowding,
            severity: Severity::Warning,
            message: format!("{} stands too close to {others} in {} from {from}.", patches[index].1.name, object.name),
            object_id: object.id,
            other_object_id: None,
            planting_id: Some(planting.id),
        })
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
        let other = earlier.into_iter().find(|other| shape.intersection(&beds[*other].2).unsigned_area() > least)?;
        Some(Check {
            kind: CheckKind::Overlap,
            severity: Severity::Error,
            message: format!("{} overlaps {}.", bed.name, beds[other].0.name),
            object_id: bed.id,
            other_object_id: Some(beds[other].0.id),
            planting_id: None,
        })
    };
    beds.iter().enumerate().filter_map(report).collect()
}
