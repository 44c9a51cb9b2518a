//! Finding free room for many plantings in one bed, in time that grows with the plants and not with their square.
//!
//! Plantings are placed in the order of their first days. So a plant that is over is never in the way again, and a
//! spot that is taken need not be looked at until the plant on it ends.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap},
};

use chrono::NaiveDate;

use crate::domain::{
    geometry::{Bounds, EPSILON, Outline, Point, distance, tidy},
    ground::Span,
    planting::Planting,
};

/// The search has looked at as many spots and plants as it may.
pub struct OutOfWork;

/// The work that is left for a whole import, counted in spots, cells and plants looked at.
pub struct Budget(pub usize);

impl Budget {
    fn spend(&mut self, work: usize) -> Result<(), OutOfWork> {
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
        let (spacing, bounds) = (planting.spacing_cm, self.outline.bounds());
        // In a pot or a box that is narrower than the spacing, plants stand as far from the edge as they can.
        let margin = (spacing / 2.0).min(self.deepest);
        let wanted = Wanted { outline: &self.outline, margin, spacing, count: planting.points.len(), span };
        for lattice in self.lattices.entry(spacing.to_bits()).or_insert_with(|| Lattice::all(bounds, spacing)) {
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

/// The spots of one pattern over a bed, numbered row by row, and what is known of them.
struct Lattice {
    /// The axis that the rows run along.
    along: usize,
    first: Point,
    /// Along a row, and between rows.
    steps: [f64; 2],
    in_row: usize,
    rows: usize,
    staggered: bool,
    /// Spots from this number on have never been looked at.
    unseen: usize,
    /// Those that have been looked at and may be free.
    open: BTreeSet<usize>,
    /// Those that are taken, by the day on which they are free again. One that is taken for good is in neither.
    taken: BinaryHeap<Reverse<(NaiveDate, usize)>>,
}

impl Lattice {
    /// Square, then the two staggered patterns, which hold more, then a fine one that reaches gaps between other crops.
    fn all(bounds: Bounds, spacing: f64) -> Vec<Self> {
        // Rounded up, so that diagonal neighbours are never closer than the spacing.
        let hex_pitch = (spacing * 3_f64.sqrt() / 2.0 * 1e3).ceil() / 1e3;
        vec![
            Self::new(bounds, spacing, 0, [spacing, spacing], false),
            Self::new(bounds, spacing, 0, [spacing, hex_pitch], true),
            Self::new(bounds, spacing, 1, [spacing, hex_pitch], true),
            Self::new(bounds, spacing, 0, [spacing / 4.0, spacing / 4.0], false),
        ]
    }

    fn new(bounds: Bounds, spacing: f64, along: usize, steps: [f64; 2], staggered: bool) -> Self {
        let (mut first, mut counts) = (bounds.centre(), [1, 1]);
        for (index, axis) in [along, 1 - along].into_iter().enumerate() {
            let room = bounds.size()[axis] - spacing;
            if room > 0.0 {
                first[axis] = bounds.min[axis] + spacing / 2.0;
                counts[index] += ((room + EPSILON) / steps[index]) as usize;
            }
        }
        let [in_row, rows] = counts;
        Self {
            along,
            first,
            steps,
            in_row,
            rows,
            staggered,
            unseen: 0,
            open: BTreeSet::new(),
            taken: BinaryHeap::new(),
        }
    }

    fn place(&self, spot: usize) -> Point {
        let (row, column) = (spot / self.in_row, spot % self.in_row);
        let stagger = if self.staggered && row % 2 == 1 { 0.5 } else { 0.0 };
        let mut place = self.first;
        place[self.along] += (column as f64 + stagger) * self.steps[0];
        place[1 - self.along] += row as f64 * self.steps[1];
        place.map(tidy)
    }

    /// The first spot from a number on that may be free.
    fn next_open(&mut self, from: usize) -> Option<usize> {
        if let Some(spot) = self.open.range(from..).next() {
            return Some(*spot);
        }
        if self.unseen == self.in_row * self.rows {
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
        let spots_can_crowd = self.steps[0] < spacing;
        let (mut places, mut own, mut from) = (Vec::new(), Standing::default(), 0);
        while places.len() < count
            && let Some(spot) = self.next_open(from)
        {
            from = spot + 1;
            budget.spend(outline.cost())?;
            let place = self.place(spot);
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

#[derive(Clone, Copy)]
struct StandingPlant {
    place: Point,
    spacing: f64,
    span: Span,
}

type Cells = HashMap<[i64; 2], Vec<StandingPlant>>;

/// Plants by where they stand. Each is in a grid whose cells are a power of two wide, and at least its spacing, so that
/// one pumpkin doesn't widen the search among carrots.
#[derive(Default)]
struct Standing {
    grids: BTreeMap<i32, Cells>,
}

fn cell_of(place: Point, cell_cm: f64) -> [i64; 2] {
    place.map(|cm| (cm / cell_cm).floor() as i64)
}

impl Standing {
    fn add(&mut self, plant: StandingPlant) {
        let power = plant.spacing.log2().ceil() as i32;
        let cell = cell_of(plant.place, 2_f64.powi(power));
        self.grids.entry(power).or_default().entry(cell).or_default().push(plant);
    }

    /// The days of some plant that is too close to a new one while both stand.
    fn in_the_way_of(&mut self, new: &StandingPlant, budget: &mut Budget) -> Result<Option<Span>, OutOfWork> {
        for (power, cells) in &mut self.grids {
            let cell_cm = 2_f64.powi(*power);
            let reach = cell_cm.midpoint(new.spacing);
            let low = cell_of(new.place.map(|cm| cm - reach), cell_cm);
            let high = cell_of(new.place.map(|cm| cm + reach), cell_cm);
            let cells_in_reach = (high[0] - low[0] + 1) * (high[1] - low[1] + 1);
            if cells_in_reach as usize > cells.len() {
                for plants in cells.values_mut() {
                    if let Some(held) = too_close(plants, new, budget)? {
                        return Ok(Some(held));
                    }
                }
                continue;
            }
            budget.spend(cells_in_reach as usize)?;
            // Its own cell is the likeliest.
            let around = (low[0]..=high[0]).flat_map(|x| (low[1]..=high[1]).map(move |y| [x, y]));
            for cell in std::iter::once(cell_of(new.place, cell_cm)).chain(around) {
                if let Some(plants) = cells.get_mut(&cell)
                    && let Some(held) = too_close(plants, new, budget)?
                {
                    return Ok(Some(held));
                }
            }
        }
        Ok(None)
    }
}

/// It drops the plants that are over, as it meets them.
fn too_close(
    plants: &mut Vec<StandingPlant>,
    new: &StandingPlant,
    budget: &mut Budget,
) -> Result<Option<Span>, OutOfWork> {
    budget.spend(1)?;
    let mut index = 0;
    while let Some(other) = plants.get(index) {
        budget.spend(1)?;
        if other.span.is_over_by(new.span.from) {
            plants.swap_remove(index);
            continue;
        }
        let clearance = other.spacing.midpoint(new.spacing) - 4.0 * EPSILON;
        if other.span.overlaps(&new.span) && distance(other.place, new.place) < clearance {
            return Ok(Some(other.span));
        }
        index += 1;
    }
    Ok(None)
}
