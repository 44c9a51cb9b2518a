//! Links that let one person into a garden or onto the server, and the first-run link.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Actor, Error, Result, Service,
    access::{self, Target},
    admin,
    events::{News, Signal},
};
use crate::{
    auth::secret,
    domain::{
        garden::{Garden, Role},
        ids::{GardenId, InvitationId, UserId},
        invitation::Invitation,
    },
    store::{Db, gardens, invitations, ledger::Entity, members, users},
};

/// What a link's secret stands for.
pub(super) enum Invite {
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

pub(super) fn find(db: &mut Db, token: &str, now: DateTime<Utc>) -> Result<Invite> {
    find_by_hash(db, &secret::hash(token), now)
}

pub(super) fn find_by_hash(db: &mut Db, hash: &str, now: DateTime<Utc>) -> Result<Invite> {
    if invitations::is_first_run_link(db, hash)? {
        return Ok(Invite::FirstRun);
    }
    invitations::by_hash(db, hash, now)?.map(Invite::Made).ok_or_else(spent)
}

impl Invite {
    /// An invitation to the server alone gives nothing to someone who has an account, so they leave it unspent.
    pub(super) fn for_existing_account(self) -> Option<Self> {
        match self {
            Self::Made(Invitation { garden_id: None, .. }) => None,
            invite => Some(invite),
        }
    }

    /// Gives the garden that it was to. A member who has that role already leaves it for whom it was meant.
    pub(super) fn redeem(self, db: &mut Db, news: &mut News, user: UserId) -> Result<Option<GardenId>> {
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
        news.signal(garden, Signal::Changed);
        news.signal(garden, Signal::Sharing);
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
        None => admin::to_write(db, actor),
    }
}

impl Service {
    pub fn needs_first_account(&self) -> Result<bool> {
        self.store.read(|db| Ok(!users::has_admin(db)?))
    }

    /// While there is no admin: a new secret that makes one.
    pub fn first_run_invite(&self) -> Result<Option<String>> {
        self.store.write(|db| {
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
        &self,
        actor: Actor,
        to: Option<(GardenId, Role)>,
        days: Option<u16>,
    ) -> Result<(Invitation, String)> {
        self.write(|db, news| {
            may_manage(db, actor, to.map(|(garden, _)| garden))?;
            let mut invitation = Invitation::new(actor.user, to, days, self.now())?;
            let token = secret::generate().map_err(Error::internal)?;
            invitation.id = invitations::insert(db, &invitation, &secret::hash(&token))?;
            if let Some(garden) = invitation.garden_id {
                news.signal(garden, Signal::Sharing);
            }
            Ok((invitation, token))
        })
    }

    /// Those still to be used.
    pub fn invitations(&self, actor: Actor, garden: Option<GardenId>) -> Result<Vec<Invitation>> {
        self.store.read(|db| {
            match garden {
                Some(garden) => access::to_read_as_owner(db, actor, garden)?,
                None => admin::to_read(db, actor)?,
            }
            Ok(invitations::to(db, garden, self.now())?)
        })
    }

    pub fn withdraw_invitation(&self, actor: Actor, garden: Option<GardenId>, id: InvitationId) -> Result<()> {
        self.write(|db, news| {
            may_manage(db, actor, garden)?;
            if let Some(garden) = garden {
                news.signal(garden, Signal::Sharing);
            }
            let found = invitations::get(db, id, self.now())?.filter(|found| found.garden_id == garden);
            Ok(invitations::delete(db, found.ok_or(Error::NotFound("invitation"))?.id).map(drop)?)
        })
    }

    pub fn preview_invitation(&self, token: &str) -> Result<InvitationPreview> {
        self.store.read(|db| {
            let invite = find(db, token, self.now())?;
            let can_register = self.admits(Some(&invite), true).is_ok();
            let Invite::Made(Invitation { garden_id, role, created_by, .. }) = invite else {
                return Ok(InvitationPreview { first_run: true, can_register, ..InvitationPreview::default() });
            };
            let garden_name =
                garden_id.map(|id| Garden::load(db, id.0)).transpose()?.flatten().map(|garden| garden.name);
            let invited_by = users::get(db, created_by)?.map(|user| user.display_name);
            Ok(InvitationPreview { first_run: false, garden_name, role, invited_by, can_register })
        })
    }

    /// For someone who has an account already. Gives the garden that it was to.
    pub fn accept_invitation(&self, actor: Actor, token: &str) -> Result<Option<GardenId>> {
        self.write(|db, news| {
            actor.may_write_account(db)?;
            match find(db, token, self.now())?.for_existing_account() {
                Some(invite) => invite.redeem(db, news, actor.user),
                None => Ok(None),
            }
        })
    }
}
