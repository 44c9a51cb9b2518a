//! Queues background jobs, in the transaction of the write that calls for them. `jobs` runs them.

use chrono::{DateTime, Utc};

use crate::{Result, signals::PendingEvents};
use domain::{ids::UserId, jobs::Job, plan::garden::Garden, reminders::Reminders};
use store::Db;

/// Jobs run in the order of their times, so a job with this time goes ahead of all that are merely due.
pub(crate) const AT_ONCE: DateTime<Utc> = DateTime::UNIX_EPOCH;

/// Queues a job, or moves it to this time if it is queued already.
pub(crate) fn schedule(db: &mut Db, pending: &mut PendingEvents, job: &Job, run_at: DateTime<Utc>) -> Result<()> {
    pending.has_new_jobs = true;
    Ok(store::jobs::schedule(db, job, run_at)?)
}

/// Queues a member's next weekly list, or takes it out of the queue if they want none.
pub(crate) fn schedule_weekly_list(
    db: &mut Db,
    pending: &mut PendingEvents,
    garden: &Garden,
    (user, reminders): (UserId, Reminders),
    now: DateTime<Utc>,
) -> Result<()> {
    let job = Job::StartWeeklyList(garden.id, user);
    match reminders.next_weekly(garden.zone(), now) {
        Some(due_at) => schedule(db, pending, &job, due_at),
        None => Ok(store::jobs::cancel(db, &job)?),
    }
}
