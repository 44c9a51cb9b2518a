//! The connections that a server keeps open.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use diesel::r2d2::R2D2Connection;
use r2d2::{ManageConnection, NopErrorHandler, Pool, PooledConnection};

use super::{
    abandoned,
    connection::Mode,
    migrations,
    sqlite_file::{self, Watch},
};
use crate::{Db, Error, Location, Result};

const POOL_SIZE: u32 = 8;
/// For a connection that others are using, as SQLite's one writer is during a large import.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// How long a call waits for a database that is down. The pool tries again twice as often.
const WAIT_WHILE_DOWN: Duration = Duration::from_secs(1);
/// Each idle connection is a process on a PostgreSQL server. The pool looks for them every 30 seconds.
const LONGEST_IDLE: Duration = Duration::from_secs(20);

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
    watch: Option<Arc<Watch>>,
    writes: bool,
    outage: Outage,
}

impl ManageConnection for Manager {
    type Connection = Db;
    type Error = Error;

    fn connect(&self) -> Result<Db> {
        // A new connection would open whatever file has taken the database's place, or create one.
        let is_there = self.watch.as_deref().map_or(Ok(()), Watch::check);
        let connected = is_there.and_then(|()| self.location.connect());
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
    fn new(location: &Location, watch: Option<Arc<Watch>>, size: u32, writes: bool) -> Self {
        let outage = Outage::default();
        let mut pool = Pool::builder().max_size(size).min_idle(Some(1)).connection_timeout(WAIT_WHILE_DOWN);
        if size > 1 {
            pool = pool.idle_timeout(Some(LONGEST_IDLE));
        }
        let manager = Manager { location: location.clone(), watch, writes, outage: outage.clone() };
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
    /// A server's, on SQLite.
    watch: Option<Arc<Watch>>,
}

/// Who opens a database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opener {
    Server,
    /// A command that may run beside a server.
    Command,
}

impl Store {
    /// Connects, and brings the schema up to date. A server first checks that a SQLite file is sound.
    pub fn open(location: &Location, opener: Opener) -> Result<Self> {
        let own_file = match location {
            Location::Sqlite(path) if opener == Opener::Server => Some(path),
            _ => None,
        };
        if let Some(path) = own_file {
            sqlite_file::make_private(path);
            sqlite_file::check_sound(path)?;
        }
        let mut db = location.connect()?;
        migrations::migrate(&mut db, location)?;
        let watch = match own_file {
            Some(path) => Some(Arc::new(Watch::start(path, db)?)),
            None => None,
        };
        let shared = matches!(location, Location::Postgres(_));
        let writers = Connections::new(location, watch.clone(), if shared { POOL_SIZE } else { 1 }, true);
        Ok(Self { readers: Connections::new(location, watch.clone(), POOL_SIZE, false), writers, shared, watch })
    }

    /// Fails if what is written now would be lost.
    pub fn check_file(&self) -> Result<()> {
        self.watch.as_deref().map_or(Ok(()), Watch::check)
    }

    /// For an error that a query gave.
    pub fn note(&self, error: &Error) {
        if let Some(watch) = self.watch.as_deref().filter(|_| error.is_damage()) {
            watch.note_damage();
        }
    }

    /// Whether other servers may be using the same database.
    pub fn is_shared(&self) -> bool {
        self.shared
    }

    /// Moves what is in SQLite's log into its main file, so that a copy of that file alone is whole.
    pub fn checkpoint(&self) -> Result<()> {
        self.check_file()?;
        if self.shared { Ok(()) } else { self.writers.get()?.run("PRAGMA wal_checkpoint(TRUNCATE)") }
    }

    /// Empties the large cache of SQLite's writer, unless it is at work.
    pub fn shed_cache(&self) -> Result<()> {
        let writer = if self.shared { None } else { self.writers.pool.try_get() };
        writer.map_or(Ok(()), |mut db| db.run("PRAGMA shrink_memory"))
    }

    /// Runs queries that all see the same state, unless their caller has left while they waited.
    pub fn read<T, E: From<Error>>(&self, work: impl FnOnce(&mut Db) -> Result<T, E>) -> Result<T, E> {
        let mut db = self.readers.get()?;
        abandoned::check()?;
        db.transaction(Mode::Read, work)
    }

    pub fn write<T, E: From<Error>>(&self, work: impl FnOnce(&mut Db) -> Result<T, E>) -> Result<T, E> {
        let mut db = self.writers.get()?;
        let Some(watch) = &self.watch else { return db.transaction(Mode::Write, work) };
        watch.check()?;
        let mut mark = None;
        let value = db.transaction(Mode::Write, |db| {
            mark = watch.mark(db)?;
            work(db)
        })?;
        watch.committed(mark)?;
        Ok(value)
    }

    /// Runs a write and then rolls it back, unless its caller has left while it waited.
    pub fn rehearse<T, E: From<Error>>(&self, work: impl FnOnce(&mut Db) -> Result<T, E>) -> Result<T, E> {
        let mut db = self.writers.get()?;
        abandoned::check()?;
        db.transaction(Mode::Rehearse, work)
    }
}
