//! Getting an account and getting in: by password, or through the identity provider.

use std::net::IpAddr;

use chrono::TimeDelta;

use super::{
    Actor, Error, Result, Service,
    access::Credential,
    accounts::account,
    invitations::{self, Invite},
    throttle,
};
use crate::{
    auth::{oidc::Identity, password, secret},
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

    /// Whether the registration mode lets a new account be made. `invite` governs only password accounts.
    pub(super) fn admits(&self, invite: Option<&Invite>, by_provider: bool) -> Result<()> {
        match (self.policy.registration, invite) {
            (_, Some(Invite::FirstRun)) => Ok(()),
            (Registration::Closed, _) => Err(no_new_accounts("This server takes no new accounts.")),
            (Registration::Invite, None) if !by_provider => {
                Err(no_new_accounts("A new account needs an invitation link."))
            }
            _ => Ok(()),
        }
    }

    pub fn register(&self, new: NewUser, from: IpAddr) -> Result<Login> {
        self.check_passwords_allowed()?;
        let invited = |db: &mut Db| {
            let invite = new.invite.as_ref().map(|token| invitations::find(db, token, self.now())).transpose()?;
            self.admits(invite.as_ref(), false).map(|()| invite)
        };
        // Before the hash too, so that a stranger can't make the server do that work.
        self.store.read(invited)?;
        let user = User::new(&new)?;
        let email = user.email.as_deref().unwrap_or_default();
        // An answer of "taken" tells that an address has an account, so it counts as a wrong password does.
        self.store.write(|db| throttle::attempt(db, email, from, self.now()))?;
        let hash = password::hash(&new.password).map_err(Error::internal)?;
        self.store.write(|db| {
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
            self.new_login(db, id, invite)
        })
    }

    pub fn log_in(&self, email: &str, password: &str, from: IpAddr) -> Result<Login> {
        self.check_passwords_allowed()?;
        let email = normal_email(email).map_err(|_| Error::WrongPassword)?;
        self.with_password(&email, password, from, |db, user| self.new_login(db, user, None))
    }

    /// Does some work as an address's account if the password is right. An unknown address takes
    /// the same time, is throttled alike, and gets the same answer.
    pub(super) fn with_password<T>(
        &self,
        email: &str,
        password: &str,
        from: IpAddr,
        work: impl FnOnce(&mut Db, UserId) -> Result<T>,
    ) -> Result<T> {
        let stored = |db: &mut Db| -> Result<_> {
            let Some(user) = users::by_email(db, email)? else { return Ok(None) };
            Ok(users::password_hash(db, user.id)?.map(|hash| (user.id, hash)))
        };
        let known = self.store.write(|db| throttle::attempt(db, email, from, self.now()).and_then(|()| stored(db)))?;
        if !password::verify(password, known.as_ref().map(|(_, hash)| hash.as_str())) {
            return Err(Error::WrongPassword);
        }
        self.store.write(|db| {
            // The password may have been changed while it was being checked.
            users::lock(db)?;
            let (user, _) = stored(db)?.filter(|now| Some(now) == known.as_ref()).ok_or(Error::WrongPassword)?;
            throttle::forgive(db, email, Some(from))?;
            work(db, user)
        })
    }

    pub fn log_in_as(&self, identity: &Identity, invite: Option<&str>) -> Result<Login> {
        self.store.write(|db| {
            users::lock(db)?;
            let invite = invite.map(|token| invitations::find(db, token, self.now())).transpose()?;
            let user = self.account_of(db, identity, invite.as_ref())?;
            // First, as it may lock a garden, whose writers may be waiting for this user's row.
            let mut login = self.new_login(db, user.id, invite)?;
            // An account with a password keeps the address that it signs in with.
            if !user.has_password && user.email != identity.email {
                login.user.email = free_email(db, identity)?.map(str::to_owned);
                users::set_email(db, user.id, login.user.email.as_deref())?;
            }
            Ok(login)
        })
    }

    /// An address never decides whose account it is: only the issuer and the subject do.
    fn account_of(&self, db: &mut Db, identity: &Identity, invite: Option<&Invite>) -> Result<User> {
        if let Some(user) = known(db, identity)? {
            return Ok(user);
        }
        self.admits(invite, true)?;
        let email = free_email(db, identity)?.map(str::to_owned);
        let id =
            users::insert(db, &User { email, display_name: identity.name.clone(), ..User::default() }, self.now())?;
        users::set_identity(db, id, Some((&identity.issuer, &identity.subject_hash())))?;
        account(db, id)
    }

    /// Lets the actor's account be entered through the provider too, in place of any earlier identity.
    pub fn link(&self, actor: Actor, identity: &Identity) -> Result<()> {
        actor.check_in_person()?;
        self.store.write(|db| {
            actor.may_write_account(db)?;
            if known(db, identity)?.is_some_and(|other| other.id != actor.user) {
                return Err(Error::conflict("identity_taken", "That identity already has an account here."));
            }
            Ok(users::set_identity(db, actor.user, Some((&identity.issuer, &identity.subject_hash())))?)
        })
    }

    fn new_login(&self, db: &mut Db, user: UserId, invite: Option<Invite>) -> Result<Login> {
        let joined = invite.map(|invite| invite.redeem(db, user)).transpose()?.flatten();
        let (secret, now) = (secret::generate().map_err(Error::internal)?, self.now());
        logins::insert(db, user, &secret::hash(&secret), now, now + LOGIN_LIFETIME)?;
        Ok(Login { user: account(db, user)?, secret, joined })
    }

    pub fn actor_for_login(&self, login: &str) -> Result<Actor> {
        let found = self.store.read(|db| logins::by_hash(db, &secret::hash(login), self.now()))?;
        let (id, user, until) = found.ok_or(Error::NotSignedIn)?;
        Ok(Actor::new(user, Source::Ui, Credential::Login { id, until }))
    }

    /// For the provider's access token. Its first use makes the account.
    pub fn actor_for_identity(&self, identity: &Identity) -> Result<Actor> {
        let user = match self.store.read(|db| known(db, identity))? {
            Some(user) => user,
            None => self.store.write(|db| {
                users::lock(db)?;
                self.account_of(db, identity, None)
            })?,
        };
        Ok(Actor::new(user.id, Source::Api, Credential::Provider { until: identity.expires }))
    }
}

fn known(db: &mut Db, identity: &Identity) -> Result<Option<User>> {
    Ok(users::by_identity(db, &identity.issuer, &identity.subject_hash())?)
}

fn free_email<'a>(db: &mut Db, identity: &'a Identity) -> Result<Option<&'a str>> {
    let Some(email) = &identity.email else { return Ok(None) };
    Ok(users::by_email(db, email)?.is_none().then_some(email))
}
