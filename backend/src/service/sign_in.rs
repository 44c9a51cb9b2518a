//! Getting an account and getting in, by password. `identities` has the identity provider's way.

use std::net::IpAddr;

use chrono::TimeDelta;

use super::{
    Actor, Error, Result, Service,
    access::Credential,
    accounts::account,
    events::News,
    invitations::{self, Invite},
    throttle,
};
use crate::{
    auth::{password, secret},
    domain::{
        history::Source,
        ids::{GardenId, UserId},
        user::{NewUser, Registration, User, normal_email},
    },
    store::{Db, logins, users},
};

pub const LOGIN_LIFETIME: TimeDelta = TimeDelta::days(90);

/// A user, and the secret for their login cookie.
pub struct Login {
    pub user: User,
    pub secret: String,
    /// The garden that their invitation was to.
    pub joined: Option<GardenId>,
}

fn no_new_accounts(message: &str) -> Error {
    Error::forbidden("registration_closed", message)
}

impl Service {
    pub(super) fn check_passwords_allowed(&self) -> Result<()> {
        let refusal =
            || Error::forbidden("local_auth_off", "This server signs people in through its identity provider alone.");
        self.policy.local_auth.then_some(()).ok_or_else(refusal)
    }

    /// Whether the registration mode lets a new account be made.
    pub(super) fn admits(&self, invite: Option<&Invite>, needs_invitation: bool) -> Result<()> {
        match (self.policy.registration, invite) {
            (_, Some(Invite::FirstRun)) => Ok(()),
            (Registration::Closed, _) => Err(no_new_accounts("This server takes no new accounts.")),
            (Registration::Invite, None) if needs_invitation => {
                Err(no_new_accounts("A new account needs an invitation link."))
            }
            _ => Ok(()),
        }
    }

    pub fn register(&self, new: NewUser, from: IpAddr) -> Result<Login> {
        self.check_passwords_allowed()?;
        let invited = |db: &mut Db| {
            let invite = new.invite.as_ref().map(|token| invitations::find(db, token, self.now())).transpose()?;
            self.admits(invite.as_ref(), true).map(|()| invite)
        };
        // Before the hash too, so that a stranger can't make the server do that work.
        self.store.read(invited)?;
        let user = User::new(&new)?;
        let email = user.email.as_deref().unwrap_or_default();
        let _turn = throttle::wait_for_turn(from);
        // An answer of "taken" tells that an address has an account, so it counts as a wrong password does.
        self.store.write(|db| throttle::attempt(db, email, from, self.now()))?;
        let hash = password::hash(&new.password).map_err(Error::internal)?;
        self.write(|db, news| {
            users::lock(db)?;
            let invite = invited(db)?;
            if users::by_email(db, email)?.is_some() {
                return Err(Error::conflict(
                    "email_taken",
                    "There is already an account with that email. Sign in instead.",
                ));
            }
            throttle::forgive(db, email, Some(from))?;
            let id = users::insert(db, &user, self.now())?;
            users::set_password(db, id, Some(&hash))?;
            self.new_login(db, news, id, invite)
        })
    }

    pub fn log_in(&self, email: &str, password: &str, from: IpAddr) -> Result<Login> {
        self.check_passwords_allowed()?;
        let email = normal_email(email).map_err(|_| Error::WrongPassword)?;
        self.with_password(&email, password, from, |db, news, user| self.new_login(db, news, user, None))
    }

    /// Does some work as an address's account if the password is right. An unknown address takes
    /// the same time, is throttled alike, and gets the same answer.
    pub(super) fn with_password<T>(
        &self,
        email: &str,
        password: &str,
        from: IpAddr,
        work: impl FnOnce(&mut Db, &mut News, UserId) -> Result<T>,
    ) -> Result<T> {
        let stored = |db: &mut Db| -> Result<_> {
            let Some(user) = users::by_email(db, email)? else { return Ok(None) };
            Ok(users::password_hash(db, user.id)?.map(|hash| (user.id, hash)))
        };
        let _turn = throttle::wait_for_turn(from);
        let known = self.store.write(|db| throttle::attempt(db, email, from, self.now()).and_then(|()| stored(db)))?;
        if !password::verify(password, known.as_ref().map(|(_, hash)| hash.as_str())) {
            return Err(Error::WrongPassword);
        }
        self.write(|db, news| {
            // The password may have been changed while it was being checked.
            users::lock(db)?;
            let (user, _) = stored(db)?.filter(|now| Some(now) == known.as_ref()).ok_or(Error::WrongPassword)?;
            throttle::forgive(db, email, Some(from))?;
            work(db, news, user)
        })
    }

    pub(super) fn new_login(
        &self,
        db: &mut Db,
        news: &mut News,
        user: UserId,
        invite: Option<Invite>,
    ) -> Result<Login> {
        let joined = match invite {
            Some(invite) => invite.redeem(db, news, user)?,
            None => None,
        };
        let (secret, now) = (secret::generate().map_err(Error::internal)?, self.now());
        logins::insert(db, user, &secret::hash(&secret), now, now + LOGIN_LIFETIME)?;
        Ok(Login { user: account(db, user)?, secret, joined })
    }

    pub fn actor_for_login(&self, login: &str) -> Result<Actor> {
        let found = self.store.read(|db| logins::by_hash(db, &secret::hash(login), self.now()))?;
        let (id, user, until) = found.ok_or(Error::NotSignedIn)?;
        Ok(Actor::new(user, Source::Ui, Credential::Login { id, until }))
    }
}
