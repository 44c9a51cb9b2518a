//! Use cases. Every call takes the acting user, so that permission is checked here alone, for the
//! SPA, REST clients, the assistant and MCP alike.

mod access;
pub mod accounts;
mod admin;
mod attached;
pub mod backup;
pub mod batch;
mod calendar_feeds;
mod checks;
pub mod conversations;
mod crops;
mod edit;
mod error;
pub mod events;
pub mod filling;
mod garden_file;
mod gardens;
pub mod goal_loops;
mod harvests;
mod history;
pub mod identities;
pub mod invitations;
mod journal;
mod members;
pub mod next_season;
mod objects;
mod peers;
pub mod photos;
pub mod plan;
mod plantings;
mod plants;
pub mod public_links;
pub mod revert;
pub mod runs;
mod sample;
pub mod season;
pub mod seed_imports;
mod seed_lots;
pub mod sign_in;
pub mod succession;
pub mod sun;
pub mod tables;
pub mod tasks;
mod throttle;
pub mod tokens;

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

pub use access::Actor;
use chrono::{DateTime, SubsecRound, Utc};
pub use edit::Written;
pub use error::{Error, Result};
use tokio_util::sync::CancellationToken;

pub use crate::store::Location;
use crate::{
    domain::{
        catalog,
        ids::{GardenId, PlantId},
        plant::Plant,
        user::Registration,
    },
    store::{self, Db, Opener, Store, abandoned},
};

pub type Clock = fn() -> DateTime<Utc>;

/// Who may get an account, and how.
#[derive(Debug, Clone, Copy)]
pub struct Policy {
    pub registration: Registration,
    /// Whether passwords are accepted.
    pub local_auth: bool,
}

/// Its methods block on the database. Async code reaches them through [`Handle::call`].
pub struct Service {
    store: Store,
    /// The built-in plants, which change only when a server starts.
    catalog: HashMap<PlantId, Plant>,
    hub: events::Hub,
    assistant: OnceLock<Box<dyn Fn(runs::Cue) + Send + Sync>>,
    /// Tells this server's notices from its peers'.
    instance: u64,
    clock: Clock,
    pub policy: Policy,
}

impl Service {
    /// To the microsecond, which is what both databases keep.
    fn now(&self) -> DateTime<Utc> {
        (self.clock)().trunc_subsecs(6)
    }

    /// A transaction whose news goes out once it has committed, and only then.
    fn write<T>(&self, work: impl FnOnce(&mut Db, &mut events::News) -> Result<T>) -> Result<T> {
        let mut news = events::News::default();
        let value = self.store.write(|db| {
            let value = work(db, &mut news)?;
            self.tell_peers(db, &news).map(|()| value)
        })?;
        news.signals.into_iter().for_each(|(garden, signal)| self.hub.publish(garden, signal));
        news.cues.into_iter().for_each(|cue| self.cue(cue));
        Ok(value)
    }

    fn cue(&self, cue: runs::Cue) {
        if let Some(assistant) = self.assistant.get() {
            assistant(cue);
        }
    }

    /// For the end of a clean stop.
    pub fn checkpoint(&self) -> Result<()> {
        Ok(self.store.checkpoint()?)
    }

    pub fn shed_cache(&self) -> Result<()> {
        Ok(self.store.shed_cache()?)
    }

    /// Whether the database answers, and would keep a write.
    pub fn ping(&self) -> Result<()> {
        self.store.check_file()?;
        self.store.read(|db| Ok(store::users::has_admin(db).map(drop)?))
    }
}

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
                peers::listen(&service, url)?;
            }
            Ok(Self(service))
        };
        tokio::task::spawn_blocking(open).await.map_err(Error::internal)?
    }

    /// For a command that may run beside a server. It refuses a database that would need migrating.
    pub async fn open_current(location: Location, policy: Policy, clock: Clock) -> Result<Self> {
        let check = move || store::migrations::check_current(&location).map(|()| location);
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
                service.store.note(error);
            }
            result
        };
        tokio::task::spawn_blocking(run).await.map_err(Error::internal)?
    }

    /// Names this server's one assistant. It is called on a blocking thread, and must not wait.
    pub fn on_cue(&self, assistant: impl Fn(runs::Cue) + Send + Sync + 'static) {
        self.0.assistant.get_or_init(|| Box::new(assistant));
    }

    /// Signals carry no data, so this needs no permission: reading what changed does.
    pub fn subscribe(&self, garden: GardenId) -> tokio::sync::broadcast::Receiver<events::Signal> {
        self.0.hub.subscribe(garden)
    }
}
