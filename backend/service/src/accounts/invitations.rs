//! Links that let one person into a garden or onto the server, and the first-run link.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
    signals::{PendingEvents, Signal},
};
use auth::secret;
use domain::{
    accounts::{invitation::Invitation, user::Registration},
    ids::{GardenId, InvitationId, UserId},
    plan::garden::{Garden, Role},
};
use store::{
    Db,
    accounts::{invitations, members, users},
    history::stored_record::StoredRecord,
    plan::gardens,
};

/// What a link's secret stands for.
pub(crate) enum Invite {
    FirstRun,
    Made(Invitation),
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

fn spent() -> Error {
    Error::forbidden("invalid_invitation", "This link has expired, or has been used or withdrawn. Ask for a new one.")
}

pub(crate) fn find(db: &mut Db, token: &str, now: DateTime<Utc>) -> Result<Invite> {
    find_by_hash(db, &secret::hash(token), now)
}

pub(crate) fn find_by_hash(db: &mut Db, hash: &str, now: DateTime<Utc>) -> Result<Invite> {
    if invitations::is_first_run_link(db, hash)? {
        return Ok(Invite::FirstRun);
    }
    invitations::by_hash(db, hash, now)?.map(Invite::Made).ok_or_else(spent)
}

impl Invite {
    /// An invitation to the server alone gives nothing to someone who has an account, so they leave it unspent.
    pub(crate) fn for_existing_account(self) -> Option<Self> {
        match self {
            Self::Made(Invitation { garden_id: None, .. }) => None,
            invite => Some(invite),
        }
    }

    /// Gives the garden that it was to. A member who has that role already leaves it for whom it was meant.
    pub(crate) fn redeem(self, db: &mut Db, pending: &mut PendingEvents, user: UserId) -> Result<Option<GardenId>> {
        let Self::Made(Invitation { id, garden_id, role, .. }) = self else {
            invitations::delete_first_run_links(db)?.then_some(()).ok_or_else(spent)?;
            users::set_admin(db, user, true)?;
            return Ok(None);
        };
        let Some((garden, role)) = garden_id.zip(role) else {
            spend(db, id)?;
            return Ok(None);
        };
        gardens::lock(db, garden)?;
        if gardens::seen_by(db, garden, user)?.is_some_and(|(view, _)| view.role >= role) {
            return Ok(Some(garden));
        }
        if invitations::is_barred(db, id, user)? {
            let why = "This link was made before you left the garden or your role in it changed. Ask for a new one.";
            return Err(Error::forbidden("invalid_invitation", why));
        }
        spend(db, id)?;
        members::set(db, garden, user, role)?;
        // It may have raised the role of a member whose stream is open.
        pending.signal(garden, Signal::Changed);
        pending.signal(garden, Signal::Sharing);
        Ok(Some(garden))
    }
}

fn spend(db: &mut Db, id: InvitationId) -> Result<()> {
    if invitations::delete(db, id)? { Ok(()) } else { Err(spent()) }
}

/// An owner invites to a garden, and an admin to the server.
fn may_manage(db: &mut Db, actor: Actor, garden: Option<GardenId>) -> Result<()> {
    match garden {
        Some(garden) => access::to_write(db, actor, Target::Garden(garden), Role::Owner).map(drop),
        None => access::to_write_as_admin(db, actor),
    }
}

pub fn needs_first_account(service: &Service) -> Result<bool> {
    service.store.read(|db| Ok(!users::has_admin(db)?))
}

/// While there is no admin: a new secret that makes one.
pub fn first_run_invite(service: &Service) -> Result<Option<String>> {
    service.store.write(|db| {
        users::lock(db)?;
        if users::has_admin(db)? {
            return Ok(None);
        }
        let invite = secret::generate().map_err(Error::internal)?;
        invitations::insert_first_run_link(db, &secret::hash(&invite))?;
        Ok(Some(invite))
    })
}

/// The invitation, and its secret.
pub fn invite(
    service: &Service,
    actor: Actor,
    to: Option<(GardenId, Role)>,
    days: Option<u16>,
) -> Result<(Invitation, String)> {
    service.write(|db, pending| {
        may_manage(db, actor, to.map(|(garden, _)| garden))?;
        let mut invitation = Invitation::new(actor.user, to, days, service.now())?;
        let token = secret::generate().map_err(Error::internal)?;
        invitation.id = invitations::insert(db, &invitation, &secret::hash(&token))?;
        if let Some(garden) = invitation.garden_id {
            pending.signal(garden, Signal::Sharing);
        }
        Ok((invitation, token))
    })
}

/// Those still to be used.
pub fn invitations(service: &Service, actor: Actor, garden: Option<GardenId>) -> Result<Vec<Invitation>> {
    service.store.read(|db| {
        match garden {
            Some(garden) => access::to_read_as_owner(db, actor, garden)?,
            None => access::to_read_as_admin(db, actor)?,
        }
        Ok(invitations::to(db, garden, service.now())?)
    })
}

pub fn withdraw_invitation(service: &Service, actor: Actor, garden: Option<GardenId>, id: InvitationId) -> Result<()> {
    service.write(|db, pending| {
        may_manage(db, actor, garden)?;
        if let Some(garden) = garden {
            pending.signal(garden, Signal::Sharing);
        }
        let found = invitations::get(db, id, service.now())?.filter(|found| found.garden_id == garden);
        Ok(invitations::delete(db, found.ok_or(Error::NotFound("invitation"))?.id).map(drop)?)
    })
}

pub fn preview_invitation(service: &Service, token: &str) -> Result<InvitationPreview> {
    service.store.read(|db| {
        let invite = find(db, token, service.now())?;
        let can_register = admits(service, Some(&invite), true).is_ok();
        let Invite::Made(Invitation { garden_id, role, created_by, .. }) = invite else {
            return Ok(InvitationPreview { first_run: true, can_register, ..InvitationPreview::default() });
        };
        let garden_name = garden_id.map(|id| Garden::load(db, id.0)).transpose()?.flatten().map(|garden| garden.name);
        let invited_by = users::get(db, created_by)?.map(|user| user.display_name);
        Ok(InvitationPreview { first_run: false, garden_name, role, invited_by, can_register })
    })
}

/// For someone who has an account already. Gives the garden that it was to.
pub fn accept_invitation(service: &Service, actor: Actor, token: &str) -> Result<Option<GardenId>> {
    service.write(|db, pending| {
        actor.may_write_account(db)?;
        match find(db, token, service.now())?.for_existing_account() {
            Some(invite) => invite.redeem(db, pending, actor.user),
            None => Ok(None),
        }
    })
}

/// Whether the registration mode lets a new account be made.
pub(crate) fn admits(service: &Service, invite: Option<&Invite>, needs_invitation: bool) -> Result<()> {
    match (service.policy.registration, invite) {
        (_, Some(Invite::FirstRun)) => Ok(()),
        (Registration::Closed, _) => Err(no_new_accounts("This server takes no new accounts.")),
        (Registration::Invite, None) if needs_invitation => {
            Err(no_new_accounts("A new account needs an invitation link."))
        }
        _ => Ok(()),
    }
}

fn no_new_accounts(message: &str) -> Error {
    Error::forbidden("registration_closed", message)
}
