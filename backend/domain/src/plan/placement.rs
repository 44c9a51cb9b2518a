//! Finding a free spot for a new object.

use rstar::{RTree, primitives::Rectangle};

use super::{
    garden::Garden,
    geometry::{Bounds, EPSILON, Point, tidy},
    object::{GardenObject, ObjectKind},
};

/// Enough to walk on.
pub const PATH_CM: f64 = 45.0;
/// The room to leave round a new object: a path, else enough to tell apart, else none.
pub const ANY_GAP: [f64; 3] = [PATH_CM, 10.0, 0.0];

/// The most north-westerly centre at which `new` is inside the garden and clear of `others`, by the first of
/// `gaps` that leaves one. Open ground may be built on.
pub fn free_spot(garden: &Garden, new: &GardenObject, others: &[GardenObject], gaps: &[f64]) -> Option<Point> {
    let own = Bounds::around(new.footprint());
    let [width, height] = own.size();
    let taken: Vec<_> = others
        .iter()
        .filter(|other| other.kind != ObjectKind::Ground || new.kind == ObjectKind::Ground)
        .map(|other| Bounds::around(other.footprint()))
        .collect();
    let tree = RTree::bulk_load(taken.iter().map(|bounds| Rectangle::from_aabb(bounds.envelope())).collect());

    gaps.iter().copied().find_map(|gap| {
        let beside = taken.iter().flat_map(|Bounds { min, max }| {
            [[max[0] + gap, min[1]], [min[0], max[1] + gap], [gap, max[1] + gap], [max[0] + gap, gap]]
        });
        let free = |&[x, y]: &Point| {
            let reach = gap - EPSILON;
            let around = Bounds { min: [x - reach, y - reach], max: [x + width + reach, y + height + reach] };
            x >= 0.0
                && y >= 0.0
                && x + width <= garden.width_cm + EPSILON
                && y + height <= garden.height_cm + EPSILON
                && tree.locate_in_envelope_intersecting(around.envelope()).next().is_none()
        };
        let corners = beside.chain([[gap, gap]]).filter(free);
        let [x, y] = corners.min_by(|a, b| a[1].total_cmp(&b[1]).then(a[0].total_cmp(&b[0])))?;
        Some([tidy(new.x_cm + x - own.min[0]), tidy(new.y_cm + y - own.min[1])])
    })
}
