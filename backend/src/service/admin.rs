//! Managing accounts: by an admin, or by the operator at the command line. Neither sees a garden.

use super::{
    Actor, Error, Result, Service,
    accounts::{Orphans, account, can_spare_admin},
    throttle,
};
use crate::{
    auth::{password, secret},
    domain::{
        ids::UserId,
        user::{User, normal_email},
    },
    store::{Db, invitations, logins, tokens, users},
};

const NO_USER: Error = Error::NotFound("user");

pub(super) fn to_read(db: &mut Db, actor: Actor) -> Result<()> {
    let refusal = || Error::forbidden("not_admin", "Only an admin of this server can do that.");
    account(db, actor.user)?.admin.then_some(()).ok_or_else(refusal)
}

pub(super) fn to_write(db: &mut Db, actor: Actor) -> Result<()> {
    actor.may_write_account(db)?;
    actor.check_in_person()?;
    to_read(db, actor)
}

fn set_admin(db: &mut Db, user: User, admin: bool) -> Result<User> {
    if admin {
        invitations::delete_first_run_links(db)?;
    } else {
        can_spare_admin(db, &user, false)?;
        invitations::delete_made_by(db, user.id, None)?;
    }
    users::set_admin(db, user.id, admin)?;
    Ok(User { admin, ..user })
}

impl Service {
    pub fn users(&self, actor: Actor) -> Result<Vec<User>> {
        self.store.read(|db| {
            to_read(db, actor)?;
            Ok(users::all(db)?)
        })
    }

    pub fn set_admin(&self, actor: Actor, id: UserId, admin: bool) -> Result<User> {
        self.store.write(|db| {
            to_write(db, actor)?;
            let user = users::get(db, id)?.ok_or(NO_USER)?;
            set_admin(db, user, admin)
        })
    }

    /// A shared garden that only they owned passes to its member of highest role and oldest account.
    pub fn delete_user(&self, actor: Actor, id: UserId) -> Result<()> {
        self.write(|db, news| {
            to_write(db, actor)?;
            let user = users::get(db, id)?.ok_or(NO_USER)?;
            self.delete_account(db, news, &user, Orphans::PassOn)
        })
    }

    /// For the command line alone, whose user can open the database anyway.
    pub fn as_operator(&self) -> Operator<'_> {
        Operator(self)
    }
}

pub struct Operator<'a>(&'a Service);

/// `who` is an email or an id.
fn find(db: &mut Db, who: &str) -> Result<User> {
    users::lock(db)?;
    match who.parse() {
        Ok(id) => users::get(db, UserId(id))?,
        Err(_) => users::by_email(db, &normal_email(who)?)?,
    }
    .ok_or(NO_USER)
}

impl Operator<'_> {
    pub fn users(&self) -> Result<Vec<User>> {
        Ok(self.0.store.read(users::all)?)
    }

    pub fn make_admin(&self, who: &str) -> Result<User> {
        self.0.store.write(|db| find(db, who).and_then(|user| set_admin(db, user, true)))
    }

    /// Gives the new password, and ends the user's logins and tokens.
    pub fn reset_password(&self, who: &str, unlink: bool) -> Result<String> {
        let password: String = secret::generate().map_err(Error::internal)?.chars().take(20).collect();
        let hash = password::hash(&password).map_err(Error::internal)?;
        self.0.store.write(|db| {
            let user = find(db, who)?;
            let none = || Error::conflict("no_email", "That account has no email to sign in with.");
            throttle::forgive(db, user.email.as_ref().ok_or_else(none)?, None)?;
            users::set_password(db, user.id, Some(&hash))?;
            logins::delete_all(db, user.id, None)?;
            tokens::delete_all(db, user.id)?;
            if unlink {
                users::set_identity(db, user.id, None)?;
            }
            Ok(password)
        })
    }
}
