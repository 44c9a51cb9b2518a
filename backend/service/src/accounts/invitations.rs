//! Invitations, which let one person into a garden or onto the server, and the first-run link, which makes the
//! server's first admin.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
    queue,
    rate_limit::RateLimit,
    signals::{PendingEvents, Signal},
};
use auth::secret;
use domain::{
    accounts::{
        invitation::Invitation,
        mailed_link::LinkPurpose,
        user::{Registration, normal_email},
    },
    ids::{GardenId, InvitationId, UserId},
    jobs::{Job, Message},
    plan::garden::{Garden, Role},
    reminders::Channel,
};
use store::{
    Db,
    accounts::{invitations, mailed_links, members, users},
    history::stored_record::StoredRecord,
    plan::gardens,
};

const MAILED_BY_USER: RateLimit = RateLimit { name: "invitations", most: 20, period: TimeDelta::days(1) };

/// What a link's secret stands for.
pub(crate) enum Invite {
    FirstRun,
    Invitation(Invitation),
}

/// What whoever holds a link may know before they use it.
#[derive(Debug, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct InvitationPreview {
    /// Whether it is the link that makes the first admin.
    pub first_run: bool,
    #[schema(required)]
    pub garden_name: Option<String>,
    #[schema(required)]
    pub role: Option<Role>,
    #[schema(required)]
    pub invited_by: Option<String>,
    /// Whether a new account may be made with it.
    pub can_register: bool,
}

fn invalid_invitation() -> Error {
    Error::forbidden("invalid_invitation", "This link has expired, or has been used or withdrawn. Ask for a new one.")
}

pub(crate) fn find(db: &mut Db, token: &str, now: DateTime<Utc>) -> Result<Invite> {
    find_by_hash(db, &secret::hash(token), now)
}

pub(crate) fn find_by_hash(db: &mut Db, hash: &str, now: DateTime<Utc>) -> Result<Invite> {
    if invitations::is_first_run_link(db, hash)? {
        return Ok(Invite::FirstRun);
    }
    let invitation = match mailed_links::by_hash(db, hash, now)? {
        Some((_, LinkPurpose::Invitation { id })) => invitations::get(db, id, now)?,
        _ => invitations::by_hash(db, hash, now)?,
    };
    Ok(Invite::Invitation(invitation.ok_or_else(invalid_invitation)?))
}

impl Invite {
    /// Returns `None` for an invitation to the server alone. It gives nothing to someone who has an account, so they
    /// leave it unused.
    pub(crate) fn for_existing_account(self) -> Option<Self> {
        match self {
            Self::Invitation(Invitation { garden_id: None, .. }) => None,
            invite => Some(invite),
        }
    }

    /// Gives a user what the link offers. Returns the garden that it was to, if any.
    pub(crate) fn redeem(self, db: &mut Db, pending: &mut PendingEvents, user: UserId) -> Result<Option<GardenId>> {
        match self {
            Self::FirstRun => {
                if !invitations::delete_first_run_links(db)? {
                    return Err(invalid_invitation());
                }
                users::set_admin(db, user, true)?;
                Ok(None)
            }
            Self::Invitation(Invitation { id, garden_id: Some(garden), role: Some(role), .. }) => {
                join_garden(db, pending, id, garden, role, user)?;
                Ok(Some(garden))
            }
            Self::Invitation(to_server) => {
                use_up(db, to_server.id)?;
                Ok(None)
            }
        }
    }
}

fn join_garden(
    db: &mut Db,
    pending: &mut PendingEvents,
    invitation: InvitationId,
    garden: GardenId,
    role: Role,
    user: UserId,
) -> Result<()> {
    gardens::lock(db, garden)?;
    // A member who has this role already leaves the invitation unused, for the person it was meant for.
    if gardens::seen_by(db, garden, user)?.is_some_and(|(view, _)| view.role >= role) {
        return Ok(());
    }
    if invitations::is_barred(db, invitation, user)? {
        let why = "This link was made before you left the garden or your role in it changed. Ask for a new one.";
        return Err(Error::forbidden("invalid_invitation", why));
    }
    use_up(db, invitation)?;
    members::set(db, garden, user, role)?;
    // This may have raised the role of a member whose event stream is open.
    pending.signal(garden, Signal::Changed);
    pending.signal(garden, Signal::Sharing);
    Ok(())
}

/// An invitation works once. If two people use it at the same time, this fails for one of them.
fn use_up(db: &mut Db, id: InvitationId) -> Result<()> {
    if invitations::delete(db, id)? { Ok(()) } else { Err(invalid_invitation()) }
}

/// An owner invites to a garden, and an admin to the server.
fn check_may_manage(db: &mut Db, actor: Actor, garden: Option<GardenId>) -> Result<()> {
    match garden {
        Some(garden) => {
            access::to_write(db, actor, Target::Garden(garden), Role::Owner)?;
            Ok(())
        }
        None => access::to_write_as_admin(db, actor),
    }
}

pub fn needs_first_account(service: &Service) -> Result<bool> {
    service.store.read(|db| Ok(!users::has_admin(db)?))
}

/// Makes a first-run link and returns its secret. Returns `None` if the server has an admin already.
pub fn first_run_invite(service: &Service) -> Result<Option<String>> {
    service.write(|db, _| {
        users::lock(db)?;
        if users::has_admin(db)? {
            return Ok(None);
        }
        let invite = secret::generate().map_err(Error::internal)?;
        invitations::insert_first_run_link(db, &secret::hash(&invite))?;
        Ok(Some(invite))
    })
}

/// Makes an invitation to a garden in a role, or with no `grant` to the server alone. Returns it with its secret.
/// With an `email`, a link is also sent there.
pub fn invite(
    service: &Service,
    actor: Actor,
    grant: Option<(GardenId, Role)>,
    days: Option<u16>,
    email: Option<&str>,
) -> Result<(Invitation, String)> {
    service.write(|db, pending| {
        check_may_manage(db, actor, grant.map(|(garden, _)| garden))?;
        let mut invitation = Invitation::new(actor.user, grant, days, service.now())?;
        let token = secret::generate().map_err(Error::internal)?;
        invitation.id = invitations::insert(db, &invitation, &secret::hash(&token))?;
        if let Some(email) = email {
            let email = normal_email(email)?;
            service.outlets().require(Channel::Email)?;
            MAILED_BY_USER.check(db, actor.user, service.now())?;
            queue::schedule(db, pending, &Job::Send(Message::Invitation { id: invitation.id, email }), service.now())?;
        }
        if let Some(garden) = invitation.garden_id {
            pending.signal(garden, Signal::Sharing);
        }
        Ok((invitation, token))
    })
}

/// A garden's unused invitations. With no garden, the unused invitations to the server.
pub fn invitations(service: &Service, actor: Actor, garden: Option<GardenId>) -> Result<Vec<Invitation>> {
    service.store.read(|db| {
        match garden {
            Some(garden) => access::to_read_as_owner(db, actor, garden)?,
            None => access::to_read_as_admin(db, actor)?,
        }
        Ok(invitations::list(db, garden, service.now())?)
    })
}

pub fn withdraw_invitation(service: &Service, actor: Actor, garden: Option<GardenId>, id: InvitationId) -> Result<()> {
    service.write(|db, pending| {
        check_may_manage(db, actor, garden)?;
        if let Some(garden) = garden {
            pending.signal(garden, Signal::Sharing);
        }
        let found = invitations::get(db, id, service.now())?;
        if found.is_none_or(|invitation| invitation.garden_id != garden) {
            return Err(Error::NotFound("invitation"));
        }
        invitations::delete(db, id)?;
        Ok(())
    })
}

pub fn preview_invitation(service: &Service, token: &str) -> Result<InvitationPreview> {
    service.store.read(|db| {
        let invite = find(db, token, service.now())?;
        let can_register = check_may_register(service, Some(&invite), true).is_ok();
        let Invite::Invitation(Invitation { garden_id, role, created_by, .. }) = invite else {
            return Ok(InvitationPreview { first_run: true, can_register, ..InvitationPreview::default() });
        };
        let garden_name = match garden_id {
            Some(id) => Garden::load(db, id.0)?.map(|garden| garden.name),
            None => None,
        };
        let invited_by = users::get(db, created_by)?.map(|user| user.display_name);
        Ok(InvitationPreview { first_run: false, garden_name, role, invited_by, can_register })
    })
}

/// Redeems an invitation for someone who has an account already. Returns the garden that it was to.
pub fn accept_invitation(service: &Service, actor: Actor, token: &str) -> Result<Option<GardenId>> {
    service.write(|db, pending| {
        actor.may_write_account(db)?;
        match find(db, token, service.now())?.for_existing_account() {
            Some(invite) => invite.redeem(db, pending, actor.user),
            None => Ok(None),
        }
    })
}

/// Refuses a new account that the server's registration mode does not allow.
pub(crate) fn check_may_register(service: &Service, invite: Option<&Invite>, needs_invitation: bool) -> Result<()> {
    match (service.policy.registration, invite) {
        (_, Some(Invite::FirstRun)) => Ok(()),
        (Registration::Closed, _) => Err(registration_closed("This server takes no new accounts.")),
        (Registration::Invite, None) if needs_invitation => {
            Err(registration_closed("A new account needs an invitation link."))
        }
        _ => Ok(()),
    }
}

fn registration_closed(message: &str) -> Error {
    Error::forbidden("registration_closed", message)
}
