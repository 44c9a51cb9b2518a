//! Finding a free spot for a new object. Objects are packed like words on a page: from the north-west corner, eastwards
//! and then southwards. Each counts as the box around it, whatever its shape.

use rstar::{RTree, primitives::Rectangle};

use super::{
    garden::Garden,
    geometry::{Bounds, EPSILON, Point, X, Y, tidy},
    object::{GardenObject, ObjectKind},
};

/// A gap that is wide enough to walk in.
pub const PATH_CM: f64 = 45.0;
/// The gaps to try round a new object, best first: a path, just enough to tell two objects apart, and none.
pub const ANY_GAP: [f64; 3] = [PATH_CM, 10.0, 0.0];

/// The most north-westerly centre at which `new` is inside the garden and clear of `others`. The `gaps` to leave round
/// it are tried in order, until one gives a spot.
pub fn free_spot(garden: &Garden, new: &GardenObject, others: &[GardenObject], gaps: &[f64]) -> Option<Point> {
    let own_box = Bounds::around(new.footprint());
    let [width, height] = own_box.size();

    let mut taken = Vec::new();
    for other in others {
        // Anything may be put on open ground, except more open ground.
        if other.kind != ObjectKind::Ground || new.kind == ObjectKind::Ground {
            taken.push(Bounds::around(other.footprint()));
        }
    }
    let taken_index = RTree::bulk_load(taken.iter().map(|bounds| Rectangle::from_aabb(bounds.envelope())).collect());

    let fits_at = |[x, y]: Point, gap: f64| {
        let is_in_garden =
            x >= 0.0 && y >= 0.0 && x + width <= garden.width_cm + EPSILON && y + height <= garden.height_cm + EPSILON;
        // A neighbour that is exactly the gap away is not in the way.
        let margin = gap - EPSILON;
        let with_margin = Bounds { min: [x - margin, y - margin], max: [x + width + margin, y + height + margin] };
        is_in_garden && taken_index.locate_in_envelope_intersecting(with_margin.envelope()).next().is_none()
    };

    for &gap in gaps {
        let free_corners = corners_to_try(&taken, gap).into_iter().filter(|corner| fits_at(*corner, gap));
        let northernmost = free_corners.min_by(|a, b| a[Y].total_cmp(&b[Y]).then(a[X].total_cmp(&b[X])));
        if let Some([x, y]) = northernmost {
            // The centre moves as far as the box's corner does.
            return Some([tidy(new.x_cm + x - own_box.min[X]), tidy(new.y_cm + y - own_box.min[Y])]);
        }
    }
    None
}

/// Places for the north-west corner of the new object's box.
fn corners_to_try(taken: &[Bounds], gap: f64) -> Vec<Point> {
    let mut corners = Vec::new();
    for Bounds { min, max } in taken {
        let east_of_it = max[X] + gap;
        let south_of_it = max[Y] + gap;
        // In line with the neighbour.
        corners.push([east_of_it, min[Y]]);
        corners.push([min[X], south_of_it]);
        // Along the garden's west and north edges.
        corners.push([gap, south_of_it]);
        corners.push([east_of_it, gap]);
    }
    corners.push([gap, gap]);
    corners
}
