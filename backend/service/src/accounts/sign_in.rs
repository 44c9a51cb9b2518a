//! Getting an account and getting in, by password. `identities` has the identity provider's way.

use std::net::IpAddr;

use chrono::TimeDelta;

use super::{
    invitations::{self, Invite},
    throttle,
};
use crate::{
    Actor, Error, Result, Service,
    access::{Credential, account},
    signals::PendingEvents,
};
use auth::{password, secret};
use domain::{
    accounts::user::{NewUser, User, normal_email},
    history::change_set::Source,
    ids::{GardenId, UserId},
};
use store::{
    Db,
    accounts::{logins, users},
};

pub const LOGIN_LIFETIME: TimeDelta = TimeDelta::days(90);

/// A user, and the secret for their login cookie.
pub struct Login {
    pub user: User,
    pub secret: String,
    /// The garden that their invitation was to.
    pub joined: Option<GardenId>,
}

pub(crate) fn check_passwords_allowed(service: &Service) -> Result<()> {
    let refusal =
        || Error::forbidden("local_auth_off", "This server signs people in through its identity provider alone.");
    service.policy.local_auth.then_some(()).ok_or_else(refusal)
}

pub fn register(service: &Service, new: NewUser, from: IpAddr) -> Result<Login> {
    check_passwords_allowed(service)?;
    let invited = |db: &mut Db| {
        let invite = new.invite.as_ref().map(|token| invitations::find(db, token, service.now())).transpose()?;
        invitations::admits(service, invite.as_ref(), true).map(|()| invite)
    };
    // Before the hash too, so that a stranger can't make the server do that work.
    service.store.read(invited)?;
    let user = User::new(&new)?;
    let email = user.email.as_deref().unwrap_or_default();
    let _turn = throttle::wait_for_turn(from);
    // An answer of "taken" tells that an address has an account, so it counts as a wrong password does.
    service.store.write(|db| throttle::attempt(db, email, from, service.now()))?;
    let hash = password::hash(&new.password).map_err(Error::internal)?;
    service.write(|db, pending| {
        users::lock(db)?;
        let invite = invited(db)?;
        if users::by_email(db, email)?.is_some() {
            return Err(Error::conflict(
                "email_taken",
                "There is already an account with that email. Sign in instead.",
            ));
        }
        throttle::forgive(db, email, Some(from))?;
        let id = users::insert(db, &user, service.now())?;
        users::set_password(db, id, Some(&hash))?;
        new_login(service, db, pending, id, invite)
    })
}

pub fn log_in(service: &Service, email: &str, password: &str, from: IpAddr) -> Result<Login> {
    check_passwords_allowed(service)?;
    let email = normal_email(email).map_err(|_| Error::WrongPassword)?;
    with_password(service, &email, password, from, |db, pending, user| new_login(service, db, pending, user, None))
}

/// Does some work as an address's account if the password is right. An unknown address takes
/// the same time, is throttled alike, and gets the same answer.
pub(crate) fn with_password<T>(
    service: &Service,
    email: &str,
    password: &str,
    from: IpAddr,
    work: impl FnOnce(&mut Db, &mut PendingEvents, UserId) -> Result<T>,
) -> Result<T> {
    let stored = |db: &mut Db| -> Result<_> {
        let Some(user) = users::by_email(db, email)? else { return Ok(None) };
        Ok(users::password_hash(db, user.id)?.map(|hash| (user.id, hash)))
    };
    let _turn = throttle::wait_for_turn(from);
    let known =
        service.store.write(|db| throttle::attempt(db, email, from, service.now()).and_then(|()| stored(db)))?;
    if !password::verify(password, known.as_ref().map(|(_, hash)| hash.as_str())) {
        return Err(Error::WrongPassword);
    }
    service.write(|db, pending| {
        // The password may have been changed while it was being checked.
        users::lock(db)?;
        let (user, _) = stored(db)?.filter(|now| Some(now) == known.as_ref()).ok_or(Error::WrongPassword)?;
        throttle::forgive(db, email, Some(from))?;
        work(db, pending, user)
    })
}

pub(crate) fn new_login(
    service: &Service,
    db: &mut Db,
    pending: &mut PendingEvents,
    user: UserId,
    invite: Option<Invite>,
) -> Result<Login> {
    let joined = match invite {
        Some(invite) => invite.redeem(db, pending, user)?,
        None => None,
    };
    let (secret, now) = (secret::generate().map_err(Error::internal)?, service.now());
    logins::insert(db, user, &secret::hash(&secret), now, now + LOGIN_LIFETIME)?;
    Ok(Login { user: account(db, user)?, secret, joined })
}

pub fn actor_for_login(service: &Service, login: &str) -> Result<Actor> {
    let found = service.store.read(|db| logins::by_hash(db, &secret::hash(login), service.now()))?;
    let (id, user, until) = found.ok_or(Error::NotSignedIn)?;
    Ok(Actor::new(user, Source::Ui, Credential::Login { id, until }))
}
