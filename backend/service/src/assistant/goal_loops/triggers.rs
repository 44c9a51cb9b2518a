//! What the life of a run, and changes of access, mean for a conversation's loop.

use super::driver::{Driver, unless_unreadable};
use crate::{Result, Service, assistant::queue::Ending, signals::PendingEvents};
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
    /// It is at the head of the queue. A continuation that may not start is taken off it.
    Starting(&'a Run),
    StopRequested(&'a Run),
    Ended(&'a Run, &'a Ending),
    ConversationCleared,
    AccessChanged,
}

pub(crate) fn tell_loop(
    service: &Service,
    db: &mut Db,
    pending: &mut PendingEvents,
    (garden, user): (GardenId, UserId),
    trigger: Trigger,
) -> Result<()> {
    let driver = unless_unreadable(Driver::open(db, pending, garden, user, service.now()))?;
    let Some(mut driver) = driver.filter(|driver| !driver.goal_loop.machine.has_ended()) else {
        if let Trigger::Starting(run @ Run { continuation: Some(_), .. }) = trigger {
            runs::delete(db, run.id)?;
        }
        return Ok(());
    };
    let own = Some(driver.goal_loop.id);
    match trigger {
        Trigger::Starting(run) => start(&mut driver, run)?,
        Trigger::StopRequested(run) if run.goal_loop_id == own => driver.apply(Event::Control(LoopAction::Pause))?,
        Trigger::Ended(run, ending) => {
            let event = event_of(run, ending).filter(|event| run.goal_loop_id == own || *event == Event::Interrupted);
            event.map(|event| driver.apply(event)).transpose()?;
        }
        Trigger::ConversationCleared => driver.apply(Event::Control(LoopAction::Stop))?,
        Trigger::AccessChanged => driver.check_access()?,
        Trigger::MessageQueued | Trigger::StopRequested(_) => {}
    }
    driver.settle().map(drop)
}

/// A user's message that starts while the loop is active steers it, and is one of its turns.
fn start(driver: &mut Driver, run: &Run) -> Result<()> {
    driver.check_access()?;
    if !driver.goal_loop.machine.is_active() {
        return Ok(());
    }
    runs::join_loop(driver.db, run.id, driver.goal_loop.id)?;
    if run.continuation.is_some() {
        driver.apply(Event::Continued)?;
        let number = driver.goal_loop.machine.status.continuations;
        runs::set_continuation(driver.db, run.id, number, &driver.goal_loop.title(number))?;
        runs::start(driver.db, run.id, driver.now)?;
    }
    Ok(())
}

/// A turn that was stopped paused its loop then, and the user may have resumed it since.
fn event_of(run: &Run, ending: &Ending) -> Option<Event> {
    let continuation = run.continuation.is_some();
    match (ending.status, ending.reason) {
        (RunStatus::Interrupted, _) => Some(Event::Interrupted),
        (_, Some(StopReason::Stopped)) => None,
        (RunStatus::Failed, _) => {
            // One that failed while it waited has taken nothing from the budget to give back.
            let continuation = continuation && run.started_at.is_some();
            Some(Event::Failed { continuation, after_a_tool: !run.progress.steps.is_empty() })
        }
        _ => Some(Event::Returned { continuation, changed: run.change_set_id.is_some() }),
    }
}
