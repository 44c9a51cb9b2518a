//! Choosing where in the garden the beds go that an import creates.

use super::garden::ExistingGarden;
use crate::{
    history::record::Record,
    invalid::Invalid,
    plan::{
        garden::Garden,
        geometry::Bounds,
        object::GardenObject,
        placement::{self, PATH_CM},
    },
};

/// Each search for a free spot looks at every object, so with more new beds than this, none is made.
const MOST_SEARCHES: usize = 100;

/// Sets each bed's position: a free spot with a path round it, or else, for all of them, rows south of everything.
/// Returns the garden, which has grown if that was needed to hold them.
pub fn place_new_beds(existing: &ExistingGarden, beds: &mut [GardenObject]) -> Result<Garden, Invalid> {
    let today = existing.almanac.today;
    let standing: Vec<GardenObject> =
        existing.objects.iter().filter(|object| object.stands_on(today)).cloned().collect();
    let mut garden = existing.garden.clone();
    if beds.len() <= MOST_SEARCHES {
        let all_fit = place_in_free_spots(&garden, beds, standing.clone());
        if all_fit {
            return Ok(garden);
        }
    }
    place_in_rows_to_the_south(&mut garden, beds, &standing);
    garden.checked().map_err(|_| Invalid::field("body", "needs more beds than the largest garden holds"))
}

/// Returns whether every bed found a spot.
fn place_in_free_spots(garden: &Garden, beds: &mut [GardenObject], mut in_the_way: Vec<GardenObject>) -> bool {
    for bed in beds {
        let Some(spot) = placement::free_spot(garden, bed, &in_the_way, &[PATH_CM]) else { return false };
        [bed.x_cm, bed.y_cm] = spot;
        in_the_way.push(bed.clone());
    }
    true
}

/// Enlarges the garden as far as the rows need.
fn place_in_rows_to_the_south(garden: &mut Garden, beds: &mut [GardenObject], standing: &[GardenObject]) {
    // The garden becomes wide enough for the widest bed, and for all of them to make about a square.
    let area: f64 = beds.iter().map(|bed| (bed.width_cm + PATH_CM) * (bed.height_cm + PATH_CM)).sum();
    garden.width_cm = garden.width_cm.max(area.sqrt().ceil());
    for bed in beds.iter() {
        garden.width_cm = garden.width_cm.max(bed.width_cm + 2.0 * PATH_CM);
    }

    let [_, south_of_standing] = Bounds::around(standing.iter().flat_map(GardenObject::footprint)).max;
    let mut south_of_all = south_of_standing.max(0.0).ceil();
    // The north-west corner of the next bed.
    let mut west = PATH_CM;
    let mut north = south_of_all + PATH_CM;
    for bed in beds {
        if west + bed.width_cm + PATH_CM > garden.width_cm {
            west = PATH_CM;
            north = south_of_all + PATH_CM;
        }
        bed.x_cm = west + bed.width_cm / 2.0;
        bed.y_cm = north + bed.height_cm / 2.0;
        west = west + bed.width_cm + PATH_CM;
        south_of_all = south_of_all.max(north + bed.height_cm);
    }
    garden.height_cm = garden.height_cm.max(south_of_all + PATH_CM);
}
