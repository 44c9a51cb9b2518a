//! Managing accounts: by an admin, or by the operator at the command line. Neither sees a garden.

use super::{
    own_account::{Orphans, can_spare_admin},
    throttle,
};
use crate::{Actor, Error, Result, Service, access, accounts::own_account};
use auth::{password, secret};
use domain::{
    accounts::user::{User, normal_email},
    ids::UserId,
};
use store::{
    Db,
    accounts::{invitations, logins, tokens, users},
};

const NO_USER: Error = Error::NotFound("user");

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

pub fn users(service: &Service, actor: Actor) -> Result<Vec<User>> {
    service.store.read(|db| {
        access::to_read_as_admin(db, actor)?;
        Ok(users::all(db)?)
    })
}

pub fn change_admin_right(service: &Service, actor: Actor, id: UserId, admin: bool) -> Result<User> {
    service.store.write(|db| {
        access::to_write_as_admin(db, actor)?;
        let user = users::get(db, id)?.ok_or(NO_USER)?;
        set_admin(db, user, admin)
    })
}

/// A shared garden that only they owned passes to its member of highest role and oldest account.
pub fn delete_user(service: &Service, actor: Actor, id: UserId) -> Result<()> {
    service.write(|db, pending| {
        access::to_write_as_admin(db, actor)?;
        let user = users::get(db, id)?.ok_or(NO_USER)?;
        own_account::delete_account(service, db, pending, &user, Orphans::PassOn)
    })
}

/// For the command line alone, whose user can open the database anyway.
pub fn as_operator(service: &Service) -> Operator<'_> {
    Operator(service)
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
