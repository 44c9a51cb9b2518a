//! What this server can reach outside itself, as far as the use cases need to know. Its settings decide that.

use crate::{Error, Result};
use domain::reminders::Channel;

/// The default reaches nothing.
#[derive(Debug, Clone, Default)]
pub struct Outlets {
    /// Where users reach this server, ending in `/`. Links in messages start with it.
    pub base_url: String,
    pub weather: Option<WeatherOutlet>,
    /// The most emails to send in an hour. `None` if there is no mail server.
    pub emails_per_hour: Option<u32>,
    /// The ntfy server's root, ending in `/`.
    pub ntfy_url: Option<String>,
    /// Whom to ask for help, in the operator's words.
    pub admin_contact: Option<String>,
}

#[derive(Debug, Clone)]
pub struct WeatherOutlet {
    pub host: String,
    /// A customer is not held to the free service's limits.
    pub has_key: bool,
}

impl Outlets {
    pub fn has(&self, channel: Channel) -> bool {
        match channel {
            Channel::Email => self.emails_per_hour.is_some(),
            Channel::Ntfy => self.ntfy_url.is_some(),
        }
    }

    pub(crate) fn require(&self, channel: Channel) -> Result<()> {
        if self.has(channel) {
            return Ok(());
        }
        let why = match channel {
            Channel::Email => "This server can't send email. Whoever runs it can set PANSY_SMTP_URL.",
            Channel::Ntfy => "This server can't send to phones. Whoever runs it can set PANSY_NTFY_URL.",
        };
        Err(Error::conflict("channel_off", why))
    }

    /// The public address of `path`, which has no `/` in front.
    pub(crate) fn link(&self, path: &str) -> String {
        format!("{}{path}", self.base_url)
    }
}
