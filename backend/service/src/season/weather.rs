//! A garden's weather, from the forecast that is stored. Reading it never calls the weather service.

use super::tasks::with_agenda;
use crate::{
    Actor, Result, Service,
    access::{self, Target},
};
use domain::{
    ids::GardenId,
    plan::garden::Garden,
    weather::report::{Weather, WeatherStatus},
};
use store::{Db, season::forecasts};

pub fn weather(service: &Service, actor: Actor, garden: GardenId) -> Result<Weather> {
    service.store.read(|db| {
        let (view, _) = access::to_read(db, actor, Target::Garden(garden))?;
        weather_of(service, db, &view.garden)
    })
}

pub(crate) fn weather_of(service: &Service, db: &mut Db, garden: &Garden) -> Result<Weather> {
    if service.outlets().weather.is_none() {
        return Ok(Weather::without_forecast(WeatherStatus::Unavailable));
    }
    let Some(spot) = garden.weather_spot() else {
        return Ok(Weather::without_forecast(if garden.weather { WeatherStatus::NoPlace } else { WeatherStatus::Off }));
    };
    let now = service.now();
    let today = garden.today(now);
    let stored = forecasts::get(db, &spot)?;
    let weather = match &stored.forecast {
        Some(forecast) => {
            with_agenda(db, garden, today, today, |agenda| Weather::from_forecast(forecast, &agenda, now))?
        }
        None => Weather::without_forecast(WeatherStatus::Waiting),
    };
    Ok(Weather { problem: stored.problem, ..weather })
}
