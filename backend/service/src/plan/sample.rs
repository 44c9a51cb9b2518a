//! The garden that a new account is offered.

use chrono::Days;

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
    units::Units,
};

/// A plant, where it goes, and how many days ago it went in.
type Crop = (&'static str, Part, u64);

struct Item {
    name: &'static str,
    kind: ObjectKind,
    shape: Shape,
    centre: [f64; 2],
    size: [f64; 2],
    elevation: f64,
    crops: &'static [Crop],
}

const fn bed(name: &'static str, centre: [f64; 2], crops: &'static [Crop]) -> Item {
    Item { name, kind: ObjectKind::Bed, shape: Shape::Rect, centre, size: [243.84, 121.92], elevation: 30.0, crops }
}

const fn fixture(
    name: &'static str,
    kind: ObjectKind,
    shape: Shape,
    centre: [f64; 2],
    size: [f64; 2],
    elevation: f64,
) -> Item {
    Item { name, kind, shape, centre, size, elevation, crops: &[] }
}

const ITEMS: [Item; 10] = [
    bed("Garlic bed", [190.0, 130.0], &[("Garlic", Part::All, 60)]),
    bed("Tomato bed", [490.0, 130.0], &[("Tomato", Part::All, 30)]),
    bed("Salad bed", [190.0, 390.0], &[("Lettuce", Part::West, 14), ("Spinach", Part::East, 14)]),
    bed("Root bed", [490.0, 390.0], &[("Carrot", Part::North, 21), ("Beet", Part::South, 21)]),
    bed("Spare bed", [190.0, 570.0], &[]),
    Item {
        crops: &[("Strawberry", Part::All, 300)],
        ..fixture("Berry patch", ObjectKind::Bed, Shape::Ellipse, [490.0, 580.0], [240.0, 150.0], 0.0)
    },
    Item {
        crops: &[("Basil", Part::All, 20)],
        ..fixture("Herb pot", ObjectKind::Container, Shape::Ellipse, [700.0, 350.0], [70.0, 70.0], 45.0)
    },
    fixture("Main path", ObjectKind::Path, Shape::Rect, [600.0, 260.0], [1200.0, 70.0], 0.0),
    fixture("Shed", ObjectKind::Structure, Shape::Rect, [770.0, 115.0], [180.0, 150.0], 220.0),
    fixture("Apple tree", ObjectKind::Tree, Shape::Ellipse, [770.0, 560.0], [230.0, 230.0], 350.0),
];

/// In feet and inches, a size that reads as someone would have built it.
fn round(units: Units, cm: f64) -> f64 {
    const HALF_FOOT_CM: f64 = 15.24;
    if units == Units::Imperial { tidy((cm / HALF_FOOT_CM + EPSILON).floor() * HALF_FOOT_CM) } else { cm }
}

pub fn create_sample_garden(
    service: &Service,
    actor: Actor,
    units: Option<Units>,
    time_zone: Option<String>,
) -> Result<Written<GardenView>> {
    let new = NewGarden {
        name: "Sample garden".to_owned(),
        width_cm: round(units.unwrap_or_default(), 1200.0),
        height_cm: round(units.unwrap_or_default(), 700.0),
        units,
        time_zone,
        ..NewGarden::default()
    };
    service.store.write(|db| {
        let view = gardens::create(db, actor, new)?;
        // As an import it is off the undo stack, so a stray Ctrl+Z doesn't empty the garden.
        let importer = actor.importing();
        let (_, Written { change_set, changes, .. }) =
            edit_in(service, db, importer, Target::Garden(view.garden.id), lay_out)?;
        Ok(Written { value: view, change_set, changes })
    })
}

fn lay_out(edit: &mut Edit) -> Result<()> {
    edit.summary = Some(SummaryDetails::SampleGarden);
    let units = edit.garden.units;
    let catalog = store::plants::owned_by(edit.db(), None)?;
    for Item { name, kind, shape, centre: [x, y], size: [width, height], elevation, crops } in ITEMS {
        let new = NewObject {
            name: name.to_owned(),
            kind: Some(kind),
            shape: Some(shape),
            // The path runs the whole width.
            x_cm: Some(if kind == ObjectKind::Path { edit.garden.width_cm / 2.0 } else { x }),
            y_cm: Some(y),
            width_cm: Some(round(units, width)),
            height_cm: Some(round(units, height)),
            elevation_cm: Some(elevation),
            ..NewObject::default()
        };
        let object = objects::create(edit, new)?;
        for &(name, part, age) in crops {
            let plant = catalog.iter().find(|plant| plant.name == name);
            let request = FillRequest {
                plant_id: plant.ok_or(Error::NotFound("plant"))?.id,
                region: Some(Region::Part(part)),
                layout: (shape == Shape::Rect).then_some(Layout::Square),
                date: Some(edit.today - Days::new(age)),
                ..FillRequest::default()
            };
            filling::fill(edit, object.id, &request)?;
        }
    }
    Ok(())
}
