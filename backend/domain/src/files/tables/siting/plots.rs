//! Where new beds go in the garden.

use super::Ground;
use crate::{
    invalid::Invalid,
    plan::{
        garden::Garden,
        geometry::Bounds,
        object::GardenObject,
        placement::{self, PATH_CM},
    },
};

/// Each search for a free spot looks at every object, so only so many are made.
const MOST_SEARCHES: usize = 100;

/// Unless each finds a free spot with a path round it, all go in rows south of everything, in order. Gives the garden
/// that holds them all.
pub fn place(ground: &Ground, made: &mut [GardenObject]) -> Result<Garden, Invalid> {
    let mut garden = ground.garden.clone();
    let taken: Vec<_> =
        ground.objects.iter().filter(|object| object.stands_on(ground.almanac.today)).cloned().collect();
    if made.len() <= MOST_SEARCHES && fit_in(&garden, made, taken.clone()).is_some() {
        return Ok(garden);
    }

    let area: f64 = made.iter().map(|bed| (bed.width_cm + PATH_CM) * (bed.height_cm + PATH_CM)).sum();
    let widest = made.iter().map(|bed| bed.width_cm + 2.0 * PATH_CM).fold(area.sqrt().ceil(), f64::max);
    garden.width_cm = garden.width_cm.max(widest);
    let south = Bounds::around(taken.iter().flat_map(GardenObject::footprint)).max[1].max(0.0).ceil();
    let (mut x, mut y, mut bottom) = (PATH_CM, south + PATH_CM, south);
    for bed in made {
        if x + bed.width_cm + PATH_CM > garden.width_cm {
            (x, y) = (PATH_CM, bottom + PATH_CM);
        }
        [bed.x_cm, bed.y_cm] = [x + bed.width_cm / 2.0, y + bed.height_cm / 2.0];
        (x, bottom) = (x + bed.width_cm + PATH_CM, bottom.max(y + bed.height_cm));
    }
    garden.height_cm = garden.height_cm.max(bottom + PATH_CM);
    garden.checked().map_err(|_| Invalid::field("body", "needs more beds than a garden of 2 km holds"))
}

fn fit_in(garden: &Garden, beds: &mut [GardenObject], mut taken: Vec<GardenObject>) -> Option<()> {
    for bed in beds {
        [bed.x_cm, bed.y_cm] = placement::free_spot(garden, bed, &taken, &[PATH_CM])?;
        taken.push(bed.clone());
    }
    Some(())
}
