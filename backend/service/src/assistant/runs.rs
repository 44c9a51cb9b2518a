//! The life of a turn in the database: queued, running under a lease, and ended with its exchange
//! and its change set. Whatever becomes of the server that drives it, every run ends.

use super::goal_loops::Trigger;
use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
    assistant::{
        goal_loops::triggers,
        queue::{Ending, LEASE},
    },
    signals::{PendingEvents, RunEvent, Signal},
    turn::{AssistantJob, Ticket},
};
use domain::{
    assistant::chat::{ChatRequest, Progress, Run, RunStatus, StopReason},
    history::change_set::ChangeSetStatus,
    ids::{ChangeSetId, RunId},
    plan::garden::Role,
};
use store::{
    Db,
    assistant::{conversations, runs},
    history::change_sets,
    plan::gardens,
};

/// The exchanges kept of each conversation.
const KEPT_TURNS: i64 = 100;
const MOST_WAITING: usize = 10;

/// What a run's driver should do next.
#[derive(Debug, PartialEq, Eq)]
pub enum Order {
    Wait,
    Go,
    Stop,
}

pub struct Ended {
    pub change_set: Option<ChangeSetId>,
    /// Whether the exchange will survive a reload.
    pub saved: bool,
    /// Whether a sweep had ended it already.
    pub lease_lost: bool,
}

/// With nothing ahead of it, the run starts at once. A viewer may chat too: it is each write that is refused.
pub fn enqueue_run(service: &Service, actor: Actor, request: &ChatRequest) -> Result<(Ticket, Order)> {
    let (garden, now) = (request.garden_id, service.now());
    service.write(|db, pending| {
        // The lock makes the order of ids the order of arrival.
        access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
        request.validate()?;
        if runs::unfinished(db, garden, actor.user)?.len() >= MOST_WAITING {
            let why = "Ten of your messages are waiting already. Let those finish first.";
            return Err(Error::conflict("queue_full", why));
        }
        let id = runs::insert(db, garden, actor.user, actor.token(), &request.message, now, now + LEASE)?;
        let ticket = Ticket::new(id, garden, actor.user);
        pending.signal(garden, status_signal(ticket, RunStatus::Queued));
        triggers::tell_loop(service, db, pending, ticket.conversation(), Trigger::MessageQueued)?;
        Ok((ticket, start_if_due(service, db, pending, ticket)?))
    })
}

pub fn try_start_run(service: &Service, ticket: Ticket) -> Result<Order> {
    service.write(|db, pending| {
        gardens::lock(db, ticket.garden)?;
        start_if_due(service, db, pending, ticket)
    })
}

/// It must also be at the head of its conversation's queue.
fn start_if_due(service: &Service, db: &mut Db, pending: &mut PendingEvents, ticket: Ticket) -> Result<Order> {
    let queue = runs::unfinished(db, ticket.garden, ticket.actor.user)?;
    match queue.iter().enumerate().find(|(_, run)| run.id == ticket.id && !run.stop_requested) {
        Some((0, run)) if run.continuation.is_none() || run.created_at <= service.now() => {
            triggers::tell_loop(service, db, pending, ticket.conversation(), Trigger::Starting(run))?;
        }
        Some(_) => return Ok(Order::Wait),
        None => return Ok(Order::Stop),
    }
    if !runs::start(db, ticket.id, service.now())? {
        return Ok(Order::Stop);
    }
    pending.signal(ticket.garden, status_signal(ticket, RunStatus::Running));
    Ok(Order::Go)
}

/// Renews the lease, and stores the progress if there is news.
pub fn heartbeat(service: &Service, ticket: Ticket, progress: Option<&Progress>) -> Result<Order> {
    service.write(|db, pending| {
        runs::renew(db, ticket.id, service.now() + LEASE)?;
        progress.map(|progress| runs::save_progress(db, ticket.id, progress)).transpose()?;
        let Some(run) = runs::get(db, ticket.id)?.filter(|run| !run.stop_requested && !run.status.has_ended()) else {
            return Ok(Order::Stop);
        };
        if progress.is_some() {
            pending.signal(ticket.garden, status_signal(ticket, run.status));
        }
        Ok(Order::Go)
    })
}

/// Ends the run, closes its change set, stores the exchange and moves its goal loop on, all at
/// once. If the exchange can't be stored, the rest still happens.
pub fn finish_run(service: &Service, ticket: Ticket, progress: &Progress, ending: &Ending) -> Result<Ended> {
    let finish = |saved: bool| {
        service.write(|db, pending| {
            gardens::lock(db, ticket.garden)?;
            runs::save_progress(db, ticket.id, progress)?;
            let run = runs::get(db, ticket.id)?.ok_or(Error::NotFound("run"))?;
            end_run(service, db, pending, &run, ending, saved)?;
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
pub fn end_runs_at_start(service: &Service) -> Result<()> {
    if service.store.is_shared() {
        return Ok(());
    }
    service.store.read(runs::all_unfinished)?.iter().try_for_each(|run| interrupt(service, run))
}

/// Ends the runs whose server has gone, and gives the suspects to pass to the next sweep. A lease must be
/// lapsed at two sweeps in a row: after an outage of the database, every one is until its next heartbeat.
pub fn sweep_runs(service: &Service, suspects: &[Run]) -> Result<Vec<Run>> {
    for run in suspects {
        match interrupt(service, run) {
            Err(outage @ Error::Unavailable(_)) => return Err(outage),
            other => other.unwrap_or_else(|error| error.log()),
        }
    }
    // Only a write to its lease makes a run a suspect. So whatever holds up the heartbeats, be it a long
    // import or a full disk, holds up the sweep too.
    let lapsed = service.store.read(runs::all_unfinished)?.into_iter().filter(|run| run.lease_until < service.now());
    let mut next = Vec::new();
    for run in lapsed {
        next.extend(service.store.write(|db| runs::void_lease(db, run.id, service.now()))?);
    }
    Ok(next)
}

/// Unless its lease has been renewed since it was found.
fn interrupt(service: &Service, found: &Run) -> Result<()> {
    let ended = service.write(|db, pending| {
        gardens::lock(db, found.garden_id)?;
        let Some(run) = runs::get(db, found.id)?.filter(|run| run.lease_until == found.lease_until) else {
            return Ok(false);
        };
        let reply = format!("{}\n\n{}", run.progress.text, interrupted(run.change_set_id.is_some()));
        let ending = Ending { status: RunStatus::Interrupted, reason: None, reply: reply.trim().to_owned() };
        end_run(service, db, pending, &run, &ending, true)
    })?;
    if ended {
        tracing::warn!(run = %found.id, "a turn was interrupted");
    }
    Ok(())
}

/// False if it had ended already.
fn end_run(
    service: &Service,
    db: &mut Db,
    pending: &mut PendingEvents,
    run: &Run,
    ending: &Ending,
    save: bool,
) -> Result<bool> {
    if !runs::finish(db, run.id, ending.status, ending.reason, service.now())? {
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
        conversations::append(db, run, &ending.reply, service.now(), KEPT_TURNS)?;
    }
    let ticket = Ticket::new(run.id, run.garden_id, run.user_id);
    pending.signal(run.garden_id, status_signal(ticket, ending.status));
    triggers::tell_loop(service, db, pending, ticket.conversation(), Trigger::Ended(run, ending))?;
    Ok(true)
}

pub fn get_run(service: &Service, actor: Actor, id: RunId) -> Result<Run> {
    service.store.read(|db| own_run(db, actor, id))
}

/// From here on the run can write nothing, whichever server drives it.
pub fn request_stop(service: &Service, actor: Actor, id: RunId) -> Result<()> {
    service.write(|db, pending| {
        let garden = own_run(db, actor, id)?.garden_id;
        actor.may_write(db)?;
        gardens::lock(db, garden)?;
        if let Some(run) = runs::get(db, id)?.filter(|run| !run.stop_requested)
            && runs::request_stop(db, id)?
        {
            pending.tell_assistant(AssistantJob::Stop(id));
            triggers::tell_loop(service, db, pending, (garden, actor.user), Trigger::StopRequested(&run))?;
        }
        Ok(())
    })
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

fn status_signal(ticket: Ticket, status: RunStatus) -> Signal {
    Signal::Run(ticket.actor.user, RunEvent { run_id: ticket.id, status })
}
