//! Managing accounts, as an admin or as the operator at the command line. This gives neither of them access to a
//! garden.

use super::{
    own_account::{self, OwnerlessGardens, check_an_admin_remains},
    throttle,
};
use crate::{Actor, Error, Result, Service, access, reminders::channels::replace_topic_if_any};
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
        check_an_admin_remains(db, &user, false)?;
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
    service.write(|db, _| {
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
        own_account::delete_account(service, db, pending, &user, OwnerlessGardens::PassOn)
    })
}

/// Acts with no check of permission. It is for the command line alone, whose user can open the database anyway.
pub fn as_operator(service: &Service) -> Operator<'_> {
    Operator { service }
}

pub struct Operator<'a> {
    service: &'a Service,
}

/// Takes the accounts' lock, and finds a user by their email or id.
fn lock_and_find_user(db: &mut Db, email_or_id: &str) -> Result<User> {
    users::lock(db)?;
    let found = match email_or_id.parse() {
        Ok(id) => users::get(db, UserId(id))?,
        Err(_) => users::by_email(db, &normal_email(email_or_id)?)?,
    };
    found.ok_or(NO_USER)
}

impl Operator<'_> {
    pub fn users(&self) -> Result<Vec<User>> {
        Ok(self.service.store.read(users::all)?)
    }

    pub fn make_admin(&self, email_or_id: &str) -> Result<User> {
        self.service.write(|db, _| {
            let user = lock_and_find_user(db, email_or_id)?;
            set_admin(db, user, true)
        })
    }

    /// Sets a random password and returns it. It also ends the user's logins, deletes their tokens and replaces their
    /// ntfy topic.
    pub fn reset_password(&self, email_or_id: &str, unlink: bool) -> Result<String> {
        let password: String = secret::generate().map_err(Error::internal)?.chars().take(20).collect();
        let hash = password::hash(&password).map_err(Error::internal)?;
        self.service.write(|db, _| {
            let user = lock_and_find_user(db, email_or_id)?;
            let Some(email) = &user.email else {
                return Err(Error::conflict("no_email", "That account has no email to sign in with."));
            };
            throttle::clear_attempts(db, email, None)?;
            users::set_password(db, user.id, Some(&hash))?;
            logins::delete_all(db, user.id, None)?;
            tokens::delete_all(db, user.id)?;
            replace_topic_if_any(db, user.id)?;
            if unlink {
                users::set_identity(db, user.id, None)?;
            }
            Ok(password)
        })
    }
}
