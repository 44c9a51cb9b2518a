//! Starting the service, and calling it from async code.

mod peer_listener;

use std::sync::{Arc, OnceLock};

use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::{
    Clock, Error, Policy, Result, Service,
    outlets::Outlets,
    signals::{Hub, Signal},
    turn::AssistantJob,
};
use domain::{ids::GardenId, plants::catalog};
use store::{
    Location, Opener, Store,
    database::{abandoned, migrations},
};

/// Gives async code the [`Service`], and runs its blocking work on other threads than the async workers.
#[derive(Clone)]
pub struct Handle {
    service: Arc<Service>,
}

impl Handle {
    /// Connects, migrates, and brings the built-in plants up to date.
    pub async fn open(location: Location, policy: Policy, clock: Clock) -> Result<Self> {
        Self::open_as(Opener::Server, location, policy, clock).await
    }

    async fn open_as(opener: Opener, location: Location, policy: Policy, clock: Clock) -> Result<Self> {
        let service = on_blocking_thread(move || open_service(opener, location, policy, clock)).await?;
        Ok(Self { service })
    }

    /// Opens the service for a command, which may run beside a server. It refuses a database that would need migrating.
    pub async fn open_current(location: Location, policy: Policy, clock: Clock) -> Result<Self> {
        let checked = location.clone();
        on_blocking_thread(move || Ok(migrations::check_current(&checked)?)).await?;
        Self::open_as(Opener::Command, location, policy, clock).await
    }

    /// Runs a use case on a blocking thread. If the future is dropped, a write still runs to its end, but reads,
    /// previews and imports stop at their next step.
    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Service) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let service = self.service.clone();
        let span = tracing::Span::current();
        let caller_has_left = CancellationToken::new();
        let _cancels_when_dropped = caller_has_left.clone().drop_guard();
        on_blocking_thread(move || {
            let result = span.in_scope(|| abandoned::watching(caller_has_left, || work(&service)));
            // The store has to know if a query found its file damaged.
            if let Err(Error::Unavailable(cause)) = &result
                && let Some(error) = cause.downcast_ref()
            {
                service.store.note_error(error);
            }
            result
        })
        .await
    }

    /// Registers the function that takes this server's assistant jobs. It is called on a blocking thread, and must not
    /// wait.
    pub fn on_assistant_job(&self, assistant: impl Fn(AssistantJob) + Send + Sync + 'static) {
        self.service.assistant.get_or_init(|| Box::new(assistant));
    }

    /// Says what this server can reach. Call it before any use case.
    pub fn set_outlets(&self, outlets: Outlets) {
        self.service.outlets.get_or_init(|| outlets);
    }

    /// It changes whenever this server has queued a background job.
    pub fn watch_for_jobs(&self) -> watch::Receiver<()> {
        self.service.new_jobs.subscribe()
    }

    /// Listens to a garden's signals. They carry no data, so this needs no permission: reading what changed does.
    pub fn subscribe(&self, garden: GardenId) -> tokio::sync::broadcast::Receiver<Signal> {
        self.service.hub.subscribe(garden)
    }
}

async fn on_blocking_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?
}

fn open_service(opener: Opener, location: Location, policy: Policy, clock: Clock) -> Result<Arc<Service>> {
    let store = Store::open(&location, opener)?;
    let built_in = catalog::built_in().map_err(Error::internal)?;
    let mut write = store.begin_write()?;
    store::plants::sync_catalog(write.db(), built_in)?;
    write.commit()?;
    let stored = store.read(|db| store::plants::owned_by(db, None))?;
    let service = Arc::new(Service {
        store,
        catalog: stored.into_iter().map(|plant| (plant.id, plant)).collect(),
        hub: Hub::default(),
        assistant: OnceLock::new(),
        new_jobs: watch::Sender::default(),
        outlets: OnceLock::new(),
        instance_id: getrandom::u64().map_err(Error::internal)?,
        clock,
        policy,
    });
    if let Location::Postgres(url) = location {
        peer_listener::listen(&service, url)?;
    }
    Ok(service)
}
