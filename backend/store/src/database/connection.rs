//! Where the database is, one connection to it, and that connection's transactions.

use std::{
    fs::{File, TryLockError},
    path::{Path, PathBuf},
    sync::Once,
};

use diesel::{
    Connection, PgConnection, QueryableByName, RunQueryDsl, SqliteConnection,
    connection::{AnsiTransactionManager, InstrumentationEvent, SimpleConnection, TransactionManager},
    sql_types::Text,
};

use super::{postgres_url, sqlite_file};
use crate::{Error, Result};
use metrics::METRICS;

/// Where the database is: the path of a file, or the URL of a server.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

/// One connection to either database. Every query takes one.
pub enum Db {
    Postgres(PgConnection),
    Sqlite(SqliteConnection),
}

/// While it is held, no other server or restore can claim the same SQLite file.
pub struct Claim {
    _lock: Option<File>,
}

impl Location {
    pub(crate) fn connect(&self) -> Result<Db> {
        match self {
            Self::Postgres(url) => connect_postgres(url).map(Db::Postgres),
            Self::Sqlite(path) => {
                sqlite_file::create_if_missing(path)?;
                // The timeout comes first, since switching to WAL takes a lock.
                let pragmas = "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;";
                connect_sqlite(path, pragmas)
            }
        }
    }

    /// The path of the SQLite file, if it is not there. Connecting would create it.
    pub fn missing_file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(path) if !path.exists() => Some(path),
            _ => None,
        }
    }

    /// Claims a SQLite file for this process. Two servers can't share one: each would take the other's unfinished
    /// turns for its own, and neither would hear of the other's writes. PostgreSQL needs no claim.
    pub fn claim(&self) -> Result<Claim> {
        let Self::Sqlite(path) = self else { return Ok(Claim { _lock: None }) };
        // The lock is a file of its own, since closing any handle on the database would drop SQLite's locks on it.
        let real_path = path.canonicalize().unwrap_or_else(|_| path.clone());
        let lock = beside(&real_path, "lock");
        let failed = |error| Error::Connect(format!("{}: {error}", lock.display()));
        let file = sqlite_file::private_file().create(true).append(true).open(&lock).map_err(failed)?;
        match file.try_lock() {
            Ok(()) => Ok(Claim { _lock: Some(file) }),
            Err(TryLockError::WouldBlock) => Err(Error::InUse(path.clone())),
            Err(TryLockError::Error(error)) => Err(failed(error)),
        }
    }
}

/// The path of a side file, named as SQLite names its own: `pansy.db-lock` for `pansy.db` and `lock`.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!("-{suffix}"));
    name.into()
}

pub(crate) fn connect_sqlite(path: &Path, pragmas: &str) -> Result<Db> {
    static CONFIGURED: Once = Once::new();
    CONFIGURED.call_once(turn_off_needless_sqlite_locks);
    let mut connection =
        SqliteConnection::establish(&path.to_string_lossy()).map_err(|error| Error::Connect(error.to_string()))?;
    connection.batch_execute(&format!("{pragmas} PRAGMA foreign_keys = ON;"))?;
    Ok(Db::Sqlite(connection))
}

/// By default SQLite takes a lock for each value that it reads, in case threads share a connection. To keep statistics,
/// it takes another for each allocation, and all connections wait for that one.
fn turn_off_needless_sqlite_locks() {
    use libsqlite3_sys::{SQLITE_CONFIG_MEMSTATUS, SQLITE_CONFIG_MULTITHREAD, sqlite3_config};
    // SAFETY: no connection is open yet, and diesel lets only one thread at a time use each.
    unsafe {
        sqlite3_config(SQLITE_CONFIG_MULTITHREAD);
        sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    }
}

pub(crate) fn connect_postgres(url: &str) -> Result<PgConnection> {
    let connected = PgConnection::establish(&postgres_url::with_defaults(url));
    connected.map_err(|error| Error::Connect(postgres_url::hide_password(&error.to_string(), url)))
}

/// The kinds of transaction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Every query sees the same state.
    Read,
    Write,
    /// A write that is then rolled back.
    Rehearse,
}

impl Db {
    /// From now on, each statement that is sent counts in the metrics.
    pub(crate) fn count_statements(&mut self) {
        let count = |event: InstrumentationEvent<'_>| {
            if let InstrumentationEvent::StartQuery { .. } = event {
                METRICS.database_statements.inc();
            }
        };
        each!(self, |c| c.set_instrumentation(count));
    }

    /// Commits if `work` succeeds and this is no rehearsal. Otherwise it rolls back.
    pub(crate) fn transaction<T, E: From<Error>>(
        &mut self,
        mode: Mode,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        self.begin(mode)?;
        self.finish_transaction(mode, work)
    }

    /// Like [`Self::transaction`], for one that has begun.
    pub(crate) fn finish_transaction<T, E: From<Error>>(
        &mut self,
        mode: Mode,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let result = work(self);
        if mode != Mode::Rehearse && result.is_ok() {
            self.commit()?;
        } else {
            self.roll_back();
        }
        result
    }

    pub(crate) fn begin(&mut self, mode: Mode) -> Result<()> {
        let begin = match (&*self, mode) {
            (Self::Postgres(_), Mode::Read) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            // This takes the write lock at once. A transaction that asked for it later would fail instead of waiting.
            (Self::Sqlite(_), Mode::Write | Mode::Rehearse) => "BEGIN IMMEDIATE",
            _ => "BEGIN",
        };
        Ok(each!(self, |c| AnsiTransactionManager::begin_transaction_sql(c, begin))?)
    }

    pub(crate) fn commit(&mut self) -> Result<()> {
        Ok(each!(self, |c| AnsiTransactionManager::commit_transaction(c))?)
    }

    pub(crate) fn roll_back(&mut self) {
        if let Err(error) = each!(self, |c| AnsiTransactionManager::rollback_transaction(c)) {
            tracing::warn!(%error, "a rollback failed; the connection is dropped");
        }
    }

    /// Runs statements that have no parameters and no answer.
    pub(crate) fn run(&mut self, sql: &str) -> Result<()> {
        Ok(each!(self, |c| c.batch_execute(sql))?)
    }

    /// Runs a query whose answer is one column called `text`. It is for questions about the database itself.
    pub(crate) fn texts(&mut self, sql: &str) -> Result<Vec<String>> {
        #[derive(QueryableByName)]
        struct Row {
            #[diesel(sql_type = Text)]
            text: String,
        }
        let rows = each!(self, |c| diesel::sql_query(sql).load::<Row>(c))?;
        Ok(rows.into_iter().map(|row| row.text).collect())
    }

    pub(crate) fn table_names(&mut self) -> Result<Vec<String>> {
        self.texts(match self {
            Self::Postgres(_) => "SELECT tablename::text AS text FROM pg_tables WHERE schemaname = current_schema()",
            Self::Sqlite(_) => {
                "SELECT name AS text FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
            }
        })
    }
}
