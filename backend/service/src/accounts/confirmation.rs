//! Confirming an account's email address. Pansy sends reminders and password resets only to one that is confirmed.

use chrono::TimeDelta;

use crate::{
    Actor, Error, Result, Service,
    access::account,
    queue::{self, AT_ONCE},
    rate_limit::RateLimit,
    signals::PendingEvents,
};
use auth::secret;
use domain::{
    accounts::{mailed_link::LinkPurpose, user::User},
    ids::UserId,
    jobs::{Job, Message},
    reminders::Channel,
};
use store::{
    Db,
    accounts::{mailed_links, users},
};

const CONFIRMATIONS_BY_USER: RateLimit = RateLimit { name: "confirmations", most: 5, period: TimeDelta::hours(1) };

/// Sends the caller a link that confirms their address.
pub fn request_confirmation(service: &Service, actor: Actor) -> Result<()> {
    actor.check_in_person()?;
    service.write(|db, pending| {
        actor.may_write_account(db)?;
        service.outlets().require(Channel::Email)?;
        if account(db, actor.user)?.email.is_none() {
            return Err(Error::conflict("no_email", "This account has no email address."));
        }
        CONFIRMATIONS_BY_USER.check(db, actor.user, service.now())?;
        queue::schedule(db, pending, &Job::Send(Message::Confirmation { user: actor.user }), AT_ONCE)
    })
}

/// For an account that has just been given an address. If no link can be sent now, its user can ask for one later.
pub(crate) fn offer(service: &Service, db: &mut Db, pending: &mut PendingEvents, user: UserId) -> Result<()> {
    if service.outlets().has(Channel::Email) && CONFIRMATIONS_BY_USER.count(db, user, service.now())?.is_none() {
        queue::schedule(db, pending, &Job::Send(Message::Confirmation { user }), AT_ONCE)?;
    }
    Ok(())
}

/// The link works only for its own account, signed in. Otherwise the stranger who gets it because of a mistyped address
/// could confirm that, and then reset the password.
pub fn confirm_email(service: &Service, actor: Actor, token: &str) -> Result<User> {
    actor.check_in_person()?;
    service.write(|db, _| {
        actor.may_write_account(db)?;
        let link = mailed_links::by_hash(db, &secret::hash(token), service.now())?;
        let Some((user, LinkPurpose::ConfirmEmail { email })) = link else {
            return Err(Error::forbidden("invalid_link", "This link has expired. Ask for a new one, in Settings."));
        };
        if user != actor.user || account(db, user)?.email.as_ref() != Some(&email) {
            return Err(Error::forbidden(
                "invalid_link",
                "This link is for another account, or for an earlier address.",
            ));
        }
        users::set_confirmed_email(db, user, Some(&email))?;
        account(db, user)
    })
}
