//! The garden that an import goes into, as it is before the import.

use crate::{
    plan::{garden::Garden, object::GardenObject},
    season::{calendar::Almanac, checks::PlantingWithPlant},
};

pub struct ExistingGarden<'a> {
    pub garden: &'a Garden,
    /// All that it ever had, as a table may be of past years.
    pub objects: &'a [GardenObject],
    /// All that ever grew in it, or is planned to.
    pub plantings: &'a [PlantingWithPlant<'a>],
    pub almanac: Almanac,
}
