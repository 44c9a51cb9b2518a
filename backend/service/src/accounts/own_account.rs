//! What users do to their own account: change its profile, email or password, sign out, and delete it.

use std::net::IpAddr;

use serde::Deserialize;
use utoipa::ToSchema;

use super::{confirmation, members::set_membership, sign_in, throttle};
use crate::{
    Actor, Error, Result, Service,
    access::account,
    assistant::goal_loops::{Trigger, triggers},
    signals::{PendingEvents, Signal},
};
use auth::{password, secret};
use domain::{
    accounts::user::{User, UserPatch, check_password, normal_email},
    ids::{LoginId, UserId},
    invalid::{FieldFault, Invalid},
    plan::garden::Role,
    text,
};
use store::{
    Db,
    accounts::{invitations, logins, members, users},
    assistant::goal_loops,
    plan::gardens,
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
pub(crate) enum OwnerlessGardens {
    /// Refuse to delete the account.
    Refuse,
    /// Make the remaining member with the highest role an owner.
    PassOn,
}

/// Wakes the user's open event streams, so that each checks whether its credential still holds.
fn wake_streams(db: &mut Db, pending: &mut PendingEvents, user: UserId) -> Result<()> {
    for view in gardens::of_user(db, user)? {
        pending.signal(view.garden.id, Signal::Changed);
    }
    Ok(())
}

/// Ends all of a user's logins but `kept`, and with them their event streams.
pub(crate) fn end_other_logins(
    db: &mut Db,
    pending: &mut PendingEvents,
    user: UserId,
    kept: Option<LoginId>,
) -> Result<()> {
    logins::delete_all(db, user, kept)?;
    wake_streams(db, pending, user)
}

/// Lists of members show each member's name and email, so they must be reloaded when either changes.
fn tell_fellow_members(db: &mut Db, pending: &mut PendingEvents, user: UserId) -> Result<()> {
    for view in gardens::of_user(db, user)? {
        pending.signal(view.garden.id, Signal::Sharing);
    }
    Ok(())
}

/// Refuses to demote or delete the last admin. The one exception is deleting the server's only account.
pub(crate) fn check_an_admin_remains(db: &mut Db, user: &User, is_deleting: bool) -> Result<()> {
    let mut others = users::all(db)?;
    others.retain(|other| other.id != user.id);
    let is_last_admin = user.admin && !others.iter().any(|other| other.admin);
    let leaves_server_empty = is_deleting && others.is_empty();
    if is_last_admin && !leaves_server_empty {
        return Err(Error::conflict("last_admin", "This server needs an admin. Make someone else an admin first."));
    }
    Ok(())
}

pub fn me(service: &Service, actor: Actor) -> Result<User> {
    service.store.read(|db| account(db, actor.user))
}

pub fn update_me(service: &Service, actor: Actor, patch: UserPatch) -> Result<User> {
    service.write(|db, pending| {
        actor.may_write_account(db)?;
        let user = account(db, actor.user)?.patched(patch)?;
        users::set_profile(db, &user)?;
        tell_fellow_members(db, pending, user.id)?;
        for garden in goal_loops::gardens_of(db, user.id)? {
            triggers::notify_goal_loop(service, db, pending, garden, user.id, Trigger::AccessChanged)?;
        }
        Ok(user)
    })
}

/// Changes the password, and ends the user's other logins.
pub fn change_password(service: &Service, actor: Actor, change: &PasswordChange, from: IpAddr) -> Result<()> {
    actor.check_in_person()?;
    sign_in::check_passwords_allowed(service)?;
    let mut invalid = Invalid::default();
    check_password(&mut invalid, "newPassword", &change.new_password);
    invalid.into_result()?;
    let hash = password::hash(&change.new_password).map_err(Error::internal)?;
    with_own_password(service, actor, &change.current_password, from, |db, pending| {
        users::set_password(db, actor.user, Some(&hash))?;
        end_other_logins(db, pending, actor.user, actor.login())
    })
}

/// This is refused on a server that takes no passwords, where every address comes from the identity provider.
pub fn change_email(service: &Service, actor: Actor, change: &EmailChange, from: IpAddr) -> Result<User> {
    actor.check_in_person()?;
    sign_in::check_passwords_allowed(service)?;
    let email = normal_email(&change.email)?;
    let has_password = me(service, actor)?.has_password;
    if has_password && change.current_password.is_none() {
        return Err(Invalid::fault("currentPassword", FieldFault::Required).into());
    }
    // The answer "taken" reveals that an email has an account, so this is throttled like a wrong password.
    service.write(|db, _| throttle::count_attempt(db, &email, from, service.now()))?;
    let set_email = |db: &mut Db, pending: &mut PendingEvents| -> Result<User> {
        actor.may_write_account(db)?;
        match users::by_email(db, &email)? {
            Some(holder) if holder.id != actor.user => {
                return Err(Error::conflict("email_taken", "Another account has that email."));
            }
            // It is the user's own email already.
            Some(_) => {}
            None => throttle::clear_attempts(db, &email, Some(from))?,
        }
        users::set_own_email(db, actor.user, &email)?;
        confirmation::offer(service, db, pending, actor.user)?;
        tell_fellow_members(db, pending, actor.user)?;
        account(db, actor.user)
    };
    match &change.current_password {
        Some(password) if has_password => with_own_password(service, actor, password, from, set_email),
        _ => service.write(set_email),
    }
}

/// Runs `work` in a transaction if this is the actor's password. A wrong one is reported as an error in the field
/// `currentPassword`.
pub(crate) fn with_own_password<T>(
    service: &Service,
    actor: Actor,
    password: &str,
    from: IpAddr,
    work: impl FnOnce(&mut Db, &mut PendingEvents) -> Result<T>,
) -> Result<T> {
    sign_in::check_passwords_allowed(service)?;
    let user = me(service, actor)?;
    let email = match user.email {
        Some(email) if user.has_password => email,
        _ => {
            let why = "This account signs in through the identity provider, and has no password.";
            return Err(Error::conflict("no_password", why));
        }
    };
    let outcome = sign_in::with_password(service, &email, password, from, |db, pending, holder| {
        actor.may_write(db)?;
        // The email may have passed to another account meanwhile.
        if holder != actor.user {
            return Err(Error::WrongPassword);
        }
        work(db, pending)
    });
    match outcome {
        // A 401 would tell the client that it is signed out.
        Err(Error::WrongPassword) => Err(Invalid::field("currentPassword", "is not your password").into()),
        other => other,
    }
}

pub fn log_out(service: &Service, cookie: &str) -> Result<()> {
    service.write(|db, pending| {
        let Some(login) = logins::by_hash(db, &secret::hash(cookie), service.now())? else { return Ok(()) };
        logins::delete(db, login.id)?;
        wake_streams(db, pending, login.user)
    })
}

/// Ends all of the user's logins. API tokens stay, and are revoked one by one.
pub fn log_out_everywhere(service: &Service, actor: Actor) -> Result<()> {
    service.write(|db, pending| {
        actor.may_write_account(db)?;
        end_other_logins(db, pending, actor.user, None)
    })
}

pub fn delete_me(service: &Service, actor: Actor) -> Result<()> {
    actor.check_in_person()?;
    service.write(|db, pending| {
        actor.may_write_account(db)?;
        let user = account(db, actor.user)?;
        delete_account(service, db, pending, &user, OwnerlessGardens::Refuse)
    })
}

/// Deletes an account, and the gardens that no one else belongs to. In shared gardens, its changes stay in the history
/// without its name. The accounts must be locked.
pub(crate) fn delete_account(
    service: &Service,
    db: &mut Db,
    pending: &mut PendingEvents,
    user: &User,
    ownerless_gardens: OwnerlessGardens,
) -> Result<()> {
    check_an_admin_remains(db, user, true)?;
    let mut ownerless = Vec::new();
    for view in gardens::of_user(db, user.id)? {
        let garden = view.garden.id;
        gardens::lock(db, garden)?;
        let others = members::list(db, garden)?.into_iter().filter(|member| member.user_id != user.id);
        // Among members of the highest role, this picks the first, who has the oldest account.
        let heir = others.min_by_key(|member| std::cmp::Reverse(member.role));
        match heir {
            None => gardens::delete(db, garden)?,
            Some(heir) if heir.role == Role::Owner => {}
            Some(heir) if ownerless_gardens == OwnerlessGardens::PassOn => {
                members::set(db, garden, heir.user_id, Role::Owner)?
            }
            Some(_) => ownerless.push(view.garden.name),
        }
        set_membership(service, db, pending, garden, user.id, None)?;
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
