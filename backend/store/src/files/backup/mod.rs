//! Copies a whole database to a SQLite file, and back. Since the copy has the same schema, the migrations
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

/// It is told how many rows are copied, and how many there are in all.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// Opens a file that is thrown away if anything fails, so it needs no journal and no syncing.
fn scratch(path: &Path) -> Result<Db> {
    connect_sqlite(path, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
}

/// Copies the database as it is at one moment, without holding up a writer. The source is not migrated, since an older
/// server may be using it.
pub fn snapshot(source: &Location, file: &Path, progress: Progress) -> Result<()> {
    source.connect()?.transaction(Mode::Read, |from| {
        let versions = migrations::applied(from)?;
        let mut to = scratch(file)?;
        if versions.is_empty() {
            return Err(Error::NoSchema);
        }
        migrations::replay(&mut to, &versions)?;
        let tables = tables::parents_first(&mut to)?;
        to.transaction(Mode::Write, |to| copy(&tables, from, to, progress))
    })
}

/// A snapshot that is sound, and has today's schema.
pub struct Snapshot {
    db: Db,
    tables: Vec<Table>,
}

impl Snapshot {
    /// Checks the file, and migrates it in place.
    pub fn open(file: &Path) -> Result<Self> {
        let mut db = scratch(file)?;
        let checks = "SELECT integrity_check AS text FROM pragma_integrity_check WHERE integrity_check != 'ok' \
                      UNION ALL SELECT 'a row of ' || \"table\" || ' has lost its parent' FROM pragma_foreign_key_check";
        check_no_fault(&mut db, checks)?;
        if migrations::applied(&mut db)?.is_empty() {
            return Err(Error::Unreadable("it has no tables".to_owned()));
        }
        migrations::migrate_scratch(&mut db)?;
        // The tables are read from a new database, so that no name in the file finds its way into a query.
        let mut blank = scratch(Path::new(":memory:"))?;
        migrations::migrate_scratch(&mut blank)?;
        let tables = tables::parents_first(&mut blank)?;
        for table in &tables {
            check_no_fault(&mut db, &table.type_check_query())?;
        }
        // Points are served without being parsed, so bad ones would otherwise reach a client.
        let points = "SELECT 'a planting has bad points' AS text FROM plantings \
                      WHERE NOT (json_valid(points) AND points GLOB '[[]*]') LIMIT 1";
        check_no_fault(&mut db, points)?;
        Ok(Self { db, tables })
    }

    /// Copies the snapshot into an empty database, all of it or nothing.
    pub fn restore(mut self, target: &Location, progress: Progress) -> Result<()> {
        let _claim = target.claim()?;
        let mut to = target.connect()?;
        migrations::migrate(&mut to, target)?;
        to.transaction(Mode::Write, |to| {
            users::lock(to)?;
            check_nothing_to_lose(to)?;
            // A server that has only started has put in the built-in plants, perhaps under other ids.
            for table in self.tables.iter().rev() {
                table.clear(to)?;
            }
            copy(&self.tables, &mut self.db, to, progress)
        })
    }
}

/// `query` gives a sentence for each fault that it finds.
fn check_no_fault(db: &mut Db, query: &str) -> Result<()> {
    match db.texts(query)?.pop() {
        Some(fault) => Err(Error::Unreadable(fault)),
        None => Ok(()),
    }
}

/// Fails if a restore would overwrite anything. It writes nothing, and creates no file.
pub fn check_empty(target: &Location) -> Result<()> {
    if target.missing_file().is_some() { Ok(()) } else { check_nothing_to_lose(&mut target.connect()?) }
}

pub fn has_accounts(location: &Location) -> Result<bool> {
    let mut db = location.connect()?;
    Ok(!migrations::applied(&mut db)?.is_empty() && any_account(&mut db)?)
}

fn any_account(db: &mut Db) -> Result<bool> {
    Ok(!db.texts("SELECT display_name AS text FROM users LIMIT 1")?.is_empty())
}

/// All that users store belongs to an account, so a database of ours with no accounts holds nothing.
fn check_nothing_to_lose(db: &mut Db) -> Result<()> {
    if migrations::applied(db)?.is_empty() {
        let foreign = db.table_names()?.iter().any(|name| name != migrations::VERSIONS_TABLE);
        return if foreign { Err(Error::NotEmpty("it has tables that are not Pansy's")) } else { Ok(()) };
    }
    if any_account(db)? { Err(Error::NotEmpty("it has accounts")) } else { Ok(()) }
}

fn copy(tables: &[Table], from: &mut Db, to: &mut Db, progress: Progress) -> Result<()> {
    let mut total = 0;
    for table in tables {
        total += table.count(from)?;
    }
    let mut done = 0;
    for table in tables {
        table.copy(from, to, &mut |rows| {
            done += rows as u64;
            progress(done, total);
        })?;
    }
    Ok(())
}
