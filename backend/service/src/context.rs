//! What every use case is given: the database, the clock, the server's policy, and the way to tell others of a write.

use std::{collections::HashMap, sync::OnceLock};

use chrono::{DateTime, SubsecRound, Utc};

use crate::{
    Error, Result,
    signals::{Hub, PendingEvents, peers},
    turn::AssistantJob,
};
use domain::{accounts::user::Registration, ids::PlantId, plants::plant::Plant};
use store::{Db, Store};

pub type Clock = fn() -> DateTime<Utc>;

/// Who may get an account, and how.
#[derive(Debug, Clone, Copy)]
pub struct Policy {
    pub registration: Registration,
    /// Whether passwords are accepted.
    pub local_auth: bool,
}

/// Use cases block on the database, so async code reaches them through `Handle::call`.
pub struct Service {
    pub(crate) store: Store,
    /// The built-in plants, which change only when a server starts.
    pub(crate) catalog: HashMap<PlantId, Plant>,
    /// Wakes this server's open event streams.
    pub(crate) hub: Hub,
    /// Takes jobs for the assistant. It is unset on a server that has no model.
    pub(crate) assistant: OnceLock<Box<dyn Fn(AssistantJob) + Send + Sync>>,
    /// A random number by which this server knows its own notices from those of other servers on the same database.
    pub(crate) instance_id: u64,
    pub(crate) clock: Clock,
    pub policy: Policy,
}

impl Service {
    /// The time, cut to the microsecond, which is what both databases keep.
    pub(crate) fn now(&self) -> DateTime<Utc> {
        (self.clock)().trunc_subsecs(6)
    }

    /// Runs a transaction. The events that it gathers go out once it has committed, and only then.
    pub(crate) fn write<T>(&self, work: impl FnOnce(&mut Db, &mut PendingEvents) -> Result<T>) -> Result<T> {
        let mut pending = PendingEvents::default();
        let value = self.store.write(|db| {
            let value = work(db, &mut pending)?;
            if self.store.is_shared() {
                peers::send(db, self.instance_id, &pending)?;
            }
            Ok::<_, Error>(value)
        })?;
        for (garden, signal) in pending.signals {
            self.hub.publish(garden, signal);
        }
        for job in pending.assistant_jobs {
            self.hand_to_assistant(job);
        }
        Ok(value)
    }

    pub(crate) fn hand_to_assistant(&self, job: AssistantJob) {
        if let Some(assistant) = self.assistant.get() {
            assistant(job);
        }
    }

    /// Moves SQLite's log into its main file. A server calls this last when it stops cleanly.
    pub fn checkpoint(&self) -> Result<()> {
        Ok(self.store.checkpoint()?)
    }

    /// Frees the memory of SQLite's cache.
    pub fn shed_cache(&self) -> Result<()> {
        Ok(self.store.shed_cache()?)
    }

    /// Fails unless the database answers and would keep a write.
    pub fn ping(&self) -> Result<()> {
        self.store.check_file()?;
        // Any small query will do.
        self.store.read(store::accounts::users::has_admin)?;
        Ok(())
    }
}
