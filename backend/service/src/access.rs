//! Who is acting, and what they may do to a garden.

use chrono::{DateTime, Utc};

use crate::{Error, Result};
use domain::{
    accounts::user::User,
    history::change_set::Source,
    ids::{
        ChangeSetId, GardenId, HarvestId, JournalEntryId, LoginId, ObjectId, PhotoId, PlantingId, RunId, TaskId,
        TokenId, UserId,
    },
    plan::{
        garden::{GardenView, Role},
        object::GardenObject,
        planting::Planting,
    },
    records::{harvest::Harvest, journal::JournalEntry},
    season::task::Task,
};
use store::{Db, history::stored_record::StoredRecord};

/// What an actor proved who they are with.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Credential {
    Login {
        id: LoginId,
        until: DateTime<Utc>,
    },
    Token(TokenId),
    /// An access token of the identity provider's.
    Provider {
        until: DateTime<Utc>,
    },
    /// The turn that the assistant is taking for them, whose change set gathers their writes.
    Run(RunId),
}

/// A signed-in user. Only this layer makes one, from a credential.
#[derive(Debug, Clone, Copy)]
pub struct Actor {
    pub(crate) user: UserId,
    pub(crate) source: Source,
    pub(crate) credential: Credential,
    pub(crate) read_only: bool,
}

impl Actor {
    pub(crate) fn new(user: UserId, source: Source, credential: Credential) -> Self {
        Self { user, source, credential, read_only: false }
    }

    pub(crate) fn run(&self) -> Option<RunId> {
        if let Credential::Run(id) = self.credential { Some(id) } else { None }
    }

    pub(crate) fn login(&self) -> Option<LoginId> {
        if let Credential::Login { id, .. } = self.credential { Some(id) } else { None }
    }

    pub(crate) fn token(&self) -> Option<TokenId> {
        if let Credential::Token(id) = self.credential { Some(id) } else { None }
    }

    /// For a write outside any garden. It takes the accounts' lock, so the credential holds until the commit.
    pub(crate) fn may_write_account(&self, db: &mut Db) -> Result<()> {
        store::accounts::users::lock(db)?;
        self.may_write(db)
    }

    /// A request can outlast its credential, as a stream does, or one whose body comes slowly.
    pub(crate) fn check_not_revoked(&self, db: &mut Db) -> Result<()> {
        let holds = match self.credential {
            Credential::Login { id, .. } => store::accounts::logins::exists(db, id)?,
            Credential::Token(id) => store::accounts::tokens::exists(db, id)?,
            Credential::Provider { .. } => store::accounts::users::get(db, self.user)?.is_some_and(|user| user.linked),
            Credential::Run(_) => store::accounts::users::get(db, self.user)?.is_some(),
        };
        holds.then_some(()).ok_or(Error::NotSignedIn)
    }

    pub(crate) fn has_expired(&self, now: DateTime<Utc>) -> bool {
        matches!(self.credential, Credential::Provider { until } | Credential::Login { until, .. } if until <= now)
    }

    /// For what would let a leaked API token outlive its revoking, or take an account over.
    pub fn check_in_person(&self) -> Result<()> {
        let refusal = || Error::forbidden("sign_in_required", "An API token can't do this. Sign in to do it.");
        self.token().is_none().then_some(()).ok_or_else(refusal)
    }

    pub fn user(&self) -> UserId {
        self.user
    }

    /// Whether the assistant is acting for the user, and not an MCP client.
    pub fn is_in_a_turn(&self) -> bool {
        self.run().is_some()
    }

    pub fn over_mcp(self) -> Self {
        Self { source: Source::Mcp, ..self }
    }

    pub(crate) fn importing(self) -> Self {
        Self { source: Source::Import, ..self }
    }

    pub(crate) fn may_write(&self, db: &mut Db) -> Result<()> {
        self.check_not_revoked(db)?;
        if self.read_only {
            return Err(Error::forbidden("read_only_token", "This token is read-only, so nothing was changed."));
        }
        Ok(())
    }
}

/// Something by which a request names a garden.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Target {
    Garden(GardenId),
    Object(ObjectId),
    Planting(PlantingId),
    ChangeSet(ChangeSetId),
    JournalEntry(JournalEntryId),
    Harvest(HarvestId),
    Task(TaskId),
    Photo(PhotoId),
}

impl Target {
    pub(crate) fn not_found(self) -> Error {
        Error::NotFound(match self {
            Self::Garden(_) => "garden",
            Self::Object(_) => "object",
            Self::Planting(_) => "planting",
            Self::ChangeSet(_) => "change set",
            Self::JournalEntry(_) => "journal entry",
            Self::Harvest(_) => "harvest",
            Self::Task(_) => "task",
            Self::Photo(_) => "photo",
        })
    }

    fn garden(self, db: &mut Db) -> Result<GardenId> {
        let garden = match self {
            Self::Garden(id) => Some(id),
            Self::Object(id) => GardenObject::load(db, id.0)?.map(|object| object.garden_id),
            Self::Planting(id) => Planting::load(db, id.0)?.map(|planting| planting.garden_id),
            Self::ChangeSet(id) => store::history::change_sets::get(db, id)?.map(|change_set| change_set.garden_id),
            Self::JournalEntry(id) => JournalEntry::load(db, id.0)?.map(|entry| entry.garden_id),
            Self::Harvest(id) => Harvest::load(db, id.0)?.map(|harvest| harvest.garden_id),
            Self::Task(id) => Task::load(db, id.0)?.map(|task| task.garden_id),
            Self::Photo(id) => store::records::photos::garden_of(db, id)?,
        };
        garden.ok_or_else(|| self.not_found())
    }
}

/// The garden and its `seq`, for any member. To anyone else it doesn't exist.
pub(crate) fn to_read(db: &mut Db, actor: Actor, target: Target) -> Result<(GardenView, i64)> {
    let garden = target.garden(db)?;
    store::plan::gardens::seen_by(db, garden, actor.user)?.ok_or_else(|| target.not_found())
}

/// A record, for any member of its garden.
pub(crate) fn row<R: StoredRecord>(db: &mut Db, actor: Actor, key: i64) -> Result<R> {
    if let Some(record) = R::load(db, key)?
        && store::plan::gardens::seen_by(db, record.garden_id(), actor.user)?.is_some()
    {
        return Ok(record);
    }
    Err(Error::NotFound(R::NAMES.singular))
}

pub(crate) fn to_read_as_owner(db: &mut Db, actor: Actor, garden: GardenId) -> Result<()> {
    needs(Role::Owner, &to_read(db, actor, Target::Garden(garden))?.0)
}

/// Locks the garden first, so that the role still holds when the transaction commits.
pub(crate) fn to_write(db: &mut Db, actor: Actor, target: Target, needed: Role) -> Result<GardenView> {
    let garden = target.garden(db)?;
    store::plan::gardens::lock(db, garden)?;
    could_write(db, actor, Target::Garden(garden), needed).map_err(|error| match error {
        Error::NotFound(_) => target.not_found(),
        other => other,
    })
}

/// The same answer without the lock, for refusing early.
pub(crate) fn could_write(db: &mut Db, actor: Actor, target: Target, needed: Role) -> Result<GardenView> {
    let (view, _) = to_read(db, actor, target)?;
    actor.may_write(db)?;
    needs(needed, &view).map(|()| view)
}

fn needs(role: Role, view: &GardenView) -> Result<()> {
    let message = match role {
        _ if view.role >= role => return Ok(()),
        Role::Owner => "Only an owner of this garden can do that.",
        _ => {
            "A viewer can look at this garden but not change it, so nothing was changed. An owner can make you an editor."
        }
    };
    Err(Error::forbidden("role_too_low", message))
}

/// Of someone who was signed in a moment ago.
pub(crate) fn account(db: &mut Db, id: UserId) -> Result<User> {
    store::accounts::users::get(db, id)?.ok_or(Error::NotSignedIn)
}

pub(crate) fn to_read_as_admin(db: &mut Db, actor: Actor) -> Result<()> {
    let refusal = || Error::forbidden("not_admin", "Only an admin of this server can do that.");
    account(db, actor.user)?.admin.then_some(()).ok_or_else(refusal)
}

pub(crate) fn to_write_as_admin(db: &mut Db, actor: Actor) -> Result<()> {
    actor.may_write_account(db)?;
    actor.check_in_person()?;
    to_read_as_admin(db, actor)
}
