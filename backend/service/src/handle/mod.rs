//! Starting the service, and calling it from async code.

mod peer_listener;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use crate::{Clock, Error, Policy, Result, Service, signals::Signal, turn::AssistantJob};
use domain::{ids::GardenId, plants::catalog};
use store::{Location, Opener, Store, database::abandoned};

/// The way to the [`Service`] that keeps its blocking work off the async workers.
#[derive(Clone)]
pub struct Handle(Arc<Service>);

impl Handle {
    /// Connects, migrates, and brings the built-in plants up to date.
    pub async fn open(location: Location, policy: Policy, clock: Clock) -> Result<Self> {
        Self::open_as(Opener::Server, location, policy, clock).await
    }

    async fn open_as(opener: Opener, location: Location, policy: Policy, clock: Clock) -> Result<Self> {
        let open = move || {
            let store = Store::open(&location, opener)?;
            let catalog = catalog::built_in().map_err(Error::internal)?;
            store.write(|db| store::plants::sync_catalog(db, catalog))?;
            let catalog = store.read(|db| store::plants::owned_by(db, None))?;
            let catalog = catalog.into_iter().map(|plant| (plant.id, plant)).collect();
            let (hub, assistant) = Default::default();
            let instance = getrandom::u64().map_err(Error::internal)?;
            let service = Arc::new(Service { store, catalog, hub, assistant, instance, clock, policy });
            if let Location::Postgres(url) = location {
                peer_listener::listen(&service, url)?;
            }
            Ok(Self(service))
        };
        tokio::task::spawn_blocking(open).await.map_err(Error::internal)?
    }

    /// For a command that may run beside a server. It refuses a database that would need migrating.
    pub async fn open_current(location: Location, policy: Policy, clock: Clock) -> Result<Self> {
        let check = move || store::database::migrations::check_current(&location).map(|()| location);
        let location = tokio::task::spawn_blocking(check).await.map_err(Error::internal)??;
        Self::open_as(Opener::Command, location, policy, clock).await
    }

    /// If the future is dropped, a write still runs to its end. Reads, previews and imports stop at their next step.
    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Service) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (service, span) = (self.0.clone(), tracing::Span::current());
        let has_left = CancellationToken::new();
        let _cancels_when_dropped = has_left.clone().drop_guard();
        let run = move || {
            let result = span.in_scope(|| abandoned::watching(has_left, || work(&service)));
            if let Err(Error::Unavailable(cause)) = &result
                && let Some(error) = cause.downcast_ref()
            {
                service.store.note_error(error);
            }
            result
        };
        tokio::task::spawn_blocking(run).await.map_err(Error::internal)?
    }

    /// Names this server's one assistant. It is called on a blocking thread, and must not wait.
    pub fn on_assistant_job(&self, assistant: impl Fn(AssistantJob) + Send + Sync + 'static) {
        self.0.assistant.get_or_init(|| Box::new(assistant));
    }

    /// Signals carry no data, so this needs no permission: reading what changed does.
    pub fn subscribe(&self, garden: GardenId) -> tokio::sync::broadcast::Receiver<Signal> {
        self.0.hub.subscribe(garden)
    }
}
