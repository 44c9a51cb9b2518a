//! One's own account: its profile, its email, its password, its logins, and its end.

use std::net::IpAddr;

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Actor, Error, Result, Service,
    events::{News, Signal},
    goal_loops::Trigger,
    throttle,
};
use crate::{
    auth::{password, secret},
    domain::{
        garden::Role,
        ids::{LoginId, UserId},
        invalid::Invalid,
        text,
        user::{User, UserPatch, check_password, normal_email},
    },
    store::{Db, gardens, goal_loops, invitations, logins, members, users},
};

const NAME_IN_HISTORY: &str = "Former member";

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PasswordChange {
    pub current_password: String,
    /// 8 to 1,000 characters.
    pub new_password: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct EmailChange {
    pub email: String,
    /// Needed if the account has a password.
    pub current_password: Option<String>,
}

/// What becomes of a shared garden whose last owner's account is deleted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Orphans {
    Refuse,
    PassOn,
}

/// Of someone who was signed in a moment ago.
pub(super) fn account(db: &mut Db, id: UserId) -> Result<User> {
    users::get(db, id)?.ok_or(Error::NotSignedIn)
}

/// Has the user's open streams look at their credential again.
pub(super) fn wake_streams(db: &mut Db, news: &mut News, user: UserId) -> Result<()> {
    gardens::of_user(db, user)?.iter().for_each(|view| news.signal(view.garden.id, Signal::Changed));
    Ok(())
}

pub(super) fn end_other_logins(db: &mut Db, news: &mut News, user: UserId, kept: Option<LoginId>) -> Result<()> {
    logins::delete_all(db, user, kept)?;
    wake_streams(db, news, user)
}

/// Lists of members show each one's name and email.
fn tell_fellow_members(db: &mut Db, news: &mut News, user: UserId) -> Result<()> {
    for view in gardens::of_user(db, user)? {
        news.signal(view.garden.id, Signal::Sharing);
    }
    Ok(())
}

/// A server with other people on it must keep an admin.
pub(super) fn can_spare_admin(db: &mut Db, user: &User, leaving: bool) -> Result<()> {
    let others: Vec<_> = users::all(db)?.into_iter().filter(|other| other.id != user.id).collect();
    if user.admin && !others.iter().any(|other| other.admin) && !(leaving && others.is_empty()) {
        return Err(Error::conflict("last_admin", "This server needs an admin. Make someone else an admin first."));
    }
    Ok(())
}

impl Service {
    pub fn me(&self, actor: Actor) -> Result<User> {
        self.store.read(|db| account(db, actor.user))
    }

    pub fn update_me(&self, actor: Actor, patch: UserPatch) -> Result<User> {
        self.write(|db, news| {
            actor.may_write_account(db)?;
            let user = account(db, actor.user)?.patched(patch)?;
            users::set_profile(db, &user)?;
            tell_fellow_members(db, news, user.id)?;
            for garden in goal_loops::gardens_of(db, user.id)? {
                self.tell_loop(db, news, (garden, user.id), Trigger::AccessChanged)?;
            }
            Ok(user)
        })
    }

    /// Ends the user's other logins.
    pub fn change_password(&self, actor: Actor, change: &PasswordChange, from: IpAddr) -> Result<()> {
        actor.check_in_person()?;
        self.check_passwords_allowed()?;
        let mut invalid = Invalid::default();
        check_password(&mut invalid, "newPassword", &change.new_password);
        invalid.into_result()?;
        let hash = password::hash(&change.new_password).map_err(Error::internal)?;
        self.with_own_password(actor, &change.current_password, from, |db, news| {
            users::set_password(db, actor.user, Some(&hash))?;
            end_other_logins(db, news, actor.user, actor.login())
        })
    }

    /// On a server that takes no passwords every address is the identity provider's, and is changed there.
    pub fn change_email(&self, actor: Actor, change: &EmailChange, from: IpAddr) -> Result<User> {
        actor.check_in_person()?;
        self.check_passwords_allowed()?;
        let email = normal_email(&change.email)?;
        let has_password = self.me(actor)?.has_password;
        if has_password && change.current_password.is_none() {
            return Err(Invalid::field("currentPassword", "is required").into());
        }
        // An answer of "taken" tells that an address has an account, so it counts as a wrong password does.
        self.store.write(|db| throttle::attempt(db, &email, from, self.now()))?;
        let set_email = |db: &mut Db, news: &mut News| -> Result<User> {
            actor.may_write_account(db)?;
            match users::by_email(db, &email)? {
                Some(holder) if holder.id != actor.user => {
                    return Err(Error::conflict("email_taken", "Another account has that email."));
                }
                Some(_) => {}
                None => throttle::forgive(db, &email, Some(from))?,
            }
            users::set_own_email(db, actor.user, &email)?;
            tell_fellow_members(db, news, actor.user)?;
            account(db, actor.user)
        };
        match &change.current_password {
            Some(password) if has_password => self.with_own_password(actor, password, from, set_email),
            _ => self.write(set_email),
        }
    }

    /// Does some work if this is the actor's password. A wrong one is a fault of the field `currentPassword`.
    pub(super) fn with_own_password<T>(
        &self,
        actor: Actor,
        password: &str,
        from: IpAddr,
        work: impl FnOnce(&mut Db, &mut News) -> Result<T>,
    ) -> Result<T> {
        self.check_passwords_allowed()?;
        let user = self.me(actor)?;
        let (true, Some(email)) = (user.has_password, user.email) else {
            let why = "This account signs in through the identity provider, and has no password.";
            return Err(Error::conflict("no_password", why));
        };
        let outcome = self.with_password(&email, password, from, |db, news, holder| {
            actor.may_write(db)?;
            // The email may have passed to another account meanwhile.
            if holder != actor.user {
                return Err(Error::WrongPassword);
            }
            work(db, news)
        });
        match outcome {
            // A 401 would tell the client that it is signed out.
            Err(Error::WrongPassword) => Err(Invalid::field("currentPassword", "is not your password").into()),
            other => other,
        }
    }

    pub fn log_out(&self, login: &str) -> Result<()> {
        self.write(|db, news| {
            let Some((id, user, _)) = logins::by_hash(db, &secret::hash(login), self.now())? else { return Ok(()) };
            logins::delete(db, id)?;
            wake_streams(db, news, user)
        })
    }

    /// API tokens are left, to be revoked one by one.
    pub fn log_out_everywhere(&self, actor: Actor) -> Result<()> {
        self.write(|db, news| {
            actor.may_write_account(db)?;
            end_other_logins(db, news, actor.user, None)
        })
    }

    pub fn delete_me(&self, actor: Actor) -> Result<()> {
        actor.check_in_person()?;
        self.write(|db, news| {
            actor.may_write_account(db)?;
            let user = account(db, actor.user)?;
            self.delete_account(db, news, &user, Orphans::Refuse)
        })
    }

    /// Gardens that no one else belongs to go with it. In the others, its changes stay under no name.
    pub(super) fn delete_account(&self, db: &mut Db, news: &mut News, user: &User, orphans: Orphans) -> Result<()> {
        can_spare_admin(db, user, true)?;
        let mut ownerless = Vec::new();
        for view in gardens::of_user(db, user.id)? {
            let garden = view.garden.id;
            gardens::lock(db, garden)?;
            let others = members::list(db, garden)?.into_iter().filter(|member| member.user_id != user.id);
            match others.min_by_key(|member| std::cmp::Reverse(member.role)) {
                None => gardens::delete(db, garden)?,
                Some(heir) if heir.role == Role::Owner => {}
                Some(heir) if orphans == Orphans::PassOn => members::set(db, garden, heir.user_id, Role::Owner)?,
                Some(_) => ownerless.push(view.garden.name),
            }
            self.set_membership(db, news, garden, user.id, None)?;
        }
        if !ownerless.is_empty() {
            let names = text::list(&ownerless, 5);
            let why = format!("Others share {names}, and you are the only owner. Hand over or delete that first.");
            return Err(Error::conflict("last_owner", why));
        }
        invitations::delete_made_by(db, user.id, None)?;
        logins::delete_all(db, user.id, None)?;
        Ok(users::erase(db, user.id, NAME_IN_HISTORY)?)
    }
}
