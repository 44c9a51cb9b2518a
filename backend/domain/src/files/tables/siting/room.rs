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
    patterns::Pattern,
    standing::{Standing, StandingPlant},
};
use crate::plan::{
    geometry::{EPSILON, Outline, Point},
    ground::Span,
    planting::Planting,
};

/// The search has looked at as many spots and plants as it may.
pub struct OutOfWork;

/// The work that is left for a whole import, counted in spots, cells and plants looked at.
pub struct Budget(pub usize);

impl Budget {
    pub fn spend(&mut self, work: usize) -> Result<(), OutOfWork> {
        self.0 = self.0.saturating_sub(work);
        if self.0 == 0 { Err(OutOfWork) } else { Ok(()) }
    }
}

pub struct Room {
    outline: Outline,
    /// How far inside its edge the bed's innermost point is.
    deepest: f64,
    standing: Standing,
    /// By the bits of a spacing, in the order that they are tried.
    lattices: HashMap<u64, Vec<Lattice>>,
}

impl Room {
    pub fn new(outline: Outline) -> Self {
        let bounds = outline.bounds();
        let deepest = bounds.samples(15).map(|point| outline.depth(point)).fold(0.0, f64::max);
        Self { outline, deepest, standing: Standing::default(), lattices: HashMap::new() }
    }

    pub fn add(&mut self, planting: &Planting, span: Span) {
        for place in planting.places() {
            self.standing.add(StandingPlant { place, spacing: planting.spacing_cm, span });
        }
    }

    /// Free spots for all of a planting's plants, or `None`. `span` must not begin before that of an earlier call.
    pub fn find(
        &mut self,
        planting: &Planting,
        span: Span,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Point>>, OutOfWork> {
        let spacing = planting.spacing_cm;
        // In a pot or a box that is narrower than the spacing, plants stand as far from the edge as they can.
        let margin = (spacing / 2.0).min(self.deepest);
        let wanted = Wanted { outline: &self.outline, margin, spacing, count: planting.points.len(), span };
        let lattices = self.lattices.entry(spacing.to_bits()).or_default();
        if lattices.is_empty() {
            lattices.extend(Pattern::all(&self.outline, spacing, budget)?.into_iter().map(Lattice::new));
        }
        for lattice in lattices {
            let places = lattice.free_places(&wanted, &mut self.standing, budget)?;
            if places.len() == wanted.count {
                return Ok(Some(places));
            }
        }
        Ok(None)
    }
}

struct Wanted<'a> {
    outline: &'a Outline,
    margin: f64,
    spacing: f64,
    count: usize,
    span: Span,
}

/// A pattern, and what is known of its spots.
struct Lattice {
    pattern: Pattern,
    /// Spots from this number on have never been looked at.
    unseen: usize,
    /// Those that have been looked at and may be free.
    open: BTreeSet<usize>,
    /// Those that are taken, by the day on which they are free again. One that is taken for good is in neither.
    taken: BinaryHeap<Reverse<(NaiveDate, usize)>>,
}

impl Lattice {
    fn new(pattern: Pattern) -> Self {
        Self { pattern, unseen: 0, open: BTreeSet::new(), taken: BinaryHeap::new() }
    }

    /// The first spot from a number on that may be free.
    fn next_open(&mut self, from: usize) -> Option<usize> {
        if let Some(spot) = self.open.range(from..).next() {
            return Some(*spot);
        }
        if self.unseen == self.pattern.spots() {
            return None;
        }
        self.open.insert(self.unseen);
        self.unseen += 1;
        Some(self.unseen - 1)
    }

    /// As many as are wanted, or as there are.
    fn free_places(
        &mut self,
        wanted: &Wanted,
        standing: &mut Standing,
        budget: &mut Budget,
    ) -> Result<Vec<Point>, OutOfWork> {
        let Wanted { outline, margin, spacing, count, span } = *wanted;
        while let Some(&Reverse((free_from, spot))) = self.taken.peek()
            && free_from <= span.from
        {
            self.taken.pop();
            self.open.insert(spot);
        }
        let spots_can_crowd = self.pattern.is_finer_than(spacing);
        let (mut places, mut own, mut from) = (Vec::new(), Standing::default(), 0);
        while places.len() < count
            && let Some(spot) = self.next_open(from)
        {
            from = spot + 1;
            budget.spend(outline.cost())?;
            let place = self.pattern.place(spot);
            if outline.depth(place) < margin - 2.0 * EPSILON {
                self.open.remove(&spot);
                continue;
            }
            let plant = StandingPlant { place, spacing, span };
            match standing.in_the_way_of(&plant, budget)? {
                // A crop that is only planned leaves the spot open for one that is over before it.
                Some(held) if held.from > span.from => {}
                Some(held) => {
                    self.open.remove(&spot);
                    self.taken.extend(held.until.map(|end| Reverse((end, spot))));
                }
                None if !spots_can_crowd => places.push(place),
                None => {
                    if own.in_the_way_of(&plant, budget)?.is_none() {
                        own.add(plant);
                        places.push(place);
                    }
                }
            }
        }
        Ok(places)
    }
}
