//! Signing in through the identity provider, and linking an identity there to an account here.
//!
//! An email never decides whose account it is: only the issuer and the subject do. When the user has something to
//! decide, their identity is stored as pending. Until they answer, no account is linked or made, and no invitation is
//! used up.

use std::net::IpAddr;

use chrono::TimeDelta;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    invitations::{self, Invite},
    own_account::{self, end_other_logins},
    sign_in::{self, Login, Through},
};
use crate::{
    Actor, Error, Result, Service,
    access::{Credential, account},
    signals::PendingEvents,
};
use auth::{oidc::Identity, secret};
use domain::{
    accounts::{
        identity::{PendingIdentity, ProviderUser, Purpose},
        user::{User, normal_email},
    },
    history::change_set::Source,
    ids::{PendingIdentityId, UserId},
};
use store::{
    Db,
    accounts::{pending_identities, users},
};

pub const TIME_TO_ANSWER: TimeDelta = TimeDelta::minutes(15);

/// How a return from the provider ends.
pub enum Arrival {
    SignedIn(Login),
    /// The user must answer a question first. This is the secret for the cookie that finds their pending identity.
    Pending(String),
}

/// Who the provider says has come back, and what they may do next.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PendingIdentityView {
    /// Send it back with the answer, so that the answer is about the identity that was shown.
    pub id: PendingIdentityId,
    /// Their name at the provider, with their email or user name.
    pub label: String,
    /// True if it waits for `confirm_oidc_link`, and false if it is a first sign-in.
    pub linking: bool,
    /// The email that the provider has verified, if an account with a password has it too.
    #[schema(required)]
    pub matching_email: Option<String>,
    /// Whether a new account may be made for it.
    pub can_register: bool,
}

/// Names the pending identity that the user has answered about.
pub struct PendingKey {
    pub id: PendingIdentityId,
    /// From the cookie.
    pub secret: String,
}

/// The end of a first sign-in that waited for an answer.
pub struct FinishedSignIn {
    pub login: Login,
    pub return_to: Option<String>,
}

/// A first sign-in that was pending.
struct FirstSignIn {
    person: ProviderUser,
    invite: Option<Invite>,
    return_to: Option<String>,
}

fn sign_in_expired() -> Error {
    Error::conflict(
        "sign_in_expired",
        "That sign-in at the identity provider has expired or been replaced. Start again.",
    )
}

fn identity_taken() -> Error {
    Error::conflict("identity_taken", "That identity already has an account here.")
}

fn linked_account(db: &mut Db, person: &ProviderUser) -> Result<Option<User>> {
    Ok(users::by_identity(db, &person.issuer, &person.subject_hash)?)
}

/// Their email, unless an account has it. An unverified one is taken only where they could as well type it in. With
/// passwords off they can't, and whoever shares a garden by email relies on the provider's word.
fn email_if_unused(service: &Service, db: &mut Db, person: &ProviderUser) -> Result<Option<String>> {
    let email = match (&person.verified_email, &person.unverified_email) {
        (Some(verified), _) => verified,
        (None, Some(unverified)) if service.policy.local_auth => unverified,
        _ => return Ok(None),
    };
    match users::by_email(db, email)? {
        Some(_) => Ok(None),
        None => Ok(Some(email.clone())),
    }
}

/// Their verified email, if an account with a password has it.
fn matching_email(db: &mut Db, person: &ProviderUser) -> Result<Option<String>> {
    let Some(email) = &person.verified_email else { return Ok(None) };
    match users::by_email(db, email)? {
        Some(holder) if holder.has_password => Ok(Some(email.clone())),
        _ => Ok(None),
    }
}

fn check_not_linked_to_another(db: &mut Db, person: &ProviderUser, user: UserId) -> Result<()> {
    match linked_account(db, person)? {
        Some(holder) if holder.id != user => Err(identity_taken()),
        _ => Ok(()),
    }
}

/// Signs in someone who is back from the provider, unless they must first say which account is theirs.
pub fn log_in_as(
    service: &Service,
    person: ProviderUser,
    invite: Option<&str>,
    return_to: Option<String>,
) -> Result<Arrival> {
    service.write(|db, pending| {
        users::lock(db)?;
        let invite_hash = invite.map(secret::hash);
        let invite = invite_by_hash(service, db, invite_hash.as_deref())?;
        if let Some(user) = linked_account(db, &person)? {
            return Ok(Arrival::SignedIn(log_in_again(service, db, pending, &user, &person, invite)?));
        }
        if may_have_password_account(service, db, &person)? {
            let identity = PendingIdentity { person, purpose: Purpose::SignIn { invite_hash, return_to } };
            return Ok(Arrival::Pending(store_pending(service, db, &identity)?));
        }
        let user = create_account_for(service, db, &person, invite.as_ref())?;
        Ok(Arrival::SignedIn(sign_in::new_login(service, db, pending, Through::Provider, user, invite)?))
    })
}

/// The actor for one of the provider's access tokens. The token's first use makes the account, unless the user would
/// have to be asked which account is theirs.
pub fn actor_for_identity(service: &Service, identity: &Identity) -> Result<Actor> {
    let person = &identity.person;
    let user = match service.store.read(|db| linked_account(db, person))? {
        Some(user) => user.id,
        None => service.write(|db, _| find_or_create_account_for_token(service, db, person))?,
    };
    Ok(Actor::new(user, Source::Api, Credential::Provider { until: identity.expires }))
}

/// Stores an identity as pending, so that the actor can see who it is before they link it. Returns the secret for its
/// cookie.
pub fn propose_link(service: &Service, actor: Actor, person: ProviderUser) -> Result<String> {
    let login = actor.login().ok_or(Error::NotSignedIn)?;
    service.write(|db, _| {
        actor.may_write_account(db)?;
        check_not_linked_to_another(db, &person, actor.user)?;
        store_pending(service, db, &PendingIdentity { person, purpose: Purpose::Link { login } })
    })
}

pub fn pending_identity(service: &Service, cookie: &str) -> Result<PendingIdentityView> {
    service.store.read(|db| {
        let stored = pending_identities::by_hash(db, &secret::hash(cookie), service.now())?;
        let stored = stored.ok_or(Error::NotFound("pending identity"))?;
        let PendingIdentity { person, purpose } = stored.pending;
        let can_register = match &purpose {
            Purpose::Link { .. } => false,
            Purpose::SignIn { invite_hash, .. } => {
                let invite = invite_by_hash(service, db, invite_hash.as_deref())?;
                invitations::check_may_register(service, invite.as_ref(), person.needs_invitation).is_ok()
            }
        };
        Ok(PendingIdentityView {
            id: stored.id,
            label: person.label(),
            linking: matches!(purpose, Purpose::Link { .. }),
            matching_email: matching_email(db, &person)?,
            can_register,
        })
    })
}

pub fn discard_pending_identity(service: &Service, cookie: &str) -> Result<()> {
    service.write(|db, _| Ok(pending_identities::delete(db, &secret::hash(cookie))?))
}

/// Links the pending identity to the actor's account, in place of any earlier one.
pub fn confirm_link(service: &Service, actor: Actor, key: &PendingKey) -> Result<User> {
    actor.check_in_person()?;
    service.write(|db, pending| {
        actor.may_write_account(db)?;
        let PendingIdentity { person, purpose } = take_pending(service, db, key)?;
        if !matches!(purpose, Purpose::Link { login } if Some(login) == actor.login()) {
            return Err(sign_in_expired());
        }
        check_not_linked_to_another(db, &person, actor.user)?;
        // Anyone who signed in with the earlier identity must be signed out.
        if account(db, actor.user)?.linked {
            end_other_logins(db, pending, actor.user, actor.login())?;
        }
        users::set_identity(db, actor.user, Some(&person))?;
        account(db, actor.user)
    })
}

/// Ends a first sign-in with a new account.
pub fn register_pending(service: &Service, key: &PendingKey) -> Result<FinishedSignIn> {
    service.write(|db, pending| {
        users::lock(db)?;
        let FirstSignIn { person, invite, return_to } = take_first_sign_in(service, db, key)?;
        if linked_account(db, &person)?.is_some() {
            return Err(identity_taken());
        }
        let user = create_account_for(service, db, &person, invite.as_ref())?;
        Ok(FinishedSignIn {
            login: sign_in::new_login(service, db, pending, Through::Provider, user, invite)?,
            return_to,
        })
    })
}

/// Ends a first sign-in by linking the identity to the account whose password this is.
pub fn link_pending(
    service: &Service,
    key: &PendingKey,
    email: &str,
    password: &str,
    from: IpAddr,
) -> Result<FinishedSignIn> {
    sign_in::check_passwords_allowed(service)?;
    // This is checked before the password is tried, so that an expired sign-in doesn't count as a wrong guess.
    service.store.read(|db| find_pending(service, db, key))?;
    let email = normal_email(email).map_err(|_| Error::WrongPassword)?;
    sign_in::with_password(service, &email, password, from, |db, pending, user| {
        let FirstSignIn { person, invite, return_to } = take_first_sign_in(service, db, key)?;
        check_not_linked_to_another(db, &person, user)?;
        if account(db, user)?.linked {
            end_other_logins(db, pending, user, None)?;
        }
        let invite = invite.and_then(Invite::for_existing_account);
        let mut login = sign_in::new_login(service, db, pending, Through::Provider, user, invite)?;
        users::set_identity(db, user, Some(&person))?;
        login.user = account(db, user)?;
        Ok(FinishedSignIn { login, return_to })
    })
}

/// Detaches the actor's identity, and ends their other logins. The password shows that they can still get in.
pub fn unlink(service: &Service, actor: Actor, password: &str, from: IpAddr) -> Result<User> {
    actor.check_in_person()?;
    own_account::with_own_password(service, actor, password, from, |db, pending| {
        users::set_identity(db, actor.user, None)?;
        end_other_logins(db, pending, actor.user, actor.login())?;
        account(db, actor.user)
    })
}

fn log_in_again(
    service: &Service,
    db: &mut Db,
    pending: &mut PendingEvents,
    user: &User,
    person: &ProviderUser,
    invite: Option<Invite>,
) -> Result<Login> {
    // This comes before any write to the user's row. It may lock a garden whose writer is waiting for that row, so the
    // other order could deadlock.
    let mut login = sign_in::new_login(
        service,
        db,
        pending,
        Through::Provider,
        user.id,
        invite.and_then(Invite::for_existing_account),
    )?;
    if user.linked_as != Some(person.label()) {
        users::set_identity(db, user.id, Some(person))?;
    }
    // The email follows the provider's, unless the user signs in with it or chose it themselves.
    let follows_provider = !user.has_password && !users::has_own_email(db, user.id)?;
    let has_new_email = match &person.verified_email {
        Some(verified) => user.email.as_ref() != Some(verified),
        // An unverified address only fills a gap.
        None => user.email.is_none(),
    };
    if follows_provider && has_new_email {
        let email = email_if_unused(service, db, person)?;
        users::set_email(db, user.id, email.as_deref())?;
    }
    login.user = account(db, user.id)?;
    Ok(login)
}

/// People often have one email here and another at the provider, so any account not yet linked may be theirs.
fn may_have_password_account(service: &Service, db: &mut Db, person: &ProviderUser) -> Result<bool> {
    if matching_email(db, person)?.is_some() {
        return Ok(true);
    }
    Ok(service.policy.local_auth && users::all(db)?.iter().any(|user| user.has_password && !user.linked))
}

fn find_or_create_account_for_token(service: &Service, db: &mut Db, person: &ProviderUser) -> Result<UserId> {
    users::lock(db)?;
    if let Some(user) = linked_account(db, person)? {
        return Ok(user.id);
    }
    if matching_email(db, person)?.is_some() {
        return Err(Error::forbidden(
            "link_required",
            "An account here has your email. Sign in through the identity provider in a browser first, to link it.",
        ));
    }
    create_account_for(service, db, person, None)
}

fn create_account_for(
    service: &Service,
    db: &mut Db,
    person: &ProviderUser,
    invite: Option<&Invite>,
) -> Result<UserId> {
    if let Err(refusal) = invitations::check_may_register(service, invite, person.needs_invitation) {
        tracing::warn!(
            "one of the provider's users was refused an account, as PANSY_REGISTRATION is {}. With invite, they \
             need an invitation unless PANSY_OIDC_ALLOWED_GROUPS or PANSY_OIDC_ADMIT_ALL is set",
            service.policy.registration
        );
        return Err(refusal);
    }
    let user =
        User { email: email_if_unused(service, db, person)?, display_name: person.name.clone(), ..User::default() };
    let id = users::insert(db, &user, service.now())?;
    users::set_identity(db, id, Some(person))?;
    Ok(id)
}

fn invite_by_hash(service: &Service, db: &mut Db, hash: Option<&str>) -> Result<Option<Invite>> {
    let Some(hash) = hash else { return Ok(None) };
    Ok(Some(invitations::find_by_hash(db, hash, service.now())?))
}

/// Returns the secret for the cookie that will find it again.
fn store_pending(service: &Service, db: &mut Db, identity: &PendingIdentity) -> Result<String> {
    let cookie = secret::generate().map_err(Error::internal)?;
    let now = service.now();
    pending_identities::insert(db, identity, &secret::hash(&cookie), now, now + TIME_TO_ANSWER)?;
    Ok(cookie)
}

fn find_pending(service: &Service, db: &mut Db, key: &PendingKey) -> Result<PendingIdentity> {
    match pending_identities::by_hash(db, &secret::hash(&key.secret), service.now())? {
        Some(stored) if stored.id == key.id => Ok(stored.pending),
        _ => Err(sign_in_expired()),
    }
}

/// Finds a pending identity and deletes it, so that it is answered only once. The accounts must be locked.
fn take_pending(service: &Service, db: &mut Db, key: &PendingKey) -> Result<PendingIdentity> {
    let identity = find_pending(service, db, key)?;
    pending_identities::delete(db, &secret::hash(&key.secret))?;
    Ok(identity)
}

fn take_first_sign_in(service: &Service, db: &mut Db, key: &PendingKey) -> Result<FirstSignIn> {
    let PendingIdentity { person, purpose } = take_pending(service, db, key)?;
    let Purpose::SignIn { invite_hash, return_to } = purpose else { return Err(sign_in_expired()) };
    Ok(FirstSignIn { person, invite: invite_by_hash(service, db, invite_hash.as_deref())?, return_to })
}
