//! Sowing one crop again and again, a few weeks apart.

use chrono::{Duration, NaiveDate};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    ids::{PlantId, SeedLotId},
    invalid::Invalid,
    plan::{
        fill::FillRequest,
        geometry::Bounds,
        layout::Layout,
        object::GardenObject,
        region::{Rectangle, Region},
    },
};

#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SuccessionRequest {
    pub plant_id: PlantId,
    /// From 1 to 26.
    pub every_weeks: u8,
    /// How many sowings, from 1 to 26.
    pub times: u8,
    /// The first sowing; today by default.
    pub date: Option<NaiveDate>,
    /// `all` by default.
    pub region: Option<Region>,
    /// The plants in each sowing, which then takes whatever room is free. Without it, each takes an equal
    /// strip of the region.
    pub count: Option<usize>,
    pub layout: Option<Layout>,
    pub spacing_cm: Option<f64>,
    pub seed_lot_id: Option<SeedLotId>,
    /// Answer as the sowings would, with the id 0, and change nothing.
    pub dry_run: Option<bool>,
}

impl SuccessionRequest {
    /// One fill for each sowing.
    pub fn fills(&self, object: &GardenObject, today: NaiveDate) -> Result<Vec<FillRequest>, Invalid> {
        let Self { plant_id, every_weeks, times, date, region, count, layout, spacing_cm, seed_lot_id, .. } = *self;
        let first =
            FillRequest { plant_id, region, layout, spacing_cm, count, date, seed_lot_id, ..FillRequest::default() };
        first.validate(today)?;
        let mut invalid = Invalid::default();
        invalid.range("everyWeeks", every_weeks.into(), 1.0..=26.0);
        invalid.range("times", times.into(), 1.0..=26.0);
        invalid.into_result()?;

        let whole = object.outline().bounds();
        let area = region.unwrap_or_default().bounds(&whole).intersection(&whole);
        let area = area.ok_or_else(|| Invalid::field("region", format!("lies outside {}", object.name)))?;
        let sowing = |number: u8| FillRequest {
            date: Some(date.unwrap_or(today) + Duration::weeks(i64::from(number) * i64::from(every_weeks))),
            region: if count.is_some() { region } else { Some(strip(area, number, times)) },
            ..first.clone()
        };
        Ok((0..times).map(sowing).collect())
    }
}

/// Across the longer side, from the north or the west.
fn strip(area: Bounds, number: u8, of: u8) -> Region {
    let (mut centre, mut size) = (area.centre(), area.size());
    let long = usize::from(size[1] > size[0]);
    size[long] /= f64::from(of);
    centre[long] = area.min[long] + size[long] * (f64::from(number) + 0.5);
    Region::Rectangle(Rectangle { x_cm: centre[0], y_cm: centre[1], width_cm: size[0], height_cm: size[1] })
}
