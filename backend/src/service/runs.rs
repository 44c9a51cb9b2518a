//! The life of a turn in the database: queued, running under a lease, and ended with its exchange
//! and its change set. Whatever becomes of the server that drives it, every run ends.

use chrono::TimeDelta;

use super::{
    Actor, Error, Result, Service,
    access::{self, Credential, Target},
    events::{News, RunEvent, Signal},
    goal_loops::Trigger,
};
use crate::{
    domain::{
        chat::{ChatRequest, Progress, Run, RunStatus, StopReason},
        garden::Role,
        history::{ChangeSetStatus, Source},
        ids::{ChangeSetId, GardenId, RunId, UserId},
    },
    store::{Db, change_sets, conversations, gardens, runs},
};

/// With two of the sweeper's intervals, this ends a crashed server's turns within 30 seconds.
pub const LEASE: TimeDelta = TimeDelta::seconds(20);
/// The exchanges kept of each conversation.
const KEPT_TURNS: i64 = 100;
const MOST_WAITING: usize = 10;

/// The right to drive one run. Only this layer makes one.
#[derive(Debug, Clone, Copy)]
pub struct Ticket {
    pub id: RunId,
    pub garden: GardenId,
    /// The user, acting through the assistant.
    pub actor: Actor,
}

impl Ticket {
    pub(super) fn new(id: RunId, garden: GardenId, user: UserId) -> Self {
        Self { id, garden, actor: Actor::new(user, Source::Agent, Credential::Run(id)) }
    }

    fn conversation(self) -> (GardenId, UserId) {
        (self.garden, self.actor.user)
    }

    fn signal(self, status: RunStatus) -> Signal {
        Signal::Run(self.actor.user, RunEvent { run_id: self.id, status })
    }
}

impl Actor {
    /// Whether the assistant is acting for the user, and not an MCP client.
    pub fn is_in_a_turn(&self) -> bool {
        self.run().is_some()
    }
}

/// What a committed write asks of this server's assistant.
#[derive(Debug, Clone, Copy)]
pub enum Cue {
    /// Drive this continuation of a goal loop.
    Continue(Ticket),
    /// If this run is driven here, stop it without waiting for its heartbeat.
    Stop(RunId),
}

/// What a run's driver should do next.
#[derive(Debug, PartialEq, Eq)]
pub enum Order {
    Wait,
    Go,
    Stop,
}

#[derive(Clone)]
pub struct Ending {
    pub status: RunStatus,
    pub reason: Option<StopReason>,
    pub reply: String,
}

pub struct Ended {
    pub change_set: Option<ChangeSetId>,
    /// Whether the exchange will survive a reload.
    pub saved: bool,
    /// Whether a sweep had ended it already.
    pub lease_lost: bool,
}

impl Service {
    /// With nothing ahead of it, the run starts at once. A viewer may chat too: it is each write that is refused.
    pub fn enqueue_run(&self, actor: Actor, request: &ChatRequest) -> Result<(Ticket, Order)> {
        let (garden, now) = (request.garden_id, self.now());
        self.write(|db, news| {
            // The lock makes the order of ids the order of arrival.
            access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
            request.validate()?;
            if runs::unfinished(db, garden, actor.user)?.len() >= MOST_WAITING {
                let why = "Ten of your messages are waiting already. Let those finish first.";
                return Err(Error::conflict("queue_full", why));
            }
            let id = runs::insert(db, garden, actor.user, actor.token(), &request.message, now, now + LEASE)?;
            let ticket = Ticket::new(id, garden, actor.user);
            news.signal(garden, ticket.signal(RunStatus::Queued));
            self.tell_loop(db, news, ticket.conversation(), Trigger::MessageQueued)?;
            Ok((ticket, self.start_if_due(db, news, ticket)?))
        })
    }

    pub fn try_start_run(&self, ticket: Ticket) -> Result<Order> {
        self.write(|db, news| {
            gardens::lock(db, ticket.garden)?;
            self.start_if_due(db, news, ticket)
        })
    }

    /// It must also be at the head of its conversation's queue.
    fn start_if_due(&self, db: &mut Db, news: &mut News, ticket: Ticket) -> Result<Order> {
        let queue = runs::unfinished(db, ticket.garden, ticket.actor.user)?;
        match queue.iter().enumerate().find(|(_, run)| run.id == ticket.id && !run.stop_requested) {
            Some((0, run)) if run.continuation.is_none() || run.created_at <= self.now() => {
                self.tell_loop(db, news, ticket.conversation(), Trigger::Starting(run))?;
            }
            Some(_) => return Ok(Order::Wait),
            None => return Ok(Order::Stop),
        }
        if !runs::start(db, ticket.id, self.now())? {
            return Ok(Order::Stop);
        }
        news.signal(ticket.garden, ticket.signal(RunStatus::Running));
        Ok(Order::Go)
    }

    /// Renews the lease, and stores the progress if there is news.
    pub fn heartbeat(&self, ticket: Ticket, progress: Option<&Progress>) -> Result<Order> {
        self.write(|db, news| {
            runs::renew(db, ticket.id, self.now() + LEASE)?;
            progress.map(|progress| runs::save_progress(db, ticket.id, progress)).transpose()?;
            let Some(run) = runs::get(db, ticket.id)?.filter(|run| !run.stop_requested && !run.status.has_ended())
            else {
                return Ok(Order::Stop);
            };
            if progress.is_some() {
                news.signal(ticket.garden, ticket.signal(run.status));
            }
            Ok(Order::Go)
        })
    }

    /// Ends the run, closes its change set, stores the exchange and moves its goal loop on, all at
    /// once. If the exchange can't be stored, the rest still happens.
    pub fn finish_run(&self, ticket: Ticket, progress: &Progress, ending: &Ending) -> Result<Ended> {
        let finish = |saved: bool| {
            self.write(|db, news| {
                gardens::lock(db, ticket.garden)?;
                runs::save_progress(db, ticket.id, progress)?;
                let run = runs::get(db, ticket.id)?.ok_or(Error::NotFound("run"))?;
                self.end(db, news, &run, ending, saved)?;
                Ok(Ended { change_set: run.change_set_id, saved, lease_lost: run.status == RunStatus::Interrupted })
            })
        };
        finish(true).or_else(|error| match error {
            Error::Unavailable(_) => Err(error),
            _ => {
                error.log();
                finish(false)
            }
        })
    }

    /// On SQLite there is only one server, so at its start every run that has not ended is abandoned.
    pub fn end_runs_at_start(&self) -> Result<()> {
        if self.store.is_shared() {
            return Ok(());
        }
        self.store.read(runs::all_unfinished)?.iter().try_for_each(|run| self.interrupt(run))
    }

    /// Ends the runs whose server has gone, and gives the suspects to pass to the next sweep. A lease must be
    /// lapsed at two sweeps in a row: after an outage of the database, every one is until its next heartbeat.
    pub fn sweep_runs(&self, suspects: &[Run]) -> Result<Vec<Run>> {
        for run in suspects {
            match self.interrupt(run) {
                Err(outage @ Error::Unavailable(_)) => return Err(outage),
                other => other.unwrap_or_else(|error| error.log()),
            }
        }
        // Only a write to its lease makes a run a suspect. So whatever holds up the heartbeats, be it a long
        // import or a full disk, holds up the sweep too.
        let lapsed = self.store.read(runs::all_unfinished)?.into_iter().filter(|run| run.lease_until < self.now());
        let mut next = Vec::new();
        for run in lapsed {
            next.extend(self.store.write(|db| runs::void_lease(db, run.id, self.now()))?);
        }
        Ok(next)
    }

    /// Unless its lease has been renewed since it was found.
    fn interrupt(&self, found: &Run) -> Result<()> {
        let ended = self.write(|db, news| {
            gardens::lock(db, found.garden_id)?;
            let Some(run) = runs::get(db, found.id)?.filter(|run| run.lease_until == found.lease_until) else {
                return Ok(false);
            };
            let reply = format!("{}\n\n{}", run.progress.text, interrupted(run.change_set_id.is_some()));
            let ending = Ending { status: RunStatus::Interrupted, reason: None, reply: reply.trim().to_owned() };
            self.end(db, news, &run, &ending, true)
        })?;
        if ended {
            tracing::warn!(run = %found.id, "a turn was interrupted");
        }
        Ok(())
    }

    /// False if it had ended already.
    fn end(&self, db: &mut Db, news: &mut News, run: &Run, ending: &Ending, save: bool) -> Result<bool> {
        if !runs::finish(db, run.id, ending.status, ending.reason, self.now())? {
            return Ok(false);
        }
        if let Some(change_set) = change_sets::of_run(db, run.id)? {
            let whole = ending.reason == Some(StopReason::Complete);
            let status = if whole { ChangeSetStatus::Complete } else { ChangeSetStatus::Partial };
            change_sets::close(db, &change_set, status)?;
        }
        let never_sent = run.continuation.is_some() && run.started_at.is_none();
        if run.forgotten {
            runs::redact(db, &[run.id.0])?;
        } else if save && !never_sent {
            conversations::append(db, run, &ending.reply, self.now(), KEPT_TURNS)?;
        }
        let ticket = Ticket::new(run.id, run.garden_id, run.user_id);
        news.signal(run.garden_id, ticket.signal(ending.status));
        self.tell_loop(db, news, ticket.conversation(), Trigger::Ended(run, ending))?;
        Ok(true)
    }

    pub fn run(&self, actor: Actor, id: RunId) -> Result<Run> {
        self.store.read(|db| own_run(db, actor, id))
    }

    /// From here on the run can write nothing, whichever server drives it.
    pub fn request_stop(&self, actor: Actor, id: RunId) -> Result<()> {
        self.write(|db, news| {
            let garden = own_run(db, actor, id)?.garden_id;
            actor.may_write(db)?;
            gardens::lock(db, garden)?;
            if let Some(run) = runs::get(db, id)?.filter(|run| !run.stop_requested)
                && runs::request_stop(db, id)?
            {
                news.cue(Cue::Stop(id));
                self.tell_loop(db, news, (garden, actor.user), Trigger::StopRequested(&run))?;
            }
            Ok(())
        })
    }
}

/// Stops those of a conversation's turns that are chosen. The garden must be locked.
pub(super) fn stop_where(
    db: &mut Db,
    news: &mut News,
    garden: GardenId,
    user: UserId,
    chosen: impl Fn(&Run) -> bool,
) -> Result<()> {
    for run in runs::unfinished(db, garden, user)?.into_iter().filter(chosen) {
        runs::request_stop(db, run.id)?;
        news.cue(Cue::Stop(run.id));
    }
    Ok(())
}

/// What a turn that ended early says of its work.
pub fn kept(changed: bool) -> &'static str {
    if changed { "What I changed is kept, and can be undone." } else { "Nothing was changed in the garden." }
}

pub fn interrupted(changed: bool) -> String {
    format!("The server stopped before I had finished. {}", kept(changed))
}

fn own_run(db: &mut Db, actor: Actor, id: RunId) -> Result<Run> {
    let run = runs::get(db, id)?.filter(|run| run.user_id == actor.user).ok_or(Error::NotFound("run"))?;
    gardens::seen_by(db, run.garden_id, actor.user)?.map(|_| run).ok_or(Error::NotFound("run"))
}

/// For a write in a turn: its run, provided that it still holds its lease. A lease is lost for good when a sweep
/// ends the run, which takes the same lock as this write, and no other server ever drives that run.
pub(super) fn run_in_force(db: &mut Db, actor: Actor, garden: Option<GardenId>) -> Result<Option<Run>> {
    let Some(id) = actor.run() else { return Ok(None) };
    match runs::get(db, id)? {
        Some(run) if garden.is_some_and(|garden| garden != run.garden_id) => Err(Error::NotFound("garden")),
        Some(run) if run.status == RunStatus::Running && !run.stop_requested => Ok(Some(run)),
        _ => Err(Error::conflict("run_ended", "This turn has ended, so nothing more was changed.")),
    }
}
