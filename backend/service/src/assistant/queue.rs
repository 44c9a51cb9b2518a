//! What the runs and the goal loop both need of a conversation's queue, which is its runs that have not ended.

use chrono::TimeDelta;

use crate::{Result, signals::PendingEvents, turn::AssistantJob};
use domain::{
    assistant::chat::{Run, RunStatus, StopReason},
    ids::{GardenId, UserId},
};
use store::{Db, assistant::runs};

/// How long a run lives without a heartbeat. With the two sweeps that it takes to end one, a crashed server's turns end
/// within 30 seconds.
pub const LEASE: TimeDelta = TimeDelta::seconds(20);

/// How a run ended.
#[derive(Clone)]
pub struct RunEnding {
    pub status: RunStatus,
    /// It is set if the status is `Done`.
    pub reason: Option<StopReason>,
    pub reply: String,
}

/// Stops each of a conversation's runs for which `should_stop` is true. The garden must be locked.
pub(crate) fn stop_runs_where(
    db: &mut Db,
    pending: &mut PendingEvents,
    garden: GardenId,
    user: UserId,
    should_stop: impl Fn(&Run) -> bool,
) -> Result<()> {
    for run in runs::unfinished(db, garden, user)?.into_iter().filter(should_stop) {
        runs::request_stop(db, run.id)?;
        pending.add_assistant_job(AssistantJob::Stop(run.id));
    }
    Ok(())
}
