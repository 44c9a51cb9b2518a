//! The sample garden that a new account is offered. It is built by the same use cases as a gardener's own would be.
//! With a place, each crop is dated for its season there. With none, they are dated back from today, so that something
//! is always growing.

use chrono::{Datelike, Days, NaiveDate};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{filling, gardens, objects};
use crate::{
    Actor, Error, Result, Service, Written,
    access::Target,
    edit::{Edit, edit_in},
};
use domain::{
    findings::summary::SummaryDetails,
    plan::{
        fill::FillRequest,
        garden::{GardenView, NewGarden},
        geometry::{EPSILON, tidy},
        layout::Layout,
        object::{NewObject, ObjectKind, Shape},
        region::{Part, Region},
    },
    plants::plant::Plant,
    season::{calendar::Almanac, windows::WindowKind},
    units::Units,
};

const GARDEN_WIDTH_CM: f64 = 1200.0;
const GARDEN_HEIGHT_CM: f64 = 700.0;
/// A sample should set a good example, so nothing goes in this near the end of its window.
const LAST_MINUTE: Days = Days::new(14);

struct SampleObject {
    name: &'static str,
    kind: ObjectKind,
    shape: Shape,
    centre_cm: [f64; 2],
    size_cm: [f64; 2],
    elevation_cm: f64,
    crops: &'static [SampleCrop],
}

struct SampleCrop {
    /// The names of built-in plants. The first that suits the climate is planted.
    plants: &'static [&'static str],
    part: Part,
    /// When it went in, if the climate is not known.
    days_ago: u64,
}

/// A raised bed of 8 by 4 feet.
const fn raised_bed(name: &'static str, centre_cm: [f64; 2], crops: &'static [SampleCrop]) -> SampleObject {
    let size_cm = [243.84, 121.92];
    SampleObject { name, kind: ObjectKind::Bed, shape: Shape::Rect, centre_cm, size_cm, elevation_cm: 30.0, crops }
}

const OBJECTS: [SampleObject; 10] = [
    raised_bed(
        "Garlic bed",
        [190.0, 130.0],
        &[SampleCrop { plants: &["Garlic", "Onion", "Ginger"], part: Part::All, days_ago: 60 }],
    ),
    raised_bed(
        "Tomato bed",
        [490.0, 130.0],
        &[SampleCrop { plants: &["Tomato", "Eggplant", "Potato"], part: Part::All, days_ago: 30 }],
    ),
    raised_bed(
        "Salad bed",
        [190.0, 390.0],
        &[
            SampleCrop { plants: &["Lettuce", "Choy sum"], part: Part::West, days_ago: 14 },
            SampleCrop { plants: &["Spinach", "Amaranth"], part: Part::East, days_ago: 14 },
        ],
    ),
    raised_bed(
        "Root bed",
        [490.0, 390.0],
        &[
            SampleCrop { plants: &["Carrot", "Sweet potato"], part: Part::North, days_ago: 21 },
            SampleCrop { plants: &["Beet", "Peanut"], part: Part::South, days_ago: 21 },
        ],
    ),
    raised_bed("Spare bed", [190.0, 570.0], &[]),
    SampleObject {
        name: "Berry patch",
        kind: ObjectKind::Bed,
        shape: Shape::Ellipse,
        centre_cm: [490.0, 580.0],
        size_cm: [240.0, 150.0],
        elevation_cm: 0.0,
        crops: &[SampleCrop {
            plants: &["Strawberry", "Raspberry", "Cape gooseberry", "Melon"],
            part: Part::All,
            days_ago: 300,
        }],
    },
    SampleObject {
        name: "Herb pot",
        kind: ObjectKind::Container,
        shape: Shape::Ellipse,
        centre_cm: [700.0, 350.0],
        size_cm: [70.0, 70.0],
        elevation_cm: 45.0,
        crops: &[SampleCrop { plants: &["Basil", "Parsley"], part: Part::All, days_ago: 20 }],
    },
    SampleObject {
        name: "Main path",
        kind: ObjectKind::Path,
        shape: Shape::Rect,
        centre_cm: [600.0, 260.0],
        size_cm: [GARDEN_WIDTH_CM, 70.0],
        elevation_cm: 0.0,
        crops: &[],
    },
    SampleObject {
        name: "Shed",
        kind: ObjectKind::Structure,
        shape: Shape::Rect,
        centre_cm: [770.0, 115.0],
        size_cm: [180.0, 150.0],
        elevation_cm: 220.0,
        crops: &[],
    },
    SampleObject {
        name: "Apple tree",
        kind: ObjectKind::Tree,
        shape: Shape::Ellipse,
        centre_cm: [770.0, 560.0],
        size_cm: [230.0, 230.0],
        elevation_cm: 350.0,
        crops: &[],
    },
];

/// An object whose name would be wrong where a plant can't grow takes another.
fn name_in_this_climate(sample: &SampleObject, catalog: &[Plant], almanac: &Almanac) -> &'static str {
    let cannot_grow =
        |name: &str| catalog.iter().any(|plant| plant.name == name && almanac.why_unsuited(plant).is_some());
    match sample.name {
        "Berry patch" if cannot_grow("Strawberry") => "Fruit patch",
        "Apple tree" if cannot_grow("Apple") => "Shade tree",
        name => name,
    }
}

/// In a garden of feet and inches, rounds a size down to half a foot, so that it reads as someone would have built it.
fn round_size(units: Units, cm: f64) -> f64 {
    const HALF_FOOT_CM: f64 = 15.24;
    if units == Units::Imperial { tidy((cm / HALF_FOOT_CM + EPSILON).floor() * HALF_FOOT_CM) } else { cm }
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SampleRequest {
    pub units: Option<Units>,
    pub time_zone: Option<String>,
    pub latitude: Option<f64>,
    pub longitude: Option<f64>,
    /// In metres. By default that of the nearest town.
    pub altitude_m: Option<f64>,
}

pub fn create_sample_garden(service: &Service, actor: Actor, request: SampleRequest) -> Result<Written<GardenView>> {
    let SampleRequest { units, time_zone, latitude, longitude, altitude_m } = request;
    let new = NewGarden {
        name: "Sample garden".to_owned(),
        width_cm: round_size(units.unwrap_or_default(), GARDEN_WIDTH_CM),
        height_cm: round_size(units.unwrap_or_default(), GARDEN_HEIGHT_CM),
        units,
        time_zone,
        latitude,
        longitude,
        altitude_m,
        ..NewGarden::default()
    };
    service.write(|db, pending| {
        let view = gardens::create(db, actor, new)?;
        // Undo passes over imports. This counts as one, so that a stray Ctrl+Z doesn't empty the garden.
        let importer = actor.importing();
        let (_, written) = edit_in(service, db, pending, importer, Target::Garden(view.garden.id), lay_out)?;
        Ok(written.map(|()| view))
    })
}

fn lay_out(edit: &mut Edit) -> Result<()> {
    edit.summary = Some(SummaryDetails::SampleGarden);
    let units = edit.garden.units;
    let catalog = store::plants::owned_by(edit.db(), None)?;
    let almanac = edit.almanac(&[])?;
    for sample in OBJECTS {
        let mut name = name_in_this_climate(&sample, &catalog, &almanac).to_owned();
        let mut sowings = Vec::new();
        for crop in sample.crops {
            if let Some((plant, date)) = choose_plant_and_day(crop, &catalog, &almanac)? {
                // A bed that is named after its crop is renamed if another takes its place.
                name = name.replace(crop.plants[0], &plant.name);
                sowings.push((plant, crop.part, date));
            }
        }
        let [x_cm, y_cm] = sample.centre_cm;
        let [width_cm, height_cm] = sample.size_cm;
        let new = NewObject {
            name,
            kind: Some(sample.kind),
            shape: Some(sample.shape),
            // The path runs the whole width of the garden, which may have been rounded.
            x_cm: Some(if sample.kind == ObjectKind::Path { edit.garden.width_cm / 2.0 } else { x_cm }),
            y_cm: Some(y_cm),
            width_cm: Some(round_size(units, width_cm)),
            height_cm: Some(round_size(units, height_cm)),
            elevation_cm: Some(sample.elevation_cm),
            ..NewObject::default()
        };
        let object = objects::create(edit, new)?;
        for (plant, part, date) in sowings {
            let request = FillRequest {
                plant_id: plant.id,
                region: Some(Region::Part(part)),
                layout: Some(if sample.shape == Shape::Rect { Layout::Square } else { Layout::Auto }),
                date: Some(date),
                ..FillRequest::default()
            };
            filling::fill(edit, object.id, &request)?;
        }
    }
    Ok(())
}

/// `None` if none of the crop's plants can be grown in the garden.
fn choose_plant_and_day<'a>(
    crop: &SampleCrop,
    catalog: &'a [Plant],
    almanac: &Almanac,
) -> Result<Option<(&'a Plant, NaiveDate)>> {
    let usual_day = almanac.today - Days::new(crop.days_ago);
    for name in crop.plants {
        let plant = catalog.iter().find(|plant| plant.name == *name).ok_or(Error::NotFound("plant"))?;
        if almanac.climate().is_none() {
            return Ok(Some((plant, usual_day)));
        }
        if let Some(day) = day_in_season(plant, usual_day, almanac) {
            return Ok(Some((plant, day)));
        }
    }
    Ok(None)
}

/// A good day to plant on, nearest to `usual_day`, that has the crop growing today: one of its best days if that will
/// do. If there is none, the start of its next best days.
fn day_in_season(plant: &Plant, usual_day: NaiveDate, almanac: &Almanac) -> Option<NaiveDate> {
    let today = almanac.today;
    let is_growing_today = |day| {
        day <= today
            && almanac.end(plant, almanac.usual_start(plant, day), day).is_none_or(|end| end > today + Days::new(7))
    };
    let mut growing_today = Vec::new();
    let mut to_come = Vec::new();
    for year in today.year() - 2..=today.year() + 1 {
        for window in almanac.windows(plant, year) {
            if window.kind == WindowKind::SowIndoors {
                continue;
            }
            let best_day = usual_day.clamp(window.best_from, window.best_to);
            let good_day = usual_day.clamp(window.from, (window.to - LAST_MINUTE).max(window.from));
            if let Some(day) = [best_day, good_day].into_iter().find(|day| is_growing_today(*day)) {
                growing_today.push(day);
            } else if window.best_to >= today {
                to_come.push(window.best_from.max(today));
            }
        }
    }
    growing_today.into_iter().min_by_key(|day| (*day - usual_day).abs()).or(to_come.into_iter().min())
}
