//! The sun in a garden: its shadows at one time of day, and its hours of sun over a whole day. Both need its location.

use chrono::{Duration, NaiveDate, NaiveTime};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Actor, Result, Service,
    access::{self, Target},
    plan::missing_setting::MissingSetting,
};
use domain::{
    ids::{GardenId, ObjectId},
    invalid::Invalid,
    plan::{
        garden::{Garden, GardenView},
        geometry::tidy,
        object::GardenObject,
        sun::{
            Sky, SunPosition,
            exposure::{Daylight, Skyline, SunMap},
            shadow::{Caster, Shadow},
        },
    },
};

#[derive(Debug, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SunHours {
    /// With it, the rest is empty.
    #[schema(required)]
    pub missing: Option<MissingSetting>,
    /// With nothing in the way: 0 in the polar night, and 24 under the midnight sun.
    #[schema(required)]
    pub daylight_hours: Option<f64>,
    #[schema(required)]
    pub map: Option<SunMap>,
    pub beds: Vec<BedSun>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BedSun {
    pub object_id: ObjectId,
    /// The mean over the bed.
    pub hours: f64,
}

#[derive(Debug, Default, Serialize, ToSchema)]
pub struct Shadows {
    /// With it, the rest is empty.
    #[schema(required)]
    pub missing: Option<MissingSetting>,
    #[schema(required)]
    pub sun: Option<SunPosition>,
    /// None while the sun is down.
    pub shadows: Vec<Shadow>,
}

/// The hours of sun on a day, today by default: as a map, and for each bed.
pub fn sun_hours(service: &Service, actor: Actor, garden: GardenId, date: Option<NaiveDate>) -> Result<SunHours> {
    let GardenOnDay { garden, day, objects } = load_garden_on_day(service, actor, garden, date)?;
    let Some(sky) = Sky::over(&garden) else {
        return Ok(SunHours { missing: Some(MissingSetting::Location), ..SunHours::default() });
    };
    let skyline = Skyline::new(&objects);
    let daylight = Daylight::new(sky, day);
    let beds: Vec<_> = objects.iter().filter(|object| object.kind.takes_plants()).collect();
    Ok(SunHours {
        missing: None,
        daylight_hours: Some(daylight.hours()),
        map: Some(skyline.map(&garden, &beds, &daylight)),
        beds: beds.iter().map(|bed| BedSun { object_id: bed.id, hours: skyline.hours_in(bed, &daylight) }).collect(),
    })
}

/// The shadows at a time on the garden's clock, which is noon today by default.
pub fn shadows(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    date: Option<NaiveDate>,
    time: Option<NaiveTime>,
) -> Result<Shadows> {
    let GardenOnDay { garden, day, objects } = load_garden_on_day(service, actor, garden, date)?;
    let Some(sky) = Sky::over(&garden) else {
        return Ok(Shadows { missing: Some(MissingSetting::Location), ..Shadows::default() });
    };
    let noon = NaiveTime::MIN + Duration::hours(12);
    let sun = sky.sun(sky.instant(day, time.unwrap_or(noon)));
    let mut shadows = Vec::new();
    if let Some(sun) = sun
        && sun.is_up()
    {
        for caster in objects.iter().filter_map(Caster::for_object) {
            let mut shadow = caster.shadow(sun.slant());
            for corner in shadow.polygons.iter_mut().flatten() {
                *corner = corner.map(tidy);
            }
            shadows.push(shadow);
        }
    }
    Ok(Shadows { missing: None, sun, shadows })
}

/// A garden, and the objects that stand in it on a day.
struct GardenOnDay {
    garden: Garden,
    day: NaiveDate,
    objects: Vec<GardenObject>,
}

/// The slow geometry comes after this, so that it holds no database connection.
fn load_garden_on_day(service: &Service, actor: Actor, id: GardenId, date: Option<NaiveDate>) -> Result<GardenOnDay> {
    service.store.read(|db| {
        let (GardenView { garden, .. }, _) = access::to_read(db, actor, Target::Garden(id))?;
        let day = date.unwrap_or(garden.today(service.now()));
        let mut invalid = Invalid::default();
        invalid.day("date", day);
        invalid.into_result()?;
        let objects = store::plan::objects::in_garden(db, id, Some(day))?;
        Ok(GardenOnDay { garden, day, objects })
    })
}
