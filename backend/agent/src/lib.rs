//! The assistant. [`Agent`] takes a user's message and carries out a turn: it asks a model, runs the tools that the
//! model calls, and streams what happens. `run` takes a turn from the queue to its end, and `turn` is the loop within
//! it.

mod briefing;
mod closing;
mod day_words;
mod escape;
mod goal_loop;
mod message;
mod missed_work;
mod prompt;
mod repeat_guard;
mod repeat_words;
mod reporter;
mod run;
mod summary;
pub mod tools;
mod turn;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::Instrument;

use domain::{assistant::chat::ChatRequest, ids::RunId};
use llm::Chain;
use metrics::{Counted, METRICS};
use service::{
    Actor, Handle, Result,
    assistant::runs::{self, EnqueuedRun, StartOutcome},
    turn::{AssistantJob, RunPermit},
};

pub use reporter::Event;

/// Limits that keep one turn from running for ever. They are not a quota.
#[derive(Debug, Clone, Copy)]
pub struct Bounds {
    /// The most model calls in one turn.
    pub max_steps: u32,
    pub timeout: Duration,
}

pub struct Agent {
    service: Handle,
    chain: Chain,
    bounds: Bounds,
    /// Turns run here, and not on the web worker that took the request.
    runtime: tokio::runtime::Handle,
    tasks: TaskTracker,
    /// Cancelled when the server shuts down, which stops every turn.
    closing: CancellationToken,
    /// For each run that this server is carrying out, the token that stops it.
    stop_tokens: Mutex<HashMap<RunId, CancellationToken>>,
}

impl Agent {
    pub fn new(service: Handle, chain: Chain, bounds: Bounds) -> Arc<Self> {
        let agent = Arc::new(Self {
            service,
            chain,
            bounds,
            runtime: tokio::runtime::Handle::current(),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
            stop_tokens: Mutex::default(),
        });
        // The agent holds the service, so a strong reference back would keep both alive for ever.
        let weak_agent = Arc::downgrade(&agent);
        agent.service.on_assistant_job(move |job| {
            if let Some(agent) = weak_agent.upgrade() {
                agent.handle_job(job);
            }
        });
        agent
    }

    /// Queues a turn and returns its events. The turn runs to its end whether or not they are read.
    pub async fn chat(self: &Arc<Self>, actor: Actor, request: ChatRequest) -> Result<UnboundedReceiver<Event>> {
        let agent = self.clone();
        // One call both queues the run and spawns its task. With two, a client that left between them would leave a
        // queued run that nothing carries out.
        self.service
            .call(move |service| {
                let run = runs::enqueue_run(service, actor, &request)?;
                Ok(agent.spawn_run(run, request))
            })
            .await
    }

    /// Ends every turn, keeping its work, and waits until each is recorded.
    pub async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn handle_job(self: Arc<Self>, job: AssistantJob) {
        match job {
            AssistantJob::Continue(permit) => {
                // No client waits for a continuation, so its events are dropped.
                self.spawn_run(EnqueuedRun { permit, start: StartOutcome::Waiting }, ChatRequest::default());
            }
            AssistantJob::Stop(run) => {
                if let Some(stop) = self.stop_tokens().get(&run) {
                    stop.cancel();
                }
            }
        }
    }

    fn spawn_run(self: &Arc<Self>, run: EnqueuedRun, request: ChatRequest) -> UnboundedReceiver<Event> {
        let RunPermit { run_id, garden, .. } = run.permit;
        let agent = self.clone();
        let stop = self.closing.child_token();
        let (sender, events) = mpsc::unbounded_channel();
        self.stop_tokens().insert(run_id, stop.clone());
        let task = async move {
            let _running = Counted::on(&METRICS.running_turns);
            run::carry_out(&agent, run, request, &stop, sender).await;
            agent.stop_tokens().remove(&run_id);
        };
        // This line is logged under the request or the turn that caused the run, which links their ids in the log.
        tracing::info!(run = %run_id, %garden, "turn queued");
        let span = tracing::error_span!(parent: None, "turn", run = %run_id);
        self.tasks.spawn_on(task.instrument(span), &self.runtime);
        events
    }

    fn stop_tokens(&self) -> MutexGuard<'_, HashMap<RunId, CancellationToken>> {
        self.stop_tokens.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
