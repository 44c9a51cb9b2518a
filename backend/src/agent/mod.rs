//! The assistant: its turns, its prompt and its tools.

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

pub use prompt::INSTRUCTIONS;
pub use reporter::{Done, Event, TurnError};
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::Instrument;

use crate::{
    domain::{
        chat::ChatRequest,
        ids::{GardenId, RunId},
    },
    llm::Chain,
    service::{Actor, Error, Handle, Result},
};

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
    /// The turns that this server drives, so that Stop needn't wait for a heartbeat.
    stops: Mutex<HashMap<RunId, CancellationToken>>,
}

impl Agent {
    pub fn new(service: Handle, chain: Chain, bounds: Bounds) -> Arc<Self> {
        let runtime = tokio::runtime::Handle::current();
        let (tasks, closing, stops) = Default::default();
        Arc::new(Self { service, chain, bounds, runtime, tasks, closing, stops })
    }

    /// Queues a turn and gives its events. It runs to its end whether or not they are read.
    pub async fn chat(self: &Arc<Self>, actor: Actor, request: ChatRequest) -> Result<UnboundedReceiver<Event>> {
        let agent = self.clone();
        // Spawned, so that a client that leaves just now can't leave a queued run with no driver.
        let begin = async move {
            let asked = request.clone();
            let ticket = agent.service.call(move |service| service.enqueue_run(actor, &asked)).await?;
            let (sender, events) = mpsc::unbounded_channel();
            let stop = agent.closing.child_token();
            agent.stops().insert(ticket.id, stop.clone());
            let tasks = agent.tasks.clone();
            let drive = async move {
                run::drive(&agent, ticket, request, &stop, sender).await;
                agent.stops().remove(&ticket.id);
            };
            tasks.spawn(drive.instrument(tracing::info_span!("turn", run = %ticket.id)));
            Ok(events)
        };
        self.tasks.spawn_on(begin, &self.runtime).await.map_err(Error::internal)?
    }

    pub async fn stop(&self, actor: Actor, run: RunId) -> Result<()> {
        self.service.call(move |service| service.request_stop(actor, run)).await?;
        self.cancel(run);
        Ok(())
    }

    pub async fn clear_conversation(&self, actor: Actor, garden: GardenId) -> Result<()> {
        let stopping = self.service.call(move |service| service.clear_conversation(actor, garden)).await?;
        stopping.into_iter().for_each(|run| self.cancel(run));
        Ok(())
    }

    /// Ends every turn, keeping its work, and waits until each is recorded.
    pub async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn cancel(&self, run: RunId) {
        self.stops().get(&run).inspect(|stop| stop.cancel());
    }

    fn stops(&self) -> MutexGuard<'_, HashMap<RunId, CancellationToken>> {
        self.stops.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
