//! What grew in the same ground before.

use chrono::{Duration, Months, NaiveDate};
use geo::Intersects;
use rstar::{
    RTree,
    primitives::{GeomWithData, Rectangle},
};

use super::PlantingWithPlant;
use crate::{
    plan::{
        geometry::{self, Bounds, Point},
        object::GardenObject,
        planting::Planting,
    },
    plants::plant::Plant,
    season::calendar::Almanac,
};

const REST: Months = Months::new(36);
/// Sowing a crop again within this is a succession, and no break of rotation.
const SAME_SEASON: Duration = Duration::days(180);
/// Each plant's ground reaches this share of its spacing, so that neighbouring patches don't touch.
const REACH: f64 = 0.4;

/// The earliest end of a crop that still counts against one planted on a day.
pub fn remembered_from(planted: NaiveDate) -> NaiveDate {
    planted - REST
}

/// In the garden's frame, so that a bed rebuilt on the same spot keeps its past.
pub fn ground(planting: &Planting, object: &GardenObject) -> [Point; 4] {
    let (Bounds { min, max }, reach) = (Bounds::around(planting.places()), planting.spacing_cm * REACH);
    let ([left, top], [right, bottom]) = (min.map(|cm| cm - reach), max.map(|cm| cm + reach));
    [[left, top], [right, top], [right, bottom], [left, bottom]].map(|corner| object.in_garden(corner))
}

pub struct Past<'a> {
    crops: Vec<(PlantingWithPlant<'a>, NaiveDate, [Point; 4])>,
    tree: RTree<GeomWithData<Rectangle<Point>, usize>>,
}

impl<'a> Past<'a> {
    /// A perennial that stays put has no end, and so is nobody's past.
    pub fn new(patches: impl Iterator<Item = (PlantingWithPlant<'a>, &'a GardenObject)>, almanac: Almanac) -> Self {
        let crop = |((planting, plant), object): (PlantingWithPlant<'a>, &GardenObject)| {
            // An annual that stayed on the plan for years was gone long before it was cleared.
            let over = almanac.end(plant, planting.planted_on);
            let removed = planting.removed_on.filter(|removed| over.is_none_or(|over| *removed - over < SAME_SEASON));
            let ends = [removed.or(over), object.removed_on];
            Some(((planting, plant), ends.into_iter().flatten().min()?, ground(planting, object)))
        };
        let crops: Vec<_> = patches.filter(|((_, plant), _)| plant.family.is_some()).filter_map(crop).collect();
        let boxed = |(index, (_, _, corners)): (usize, &(_, _, [Point; 4]))| {
            GeomWithData::new(Rectangle::from_aabb(Bounds::around(*corners).envelope()), index)
        };
        Self { tree: RTree::bulk_load(crops.iter().enumerate().map(boxed).collect()), crops }
    }

    /// The last crop of the plant's family that left this ground too recently, and when it left.
    pub fn relative(&self, plant: &Plant, planted: NaiveDate, corners: &[Point]) -> Option<(&'a Plant, NaiveDate)> {
        let (family, shape) = (plant.family.as_ref()?, geometry::polygon(corners.iter().copied()));
        let near = self.tree.locate_in_envelope_intersecting(Bounds::around(corners.iter().copied()).envelope());
        let related = near.map(|found| &self.crops[found.data]).filter(|((earlier, its_plant), end, ground)| {
            (remembered_from(planted)..=planted).contains(end)
                && its_plant.family.as_ref().is_some_and(|its| its.eq_ignore_ascii_case(family))
                && !(its_plant.crop() == plant.crop() && planted - earlier.planted_on < SAME_SEASON)
                && geometry::polygon(*ground).intersects(&shape)
        });
        related.max_by_key(|((earlier, _), end, _)| (*end, earlier.id)).map(|((_, plant), end, _)| (*plant, *end))
    }
}
