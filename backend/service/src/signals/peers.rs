//! Notices between the instances that share one PostgreSQL. A notice only hastens what each would find by
//! itself: streams also look for commits at intervals, and turns look for a Stop.

use serde::{Deserialize, Serialize};

use super::{PendingEvents, Signal};
use crate::{Error, Result, turn::AssistantJob};
use domain::ids::{GardenId, RunId};
use store::{Db, database::notices};

#[derive(Serialize, Deserialize)]
pub enum Notice {
    Signal(GardenId, Signal),
    Stop(RunId),
}

/// Call it inside the transaction, so that no commit goes untold. `instance` is this server's number.
pub fn send(db: &mut Db, instance: u64, pending: &PendingEvents) -> Result<()> {
    let mut outgoing = Vec::new();
    for &(garden, signal) in &pending.signals {
        outgoing.push(Notice::Signal(garden, signal));
    }
    for job in &pending.assistant_jobs {
        if let AssistantJob::Stop(run) = job {
            outgoing.push(Notice::Stop(*run));
        }
    }
    for notice in outgoing {
        notices::send(db, &serde_json::to_string(&(instance, notice)).map_err(Error::internal)?)?;
    }
    Ok(())
}

/// `None` for a notice that this instance sent, and for one that it can't read, which another version sent.
pub fn read(text: &str, own_instance: u64) -> Option<Notice> {
    match serde_json::from_str::<(u64, Notice)>(text) {
        Ok((sender, _)) if sender == own_instance => None,
        Ok((_, notice)) => Some(notice),
        Err(error) => {
            tracing::debug!(%error, "a notice is unreadable");
            None
        }
    }
}
