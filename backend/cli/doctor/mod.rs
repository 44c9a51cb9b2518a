//! `pansy doctor` tries each service that the settings name, and says whether it works and why not.

mod models;

use crate::{Failure, settings::Settings};
use domain::weather::forecast::Spot;
use workers::Outside;

/// Greenwich, so that the trial says nothing about any garden.
const TRIAL_SPOT: &str = "51.48,0.00";

pub async fn run(settings: Settings) -> Result<(), Failure> {
    let mut faults =
        Vec::from_iter(try_outside(&settings).await.into_iter().map(|name| format!("{name} can't be used")));
    match settings.assistant {
        Ok(assistant) => faults.extend(models::try_each(&assistant).await.err()),
        Err(why) => faults.push(why),
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("; ").into()) }
}

/// Returns the names of the services that are set up and don't work.
async fn try_outside(settings: &Settings) -> Vec<&'static str> {
    let Outside { weather, mailer, ntfy } = &settings.outside;
    let mut broken = Vec::new();
    let mut report = |name: &'static str, check: &str, outcome: Result<(), workers::Failure>| match outcome {
        Ok(()) => println!("{name}\n  {check}: yes"),
        Err(failure) => {
            println!("{name}\n  {check}: no, {}", failure.why);
            broken.push(name);
        }
    };
    match weather {
        None => println!("weather\n  off, as PANSY_WEATHER_URL says"),
        Some(_) if !settings.names_weather_service => {
            println!("weather\n  not tried, as that would call the public service; set PANSY_WEATHER_URL to try it");
        }
        Some(weather) => {
            let fetched = weather.fetch(&Spot(TRIAL_SPOT.to_owned())).await;
            report("weather", "gives a forecast", fetched.map(drop));
        }
    }
    match mailer {
        None => println!("email\n  off, as PANSY_SMTP_URL is not set"),
        Some(mailer) => report("email", "lets Pansy in", mailer.check().await),
    }
    match ntfy {
        None => println!("ntfy\n  off, as PANSY_NTFY_URL is not set"),
        Some(ntfy) => report("ntfy", "takes a message", ntfy.check().await),
    }
    if (mailer.is_some() || ntfy.is_some()) && settings.base_url.is_none() {
        println!("PANSY_BASE_URL is not set, so the links in messages will lead to the listen address.");
    }
    broken
}
