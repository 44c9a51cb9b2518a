//! The assistant: its turns, its prompt and its tools.

mod goal_loop;
mod guard;
mod prompt;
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
    assistant::runs::{self, Order},
    turn::{AssistantJob, Ticket},
};

pub use reporter::Event;

/// Loop safety, not a quota.
#[derive(Debug, Clone, Copy)]
pub struct Bounds {
    /// Model calls in one turn.
    pub max_steps: u32,
    pub timeout: Duration,
}

pub struct Agent {
    service: Handle,
    chain: Chain,
    bounds: Bounds,
    /// Turns run here, apart from the worker that took the request.
    runtime: tokio::runtime::Handle,
    tasks: TaskTracker,
    closing: CancellationToken,
    /// The turns that this server drives.
    stops: Mutex<HashMap<RunId, CancellationToken>>,
}

impl Agent {
    pub fn new(service: Handle, chain: Chain, bounds: Bounds) -> Arc<Self> {
        let runtime = tokio::runtime::Handle::current();
        let (tasks, closing, stops) = Default::default();
        let agent = Arc::new(Self { service, chain, bounds, runtime, tasks, closing, stops });
        let weak = Arc::downgrade(&agent);
        agent.service.on_assistant_job(move |job| weak.upgrade().into_iter().for_each(|agent| agent.take(job)));
        agent
    }

    /// Queues a turn and gives its events. It runs to its end whether or not they are read.
    pub async fn chat(self: &Arc<Self>, actor: Actor, request: ChatRequest) -> Result<UnboundedReceiver<Event>> {
        let agent = self.clone();
        // In one call, so that a client that leaves just now can't leave a queued run with no driver.
        self.service.call(move |service| Ok(agent.drive(runs::enqueue_run(service, actor, &request)?, request))).await
    }

    /// Ends every turn, keeping its work, and waits until each is recorded.
    pub async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn take(self: Arc<Self>, job: AssistantJob) {
        match job {
            AssistantJob::Continue(ticket) => drop(self.drive((ticket, Order::Wait), ChatRequest::default())),
            AssistantJob::Stop(run) => self.stops().get(&run).into_iter().for_each(CancellationToken::cancel),
        }
    }

    fn drive(self: &Arc<Self>, (ticket, order): (Ticket, Order), request: ChatRequest) -> UnboundedReceiver<Event> {
        let (agent, stop, (sender, events)) = (self.clone(), self.closing.child_token(), mpsc::unbounded_channel());
        self.stops().insert(ticket.id, stop.clone());
        let drive = async move {
            let _running = Counted::on(&METRICS.running_turns);
            run::drive(&agent, ticket, order, request, &stop, sender).await;
            agent.stops().remove(&ticket.id);
        };
        // Under the request or the turn that caused it, which joins their ids in the log.
        tracing::info!(run = %ticket.id, garden = %ticket.garden, "turn queued");
        let span = tracing::error_span!(parent: None, "turn", run = %ticket.id);
        self.tasks.spawn_on(drive.instrument(span), &self.runtime);
        events
    }

    fn stops(&self) -> MutexGuard<'_, HashMap<RunId, CancellationToken>> {
        self.stops.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
