//! The one path by which a loop moves. Each trigger locks the garden, re-reads the loop, applies
//! its event and settles the queue, all in its own transaction. So an active loop always has a run
//! that is running or waiting, and that run's lease is the loop's: if its server dies, the sweep
//! that ends the run pauses the loop.

use chrono::{DateTime, Utc};

use crate::{
    Error, Result,
    assistant::queue::{LEASE, stop_where},
    signals::{GoalLoopEvent, PendingEvents, Signal},
    turn::{AssistantJob, Ticket},
};
use domain::{
    assistant::{
        chat::{Run, RunStatus},
        goal_loop::{
            GoalLoop,
            machine::{Event, LoopState, Misfit},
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

/// A conversation's loop, with its garden locked.
pub struct Driver<'a> {
    pub db: &'a mut Db,
    pub pending: &'a mut PendingEvents,
    pub goal_loop: GoalLoop,
    pub now: DateTime<Utc>,
}

/// `None` if the conversation has no loop.
pub(super) fn read(db: &mut Db, garden: GardenId, user: UserId) -> Result<Option<GoalLoop>> {
    goal_loops::of_conversation(db, garden, user)?.transpose().map_err(|error| {
        tracing::warn!(%garden, %user, %error, "a stored goal loop is unreadable");
        Error::conflict(
            UNREADABLE,
            "This goal loop's record can't be read, so it is left as it is. The server's log says more.",
        )
    })
}

const UNREADABLE: &str = "goal_loop_unreadable";

/// To a trigger that is not about the loop itself, an unreadable one is none: the chat goes on.
pub(super) fn unless_unreadable<T>(found: Result<Option<T>>) -> Result<Option<T>> {
    match found {
        Err(Error::Conflict { code: UNREADABLE, .. }) => Ok(None),
        other => other,
    }
}

/// What a user needs for a loop to start or go on.
pub(super) fn may_run(db: &mut Db, garden: GardenId, user: UserId) -> Result<()> {
    if !users::get(db, user)?.is_some_and(|user| user.goal_loop) {
        return Err(Error::conflict("goal_loop_off", "The goal loop is switched off. Switch it on in Settings first."));
    }
    match gardens::seen_by(db, garden, user)? {
        Some((view, _)) if view.role >= Role::Editor => Ok(()),
        _ => Err(Error::forbidden("role_too_low", "A viewer can't run a goal loop. An owner can make you an editor.")),
    }
}

impl<'a> Driver<'a> {
    pub fn new(db: &'a mut Db, pending: &'a mut PendingEvents, goal_loop: GoalLoop, now: DateTime<Utc>) -> Self {
        Self { db, pending, goal_loop, now }
    }

    pub fn open(
        db: &'a mut Db,
        pending: &'a mut PendingEvents,
        garden: GardenId,
        user: UserId,
        now: DateTime<Utc>,
    ) -> Result<Option<Self>> {
        gardens::lock(db, garden)?;
        Ok(read(db, garden, user)?.map(|goal_loop| Self::new(db, pending, goal_loop, now)))
    }

    /// Refuses an event that doesn't fit, in words that name the state.
    pub fn apply(&mut self, event: Event) -> Result<()> {
        let machine = &mut self.goal_loop.machine;
        let state = machine.status.state;
        *machine = machine.after(event).map_err(|misfit| match (misfit, state) {
            (Misfit::NoBudget, _) => Error::conflict(
                "goal_loop_no_budget",
                format!("The goal loop is {state}, and has no continuations left. Raise its cap first."),
            ),
            (_, LoopState::Ended) => Error::conflict("goal_loop_ended", "The goal loop has ended."),
            (_, LoopState::Active) => Error::conflict("goal_loop_active", "The goal loop is active. Stop it first."),
            (_, LoopState::Paused) => Error::conflict("goal_loop_paused", "The goal loop is paused. Stop it first."),
        })?;
        Ok(())
    }

    /// Pauses it if its user may no longer run it.
    pub fn check_access(&mut self) -> Result<()> {
        if let Some(token) = self.goal_loop.token_id
            && !tokens::exists(self.db, token)?
        {
            return self.apply(Event::Interrupted);
        }
        match may_run(self.db, self.goal_loop.garden_id, self.goal_loop.user_id) {
            Err(Error::Conflict { .. } | Error::Forbidden { .. }) => self.apply(Event::Interrupted),
            other => other,
        }
    }

    fn queue(&mut self) -> Result<Vec<Run>> {
        Ok(runs::unfinished(self.db, self.goal_loop.garden_id, self.goal_loop.user_id)?)
    }

    pub fn stop_its_turn(&mut self) -> Result<()> {
        let own = Some(self.goal_loop.id);
        stop_where(self.db, self.pending, self.goal_loop.garden_id, self.goal_loop.user_id, |run| {
            run.goal_loop_id == own
        })
    }

    /// Stores the loop, and makes the queue match: a continuation waits there if and only if the
    /// loop is active and nothing else does. That is also how a user's message goes ahead of one.
    pub fn settle(mut self) -> Result<GoalLoop> {
        let (waiting, others): (Vec<_>, Vec<_>) =
            self.queue()?.into_iter().partition(|run| run.continuation.is_some() && run.status == RunStatus::Queued);
        if others.is_empty() {
            self.apply(Event::Idle)?;
        }
        let Self { db, pending, goal_loop, now } = self;
        let GoalLoop { id, garden_id, user_id, token_id, machine, .. } = goal_loop;
        if !machine.is_active() || !others.is_empty() {
            for run in waiting {
                runs::delete(db, run.id)?;
                pending.tell_assistant(AssistantJob::Stop(run.id));
            }
        } else if waiting.is_empty() {
            let number = machine.status.continuations + 1;
            let run = runs::insert(
                db,
                garden_id,
                user_id,
                token_id,
                &goal_loop.title(number),
                now + machine.backoff(),
                now + LEASE,
            )?;
            runs::join_loop(db, run, id)?;
            runs::set_continuation(db, run, number, &goal_loop.title(number))?;
            pending.tell_assistant(AssistantJob::Continue(Ticket::new(run, garden_id, user_id)));
        }
        goal_loops::update(db, &goal_loop)?;
        pending.signal(garden_id, Signal::GoalLoop(user_id, GoalLoopEvent { id, status: Some(machine.status) }));
        Ok(goal_loop)
    }
}
