//! A pool of open connections, which waits for a busy database and replaces connections that are lost.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use diesel::r2d2::R2D2Connection;
use r2d2::{ManageConnection, NopErrorHandler, Pool, PooledConnection};

use super::{abandoned, connection::Mode, sqlite_file::Watch};
use crate::{Db, Error, Location, Result};

pub(super) const POOL_SIZE: u32 = 8;
/// How long a call waits for a busy connection. A large import can hold SQLite's one writer for many seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// How long a call waits for a database that is down. The pool tries to connect twice in this time.
const WAIT_WHILE_DOWN: Duration = Duration::from_secs(1);
/// An idle connection costs a process on a PostgreSQL server, so it is closed. The pool checks every 30 seconds.
const LONGEST_IDLE: Duration = Duration::from_secs(20);

/// A cache of up to 64 MB: with SQLite's usual 2 MB, a large import writes the same index pages over and over.
/// The log is cut back to the same size afterwards.
const SQLITE_WRITER_SETTINGS: &str = "PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 67108864";
/// Without these, an instance that has hung or lost its network would keep a garden locked from the others.
const POSTGRES_WRITER_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '60s'; SET lock_timeout = '30s'";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Reading,
    Writing,
}

/// Why the last attempt to connect failed, until one succeeds. The pool connects on threads of its own, so this is how
/// a waiting caller learns the reason.
#[derive(Clone, Default)]
struct Outage {
    cause: Arc<Mutex<Option<String>>>,
}

impl Outage {
    fn cause(&self) -> MutexGuard<'_, Option<String>> {
        self.cause.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A connection as a pool keeps it.
pub(super) struct Pooled {
    pub db: Db,
    /// The server has closed it, so the pool is to drop it.
    is_lost: bool,
}

/// Opens connections for a pool.
pub(super) struct Manager {
    location: Location,
    watch: Option<Arc<Watch>>,
    purpose: Purpose,
    outage: Outage,
}

impl Manager {
    fn open(&self) -> Result<Db> {
        // If the SQLite file has gone, a new connection would open whatever has taken its place, or create a new one.
        if let Some(watch) = &self.watch {
            watch.check()?;
        }
        self.location.connect()
    }
}

impl ManageConnection for Manager {
    type Connection = Pooled;
    type Error = Error;

    fn connect(&self) -> Result<Pooled> {
        let opened = self.open();
        *self.outage.cause() = match &opened {
            Ok(_) => None,
            Err(Error::Connect(cause)) => Some(cause.clone()),
            Err(other) => Some(other.to_string()),
        };
        let mut db = opened?;
        if self.purpose == Purpose::Writing {
            db.run(match db {
                Db::Sqlite(_) => SQLITE_WRITER_SETTINGS,
                Db::Postgres(_) => POSTGRES_WRITER_SETTINGS,
            })?;
        }
        db.count_statements();
        Ok(Pooled { db, is_lost: false })
    }

    /// The pool never asks this, since that would cost each call a round trip. [`Connections::start`] finds out instead.
    fn is_valid(&self, _: &mut Pooled) -> Result<()> {
        Ok(())
    }

    fn has_broken(&self, pooled: &mut Pooled) -> bool {
        // A panic may have left a transaction open.
        pooled.is_lost || std::thread::panicking() || each!(&mut pooled.db, |c| c.is_broken())
    }
}

pub(super) struct Connections {
    pub pool: Pool<Manager>,
    outage: Outage,
}

impl Connections {
    pub(super) fn new(location: &Location, watch: Option<Arc<Watch>>, size: u32, purpose: Purpose) -> Self {
        let mut builder = Pool::builder()
            .max_size(size)
            .min_idle(Some(1))
            .test_on_check_out(false)
            .connection_timeout(WAIT_WHILE_DOWN)
            .error_handler(Box::new(NopErrorHandler));
        if size > 1 {
            builder = builder.idle_timeout(Some(LONGEST_IDLE));
        }
        let outage = Outage::default();
        let manager = Manager { location: location.clone(), watch, purpose, outage: outage.clone() };
        Self { pool: builder.build_unchecked(manager), outage }
    }

    /// Takes a connection, and runs a first statement on it. PostgreSQL may have closed a connection while it was idle,
    /// as when it restarts. Then the statement is tried on another, so it must do no harm if it runs twice.
    pub(super) fn start<T>(
        &self,
        first_statement: impl Fn(&mut Db) -> Result<T>,
    ) -> Result<(PooledConnection<Manager>, T)> {
        let mut lost_count = 0;
        loop {
            let mut pooled = self.get()?;
            let error = match first_statement(&mut pooled.db) {
                Ok(value) => return Ok((pooled, value)),
                Err(error) => error,
            };
            if let Db::Postgres(connection) = &mut pooled.db {
                pooled.is_lost = connection.ping().is_err();
            }
            if !pooled.is_lost || lost_count == POOL_SIZE {
                return Err(error);
            }
            lost_count += 1;
        }
    }

    /// Runs a transaction that stores nothing. If its client left while it waited for a connection, it doesn't run.
    pub(super) fn unless_abandoned<T, E: From<Error>>(
        &self,
        mode: Mode,
        work: impl FnOnce(&mut Db) -> Result<T, E>,
    ) -> Result<T, E> {
        let (mut pooled, ()) = self.start(|db| db.begin(mode))?;
        pooled.db.finish_transaction(mode, |db| {
            abandoned::check()?;
            work(db)
        })
    }

    /// Waits long for a database that is busy, and only briefly for one that is down.
    pub(super) fn get(&self) -> Result<PooledConnection<Manager>> {
        let began = Instant::now();
        loop {
            if let Ok(pooled) = self.pool.get() {
                return Ok(pooled);
            }
            // If some connections are still open, the database is up, and has only refused one more.
            let cause = self.outage.cause().clone();
            if let Some(cause) = cause
                && self.pool.state().connections == 0
            {
                return Err(Error::Connect(cause));
            }
            if began.elapsed() > LONGEST_WAIT {
                return Err(Error::Connect("every connection is busy".to_owned()));
            }
        }
    }
}
