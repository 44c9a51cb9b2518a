//! Many gardens' forecasts, and what fetching them costs a gardener who is editing.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use crate::{
    gardens::{HOME, generate, moves},
    support::*,
    table::{alone, compare, percentile},
    wire::Wire,
};

const GARDENS: usize = 10_000;
const SPOTS: usize = 1_000;
/// Open-Meteo's free service allows this many calls in a minute. Its other limits are over 1,000.
const MOST_IN_A_MINUTE: usize = 600;
const PAUSE_BETWEEN_EDITS: Duration = Duration::from_millis(20);

pub fn ten_thousand_gardens() {
    let forecasts = Forecasts::start();
    let database = std::sync::Arc::new(Database::new(Engine::Sqlite));
    // The gardens are made on a server that fetches nothing, so that every spot is due when the next one starts.
    let mut maker = Server::on(database.clone(), &[("PANSY_WEATHER_URL", "off")]);
    let (bed, mut wire) = (generate(&maker, HOME).bed, Wire::of(&maker));
    for number in 0..GARDENS {
        let (spot, within_it) = (number % SPOTS, (number / SPOTS) as f64 * 0.0004);
        let (latitude, longitude) = (45.0 + (spot / 40) as f64 * 0.1 + within_it, (spot % 40) as f64 * 0.1);
        let garden = json!({ "name": "Plot", "widthCm": 500, "heightCm": 500, "latitude": latitude, "longitude": longitude, "weather": true });
        let id = wire.send("POST", "/gardens", garden).json()["id"].clone();
        wire.send("PATCH", &format!("/gardens/{id}/reminders"), json!({ "alerts": true }));
    }
    maker.terminate();

    let server = Server::on(database, &[("PANSY_WEATHER_URL", &forecasts.url)]);
    let (mut wire, mut next) = (wire.at(&server), moves());
    let mut edit = || {
        std::thread::sleep(PAUSE_BETWEEN_EDITS);
        wire.send("PATCH", &bed, next()).ms
    };
    let mut meanwhile = Vec::new();
    while forecasts.fetches() < SPOTS {
        let (before, took) = (forecasts.fetches(), Vec::from_iter((0..25).map(|_| edit())));
        // While the server waits for its allowance there is nothing to measure.
        if forecasts.fetches() > before {
            meanwhile.extend(took);
        }
    }
    let due = || format!("SELECT job AS text FROM jobs WHERE run_at <= '{}' LIMIT 1", chrono::Utc::now().naive_utc());
    while !server.database.texts(&due()).is_empty() {
        meanwhile.extend((0..25).map(|_| edit()));
    }
    let usual = Vec::from_iter((0..1_000).map(|_| edit()));

    let requests = &forecasts.script().requests;
    let spots =
        HashSet::<_>::from_iter(requests.iter().map(|(_, query)| (&query["latitude"], &query["longitude"]))).len();
    let figure = format!("{} fetches, of {spots} spots", requests.len());
    alone("Forecasts for 10,000 gardens at 1,000 spots", &figure, "1,000", requests.len() == SPOTS && spots == SPOTS);
    let in_minute_from =
        |from: Instant| requests.iter().filter(|(at, _)| (from..from + Duration::from_secs(60)).contains(at)).count();
    let busiest = requests.iter().map(|(at, _)| in_minute_from(*at)).max().unwrap();
    alone("The most fetches in any minute", &busiest.to_string(), "under 600", busiest < MOST_IN_A_MINUTE);
    let at = |percent| [percentile(meanwhile.clone(), percent), percentile(usual.clone(), percent)];
    compare("Move a bed meanwhile", "ms", at(50), 2.0);
    compare("The same, 95th percentile", "ms", at(95), None);
}
