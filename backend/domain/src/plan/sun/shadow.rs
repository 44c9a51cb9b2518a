//! The shadows of trees and structures on level ground.

use geo::ConvexHull;
use serde::Serialize;
use utoipa::ToSchema;

use super::SunPosition;
use crate::{
    ids::ObjectId,
    plan::{
        geometry::{self, Bounds, Point},
        object::{GardenObject, ObjectKind, Shape},
    },
};

pub const CASTING: [ObjectKind; 2] = [ObjectKind::Tree, ObjectKind::Structure];
/// A shadow is cut off at this many times its object's height, as with the sun 3° up.
pub const LONGEST: f64 = 19.0;
/// A tree's crown begins this far up it.
const CROWN_FROM: f64 = 0.3;
/// A lower structure under a bed is a deck or a step.
const GREENHOUSE_CM: f64 = 150.0;
/// An outline with more corners is thinned to about this many.
const MOST_CORNERS: usize = 16;

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Shadow {
    pub object_id: ObjectId,
    /// Polygons in the garden's frame. They may overlap, and together they are the shadow.
    pub polygons: Vec<Vec<[f64; 2]>>,
}

/// Something tall enough to shade a bed.
pub struct Caster<'a> {
    pub object: &'a GardenObject,
    corners: Vec<Point>,
    pub bounds: Bounds,
}

impl<'a> Caster<'a> {
    pub fn of(object: &'a GardenObject) -> Option<Self> {
        let casts = CASTING.contains(&object.kind) && object.elevation_cm > 0.0;
        casts.then(|| {
            let all = object.footprint();
            let corners = all.iter().copied().step_by((all.len() / MOST_CORNERS).max(1)).collect();
            Self { object, corners, bounds: Bounds::around(all) }
        })
    }

    /// How far a shadow falls for each centimetre of height.
    pub fn slant(sun: SunPosition) -> Point {
        let length = sun.zenith_deg.to_radians().tan().min(LONGEST);
        let (east, north) = sun.azimuth_deg.to_radians().sin_cos();
        [-east * length, north * length]
    }

    /// The outline, swept from the shadow of the object's foot to that of its top.
    pub fn shadow(&self, slant: Point) -> Shadow {
        let at = |share: f64| {
            let height = self.object.elevation_cm * share;
            self.corners.iter().map(|[x, y]| [x + slant[0] * height, y + slant[1] * height]).collect::<Vec<_>>()
        };
        let (foot, top) = (at(if self.object.kind == ObjectKind::Tree { CROWN_FROM } else { 0.0 }), at(1.0));
        let polygons = if self.object.shape == Shape::Polygon {
            let side = |a: usize| [a, (a + 1) % foot.len()];
            let walls = (0..foot.len()).map(side).map(|[a, b]| vec![foot[a], foot[b], top[b], top[a]]);
            walls.chain([foot.clone()]).collect()
        } else {
            let hull = geometry::polygon(foot.into_iter().chain(top)).convex_hull();
            vec![hull.exterior().coords().skip(1).map(|corner| [corner.x, corner.y]).collect()]
        };
        Shadow { object_id: self.object.id, polygons }
    }

    /// Whether its shadow may touch an area.
    pub fn reaches(&self, area: &Bounds, slant: Point) -> bool {
        // Across the light, a shadow is no wider than its object.
        let across = |[x, y]: Point| x * slant[1] - y * slant[0];
        let breadth = |bounds: &Bounds| bounds.size()[0] * slant[1].abs() + bounds.size()[1] * slant[0].abs();
        let in_line =
            2.0 * (across(area.centre()) - across(self.bounds.centre())).abs() <= breadth(area) + breadth(&self.bounds);
        in_line
            && (0..2).all(|axis| {
                let reach = slant[axis] * self.object.elevation_cm;
                self.bounds.min[axis] + reach.min(0.0) < area.max[axis]
                    && self.bounds.max[axis] + reach.max(0.0) > area.min[axis]
            })
    }

    /// Whether a bed stands in it or on it, and so out of its shade.
    pub fn holds(&self, bed: &GardenObject) -> bool {
        let centre = [bed.x_cm, bed.y_cm];
        self.object.kind == ObjectKind::Structure && self.bounds.holds(centre) && self.object.covers(centre)
    }

    /// A tall structure with a bed in it is a greenhouse: it lets the sun in, and keeps the frost out.
    pub fn shelters(&self, bed: &GardenObject) -> bool {
        self.object.elevation_cm >= GREENHOUSE_CM && self.holds(bed)
    }
}
