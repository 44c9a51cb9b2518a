//! Carries out one run: waits for its place in the queue, takes the turn, and records how it ended.
//! All the while, heartbeats renew the run's lease, which tells other servers that this one is alive.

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
    turn::{self, TurnOutcome},
};
use domain::assistant::{
    chat::{ChatRequest, Progress, RunStatus, StopReason},
    claims,
};
use metrics::METRICS;
use service::{
    Error, Result,
    assistant::{
        queue::{self, RunEnding},
        runs::{self, EnqueuedRun, FinishedRun, StartOutcome},
    },
    turn::RunPermit,
};

/// How long a heartbeat waits for new progress. It also bounds how late a Stop is noticed if its notice is lost.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// The least time between two saves of a streaming reply.
const SAVE_PAUSE: Duration = Duration::from_millis(500);

const NOT_SAVED_WARNING: &str =
    "This exchange could not be saved, so it won't survive a reload. Any change is in History.";

pub async fn carry_out(
    agent: &Agent,
    run: EnqueuedRun,
    request: ChatRequest,
    stop: &CancellationToken,
    events: UnboundedSender<Event>,
) {
    let EnqueuedRun { permit, mut start } = run;
    let (mut reporter, progress) = Reporter::new(events);
    reporter.send(Event::Started { run_id: permit.run_id });
    let work = async {
        if start == StartOutcome::Waiting {
            start = wait_in_queue(agent, permit, stop).await?;
        }
        if start == StartOutcome::Stopped {
            return Ok(TurnOutcome::Ended(StopReason::Stopped));
        }
        turn::take_turn(agent, permit, request, stop, &mut reporter).await
    };
    // A panic is caught, so that the run is still recorded as ended.
    let result = tokio::select! {
        result = AssertUnwindSafe(work).catch_unwind() => result,
        never = send_heartbeats(agent, permit, progress, stop) => match never {},
    };
    let outcome = match result {
        Ok(Ok(outcome)) => outcome,
        Ok(Err(error)) => log_as_failure(&error),
        Err(_panic) => log_as_failure(&Error::internal("a turn panicked")),
    };
    finish(agent, permit, outcome, &reporter).await;
}

fn log_as_failure(error: &Error) -> TurnOutcome {
    error.log();
    TurnOutcome::Failed(error.to_string())
}

/// Tries to start the run whenever something happens in its garden, until it has started or is stopped.
async fn wait_in_queue(agent: &Agent, permit: RunPermit, stop: &CancellationToken) -> Result<StartOutcome> {
    let mut signals = agent.service.subscribe(permit.garden);
    loop {
        match agent.service.call(move |service| runs::try_start_run(service, permit)).await {
            Ok(StartOutcome::Waiting) | Err(Error::Unavailable(_)) => {}
            other => return other,
        }
        let signal_or_timeout = tokio::time::timeout(HEARTBEAT, signals.recv());
        if stop.run_until_cancelled(signal_or_timeout).await.is_none() {
            return Ok(StartOutcome::Stopped);
        }
    }
}

/// Renews the lease and saves the progress, until it is dropped. It cancels `stop` if the run has been told to stop.
async fn send_heartbeats(
    agent: &Agent,
    permit: RunPermit,
    mut progress: watch::Receiver<Progress>,
    stop: &CancellationToken,
) -> Infallible {
    loop {
        tokio::time::sleep(SAVE_PAUSE).await;
        let has_changed = tokio::time::timeout(HEARTBEAT, progress.changed()).await.is_ok();
        let new_progress = if has_changed { Some(progress.borrow_and_update().clone()) } else { None };
        let may_go_on =
            agent.service.call(move |service| runs::heartbeat(service, permit, new_progress.as_ref())).await;
        match may_go_on {
            Ok(true) => {}
            Ok(false) => stop.cancel(),
            Err(error) => error.log(),
        }
    }
}

/// What is said and stored about how a turn ended.
struct Conclusion {
    status: RunStatus,
    /// It is set if the status is `Done`.
    reason: Option<StopReason>,
    /// It follows the model's own text, and is empty if the turn was complete.
    remark: String,
}

fn conclude(agent: &Agent, outcome: TurnOutcome, has_changed_garden: bool) -> Conclusion {
    let changes = runs::changes_remark(has_changed_garden);
    match outcome {
        TurnOutcome::Ended(StopReason::Stopped) if agent.closing.is_cancelled() => {
            let remark = runs::interruption_remark(has_changed_garden);
            Conclusion { status: RunStatus::Interrupted, reason: None, remark }
        }
        TurnOutcome::Ended(reason) => {
            let remark = match why_stopped_early(agent, reason) {
                Some(why) => format!("I stopped early, because {why}. {changes}"),
                None => String::new(),
            };
            Conclusion { status: RunStatus::Done, reason: Some(reason), remark }
        }
        TurnOutcome::Failed(why) => {
            Conclusion { status: RunStatus::Failed, reason: None, remark: format!("{why} {changes}") }
        }
    }
}

/// Records the end of the run, and sends the stream's last event.
async fn finish(agent: &Agent, permit: RunPermit, outcome: TurnOutcome, reporter: &Reporter) {
    let progress = reporter.progress();
    let Conclusion { status, reason, remark } = conclude(agent, outcome, reporter.has_changed_garden);
    let reply = format!("{}\n\n{remark}", progress.text.trim_end()).trim().to_owned();
    let unchanged_warning = claims::nothing_changed_warning(&progress.text, &progress.steps);
    tracing::info!(
        %status,
        reason = reason.map(StopReason::as_str),
        model = progress.model,
        calls = progress.model_calls,
        "turn ended"
    );
    METRICS.turns.get_or_create(&[("status", status.to_string())]).inc();

    let ending = RunEnding { status, reason, reply: reply.clone() };
    let finished = match record_ending(agent, permit, progress, ending).await {
        Ok(finished) => finished,
        Err(error) => {
            error.log();
            FinishedRun { change_set: None, saved: false, lease_lost: false }
        }
    };
    let change_set_id = finished.change_set;
    let last_event = match reason {
        _ if finished.lease_lost => {
            let message = runs::interruption_remark(reporter.has_changed_garden);
            Event::Error(TurnError { message, change_set_id })
        }
        Some(stop_reason) => Event::Done(Done {
            run_id: permit.run_id,
            reply,
            change_set_id,
            truncated: stop_reason != StopReason::Complete,
            stop_reason,
            warning: if finished.saved {
                unchanged_warning.filter(|_| stop_reason == StopReason::Complete)
            } else {
                Some(NOT_SAVED_WARNING.to_owned())
            },
        }),
        None => Event::Error(TurnError { message: remark, change_set_id }),
    };
    reporter.send(last_event);
}

/// Keeps trying through a short outage of the database. After a longer one, a sweep ends the run.
async fn record_ending(agent: &Agent, permit: RunPermit, progress: Progress, ending: RunEnding) -> Result<FinishedRun> {
    let deadline = Instant::now() + queue::LEASE.to_std().unwrap_or_default();
    loop {
        let progress = progress.clone();
        let ending = ending.clone();
        match agent.service.call(move |service| runs::finish_run(service, permit, &progress, &ending)).await {
            Err(Error::Unavailable(_)) if Instant::now() < deadline && !agent.closing.is_cancelled() => {
                tokio::time::sleep(SAVE_PAUSE).await;
            }
            other => return other,
        }
    }
}

fn why_stopped_early(agent: &Agent, reason: StopReason) -> Option<String> {
    match reason {
        StopReason::Complete => None,
        StopReason::StepCap => Some(format!("I reached the limit of {} steps for one message", agent.bounds.max_steps)),
        StopReason::Timeout => Some(format!("I ran out of time after {} seconds", agent.bounds.timeout.as_secs())),
        StopReason::Repeating => Some("I kept trying without getting any further".to_owned()),
        StopReason::Stopped => Some("I was told to".to_owned()),
    }
}
