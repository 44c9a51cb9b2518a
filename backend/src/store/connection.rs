//! Pools, transactions and migrations.

use std::{path::PathBuf, time::Duration};

use diesel::{
    Connection, PgConnection, SqliteConnection,
    connection::{AnsiTransactionManager, SimpleConnection, TransactionManager},
    r2d2::R2D2Connection,
};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};
use r2d2::{ManageConnection, Pool};

use super::{Error, Result};

const SQLITE_MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES_MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations/postgres");
/// Keeps instances that start together from migrating at once. It spells "pansy".
const MIGRATION_LOCK: i64 = 0x70_61_6e_73_79;
const POOL_SIZE: u32 = 8;

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

pub enum Db {
    Postgres(PgConnection),
    Sqlite(SqliteConnection),
}

impl ManageConnection for Location {
    type Connection = Db;
    type Error = Error;

    fn connect(&self) -> Result<Db> {
        let refused = |error: diesel::ConnectionError| Error::Connect(error.to_string());
        match self {
            Self::Postgres(url) => PgConnection::establish(url).map(Db::Postgres).map_err(refused),
            Self::Sqlite(path) => {
                let mut connection = SqliteConnection::establish(&path.to_string_lossy()).map_err(refused)?;
                // The timeout comes first, since switching to WAL takes a lock.
                connection.batch_execute(
                    "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL;",
                )?;
                Ok(Db::Sqlite(connection))
            }
        }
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

#[derive(Debug)]
struct Writer;

impl r2d2::CustomizeConnection<Db, Error> for Writer {
    /// Up to 64 MB. With SQLite's usual 2 MB, a large import writes the same index pages over and over.
    fn on_acquire(&self, db: &mut Db) -> Result<()> {
        match db {
            Db::Sqlite(connection) => Ok(connection.batch_execute("PRAGMA cache_size = -65536")?),
            Db::Postgres(_) => Ok(()),
        }
    }
}

/// Every call blocks, so none may be made on an async worker.
pub struct Store {
    readers: Pool<Location>,
    /// On SQLite a single connection, so that writers queue here and not on the file's lock.
    writers: Pool<Location>,
    shared: bool,
}

impl Store {
    /// Connects, and brings the schema up to date.
    pub fn open(location: &Location) -> Result<Self> {
        let migrated = match &mut location.connect()? {
            Db::Sqlite(connection) => connection.run_pending_migrations(SQLITE_MIGRATIONS).map(drop),
            Db::Postgres(connection) => {
                // Released when this connection closes.
                connection.batch_execute(&format!("SELECT pg_advisory_lock({MIGRATION_LOCK})"))?;
                connection.run_pending_migrations(POSTGRES_MIGRATIONS).map(drop)
            }
        };
        migrated.map_err(|error| Error::Migrate(error.to_string()))?;

        let pool = |size| Pool::builder().max_size(size).min_idle(Some(1)).connection_timeout(Duration::from_secs(10));
        let shared = matches!(location, Location::Postgres(_));
        let readers = pool(POOL_SIZE).build_unchecked(location.clone());
        let writers = pool(if shared { POOL_SIZE } else { 1 }).connection_customizer(Box::new(Writer));
        Ok(Self { readers, writers: writers.build_unchecked(location.clone()), shared })
    }

    /// Whether other servers may be using the same database.
    pub fn is_shared(&self) -> bool {
        self.shared
    }

    /// Runs queries that all see the same state.
    pub fn read<T, E: From<Error>>(&self, work: impl FnOnce(&mut Db) -> Result<T, E>) -> Result<T, E> {
        let begin = if self.shared { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" } else { "BEGIN" };
        transaction(&self.readers, begin, true, work)
    }

    pub fn write<T, E: From<Error>>(&self, work: impl FnOnce(&mut Db) -> Result<T, E>) -> Result<T, E> {
        transaction(&self.writers, self.begin_write(), true, work)
    }

    /// Runs a write and then rolls it back.
    pub fn rehearse<T, E: From<Error>>(&self, work: impl FnOnce(&mut Db) -> Result<T, E>) -> Result<T, E> {
        transaction(&self.writers, self.begin_write(), false, work)
    }

    /// A SQLite transaction that starts as a read fails, and does not wait, when it comes to write.
    fn begin_write(&self) -> &'static str {
        if self.shared { "BEGIN" } else { "BEGIN IMMEDIATE" }
    }
}

fn transaction<T, E: From<Error>>(
    pool: &Pool<Location>,
    begin: &str,
    keep: bool,
    work: impl FnOnce(&mut Db) -> Result<T, E>,
) -> Result<T, E> {
    let mut db = pool.get().map_err(|error| Error::Connect(error.to_string()))?;
    each!(db, |c| AnsiTransactionManager::begin_transaction_sql(c, begin)).map_err(Error::from)?;
    let result = work(&mut db);
    if keep && result.is_ok() {
        each!(db, |c| AnsiTransactionManager::commit_transaction(c)).map_err(Error::from)?;
    } else if let Err(error) = each!(db, |c| AnsiTransactionManager::rollback_transaction(c)) {
        tracing::warn!(%error, "a rollback failed; the connection is dropped");
    }
    result
}
