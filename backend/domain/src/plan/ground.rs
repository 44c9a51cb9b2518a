//! Who holds which ground, and when.

use chrono::NaiveDate;
use rstar::{RTree, primitives::GeomWithData};

use super::{
    geometry::{EPSILON, Outline, Point, distance},
    planting::Planting,
};
use crate::{plants::plant::Plant, season::calendar::Almanac};

/// The days `from <= day < until`; with no `until`, for ever.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub from: NaiveDate,
    pub until: Option<NaiveDate>,
}

impl Span {
    /// The days on which a planting keeps others off its ground. An annual with no end date holds
    /// it until it is expected to be over, and through today even if that has passed.
    pub fn held_by(planting: &Planting, plant: &Plant, almanac: Almanac) -> Self {
        let expected = almanac.end(plant, planting.planted_on).map(|end| end.max(almanac.today + chrono::Days::new(1)));
        Self { from: planting.planted_on, until: planting.removed_on.or(expected) }
    }

    pub fn is_over_by(&self, day: NaiveDate) -> bool {
        self.until.is_some_and(|until| until <= day)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        !self.is_over_by(other.from) && !other.is_over_by(self.from)
    }
}

/// Plants that others must keep clear of, by half the sum of their spacings.
pub struct Obstacles {
    /// One tree for each spacing, so that one pumpkin doesn't widen the search among carrots.
    trees: Vec<(f64, RTree<GeomWithData<Point, usize>>)>,
}

impl Obstacles {
    pub fn new<'a>(plantings: impl IntoIterator<Item = &'a Planting>) -> Self {
        let mut by_spacing = std::collections::BTreeMap::<u64, Vec<_>>::new();
        for (index, planting) in plantings.into_iter().enumerate() {
            let places = planting.places().map(|place| GeomWithData::new(place, index));
            by_spacing.entry(planting.spacing_cm.to_bits()).or_default().extend(places);
        }
        let trees = by_spacing.into_iter().map(|(bits, places)| (f64::from_bits(bits), RTree::bulk_load(places)));
        Self { trees: trees.collect() }
    }

    /// The positions, in the list given to `new`, of plantings too close to a plant at `point`.
    /// A planting is named once for each of its plants that is.
    pub fn crowding(&self, point: Point, spacing: f64) -> impl Iterator<Item = usize> + '_ {
        self.trees.iter().flat_map(move |(theirs, tree)| {
            let clearance = theirs.midpoint(spacing) - 4.0 * EPSILON;
            tree.locate_within_distance(point, clearance * clearance).map(|place| place.data)
        })
    }

    pub fn blocks(&self, point: Point, spacing: f64) -> bool {
        self.crowding(point, spacing).next().is_some()
    }

    /// Whether any plant of the planting stands too close.
    pub fn touch(&self, planting: &Planting) -> bool {
        planting.places().any(|place| self.blocks(place, planting.spacing_cm))
    }

    /// The relative cost of one call of `blocks`.
    pub fn cost(&self) -> usize {
        self.trees.len() * 8
    }

    /// About what share of an outline is not under any plant, from 0 to 1.
    pub fn free_share(&self, outline: &Outline) -> f64 {
        let covered = |point: &Point| {
            // One spacing reaches the gaps between the plants of a full bed, and its margins.
            self.trees.iter().any(|(spacing, tree)| {
                tree.nearest_neighbor(*point).is_some_and(|place| distance(*place.geom(), *point) < *spacing)
            })
        };
        let inside: Vec<_> = outline.bounds().samples(16).filter(|point| outline.depth(*point) > 0.0).collect();
        inside.iter().filter(|point| !covered(point)).count() as f64 / inside.len().max(1) as f64
    }
}
