//! A conversation's queue of turns: what both the turns themselves and the goal loop need of it.

use chrono::TimeDelta;

use crate::{Result, signals::PendingEvents, turn::AssistantJob};
use domain::{
    assistant::chat::{Run, RunStatus, StopReason},
    ids::{GardenId, UserId},
};
use store::{Db, assistant::runs};

/// With two of the sweeper's intervals, this ends a crashed server's turns within 30 seconds.
pub const LEASE: TimeDelta = TimeDelta::seconds(20);

#[derive(Clone)]
pub struct Ending {
    pub status: RunStatus,
    pub reason: Option<StopReason>,
    pub reply: String,
}

/// Stops those of a conversation's turns that are chosen. The garden must be locked.
pub(crate) fn stop_where(
    db: &mut Db,
    pending: &mut PendingEvents,
    garden: GardenId,
    user: UserId,
    chosen: impl Fn(&Run) -> bool,
) -> Result<()> {
    for run in runs::unfinished(db, garden, user)?.into_iter().filter(chosen) {
        runs::request_stop(db, run.id)?;
        pending.tell_assistant(AssistantJob::Stop(run.id));
    }
    Ok(())
}
