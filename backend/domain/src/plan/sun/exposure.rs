//! Hours of direct sun: over the whole garden, and in a bed.

use chrono::NaiveDate;
use rstar::{
    RTree,
    primitives::{GeomWithData, Rectangle},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Sky, hours,
    shadow::{Caster, LONGEST},
};
use crate::{
    ids::ObjectId,
    plan::{
        garden::Garden,
        geometry::{Bounds, Point},
        object::GardenObject,
    },
};

/// Along the garden's longer side, and along each side of a bed.
const MAP_CELLS: f64 = 64.0;
const BED_CELLS: usize = 4;
/// Of the things that could shade a bed, those that stand highest above it are enough.
const MOST_CASTERS: usize = 24;

/// Square cells from the garden's north-west corner.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SunMap {
    pub cell_cm: f64,
    pub columns: usize,
    pub rows: usize,
    /// One for each cell, row by row from the north.
    pub hours: Vec<f64>,
}

/// A day's sun: for each of its steps, how shadows fall.
pub struct Daylight {
    pub day: NaiveDate,
    slants: Vec<Point>,
}

impl Daylight {
    pub fn new(sky: Sky, day: NaiveDate) -> Self {
        Self { day, slants: sky.course(day).into_iter().map(Caster::slant).collect() }
    }

    pub fn hours(&self) -> f64 {
        hours(self.slants.len())
    }
}

/// All that casts a shadow in a garden.
pub struct Skyline<'a> {
    casters: Vec<Caster<'a>>,
    reaches: RTree<GeomWithData<Rectangle<Point>, usize>>,
}

impl<'a> Skyline<'a> {
    pub fn new(objects: impl IntoIterator<Item = &'a GardenObject>) -> Self {
        let casters: Vec<_> = objects.into_iter().filter_map(Caster::of).collect();
        let reach = |(index, caster): (usize, &Caster)| {
            let (Bounds { min, max }, far) = (caster.bounds, caster.object.elevation_cm * LONGEST);
            GeomWithData::new(Rectangle::from_corners(min.map(|cm| cm - far), max.map(|cm| cm + far)), index)
        };
        Self { reaches: RTree::bulk_load(casters.iter().enumerate().map(reach).collect()), casters }
    }

    pub fn on(&self, day: NaiveDate) -> impl Iterator<Item = &Caster<'a>> {
        self.casters.iter().filter(move |caster| caster.object.stands_on(day))
    }

    fn near(&self, area: Bounds, day: NaiveDate) -> impl Iterator<Item = &Caster<'a>> {
        let found = self.reaches.locate_in_envelope_intersecting(area.envelope());
        found.map(|found| &self.casters[found.data]).filter(move |caster| caster.object.stands_on(day))
    }

    pub fn shelters(&self, bed: &GardenObject, day: NaiveDate) -> bool {
        self.near(Bounds::centred([bed.x_cm, bed.y_cm], 0.0, 0.0), day).any(|caster| caster.shelters(bed))
    }

    /// As in a bed's own hours, a structure with one of the `beds` in it doesn't shade its floor.
    pub fn map(&self, garden: &Garden, beds: &[&GardenObject], daylight: &Daylight) -> SunMap {
        let cell_cm = garden.width_cm.max(garden.height_cm) / MAP_CELLS;
        let [columns, rows] = [garden.width_cm, garden.height_cm].map(|side| (side / cell_cm - 1e-9).ceil() as usize);
        let area = Bounds { min: [0.0; 2], max: [columns, rows].map(|cells| cells as f64 * cell_cm) };
        let (grid, casters) = (Grid { area, columns, rows }, Vec::from_iter(self.on(daylight.day)));
        let mut floors = vec![None; columns * rows];
        for caster in casters.iter().filter(|caster| beds.iter().any(|bed| caster.holds(bed))) {
            grid.scan(&caster.object.footprint(), |cell| floors[cell] = Some(caster.object.id));
        }
        let lit = grid.lit(&casters, daylight, &floors);
        SunMap { cell_cm, columns, rows, hours: lit.into_iter().map(hours).collect() }
    }

    /// The mean over a bed, to a tenth of an hour.
    pub fn hours_in(&self, bed: &GardenObject, daylight: &Daylight) -> f64 {
        let area = Bounds::around(bed.footprint());
        let mut casters: Vec<_> = self.near(area, daylight.day).filter(|caster| !caster.holds(bed)).collect();
        let looms = |caster: &Caster| {
            let gap =
                |axis: usize| (caster.bounds.min[axis] - area.max[axis]).max(area.min[axis] - caster.bounds.max[axis]);
            caster.object.elevation_cm / gap(0).max(1.0).hypot(gap(1).max(1.0))
        };
        casters.sort_by(|a, b| looms(b).total_cmp(&looms(a)));
        casters.truncate(MOST_CASTERS);

        let lit = Grid { area, columns: BED_CELLS, rows: BED_CELLS }.lit(&casters, daylight, &[]);
        let within = area.samples(BED_CELLS as u32).zip(&lit).filter(|(point, _)| bed.covers(*point));
        let within: Vec<_> = within.map(|(_, steps)| *steps).collect();
        let counted = if within.is_empty() { lit } else { within };
        (hours(counted.iter().sum()) / counted.len() as f64 * 10.0).round() / 10.0
    }
}

struct Grid {
    area: Bounds,
    columns: usize,
    rows: usize,
}

impl Grid {
    /// For each cell, for how many steps of the day its centre is in the sun. `floors` has what may not shade it.
    fn lit(&self, casters: &[&Caster], daylight: &Daylight, floors: &[Option<ObjectId>]) -> Vec<usize> {
        let mut lit = vec![daylight.slants.len(); self.columns * self.rows];
        let mut last_shaded = vec![usize::MAX; lit.len()];
        for (step, slant) in daylight.slants.iter().enumerate() {
            for caster in casters.iter().filter(|caster| caster.reaches(&self.area, *slant)) {
                let mut shade = |cell: usize| {
                    if floors.get(cell) != Some(&Some(caster.object.id)) {
                        lit[cell] -= usize::from(std::mem::replace(&mut last_shaded[cell], step) != step);
                    }
                };
                caster.shadow(*slant).polygons.iter().for_each(|polygon| self.scan(polygon, &mut shade));
            }
        }
        lit
    }

    /// Visits each cell whose centre is in a polygon, row by row.
    fn scan(&self, polygon: &[Point], mut visit: impl FnMut(usize)) {
        let ([width, height], [left, top]) = (self.area.size(), self.area.min);
        let cell = [width / self.columns as f64, height / self.rows as f64];
        let column = |x: f64| (((x - left) / cell[0] - 0.5).ceil().max(0.0) as usize).min(self.columns);
        let row = |y: f64| (((y - top) / cell[1] - 0.5).ceil().max(0.0) as usize).min(self.rows);
        let mut crossings = Vec::new();
        for (a, b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            crossings.extend((row(a[1].min(b[1]))..row(a[1].max(b[1]))).map(|row| {
                let y = top + (row as f64 + 0.5) * cell[1];
                (row, column(a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])))
            }));
        }
        crossings.sort_unstable();
        for [(row, from), (_, to)] in crossings.as_chunks::<2>().0 {
            (row * self.columns + from..row * self.columns + to).for_each(&mut visit);
        }
    }
}
