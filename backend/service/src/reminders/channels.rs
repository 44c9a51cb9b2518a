//! Where a user's messages go: their confirmed email address, and their topic on the operator's ntfy server.

use chrono::TimeDelta;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Actor, Error, Result, Service,
    rate_limit::{RateLimit, all_email},
};
use auth::secret;
use domain::{
    ids::UserId,
    reminders::{Channel, letter::Letter},
    wording::letters,
};
use store::{Db, accounts::users};

const TESTS_BY_USER: RateLimit = RateLimit { name: "tests", most: 10, period: TimeDelta::hours(1) };

/// A letter that is ready to be sent.
#[derive(Debug, Clone)]
pub struct Outgoing {
    pub channel: Channel,
    /// An email address, or a topic.
    pub to: String,
    pub letter: Letter,
    /// For a reminder by email. It is a page to open, and also takes the POST of a mail program's own button.
    pub unsubscribe_url: Option<String>,
}

/// What to subscribe to in the ntfy app. Anyone who knows the topic can read it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NtfySubscription {
    server_url: String,
    /// `null` until the user has asked for one, or has switched ntfy on in a garden.
    #[schema(required)]
    topic: Option<String>,
}

/// `None` if the user has no confirmed email, or no topic.
pub(crate) fn address(db: &mut Db, user: UserId, channel: Channel) -> Result<Option<String>> {
    match channel {
        Channel::Email => Ok(users::get(db, user)?.filter(|user| user.email_confirmed).and_then(|user| user.email)),
        Channel::Ntfy => Ok(users::ntfy_topic(db, user)?),
    }
}

/// The address for a channel that a user wants to start using. It makes their topic if need be, and refuses a channel
/// that can't reach them. The accounts must be locked.
pub(super) fn open_address(service: &Service, db: &mut Db, user: UserId, channel: Channel) -> Result<String> {
    service.outlets().require(channel)?;
    match (address(db, user, channel)?, channel) {
        (Some(address), _) => Ok(address),
        (None, Channel::Ntfy) => make_topic(db, user),
        (None, Channel::Email) => {
            Err(Error::conflict("email_unconfirmed", "Confirm your email address first, in Settings."))
        }
    }
}

fn make_topic(db: &mut Db, user: UserId) -> Result<String> {
    let topic = secret::ntfy_topic().map_err(Error::internal)?;
    users::set_ntfy_topic(db, user, Some(&topic))?;
    Ok(topic)
}

/// For a reset of the password, since whoever had the old one could read the topic.
pub(crate) fn replace_topic_if_any(db: &mut Db, user: UserId) -> Result<()> {
    if users::ntfy_topic(db, user)?.is_some() {
        make_topic(db, user)?;
    }
    Ok(())
}

fn subscription(service: &Service, topic: Option<String>) -> NtfySubscription {
    NtfySubscription { server_url: service.outlets().ntfy_url.clone().unwrap_or_default(), topic }
}

pub fn ntfy_subscription(service: &Service, actor: Actor) -> Result<NtfySubscription> {
    actor.check_in_person()?;
    service.outlets().require(Channel::Ntfy)?;
    Ok(subscription(service, service.store.read(|db| users::ntfy_topic(db, actor.user))?))
}

/// Gives the caller a topic, in place of any that they had.
pub fn renew_ntfy_topic(service: &Service, actor: Actor) -> Result<NtfySubscription> {
    actor.check_in_person()?;
    service.outlets().require(Channel::Ntfy)?;
    service.write(|db, _| {
        actor.may_write_account(db)?;
        Ok(subscription(service, Some(make_topic(db, actor.user)?)))
    })
}

/// A test for the caller. It is not queued, since they are waiting to hear whether it could be sent.
pub fn prepare_test(service: &Service, actor: Actor, channel: Channel) -> Result<Outgoing> {
    actor.check_in_person()?;
    service.write(|db, _| {
        actor.may_write_account(db)?;
        let to = open_address(service, db, actor.user, channel)?;
        TESTS_BY_USER.check(db, actor.user, service.now())?;
        if let (Channel::Email, Some(most)) = (channel, service.outlets().emails_per_hour) {
            all_email(most).check(db, "", service.now())?;
        }
        Ok(Outgoing { channel, to, letter: letters::test(service.outlets().link("")), unsubscribe_url: None })
    })
}
