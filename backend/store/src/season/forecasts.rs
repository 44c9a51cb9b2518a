//! The newest forecast for each spot, and which gardens are at a spot.

use diesel::prelude::*;

use crate::{
    Db, Result,
    schema::{forecasts, gardens, reminders},
};
use domain::{
    ids::GardenId,
    weather::forecast::{Forecast, Spot},
};

#[derive(Default)]
pub struct StoredForecast {
    pub forecast: Option<Forecast>,
    /// Why the last fetch failed, if it did.
    pub problem: Option<String>,
}

pub fn get(db: &mut Db, spot: &Spot) -> Result<StoredForecast> {
    let query = forecasts::table.find(&spot.0).select((forecasts::document, forecasts::problem));
    let (document, problem): (Option<String>, _) = each!(db, |c| query.first(c)).optional()?.unwrap_or_default();
    Ok(StoredForecast { forecast: document.as_deref().map(serde_json::from_str).transpose()?, problem })
}

pub fn set(db: &mut Db, spot: &Spot, stored: &StoredForecast) -> Result<()> {
    let document = stored.forecast.as_ref().map(serde_json::to_string).transpose()?;
    let values = (forecasts::document.eq(&document), forecasts::problem.eq(&stored.problem));
    let insert = diesel::insert_into(forecasts::table).values((forecasts::spot.eq(&spot.0), values));
    each!(db, |c| insert.on_conflict(forecasts::spot).do_update().set(values).execute(c))?;
    Ok(())
}

/// Deletes a spot's forecast if no garden is there any longer, and says whether that is so.
pub fn delete_if_unwanted(db: &mut Db, spot: &Spot) -> Result<bool> {
    let gardens_there = gardens::table.filter(gardens::weather_spot.eq(&spot.0));
    if each!(db, |c| diesel::select(diesel::dsl::exists(gardens_there)).get_result(c))? {
        return Ok(false);
    }
    each!(db, |c| diesel::delete(forecasts::table.find(&spot.0)).execute(c))?;
    Ok(true)
}

/// The gardens at a spot in which some member has asked for alerts.
pub fn gardens_with_alerts(db: &mut Db, spot: &Spot) -> Result<Vec<GardenId>> {
    let query = gardens::table
        .inner_join(reminders::table.on(reminders::garden_id.eq(gardens::id)))
        .filter(gardens::weather_spot.eq(&spot.0).and(reminders::alerts));
    let ids: Vec<i64> = each!(db, |c| query.select(gardens::id).distinct().order(gardens::id).load(c))?;
    Ok(ids.into_iter().map(GardenId).collect())
}
