//! The connections that a server keeps open.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use diesel::r2d2::R2D2Connection;
use r2d2::{ManageConnection, NopErrorHandler, Pool, PooledConnection};

use super::{Db, Error, Location, Result, connection::Mode, migrations};

const POOL_SIZE: u32 = 8;
/// For a connection that others are using, as SQLite's one writer is during a large import.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// How long a call waits for a database that is down. The pool tries again twice as often.
const WAIT_WHILE_DOWN: Duration = Duration::from_secs(1);

/// Why the last attempt to connect failed, until one succeeds.
#[derive(Clone, Default)]
struct Outage(Arc<Mutex<Option<String>>>);

impl Outage {
    fn cause(&self) -> MutexGuard<'_, Option<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Manager {
    location: Location,
    writes: bool,
    outage: Outage,
}

impl ManageConnection for Manager {
    type Connection = Db;
    type Error = Error;

    fn connect(&self) -> Result<Db> {
        let connected = self.location.connect();
        *self.outage.cause() = connected.as_ref().err().map(|error| match error {
            Error::Connect(cause) => cause.clone(),
            other => other.to_string(),
        });
        let mut db = connected?;
        if self.writes {
            db.run(match db {
                // Up to 64 MB. With SQLite's usual 2 MB, a large import writes the same index pages over and over.
                Db::Sqlite(_) => "PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 67108864",
                // Or an instance that has hung, or lost its network, would keep a garden locked from the others.
                Db::Postgres(_) => "SET idle_in_transaction_session_timeout = '60s'; SET lock_timeout = '30s'",
            })?;
        }
        Ok(db)
    }

    fn is_valid(&self, db: &mut Db) -> Result<()> {
        match db {
            Db::Postgres(connection) => Ok(connection.ping()?),
            Db::Sqlite(_) => Ok(()),
        }
    }

    fn has_broken(&self, db: &mut Db) -> bool {
        std::thread::panicking() || each!(db, |c| c.is_broken())
    }
}

struct Connections {
    pool: Pool<Manager>,
    outage: Outage,
}

impl Connections {
    fn new(location: &Location, size: u32, writes: bool) -> Self {
        let outage = Outage::default();
        let pool = Pool::builder().max_size(size).min_idle(Some(1)).connection_timeout(WAIT_WHILE_DOWN);
        let manager = Manager { location: location.clone(), writes, outage: outage.clone() };
        Self { pool: pool.error_handler(Box::new(NopErrorHandler)).build_unchecked(manager), outage }
    }

    fn get(&self) -> Result<PooledConnection<Manager>> {
        let began = Instant::now();
        loop {
            if let Ok(db) = self.pool.get() {
                return Ok(db);
            }
            // With some connections left, the database is up, and has only refused one more.
            if let Some(cause) = self.outage.cause().clone().filter(|_| self.pool.state().connections == 0) {
                return Err(Error::Connect(cause));
            }
            if began.elapsed() > LONGEST_WAIT {
                return Err(Error::Connect("every connection is busy".to_owned()));
            }
        }
    }
}

/// Every call blocks, so none may be made on an async worker.
pub struct Store {
    readers: Connections,
    /// On SQLite a single connection, so that writers queue here and not on the file's lock.
    writers: Connections,
    shared: bool,
}

impl Store {
    /// Connects, and brings the schema up to date.
    pub fn open(location: &Location) -> Result<Self> {
        migrations::migrate(&mut location.connect()?, location)?;
        let shared = matches!(location, Location::Postgres(_));
        let writers = Connections::new(location, if shared { POOL_SIZE } else { 1 }, true);
        Ok(Self { readers: Connections::new(location, POOL_SIZE, false), writers, shared })
    }

    /// Whether other servers may be using the same database.
    pub fn is_shared(&self) -> bool {
        self.shared
    }

    /// Moves what is in SQLite's log into its main file, so that a copy of that file alone is whole.
    pub fn checkpoint(&self) -> Result<()> {
        if self.shared { Ok(()) } else { self.writers.get()?.run("PRAGMA wal_checkpoint(TRUNCATE)") }
    }

    /// Empties the large cache of SQLite's writer, unless it is at work.
    pub fn shed_cache(&self) -> Result<()> {
        let writer = if self.shared { None } else { self.writers.pool.try_get() };
        writer.map_or(Ok(()), |mut db| db.run("PRAGMA shrink_memory"))
    }

    /// Runs queries that all see the same state.
    pub fn read<T, E: From<Error>>(&self, work: impl FnOnce(&mut Db) -> Result<T, E>) -> Result<T, E> {
        self.readers.get()?.transaction(Mode::Read, work)
    }

    pub fn write<T, E: From<Error>>(&self, work: impl FnOnce(&mut Db) -> Result<T, E>) -> Result<T, E> {
        self.writers.get()?.transaction(Mode::Write, work)
    }

    /// Runs a write and then rolls it back.
    pub fn rehearse<T, E: From<Error>>(&self, work: impl FnOnce(&mut Db) -> Result<T, E>) -> Result<T, E> {
        self.writers.get()?.transaction(Mode::Rehearse, work)
    }
}
