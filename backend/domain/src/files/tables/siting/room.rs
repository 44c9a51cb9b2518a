//! Finding free room for many plantings in one bed, in time that grows with the plants and not with their square.
//!
//! Plantings are placed in the order of their first days. So a plant that is over is never in the way again, and a
//! spot that is taken need not be looked at until the plant on it ends.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap, HashMap},
};

use chrono::NaiveDate;

use super::{
    budget::{BudgetSpent, SearchBudget},
    patterns::Pattern,
    standing::{StandingPlant, StandingPlants},
};
use crate::plan::{
    geometry::{EPSILON, Outline, Point},
    ground::Span,
    planting::Planting,
};

pub struct BedRoom {
    outline: Outline,
    /// How far inside its edge the bed's innermost point is.
    greatest_depth: f64,
    standing: StandingPlants,
    /// For each spacing, a search of each of its patterns, in the order that they are tried. A float can't be a key, so
    /// the spacing's bits are.
    searches: HashMap<u64, Vec<PatternSearch>>,
}

impl BedRoom {
    pub fn new(outline: Outline) -> Self {
        let bounds = outline.bounds();
        let greatest_depth = bounds.samples(15).map(|point| outline.depth(point)).fold(0.0, f64::max);
        Self { outline, greatest_depth, standing: StandingPlants::default(), searches: HashMap::new() }
    }

    /// Marks a planting's spots as taken for a span of days.
    pub fn occupy(&mut self, planting: &Planting, span: Span) {
        for place in planting.places() {
            self.standing.add(StandingPlant { place, spacing: planting.spacing_cm, span });
        }
    }

    /// Free spots for all of a planting's plants, or `None`. `span` must not begin before that of an earlier call.
    pub fn find_places(
        &mut self,
        planting: &Planting,
        span: Span,
        budget: &mut SearchBudget,
    ) -> Result<Option<Vec<Point>>, BudgetSpent> {
        let spacing = planting.spacing_cm;
        // In a pot or a box that is narrower than the spacing, plants stand as far from the edge as they can.
        let margin = (spacing / 2.0).min(self.greatest_depth);
        let wanted = Wanted { outline: &self.outline, margin, spacing, count: planting.points.len(), span };
        let searches = self.searches.entry(spacing.to_bits()).or_default();
        if searches.is_empty() {
            for pattern in Pattern::all_for(&self.outline, spacing, budget)? {
                searches.push(PatternSearch::new(pattern));
            }
        }
        for search in searches {
            let places = search.free_places(&wanted, &mut self.standing, budget)?;
            if places.len() == wanted.count {
                return Ok(Some(places));
            }
        }
        Ok(None)
    }
}

/// The room that one planting needs.
struct Wanted<'a> {
    outline: &'a Outline,
    /// How far inside the outline each plant must stand.
    margin: f64,
    spacing: f64,
    count: usize,
    span: Span,
}

/// A pattern of numbered spots, and what earlier plantings have found out about them.
struct PatternSearch {
    pattern: Pattern,
    /// Spots from this number on have never been looked at.
    first_unseen: usize,
    /// The spots that have been looked at, and may be free.
    open: BTreeSet<usize>,
    /// The spots that are taken, with the first to be free again on top. A spot that is taken for good, or is outside
    /// the bed, is neither here nor in `open`.
    taken: BinaryHeap<Reverse<TakenSpot>>,
}

/// They are ordered by their day first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TakenSpot {
    free_from: NaiveDate,
    spot: usize,
}

impl PatternSearch {
    fn new(pattern: Pattern) -> Self {
        Self { pattern, first_unseen: 0, open: BTreeSet::new(), taken: BinaryHeap::new() }
    }

    /// The first spot that may be free, among those numbered `from` or higher.
    fn next_open(&mut self, from: usize) -> Option<usize> {
        if let Some(spot) = self.open.range(from..).next() {
            return Some(*spot);
        }
        if self.first_unseen == self.pattern.spot_count() {
            return None;
        }
        let spot = self.first_unseen;
        self.first_unseen += 1;
        self.open.insert(spot);
        Some(spot)
    }

    fn reopen_spots_free_by(&mut self, day: NaiveDate) {
        while let Some(&Reverse(taken)) = self.taken.peek()
            && taken.free_from <= day
        {
            self.taken.pop();
            self.open.insert(taken.spot);
        }
    }

    /// As many free places as are wanted, or as many as there are.
    fn free_places(
        &mut self,
        wanted: &Wanted,
        standing: &mut StandingPlants,
        budget: &mut SearchBudget,
    ) -> Result<Vec<Point>, BudgetSpent> {
        let Wanted { outline, margin, spacing, count, span } = *wanted;
        self.reopen_spots_free_by(span.from);
        // In a fine pattern, the planting's own plants can be in each other's way.
        let is_fine = self.pattern.is_finer_than(spacing);
        let mut own_plants = StandingPlants::default();
        let mut places = Vec::new();
        let mut next_spot = 0;
        while places.len() < count
            && let Some(spot) = self.next_open(next_spot)
        {
            next_spot = spot + 1;
            budget.spend(outline.cost())?;
            let place = self.pattern.place_of(spot);
            if outline.depth(place) < margin - 2.0 * EPSILON {
                self.open.remove(&spot);
                continue;
            }
            let plant = StandingPlant { place, spacing, span };
            if let Some(blocker) = standing.find_blocker(&plant, budget)? {
                // A blocker that comes only later leaves the spot open for a crop that is over before then.
                if blocker.from <= span.from {
                    self.close(spot, blocker.until);
                }
                continue;
            }
            if is_fine {
                if own_plants.find_blocker(&plant, budget)?.is_some() {
                    continue;
                }
                own_plants.add(plant);
            }
            places.push(place);
        }
        Ok(places)
    }

    /// Stops looking at a spot until a day, or for good.
    fn close(&mut self, spot: usize, until: Option<NaiveDate>) {
        self.open.remove(&spot);
        if let Some(free_from) = until {
            self.taken.push(Reverse(TakenSpot { free_from, spot }));
        }
    }
}
