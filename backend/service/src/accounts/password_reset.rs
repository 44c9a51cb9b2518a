//! Resetting a forgotten password, by a link that is sent to the account's confirmed address.

use std::net::IpAddr;

use chrono::TimeDelta;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{own_account::end_other_logins, sign_in, throttle};
use crate::{
    Error, Result, Service,
    queue::{self, AT_ONCE},
    rate_limit::RateLimit,
    reminders::channels::replace_topic_if_any,
};
use auth::{password, secret};
use domain::{
    accounts::{
        mailed_link::LinkPurpose,
        user::{check_password, normal_email},
    },
    ids::UserId,
    invalid::Invalid,
    jobs::{Job, Message},
    reminders::Channel,
};
use store::{
    Db,
    accounts::{mailed_links, tokens, users},
};

const HOUR: TimeDelta = TimeDelta::hours(1);
const RESETS_FOR_ADDRESS: RateLimit = RateLimit { name: "resets", most: 3, period: HOUR };
const RESETS_FROM_NETWORK: RateLimit = RateLimit { name: "resets from", most: 20, period: HOUR };

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PasswordReset {
    /// From the link in the email.
    pub token: String,
    /// 8 to 1,000 characters.
    pub new_password: String,
}

/// It looks no account up, so neither its answer nor its time tells who has one. The job does that.
pub fn request_password_reset(service: &Service, email: &str, from: IpAddr) -> Result<()> {
    sign_in::check_passwords_allowed(service)?;
    service.outlets().require(Channel::Email)?;
    let email = normal_email(email)?;
    service.write(|db, pending| {
        RESETS_FROM_NETWORK.check(db, throttle::network(from), service.now())?;
        RESETS_FOR_ADDRESS.check(db, &email, service.now())?;
        queue::schedule(db, pending, &Job::Send(Message::PasswordReset { email }), AT_ONCE)
    })
}

/// Sets a new password. Someone else may have had the old one, so it also ends every login, deletes every API token
/// and replaces the ntfy topic.
pub fn reset_password(service: &Service, reset: &PasswordReset) -> Result<()> {
    sign_in::check_passwords_allowed(service)?;
    // The transaction below checks this again. It is checked here so that a stranger can't make the server hash.
    service.store.read(|db| account_to_reset(service, db, &reset.token))?;
    let mut invalid = Invalid::default();
    check_password(&mut invalid, "newPassword", &reset.new_password);
    invalid.into_result()?;
    let hash = password::hash(&reset.new_password).map_err(Error::internal)?;
    service.write(|db, pending| {
        users::lock(db)?;
        let (user, email) = account_to_reset(service, db, &reset.token)?;
        users::set_password(db, user, Some(&hash))?;
        throttle::clear_attempts(db, &email, None)?;
        tokens::delete_all(db, user)?;
        replace_topic_if_any(db, user)?;
        end_other_logins(db, pending, user, None)
    })
}

fn account_to_reset(service: &Service, db: &mut Db, token: &str) -> Result<(UserId, String)> {
    let link = mailed_links::by_hash(db, &secret::hash(token), service.now())?;
    if let Some((user, LinkPurpose::ResetPassword { email })) = link
        && users::by_email(db, &email)?.is_some_and(|holder| holder.id == user)
    {
        return Ok((user, email));
    }
    Err(Error::forbidden("invalid_link", "This link has expired, or has been used. Ask for a new one."))
}
