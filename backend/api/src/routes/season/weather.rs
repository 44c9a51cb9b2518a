//! The route for a garden's forecast, and the alerts that follow from it.

use actix_web::{get, web::Path};

use crate::{
    extract::Caller,
    reply::{self, Reply},
    route::Routes,
};
use domain::{ids::GardenId, weather::report::Weather};
use service::season::weather;

pub fn register(routes: &mut Routes) {
    routes.add(get_weather);
}

/// Get the coming days' weather, and the plantings that it would harm.
///
/// It answers from the forecast that is stored, and never waits for a new one. Look at `status` before taking no alert
/// for good news. The data is Open-Meteo's, under CC BY 4.0: show a link to open-meteo.com beside it.
#[utoipa::path(tag = "weather", responses((status = 200, description = "The weather.", body = Weather)))]
#[get("/gardens/{id}/weather")]
async fn get_weather(caller: Caller, id: Path<GardenId>) -> Reply {
    reply::ok(caller.call(move |service, actor| weather::weather(service, actor, *id)).await?)
}
