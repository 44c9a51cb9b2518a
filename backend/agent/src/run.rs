//! Drives one run from the queue to its end, holding its lease all the way.

use std::{convert::Infallible, panic::AssertUnwindSafe, time::Duration};

use futures_util::FutureExt;
use tokio::{
    sync::{mpsc::UnboundedSender, watch},
    time::Instant,
};
use tokio_util::sync::CancellationToken;

use crate::{
    Agent,
    reporter::{Done, Event, Reporter, TurnError},
    turn::{self, Outcome},
};
use domain::assistant::chat::{ChatRequest, Progress, RunStatus, StopReason};
use metrics::METRICS;
use service::{
    Error, Result,
    assistant::{
        queue::{self, Ending},
        runs::{self, Ended, Order},
    },
    turn::Ticket,
};

/// Also how soon a Stop is noticed if its notice is lost.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// The least time between two saves of a streaming reply.
const SAVE_PAUSE: Duration = Duration::from_millis(500);

pub async fn drive(
    agent: &Agent,
    ticket: Ticket,
    order: Order,
    request: ChatRequest,
    stop: &CancellationToken,
    events: UnboundedSender<Event>,
) {
    let (mut reporter, progress) = Reporter::new(events);
    reporter.send(Event::Started { run_id: ticket.id });
    let work = async {
        let order = if order == Order::Wait { wait_in_queue(agent, ticket, stop).await? } else { order };
        match order {
            Order::Go => turn::run(agent, ticket, request, stop, &mut reporter).await,
            _ => Ok(Outcome::Ended(StopReason::Stopped)),
        }
    };
    let outcome = tokio::select! {
        outcome = AssertUnwindSafe(work).catch_unwind() => outcome,
        never = keep_lease(agent, ticket, progress, stop) => match never {},
    };
    let outcome = outcome.unwrap_or_else(|_| Err(Error::internal("a turn panicked"))).unwrap_or_else(|error| {
        error.log();
        Outcome::Failed(error.to_string())
    });
    finish(agent, ticket, outcome, &reporter).await;
}

async fn wait_in_queue(agent: &Agent, ticket: Ticket, stop: &CancellationToken) -> Result<Order> {
    let mut signals = agent.service.subscribe(ticket.garden);
    loop {
        match agent.service.call(move |service| runs::try_start_run(service, ticket)).await {
            Ok(Order::Wait) | Err(Error::Unavailable(_)) => {}
            other => return other,
        }
        if stop.run_until_cancelled(tokio::time::timeout(HEARTBEAT, signals.recv())).await.is_none() {
            return Ok(Order::Stop);
        }
    }
}

async fn keep_lease(
    agent: &Agent,
    ticket: Ticket,
    mut progress: watch::Receiver<Progress>,
    stop: &CancellationToken,
) -> Infallible {
    loop {
        tokio::time::sleep(SAVE_PAUSE).await;
        let news = tokio::time::timeout(HEARTBEAT, progress.changed())
            .await
            .is_ok()
            .then(|| progress.borrow_and_update().clone());
        match agent.service.call(move |service| runs::heartbeat(service, ticket, news.as_ref())).await {
            Ok(Order::Stop) => stop.cancel(),
            Ok(_) => {}
            Err(error) => error.log(),
        }
    }
}

async fn finish(agent: &Agent, ticket: Ticket, outcome: Outcome, reporter: &Reporter) {
    let progress = reporter.progress();
    let kept = runs::kept(reporter.changed);
    let (status, reason, remark) = match outcome {
        Outcome::Ended(StopReason::Stopped) if agent.closing.is_cancelled() => {
            (RunStatus::Interrupted, None, runs::interrupted(reporter.changed))
        }
        Outcome::Ended(reason) => {
            let remark = why_early(agent, reason).map(|why| format!("I stopped early, because {why}. {kept}"));
            (RunStatus::Done, Some(reason), remark.unwrap_or_default())
        }
        Outcome::Failed(why) => (RunStatus::Failed, None, format!("{why} {kept}")),
    };
    let reply = format!("{}\n\n{remark}", progress.text.trim_end()).trim().to_owned();
    tracing::info!(%status, reason = reason.map(StopReason::as_str), model = progress.model, calls = progress.model_calls, "turn ended");

    METRICS.turns.get_or_create(&[("status", status.to_string())]).inc();

    let ended = record(agent, ticket, progress, Ending { status, reason, reply: reply.clone() }).await;
    let ended = ended.inspect_err(Error::log).ok();
    let (change_set_id, saved) = ended.as_ref().map_or((None, false), |ended| (ended.change_set, ended.saved));
    if ended.is_some_and(|ended| ended.lease_lost) {
        return reporter.send(Event::Error(TurnError { message: runs::interrupted(reporter.changed), change_set_id }));
    }
    reporter.send(match reason {
        Some(stop_reason) => Event::Done(Done {
            run_id: ticket.id,
            reply,
            change_set_id,
            truncated: stop_reason != StopReason::Complete,
            stop_reason,
            warning: (!saved).then(|| {
                "This exchange could not be saved, so it won't survive a reload. Any change is in History.".to_owned()
            }),
        }),
        None => Event::Error(TurnError { message: remark, change_set_id }),
    });
}

/// Waits out a short outage of the database. After a longer one, the sweep ends the run.
async fn record(agent: &Agent, ticket: Ticket, progress: Progress, ending: Ending) -> Result<Ended> {
    let deadline = Instant::now() + queue::LEASE.to_std().unwrap_or_default();
    loop {
        let (progress, ending) = (progress.clone(), ending.clone());
        match agent.service.call(move |service| runs::finish_run(service, ticket, &progress, &ending)).await {
            Err(Error::Unavailable(_)) if Instant::now() < deadline && !agent.closing.is_cancelled() => {
                tokio::time::sleep(SAVE_PAUSE).await;
            }
            other => return other,
        }
    }
}

fn why_early(agent: &Agent, reason: StopReason) -> Option<String> {
    match reason {
        StopReason::Complete => None,
        StopReason::StepCap => Some(format!("I reached the limit of {} steps for one message", agent.bounds.max_steps)),
        StopReason::Timeout => Some(format!("I ran out of time after {} seconds", agent.bounds.timeout.as_secs())),
        StopReason::Repeating => Some("I kept trying without getting any further".to_owned()),
        StopReason::Stopped => Some("I was told to".to_owned()),
    }
}
