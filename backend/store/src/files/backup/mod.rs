//! A whole database to a SQLite file, and back. Since the copy has the same schema, the migrations
//! that keep old databases readable keep old backups readable too.

mod cells;
mod tables;

use std::path::Path;

use crate::{
    Db, Error, Location, Result,
    accounts::users,
    database::{
        connection::{Mode, connect_sqlite},
        migrations,
    },
};
use tables::Table;

/// Rows copied, of so many.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// A file that is thrown away if anything fails.
fn scratch(path: &Path) -> Result<Db> {
    connect_sqlite(path, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
}

/// One moment's state, without holding up a writer. The source is not migrated: an older server may be using it.
pub fn snapshot(source: &Location, file: &Path, progress: Progress) -> Result<()> {
    source.connect()?.transaction(Mode::Read, |from| {
        let (versions, mut to) = (migrations::applied(from)?, scratch(file)?);
        if versions.is_empty() {
            return Err(Error::NoSchema);
        }
        migrations::replay(&mut to, &versions)?;
        let tables = tables::of(&mut to)?;
        to.transaction(Mode::Write, |to| copy(&tables, from, to, progress))
    })
}

/// A snapshot that is sound, and has today's schema.
pub struct Snapshot {
    db: Db,
    tables: Vec<Table>,
}

impl Snapshot {
    /// It migrates the file.
    pub fn open(file: &Path) -> Result<Self> {
        let mut db = scratch(file)?;
        let checks = "SELECT integrity_check AS text FROM pragma_integrity_check WHERE integrity_check != 'ok' \
                      UNION ALL SELECT 'a row of ' || \"table\" || ' has lost its parent' FROM pragma_foreign_key_check";
        finds_no_fault(&mut db, checks)?;
        if migrations::applied(&mut db)?.is_empty() {
            return Err(Error::Unreadable("it has no tables".to_owned()));
        }
        migrations::migrate_scratch(&mut db)?;
        // From a new schema, so that no name in the file finds its way into a query.
        let mut blank = scratch(Path::new(":memory:"))?;
        migrations::migrate_scratch(&mut blank)?;
        let tables = tables::of(&mut blank)?;
        tables.iter().try_for_each(|table| finds_no_fault(&mut db, &table.faults()))?;
        // They are served without being read.
        let points = "SELECT 'a planting has bad points' AS text FROM plantings \
                      WHERE NOT (json_valid(points) AND points GLOB '[[]*]') LIMIT 1";
        finds_no_fault(&mut db, points)?;
        Ok(Self { db, tables })
    }

    /// All of it or nothing.
    pub fn restore(mut self, target: &Location, progress: Progress) -> Result<()> {
        let _claim = target.claim()?;
        let mut to = target.connect()?;
        migrations::migrate(&mut to, target)?;
        to.transaction(Mode::Write, |to| {
            users::lock(to)?;
            has_nothing_to_lose(to)?;
            // A server that has only started has put in the built-in plants, perhaps under other ids.
            self.tables.iter().rev().try_for_each(|table| table.clear(to))?;
            copy(&self.tables, &mut self.db, to, progress)
        })
    }
}

fn finds_no_fault(db: &mut Db, query: &str) -> Result<()> {
    db.texts(query)?.pop().map_or(Ok(()), |fault| Err(Error::Unreadable(fault)))
}

/// It writes nothing, and creates no file.
pub fn check_empty(target: &Location) -> Result<()> {
    if target.missing_file().is_some() { Ok(()) } else { has_nothing_to_lose(&mut target.connect()?) }
}

pub fn has_accounts(location: &Location) -> Result<bool> {
    let mut db = location.connect()?;
    Ok(!migrations::applied(&mut db)?.is_empty() && any_account(&mut db)?)
}

fn any_account(db: &mut Db) -> Result<bool> {
    Ok(!db.texts("SELECT display_name AS text FROM users LIMIT 1")?.is_empty())
}

/// Whatever users store hangs from an account.
fn has_nothing_to_lose(db: &mut Db) -> Result<()> {
    if migrations::applied(db)?.is_empty() {
        let foreign = db.table_names()?.iter().any(|name| name != migrations::VERSIONS_TABLE);
        return if foreign { Err(Error::NotEmpty("it has tables that are not Pansy's")) } else { Ok(()) };
    }
    if any_account(db)? { Err(Error::NotEmpty("it has accounts")) } else { Ok(()) }
}

fn copy(tables: &[Table], from: &mut Db, to: &mut Db, progress: Progress) -> Result<()> {
    let (total, mut done) = (tables.iter().map(|table| table.count(from)).sum::<Result<u64>>()?, 0);
    let mut copied = |rows: usize| {
        done += rows as u64;
        progress(done, total);
    };
    tables.iter().try_for_each(|table| table.copy(from, to, &mut copied))
}
