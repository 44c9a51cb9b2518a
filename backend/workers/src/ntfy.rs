//! Publishes a notification on the operator's ntfy server.

use serde_json::json;
use url::Url;

use crate::{
    failure::{Failure, SHORT_WAIT, within},
    http,
};
use domain::{reminders::Channel, text, wording::letters};
use service::reminders::channels::Outgoing;

/// ntfy takes 4,096 bytes. What is cut off is one tap away.
const MOST_MESSAGE_BYTES: usize = 3_500;
const MOST_TITLE_CHARS: usize = 120;
const USUAL_PRIORITY: u8 = 3;
const HIGH_PRIORITY: u8 = 4;

pub struct Ntfy {
    /// Its path ends in `/`.
    pub root: Url,
    pub token: Option<String>,
}

impl Ntfy {
    /// It is sent as JSON to the server's root, so that no user's text is ever in a header or an address.
    pub(crate) async fn send(&self, Outgoing { to, letter, .. }: &Outgoing) -> Result<(), Failure> {
        let mut message = letter.plain_body();
        if message.len() > MOST_MESSAGE_BYTES {
            message.truncate(message.floor_char_boundary(MOST_MESSAGE_BYTES));
            message.push('…');
        }
        if let Some(credit) = &letter.credit {
            message.push_str(&format!("\n\n{}", credit.label));
        }
        let body = json!({
            "topic": to,
            "title": text::shorten(&text::one_line(&letter.subject), MOST_TITLE_CHARS),
            "message": message,
            "priority": if letter.is_urgent { HIGH_PRIORITY } else { USUAL_PRIORITY },
            "click": letter.link.as_ref().map(|link| &link.url),
        });
        let publish = |client: &reqwest::Client| {
            let request = client.post(self.root.clone()).json(&body);
            match &self.token {
                Some(token) => request.bearer_auth(token),
                None => request,
            }
        };
        let reply = http::send("ntfy", publish).await?;
        // Any web server answers 200, but only ntfy echoes the message's topic.
        let echo: serde_json::Value = serde_json::from_slice(&reply).unwrap_or_default();
        if echo["topic"] == **to {
            Ok(())
        } else {
            Err("the server at PANSY_NTFY_URL does not answer as ntfy does".to_owned().into())
        }
    }

    /// Publishes a test to a random topic that nobody reads, named like those of users.
    pub async fn check(&self) -> Result<(), Failure> {
        let to = auth::secret::ntfy_topic().map_err(|error| error.to_string())?;
        let letter = letters::test(self.root.to_string());
        let test = Outgoing { channel: Channel::Ntfy, to, letter, unsubscribe_url: None };
        within(SHORT_WAIT, "ntfy", self.send(&test)).await
    }
}
