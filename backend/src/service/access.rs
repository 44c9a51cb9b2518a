//! Who is acting, and what they may do to a garden.

use super::{Error, Result};
use crate::{
    domain::{
        garden::{GardenView, Role},
        history::Source,
        ids::{ChangeSetId, GardenId, ObjectId, PlantingId, RunId, UserId},
        object::GardenObject,
        planting::Planting,
    },
    store::{self, Db, ledger::Entity},
};

/// A signed-in user. Only this layer makes one, from a credential.
#[derive(Debug, Clone, Copy)]
pub struct Actor {
    pub(super) user: UserId,
    pub(super) source: Source,
    pub(super) read_only: bool,
    /// The turn whose change set gathers this actor's writes.
    pub(super) run: Option<RunId>,
}

impl Actor {
    pub(super) fn new(user: UserId, source: Source) -> Self {
        Self { user, source, read_only: false, run: None }
    }

    pub fn user(&self) -> UserId {
        self.user
    }

    pub fn over_mcp(self) -> Self {
        Self { source: Source::Mcp, ..self }
    }

    pub(super) fn may_write(&self) -> Result<()> {
        if self.read_only {
            return Err(Error::forbidden("read_only_token", "This token is read-only, so nothing was changed."));
        }
        Ok(())
    }
}

/// Something by which a request names a garden.
#[derive(Debug, Clone, Copy)]
pub(super) enum Target {
    Garden(GardenId),
    Object(ObjectId),
    Planting(PlantingId),
    ChangeSet(ChangeSetId),
}

impl Target {
    pub(super) fn not_found(self) -> Error {
        Error::NotFound(match self {
            Self::Garden(_) => "garden",
            Self::Object(_) => "object",
            Self::Planting(_) => "planting",
            Self::ChangeSet(_) => "change set",
        })
    }

    fn garden(self, db: &mut Db) -> Result<GardenId> {
        let garden = match self {
            Self::Garden(id) => Some(id),
            Self::Object(id) => GardenObject::load(db, id.0)?.map(|object| object.garden_id),
            Self::Planting(id) => Planting::load(db, id.0)?.map(|planting| planting.garden_id),
            Self::ChangeSet(id) => store::change_sets::get(db, id)?.map(|change_set| change_set.garden_id),
        };
        garden.ok_or_else(|| self.not_found())
    }
}

/// The garden and its `seq`, for any member. To anyone else it doesn't exist.
pub(super) fn to_read(db: &mut Db, actor: Actor, target: Target) -> Result<(GardenView, i64)> {
    let garden = target.garden(db)?;
    store::gardens::seen_by(db, garden, actor.user)?.ok_or_else(|| target.not_found())
}

/// Locks the garden first, so that the role still holds when the transaction commits.
pub(super) fn to_write(db: &mut Db, actor: Actor, target: Target, needed: Role) -> Result<GardenView> {
    let garden = target.garden(db)?;
    store::gardens::lock(db, garden)?;
    let (view, _) = store::gardens::seen_by(db, garden, actor.user)?.ok_or_else(|| target.not_found())?;
    actor.may_write()?;
    if view.role < needed {
        let message = match needed {
            Role::Owner => "Only an owner of this garden can do that.",
            _ => {
                "A viewer can look at this garden but not change it, so nothing was changed. An owner can make you an editor."
            }
        };
        return Err(Error::forbidden("role_too_low", message));
    }
    Ok(view)
}
