//! Shadows at an hour, and hours of sun over a day.

use chrono::{NaiveDate, NaiveTime};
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
        garden::Garden,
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

pub fn sun_hours(service: &Service, actor: Actor, garden: GardenId, date: Option<NaiveDate>) -> Result<SunHours> {
    let (garden, day, objects) = standing_on(service, actor, garden, date)?;
    let Some(sky) = Sky::over(&garden) else {
        return Ok(SunHours { missing: Some(MissingSetting::Location), ..SunHours::default() });
    };
    let (skyline, daylight) = (Skyline::new(&objects), Daylight::new(sky, day));
    let beds: Vec<_> = objects.iter().filter(|object| object.kind.takes_plants()).collect();
    Ok(SunHours {
        missing: None,
        daylight_hours: Some(daylight.hours()),
        map: Some(skyline.map(&garden, &beds, &daylight)),
        beds: beds.iter().map(|bed| BedSun { object_id: bed.id, hours: skyline.hours_in(bed, &daylight) }).collect(),
    })
}

/// `time` is by the garden's clock, and noon by default.
pub fn shadows(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    date: Option<NaiveDate>,
    time: Option<NaiveTime>,
) -> Result<Shadows> {
    let (garden, day, objects) = standing_on(service, actor, garden, date)?;
    let Some(sky) = Sky::over(&garden) else {
        return Ok(Shadows { missing: Some(MissingSetting::Location), ..Shadows::default() });
    };
    let sun = time.or(NaiveTime::from_hms_opt(12, 0, 0)).and_then(|time| sky.sun(sky.instant(day, time)));
    let slant = sun.filter(SunPosition::is_up).map(SunPosition::slant);
    let mut shadows: Vec<_> =
        objects.iter().filter_map(|object| Some(Caster::for_object(object)?.shadow(slant?))).collect();
    shadows.iter_mut().flat_map(|shadow| &mut shadow.polygons).flatten().for_each(|corner| *corner = corner.map(tidy));
    Ok(Shadows { missing: None, sun, shadows })
}

fn standing_on(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    date: Option<NaiveDate>,
) -> Result<(Garden, NaiveDate, Vec<GardenObject>)> {
    service.store.read(|db| {
        let garden = access::to_read(db, actor, Target::Garden(garden))?.0.garden;
        let (day, mut invalid) = (date.unwrap_or(garden.today(service.now())), Invalid::default());
        invalid.day("date", day);
        invalid.into_result()?;
        let objects = store::plan::objects::in_garden(db, garden.id, Some(day))?;
        Ok((garden, day, objects))
    })
}
