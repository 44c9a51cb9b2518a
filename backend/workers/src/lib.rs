//! The background workers, and the three services that they reach: the forecast, a mail server and ntfy. Only the
//! operator's settings say where those are. What is sent, and when, is decided in the service.

mod email_body;
mod failure;
mod http;
pub mod mail;
pub mod ntfy;
pub mod open_meteo;
mod worker;

use std::time::Duration;

use url::Url;

use domain::reminders::Channel;
use mail::Mailer;
use ntfy::Ntfy;
use open_meteo::OpenMeteo;
use service::{
    outlets::{Outlets, WeatherOutlet},
    reminders::channels::Outgoing,
};

pub use failure::{Failure, SHORT_WAIT};
pub use worker::Workers;

/// The services that this server is set up to reach.
pub struct Outside {
    pub weather: Option<OpenMeteo>,
    pub mailer: Option<Mailer>,
    pub ntfy: Option<Ntfy>,
}

impl Outside {
    /// What the use cases are told of them.
    pub fn outlets(&self, base_url: &Url, admin_contact: Option<String>) -> Outlets {
        let weather_outlet = |weather: &OpenMeteo| WeatherOutlet {
            host: weather.root.host_str().unwrap_or_default().to_owned(),
            has_key: weather.key.is_some(),
        };
        Outlets {
            base_url: base_url.to_string(),
            weather: self.weather.as_ref().map(weather_outlet),
            emails_per_hour: self.mailer.as_ref().map(|mailer| mailer.most_per_hour),
            ntfy_url: self.ntfy.as_ref().map(|ntfy| ntfy.root.to_string()),
            admin_contact,
        }
    }

    /// Succeeds once the mail server or ntfy has accepted the message.
    pub async fn send(&self, outgoing: &Outgoing, wait: Duration) -> Result<(), Failure> {
        match (outgoing.channel, &self.mailer, &self.ntfy) {
            (Channel::Email, Some(mailer), _) => failure::within(wait, "the mail server", mailer.send(outgoing)).await,
            (Channel::Ntfy, _, Some(ntfy)) => failure::within(wait, "ntfy", ntfy.send(outgoing)).await,
            (channel, ..) => Err(format!("{channel} is not set up").into()),
        }
    }
}
