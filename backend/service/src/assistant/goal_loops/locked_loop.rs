//! The one way to change a goal loop. In one transaction, the caller locks the garden and reads the loop, applies an
//! event, and saves. Saving also queues the next continuation, or withdraws it.
//!
//! So an active loop always has a run that is running or waiting, and needs no lease of its own: if the run's server
//! dies, the sweep that ends the run also pauses the loop.

use chrono::{DateTime, Utc};

use crate::{
    Error, Result,
    assistant::queue::{LEASE, stop_runs_where},
    signals::{GoalLoopEvent, PendingEvents, Signal},
    turn::{AssistantJob, RunPermit},
};
use domain::{
    assistant::{
        chat::RunStatus,
        goal_loop::{
            GoalLoop,
            machine::{Event, EventRefusal, LoopState},
        },
    },
    ids::{GardenId, UserId},
    plan::garden::Role,
};
use store::{
    Db,
    accounts::{tokens, users},
    assistant::{goal_loops, runs},
    plan::gardens,
};

const UNREADABLE: &str = "goal_loop_unreadable";

/// A conversation's loop, with its garden locked.
pub struct LockedLoop<'a> {
    pub db: &'a mut Db,
    pub pending: &'a mut PendingEvents,
    pub goal_loop: GoalLoop,
    pub now: DateTime<Utc>,
}

/// A conversation's loop, if it has one. A damaged record is an error.
pub(super) fn read_loop(db: &mut Db, garden: GardenId, user: UserId) -> Result<Option<GoalLoop>> {
    match goal_loops::of_conversation(db, garden, user)? {
        None => Ok(None),
        Some(Ok(goal_loop)) => Ok(Some(goal_loop)),
        Some(Err(error)) => {
            tracing::warn!(%garden, %user, %error, "a stored goal loop is unreadable");
            let why = "This goal loop's record can't be read, so it is left as it is. The server's log says more.";
            Err(Error::conflict(UNREADABLE, why))
        }
    }
}

/// Treats a loop whose record is damaged as no loop, so that the chat goes on working.
pub(super) fn ignore_unreadable<T>(found: Result<Option<T>>) -> Result<Option<T>> {
    match found {
        Err(Error::Conflict { code: UNREADABLE, .. }) => Ok(None),
        other => other,
    }
}

/// A loop starts or goes on only if its user has switched loops on and can edit the garden.
pub(super) fn check_user_may_run(db: &mut Db, garden: GardenId, user: UserId) -> Result<()> {
    if !users::get(db, user)?.is_some_and(|user| user.goal_loop) {
        return Err(Error::conflict("goal_loop_off", "The goal loop is switched off. Switch it on in Settings first."));
    }
    match gardens::seen_by(db, garden, user)? {
        Some((view, _)) if view.role >= Role::Editor => Ok(()),
        _ => Err(Error::forbidden("role_too_low", "A viewer can't run a goal loop. An owner can make you an editor.")),
    }
}

impl<'a> LockedLoop<'a> {
    /// For a caller that has locked the garden already.
    pub fn new(db: &'a mut Db, pending: &'a mut PendingEvents, goal_loop: GoalLoop, now: DateTime<Utc>) -> Self {
        Self { db, pending, goal_loop, now }
    }

    /// Locks the garden and reads the conversation's loop, if it has one.
    pub fn lock(
        db: &'a mut Db,
        pending: &'a mut PendingEvents,
        garden: GardenId,
        user: UserId,
        now: DateTime<Utc>,
    ) -> Result<Option<Self>> {
        gardens::lock(db, garden)?;
        Ok(read_loop(db, garden, user)?.map(|goal_loop| Self::new(db, pending, goal_loop, now)))
    }

    /// Applies an event to the loop's state machine. If the state doesn't allow it, the error says which state that is.
    pub fn apply(&mut self, event: Event) -> Result<()> {
        let machine = &mut self.goal_loop.machine;
        let state = machine.status.state;
        *machine = machine.after(event).map_err(|refusal| match (refusal, state) {
            (EventRefusal::NoBudget, _) => Error::conflict(
                "goal_loop_no_budget",
                format!("The goal loop is {state}, and has no continuations left. Raise its cap first."),
            ),
            (_, LoopState::Ended) => Error::conflict("goal_loop_ended", "The goal loop has ended."),
            (_, LoopState::Active) => Error::conflict("goal_loop_active", "The goal loop is active. Stop it first."),
            (_, LoopState::Paused) => Error::conflict("goal_loop_paused", "The goal loop is paused. Stop it first."),
        })?;
        Ok(())
    }

    /// Pauses the loop if its token has been revoked, or its user may no longer run it.
    pub fn pause_if_access_lost(&mut self) -> Result<()> {
        if let Some(token) = self.goal_loop.token_id
            && !tokens::exists(self.db, token)?
        {
            return self.apply(Event::Interrupted);
        }
        match check_user_may_run(self.db, self.goal_loop.garden_id, self.goal_loop.user_id) {
            Err(Error::Conflict { .. } | Error::Forbidden { .. }) => self.apply(Event::Interrupted),
            other => other,
        }
    }

    /// Stops the loop's own runs, and no other run of the conversation.
    pub fn stop_own_runs(&mut self) -> Result<()> {
        let GoalLoop { id, garden_id, user_id, .. } = self.goal_loop;
        stop_runs_where(self.db, self.pending, garden_id, user_id, |run| run.goal_loop_id == Some(id))
    }

    /// Stores the loop, and makes the queue agree with it. A continuation waits in the queue if and only if the loop is
    /// active and no other run is there. That rule is also what lets a user's message go ahead of a continuation.
    pub fn save(mut self) -> Result<GoalLoop> {
        let GoalLoop { id, garden_id, user_id, .. } = self.goal_loop;
        let mut waiting_continuations = Vec::new();
        let mut has_other_runs = false;
        for run in runs::unfinished(self.db, garden_id, user_id)? {
            if run.continuation.is_some() && run.status == RunStatus::Queued {
                waiting_continuations.push(run.id);
            } else {
                has_other_runs = true;
            }
        }
        if !has_other_runs {
            self.apply(Event::Idle)?;
        }

        if has_other_runs || !self.goal_loop.machine.is_active() {
            for run in waiting_continuations {
                runs::delete(self.db, run)?;
                self.pending.add_assistant_job(AssistantJob::Stop(run));
            }
        } else if waiting_continuations.is_empty() {
            self.queue_continuation()?;
        }

        goal_loops::update(self.db, &self.goal_loop)?;
        let event = GoalLoopEvent { id, status: Some(self.goal_loop.machine.status) };
        self.pending.signal(garden_id, Signal::GoalLoop(user_id, event));
        Ok(self.goal_loop)
    }

    fn queue_continuation(&mut self) -> Result<()> {
        let GoalLoop { id, garden_id, user_id, token_id, machine, .. } = self.goal_loop;
        let number = machine.status.continuations + 1;
        let title = self.goal_loop.continuation_title(number);
        let due = self.now + machine.backoff();
        let run = runs::insert(self.db, garden_id, user_id, token_id, &title, due, self.now + LEASE)?;
        runs::join_loop(self.db, run, id)?;
        runs::set_continuation(self.db, run, number, &title)?;
        self.pending.add_assistant_job(AssistantJob::Continue(RunPermit::new(run, garden_id, user_id)));
        Ok(())
    }
}
