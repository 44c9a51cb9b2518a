//! Registering and signing in by password, and finding who a login cookie belongs to.
//! `identities` does the same through the identity provider.

use std::net::IpAddr;

use chrono::TimeDelta;

use super::{
    confirmation,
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
/// The secret of a login that came through the identity provider begins so. No other has a dot.
const PROVIDER_LOGIN_PREFIX: &str = "oidc.";

/// How someone proved who they are.
#[derive(PartialEq)]
pub(crate) enum Through {
    Password,
    Provider,
}

pub fn came_through_provider(login_secret: &str) -> bool {
    login_secret.starts_with(PROVIDER_LOGIN_PREFIX)
}

/// A user, and the secret for their login cookie.
pub struct Login {
    pub user: User,
    pub secret: String,
    /// The garden that their invitation was to.
    pub joined: Option<GardenId>,
}

pub(crate) fn check_passwords_allowed(service: &Service) -> Result<()> {
    if !service.policy.local_auth {
        let why = "This server signs people in through its identity provider alone.";
        return Err(Error::forbidden("local_auth_off", why));
    }
    Ok(())
}

pub fn register(service: &Service, new: NewUser, from: IpAddr) -> Result<Login> {
    check_passwords_allowed(service)?;
    // The transaction below checks this again. It is checked here so that a stranger can't make the server hash.
    service.store.read(|db| check_invite(service, db, new.invite.as_deref()))?;
    let user = User::new(&new)?;
    let email = user.email.as_deref().unwrap_or_default();
    let _address_lock = throttle::lock_address(from);
    // The answer "taken" reveals that an email has an account, so this is throttled like a wrong password.
    service.write(|db, _| throttle::count_attempt(db, email, from, service.now()))?;
    let hash = password::hash(&new.password).map_err(Error::internal)?;
    service.write(|db, pending| {
        users::lock(db)?;
        let invite = check_invite(service, db, new.invite.as_deref())?;
        if users::by_email(db, email)?.is_some() {
            return Err(Error::conflict(
                "email_taken",
                "There is already an account with that email. Sign in instead.",
            ));
        }
        throttle::clear_attempts(db, email, Some(from))?;
        let id = users::insert(db, &user, service.now())?;
        users::set_password(db, id, Some(&hash))?;
        confirmation::offer(service, db, pending, id)?;
        new_login(service, db, pending, Through::Password, id, invite)
    })
}

/// Refuses a registration that the server's policy does not allow. Returns what its invitation token stands for.
fn check_invite(service: &Service, db: &mut Db, token: Option<&str>) -> Result<Option<Invite>> {
    let invite = match token {
        Some(token) => Some(invitations::find(db, token, service.now())?),
        None => None,
    };
    invitations::check_may_register(service, invite.as_ref(), true)?;
    Ok(invite)
}

pub fn log_in(service: &Service, email: &str, password: &str, from: IpAddr) -> Result<Login> {
    check_passwords_allowed(service)?;
    let email = normal_email(email).map_err(|_| Error::WrongPassword)?;
    with_password(service, &email, password, from, |db, pending, user| {
        new_login(service, db, pending, Through::Password, user, None)
    })
}

#[derive(PartialEq)]
struct StoredPassword {
    user: UserId,
    hash: String,
}

fn stored_password(db: &mut Db, email: &str) -> Result<Option<StoredPassword>> {
    let Some(user) = users::by_email(db, email)? else { return Ok(None) };
    let Some(hash) = users::password_hash(db, user.id)? else { return Ok(None) };
    Ok(Some(StoredPassword { user: user.id, hash }))
}

/// If the password is right, runs `work` in a transaction that holds the accounts' lock, and gives it the user's id.
/// An unknown email takes the same time as a wrong password, is throttled alike, and gets the same answer.
pub(crate) fn with_password<T>(
    service: &Service,
    email: &str,
    password: &str,
    from: IpAddr,
    work: impl FnOnce(&mut Db, &mut PendingEvents, UserId) -> Result<T>,
) -> Result<T> {
    let _address_lock = throttle::lock_address(from);
    let checked = service.write(|db, _| {
        throttle::count_attempt(db, email, from, service.now())?;
        stored_password(db, email)
    })?;
    // This is slow, so it runs between the two transactions.
    if !password::verify(password, checked.as_ref().map(|stored| stored.hash.as_str())) {
        return Err(Error::WrongPassword);
    }
    service.write(|db, pending| {
        users::lock(db)?;
        // The password may have been changed while it was being checked.
        let current = stored_password(db, email)?.ok_or(Error::WrongPassword)?;
        if checked.as_ref() != Some(&current) {
            return Err(Error::WrongPassword);
        }
        throttle::clear_attempts(db, email, Some(from))?;
        work(db, pending, current.user)
    })
}

/// Signs a user in, and redeems the invitation that they came with.
pub(crate) fn new_login(
    service: &Service,
    db: &mut Db,
    pending: &mut PendingEvents,
    through: Through,
    user: UserId,
    invite: Option<Invite>,
) -> Result<Login> {
    let joined = match invite {
        Some(invite) => invite.redeem(db, pending, user)?,
        None => None,
    };
    let mut secret = secret::generate().map_err(Error::internal)?;
    if through == Through::Provider {
        secret.insert_str(0, PROVIDER_LOGIN_PREFIX);
    }
    let now = service.now();
    logins::insert(db, user, &secret::hash(&secret), now, now + LOGIN_LIFETIME)?;
    Ok(Login { user: account(db, user)?, secret, joined })
}

pub fn actor_for_login(service: &Service, cookie: &str) -> Result<Actor> {
    let found = service.store.query(|db| logins::by_hash(db, &secret::hash(cookie), service.now()))?;
    let login = found.ok_or(Error::NotSignedIn)?;
    Ok(Actor::new(login.user, Source::Ui, Credential::Login { id: login.id, until: login.expires_at }))
}
