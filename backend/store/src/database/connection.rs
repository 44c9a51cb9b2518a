//! Where the database is, one connection to it, and that connection's transactions.

use std::{
    fs::{File, TryLockError},
    path::{Path, PathBuf},
    sync::Once,
};

use diesel::{
    Connection, PgConnection, QueryableByName, RunQueryDsl, SqliteConnection,
    connection::{AnsiTransactionManager, SimpleConnection, TransactionManager},
    sql_types::Text,
};

use super::sqlite_file;
use crate::{Error, Result};

/// Unless the URL says otherwise. Without them, a host that has vanished holds a call for many minutes.
const POSTGRES_DEFAULTS: [(&str, &str); 4] =
    [("connect_timeout", "5"), ("tcp_user_timeout", "10000"), ("keepalives_idle", "10"), ("keepalives_interval", "2")];

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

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

    /// A SQLite file that is not there, which connecting would create.
    pub fn missing_file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(path) if !path.exists() => Some(path),
            _ => None,
        }
    }

    /// A server on SQLite takes every unfinished turn for its own, and hears only its own writes.
    pub fn claim(&self) -> Result<Claim> {
        let Self::Sqlite(path) = self else { return Ok(Claim { _lock: None }) };
        // Beside the database, since closing any handle on that file would drop SQLite's own locks.
        let lock = beside(&path.canonicalize().unwrap_or_else(|_| path.clone()), "lock");
        let failed = |error| Error::Connect(format!("{}: {error}", lock.display()));
        let file = sqlite_file::private_file().create(true).append(true).open(&lock).map_err(failed)?;
        match file.try_lock() {
            Ok(()) => Ok(Claim { _lock: Some(file) }),
            Err(TryLockError::WouldBlock) => Err(Error::InUse(path.clone())),
            Err(TryLockError::Error(error)) => Err(failed(error)),
        }
    }
}

/// `pansy.db-lock` for `pansy.db`, as SQLite names its own files.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!("-{suffix}"));
    name.into()
}

pub(crate) fn connect_sqlite(path: &Path, pragmas: &str) -> Result<Db> {
    static CONFIGURED: Once = Once::new();
    CONFIGURED.call_once(spare_sqlite_its_locks);
    let mut connection =
        SqliteConnection::establish(&path.to_string_lossy()).map_err(|error| Error::Connect(error.to_string()))?;
    connection.batch_execute(&format!("{pragmas} PRAGMA foreign_keys = ON;"))?;
    Ok(Db::Sqlite(connection))
}

/// It would take one for each value that it reads, and one that all connections share for each allocation.
fn spare_sqlite_its_locks() {
    use libsqlite3_sys::{SQLITE_CONFIG_MEMSTATUS, SQLITE_CONFIG_MULTITHREAD, sqlite3_config};
    // SAFETY: no connection is open yet, and diesel lets only one thread at a time use each.
    unsafe {
        sqlite3_config(SQLITE_CONFIG_MULTITHREAD);
        sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    }
}

pub(crate) fn connect_postgres(url: &str) -> Result<PgConnection> {
    let connected = PgConnection::establish(&with_defaults(url));
    connected.map_err(|error| Error::Connect(without_password(&error.to_string(), url)))
}

fn with_defaults(url: &str) -> String {
    let mut full = url.trim_end_matches(['?', '&']).to_owned();
    for (name, value) in POSTGRES_DEFAULTS.iter().filter(|(name, _)| !url.contains(&format!("{name}="))) {
        full.push_str(&format!("{}{name}={value}", if after_login(&full).contains('?') { '&' } else { '?' }));
    }
    full
}

/// As libpq reads it: the login ends at an `@` that comes before any `/`.
fn after_login(url: &str) -> &str {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    rest.find(['@', '/']).map_or(rest, |end| &rest[end..])
}

/// libpq quotes the part of a URL that it can't read. After an unescaped `@` or `/`, that is a piece of the password.
fn without_password(message: &str, url: &str) -> String {
    let login = url.split_once("://").and_then(|(_, rest)| rest.rsplit_once('@')?.0.split_once(':'));
    let parameter = url.split_once("password=").and_then(|(_, rest)| rest.split('&').next());
    let pieces = login
        .map(|(_, password)| password)
        .into_iter()
        .chain(parameter)
        .flat_map(|it| it.split(['@', '/', '?', '&', '=']));
    let hidden = pieces.filter(|piece| !piece.is_empty()).fold(message.to_owned(), |text, it| text.replace(it, "***"));
    hidden.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Every query sees the same state.
    Read,
    Write,
    /// A write that is then rolled back.
    Rehearse,
}

impl Db {
    pub(crate) fn transaction<T, E: From<Error>>(
        &mut self,
        mode: Mode,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let begin = match (&*self, mode) {
            (Self::Postgres(_), Mode::Read) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            // A SQLite transaction that starts as a read fails, and does not wait, when it comes to write.
            (Self::Sqlite(_), Mode::Write | Mode::Rehearse) => "BEGIN IMMEDIATE",
            _ => "BEGIN",
        };
        each!(self, |c| AnsiTransactionManager::begin_transaction_sql(c, begin)).map_err(Error::from)?;
        let result = work(self);
        if mode != Mode::Rehearse && result.is_ok() {
            each!(self, |c| AnsiTransactionManager::commit_transaction(c)).map_err(Error::from)?;
        } else if let Err(error) = each!(self, |c| AnsiTransactionManager::rollback_transaction(c)) {
            tracing::warn!(%error, "a rollback failed; the connection is dropped");
        }
        result
    }

    pub(crate) fn run(&mut self, sql: &str) -> Result<()> {
        Ok(each!(self, |c| c.batch_execute(sql))?)
    }

    /// For questions about the schema itself, whose answer is one column called `text`.
    pub(crate) fn texts(&mut self, sql: &str) -> Result<Vec<String>> {
        #[derive(QueryableByName)]
        struct Row {
            #[diesel(sql_type = Text)]
            text: String,
        }
        Ok(each!(self, |c| diesel::sql_query(sql).load::<Row>(c))?.into_iter().map(|row| row.text).collect())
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_question_mark_in_the_password_starts_no_query() {
        assert!(super::with_defaults("postgres://me:what?@db/pansy").contains("/pansy?connect_timeout=5&"));
        assert!(super::with_defaults("postgres:///pansy?user=me@db").contains("me@db&connect_timeout=5&"));
    }
}
