//! The life of a turn in the database: queued, running under a lease, and ended with its exchange
//! and its change set. Whatever becomes of the server that drives it, every run ends.

use chrono::TimeDelta;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Actor, Error, Result, Service,
    access::{self, Target},
    events::{RunEvent, Signal},
};
use crate::{
    domain::{
        chat::{ChatMessage, ChatRequest, Progress, Run, RunStatus, StopReason},
        garden::Role,
        history::{ChangeSetStatus, Source},
        ids::{ChangeSetId, GardenId, RunId},
    },
    store::{Db, change_sets, conversations, gardens, runs},
};

/// With the sweeper's interval, this ends a crashed server's turns within 30 seconds.
pub const LEASE: TimeDelta = TimeDelta::seconds(20);
/// The exchanges kept of each conversation.
const KEPT_TURNS: i64 = 100;
const MOST_WAITING: usize = 10;

#[derive(Debug, Serialize, ToSchema)]
pub struct Conversation {
    /// Oldest first.
    pub items: Vec<ChatMessage>,
    /// Always `null`: a conversation is capped, and comes whole.
    #[schema(required)]
    pub next: Option<String>,
    /// Turns that are waiting or running, and so are not in `items` yet.
    pub runs: Vec<Run>,
}

/// The right to drive one run. Only [`Service::enqueue_run`] makes one.
#[derive(Debug, Clone, Copy)]
pub struct Ticket {
    pub id: RunId,
    pub garden: GardenId,
    /// The user, acting through the assistant.
    pub actor: Actor,
}

/// What a run's driver should do next.
#[derive(Debug, PartialEq, Eq)]
pub enum Order {
    Wait,
    Go,
    Stop,
}

pub struct Ending {
    pub status: RunStatus,
    pub reason: Option<StopReason>,
    pub reply: String,
}

pub struct Ended {
    pub change_set: Option<ChangeSetId>,
    /// Whether the exchange will survive a reload.
    pub saved: bool,
}

impl Service {
    /// A viewer may chat too: it is each write that is refused.
    pub fn enqueue_run(&self, actor: Actor, request: &ChatRequest) -> Result<Ticket> {
        let (garden, now) = (request.garden_id, self.now());
        let id = self.store.write(|db| {
            // The lock makes the order of ids the order of arrival.
            access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
            request.validate()?;
            if runs::unfinished(db, garden, actor.user)?.len() >= MOST_WAITING {
                return Err(Error::conflict(
                    "queue_full",
                    "Ten of your messages are waiting already. Let those finish first.",
                ));
            }
            Ok(runs::insert(db, garden, actor.user, &request.message, now, now + LEASE)?)
        })?;
        let ticket = Ticket { id, garden, actor: Actor { source: Source::Agent, run: Some(id), ..actor } };
        self.announce(ticket, RunStatus::Queued);
        Ok(ticket)
    }

    /// Starts the run if it is at the head of its conversation's queue.
    pub fn try_start_run(&self, ticket: Ticket) -> Result<Order> {
        let order = self.store.write(|db| -> Result<_> {
            let queue = runs::unfinished(db, ticket.garden, ticket.actor.user)?;
            Ok(match queue.iter().position(|run| run.id == ticket.id && !run.stop_requested) {
                Some(0) if runs::start(db, ticket.id, self.now())? => Order::Go,
                Some(0) | None => Order::Stop,
                Some(_) => Order::Wait,
            })
        })?;
        if order == Order::Go {
            self.announce(ticket, RunStatus::Running);
        }
        Ok(order)
    }

    /// Renews the lease, and stores the progress if there is news.
    pub fn heartbeat(&self, ticket: Ticket, progress: Option<&Progress>) -> Result<Order> {
        let run = self.store.write(|db| {
            runs::renew(db, ticket.id, self.now() + LEASE)?;
            progress.map(|progress| runs::save_progress(db, ticket.id, progress)).transpose()?;
            runs::get(db, ticket.id)
        })?;
        let Some(run) = run.filter(|run| !run.stop_requested && !run.status.has_ended()) else {
            return Ok(Order::Stop);
        };
        if progress.is_some() {
            self.announce(ticket, run.status);
        }
        Ok(Order::Go)
    }

    /// Ends the run, closes its change set and stores the exchange, all at once. If the exchange
    /// can't be stored, the rest still happens.
    pub fn finish_run(&self, ticket: Ticket, progress: &Progress, ending: &Ending) -> Result<Ended> {
        let finish = |saved: bool| {
            self.store.write(|db| -> Result<_> {
                gardens::lock(db, ticket.garden)?;
                let run = runs::get(db, ticket.id)?.ok_or(Error::NotFound("garden"))?;
                runs::save_progress(db, run.id, progress)?;
                self.end(db, &run, ending, saved)?;
                Ok(Ended { change_set: run.change_set_id, saved })
            })
        };
        let ended = finish(true).or_else(|error| {
            error.log();
            finish(false)
        })?;
        self.announce(ticket, ending.status);
        Ok(ended)
    }

    /// Ends the runs whose server has gone. On SQLite there is only one server, so at its start
    /// that is every run that has not ended.
    pub fn sweep_runs(&self, at_start: bool) -> Result<()> {
        let abandoned = |run: &Run| (at_start && !self.store.is_shared()) || run.lease_until < self.now();
        for found in self.store.read(runs::all_unfinished)?.iter().filter(|run| abandoned(run)) {
            let swept = self.store.write(|db| -> Result<_> {
                gardens::lock(db, found.garden_id)?;
                let Some(run) = runs::get(db, found.id)?.filter(abandoned) else { return Ok(false) };
                let kept = if run.change_set_id.is_some() {
                    "What I changed is kept, and can be undone."
                } else {
                    "Nothing was changed."
                };
                let reply = format!("{}\n\nThe server stopped before I had finished. {kept}", run.progress.text);
                self.end(
                    db,
                    &run,
                    &Ending { status: RunStatus::Interrupted, reason: None, reply: reply.trim().to_owned() },
                    true,
                )
            })?;
            if swept {
                tracing::warn!(run = %found.id, "a turn was interrupted");
                let ticket =
                    Ticket { id: found.id, garden: found.garden_id, actor: Actor::new(found.user_id, Source::Agent) };
                self.announce(ticket, RunStatus::Interrupted);
            }
        }
        Ok(())
    }

    /// False if it had ended already.
    fn end(&self, db: &mut Db, run: &Run, ending: &Ending, save: bool) -> Result<bool> {
        if !runs::finish(db, run.id, ending.status, ending.reason, self.now())? {
            return Ok(false);
        }
        if let Some(change_set) = change_sets::of_run(db, run.id)? {
            let whole = ending.reason == Some(StopReason::Complete);
            change_sets::close(
                db,
                &change_set,
                if whole { ChangeSetStatus::Complete } else { ChangeSetStatus::Partial },
            )?;
        }
        if save && !run.forgotten {
            conversations::append(db, run, &ending.reply, self.now(), KEPT_TURNS)?;
        }
        Ok(true)
    }

    fn announce(&self, ticket: Ticket, status: RunStatus) {
        self.hub.publish(ticket.garden, Signal::Run(ticket.actor.user, RunEvent { run_id: ticket.id, status }));
    }

    pub fn run(&self, actor: Actor, id: RunId) -> Result<Run> {
        self.store.read(|db| own_run(db, actor, id))
    }

    /// From here on the run can write nothing, whichever server drives it.
    pub fn request_stop(&self, actor: Actor, id: RunId) -> Result<()> {
        actor.may_write()?;
        self.store.write(|db| {
            own_run(db, actor, id)?;
            Ok(runs::request_stop(db, id).map(drop)?)
        })
    }

    pub fn conversation(&self, actor: Actor, garden: GardenId) -> Result<Conversation> {
        self.store.read(|db| {
            access::to_read(db, actor, Target::Garden(garden))?;
            let mut runs = runs::unfinished(db, garden, actor.user)?;
            runs.retain(|run| !run.forgotten);
            Ok(Conversation { items: conversations::messages(db, garden, actor.user)?, next: None, runs })
        })
    }

    /// Returns the turns that it has asked to stop. Their changes stay in the history.
    pub fn clear_conversation(&self, actor: Actor, garden: GardenId) -> Result<Vec<RunId>> {
        self.store.write(|db| {
            access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
            conversations::delete(db, garden, actor.user)?;
            let stopping: Vec<_> = runs::unfinished(db, garden, actor.user)?.iter().map(|run| run.id).collect();
            stopping.iter().try_for_each(|id| runs::forget(db, *id).map(drop))?;
            Ok(stopping)
        })
    }
}

fn own_run(db: &mut Db, actor: Actor, id: RunId) -> Result<Run> {
    let run = runs::get(db, id)?.filter(|run| run.user_id == actor.user).ok_or(Error::NotFound("run"))?;
    gardens::seen_by(db, run.garden_id, actor.user)?.map(|_| run).ok_or(Error::NotFound("run"))
}
