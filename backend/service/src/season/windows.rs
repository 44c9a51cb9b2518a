//! Sowing windows: the days of a year on which each plant can be sown or planted out in a garden.

use chrono::Datelike;
use serde::Deserialize;
use utoipa::IntoParams;

use super::advice::Advice;
use crate::{
    Actor, Result, Service,
    access::{self, Target},
    plan::missing_setting::MissingSetting,
    plants,
};
use domain::{
    ids::{GardenId, PlantId},
    invalid::Invalid,
    plan::garden::GardenView,
    season::calendar::{Almanac, Window},
};

#[derive(Debug, Clone, Copy, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct WindowsQuery {
    /// By default, every plant that the caller can plant here.
    pub plant_id: Option<PlantId>,
    /// The year in which a window opens; this one by default.
    pub year: Option<i32>,
}

/// The windows that open in a year, plant by plant. A garden with no frost dates has none, and the answer says so.
pub fn windows(service: &Service, actor: Actor, id: GardenId, query: WindowsQuery) -> Result<Advice<Window>> {
    service.store.read(|db| {
        let (GardenView { garden, .. }, _) = access::to_read(db, actor, Target::Garden(id))?;
        let today = garden.today(service.now());
        let year = query.year.unwrap_or(today.year());
        let mut invalid = Invalid::default();
        invalid.range("year", year.into(), 1800.0..=2200.0);
        invalid.into_result()?;

        let plants = match query.plant_id {
            Some(plant_id) => vec![plants::to_use(db, actor, "plantId", plant_id)?],
            None => plants::usable_plants(service, db, actor, Some(id))?,
        };
        let almanac = Almanac::for_garden(&garden, today);
        let items = plants.iter().flat_map(|plant| almanac.windows(plant, year)).collect();
        Ok(Advice { items, next: None, missing: MissingSetting::frost_dates(&garden) })
    })
}
