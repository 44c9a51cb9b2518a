//! Registering, signing in, and one's own profile.

use chrono::TimeDelta;

use super::{Actor, Error, Result, Service, goal_loops::Trigger};
use crate::{
    auth::{password, secret},
    domain::{
        history::Source,
        ids::UserId,
        user::{NewUser, Registration, User, UserPatch, normal_email},
    },
    store::{Db, goal_loops, users},
};

pub const LOGIN_LIFETIME: TimeDelta = TimeDelta::days(90);

/// A user, and the secret for their login cookie.
pub struct Login {
    pub user: User,
    pub secret: String,
}

impl Service {
    pub fn registration(&self) -> Registration {
        self.registration
    }

    pub fn needs_first_account(&self) -> Result<bool> {
        self.store.read(|db| Ok(!users::has_admin(db)?))
    }

    /// While there is no admin: a new secret that makes one.
    pub fn first_run_invite(&self) -> Result<Option<String>> {
        self.store.write(|db| {
            if users::has_admin(db)? {
                return Ok(None);
            }
            let invite = secret::generate().map_err(Error::internal)?;
            users::insert_first_run_link(db, &secret::hash(&invite))?;
            Ok(Some(invite))
        })
    }

    pub fn register(&self, new: NewUser) -> Result<Login> {
        if new.invite.is_none() && self.registration != Registration::Open {
            return Err(Error::forbidden(
                "registration_closed",
                "This server doesn't take new accounts without a link.",
            ));
        }
        let mut user = User::new(&new)?;
        let hash = password::hash(&new.password).map_err(Error::internal)?;
        self.store.write(|db| {
            if let Some(invite) = &new.invite {
                // An error rolls this back, so a wrong guess spends nothing.
                if !users::take_first_run_links(db)?.contains(&secret::hash(invite)) {
                    return Err(Error::forbidden(
                        "invalid_invite",
                        "This link is not valid, or has been used already.",
                    ));
                }
                user.admin = true;
            }
            let taken =
                || Error::conflict("email_taken", "There is already an account with that email. Sign in instead.");
            user.id = users::insert(db, &user, &hash, self.now())?.ok_or_else(taken)?;
            Ok(Login { secret: self.new_login(db, user.id)?, user })
        })
    }

    pub fn log_in(&self, email: &str, password: &str) -> Result<Login> {
        let email = normal_email(email).map_err(|_| Error::WrongPassword)?;
        let (user, hash) = self.store.read(|db| users::by_email(db, &email))?.unzip();
        let right = password::verify(password, hash.flatten().as_deref());
        let user = user.filter(|_| right).ok_or(Error::WrongPassword)?;
        Ok(Login { secret: self.store.write(|db| self.new_login(db, user.id))?, user })
    }

    fn new_login(&self, db: &mut Db, user: UserId) -> Result<String> {
        let (login, now) = (secret::generate().map_err(Error::internal)?, self.now());
        users::insert_login(db, user, &secret::hash(&login), now, now + LOGIN_LIFETIME)?;
        Ok(login)
    }

    pub fn log_out(&self, login: &str) -> Result<()> {
        Ok(self.store.write(|db| users::delete_login(db, &secret::hash(login)))?)
    }

    pub fn actor_for_login(&self, login: &str) -> Result<Actor> {
        let user = self.store.read(|db| users::login(db, &secret::hash(login), self.now()))?;
        Ok(Actor::new(user.ok_or(Error::NotSignedIn)?, Source::Ui))
    }

    pub fn me(&self, actor: Actor) -> Result<User> {
        Ok(self.store.read(|db| users::get(db, actor.user))?)
    }

    pub fn update_me(&self, actor: Actor, patch: UserPatch) -> Result<User> {
        actor.may_write()?;
        self.write(|db, news| {
            let user = users::get(db, actor.user)?.patched(patch)?;
            users::update(db, &user)?;
            for garden in goal_loops::gardens_of(db, user.id)? {
                self.tell_loop(db, news, (garden, user.id), Trigger::AccessChanged)?;
            }
            Ok(user)
        })
    }
}
