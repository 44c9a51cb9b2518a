//! How things that happen outside a goal loop move it on: a run is queued, starts, is stopped or ends, the conversation
//! is cleared, or the user's access changes.

use super::locked_loop::{LockedLoop, ignore_unreadable};
use crate::{Result, Service, assistant::queue::RunEnding, signals::PendingEvents};
use domain::{
    assistant::{
        chat::{Run, RunStatus, StopReason},
        goal_loop::machine::{Event, LoopAction},
    },
    ids::{GardenId, UserId},
};
use store::{Db, assistant::runs};

pub enum Trigger<'a> {
    MessageQueued,
    /// The run is first in the queue and about to start. If it is a continuation that may not start, it is deleted.
    Starting(&'a Run),
    StopRequested(&'a Run),
    Ended(&'a Run, &'a RunEnding),
    ConversationCleared,
    AccessChanged,
}

/// Tells the user's goal loop in this garden, if there is one, what has happened. It locks the garden.
pub(crate) fn notify_goal_loop(
    service: &Service,
    db: &mut Db,
    pending: &mut PendingEvents,
    garden: GardenId,
    user: UserId,
    trigger: Trigger,
) -> Result<()> {
    let found = ignore_unreadable(LockedLoop::lock(db, pending, garden, user, service.now()))?;
    let Some(mut locked) = found.filter(|locked| !locked.goal_loop.machine.has_ended()) else {
        // A continuation must not start without its loop.
        if let Trigger::Starting(run) = trigger
            && run.continuation.is_some()
        {
            runs::delete(db, run.id)?;
        }
        return Ok(());
    };
    let loop_id = locked.goal_loop.id;
    let is_own = |run: &Run| run.goal_loop_id == Some(loop_id);
    match trigger {
        // Saving is enough: it withdraws a waiting continuation, so that the message goes first.
        Trigger::MessageQueued => {}
        Trigger::Starting(run) => on_run_starting(&mut locked, run)?,
        Trigger::StopRequested(run) => {
            if is_own(run) {
                locked.apply(Event::Control(LoopAction::Pause))?;
            }
        }
        Trigger::Ended(run, ending) => {
            // Any interrupted run pauses the loop, even one that is not its own.
            if let Some(event) = event_for_ended_run(run, ending)
                && (is_own(run) || event == Event::Interrupted)
            {
                locked.apply(event)?;
            }
        }
        Trigger::ConversationCleared => locked.apply(Event::Control(LoopAction::Stop))?,
        Trigger::AccessChanged => locked.pause_if_access_lost()?,
    }
    locked.save()?;
    Ok(())
}

/// Any run that starts while the loop is active becomes one of its turns. That is how a user's message steers it.
fn on_run_starting(locked: &mut LockedLoop, run: &Run) -> Result<()> {
    locked.pause_if_access_lost()?;
    if !locked.goal_loop.machine.is_active() {
        return Ok(());
    }
    runs::join_loop(locked.db, run.id, locked.goal_loop.id)?;
    if run.continuation.is_some() {
        locked.apply(Event::Continued)?;
        let number = locked.goal_loop.machine.status.continuations;
        runs::set_continuation(locked.db, run.id, number, &locked.goal_loop.continuation_title(number))?;
        // It is marked as running now, or saving the loop would take it for a continuation that is still waiting.
        runs::start(locked.db, run.id, locked.now)?;
    }
    Ok(())
}

fn event_for_ended_run(run: &Run, ending: &RunEnding) -> Option<Event> {
    let continuation = run.continuation.is_some();
    match (ending.status, ending.reason) {
        (RunStatus::Interrupted, _) => Some(Event::Interrupted),
        // The request to stop has paused the loop already, and the user may have resumed it since.
        (_, Some(StopReason::Stopped)) => None,
        (RunStatus::Failed, _) => {
            // A continuation that failed before it started took nothing from the budget, so it must not give any back.
            let continuation = continuation && run.started_at.is_some();
            Some(Event::Failed { continuation, after_a_tool: !run.progress.steps.is_empty() })
        }
        _ => Some(Event::Returned { continuation, changed: run.change_set_id.is_some() }),
    }
}
