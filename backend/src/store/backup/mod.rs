//! A whole database to a SQLite file, and back. Since the copy has the same schema, the migrations
//! that keep old databases readable keep old backups readable too.

mod cells;
mod tables;

use std::path::Path;

use tables::Table;

use super::{
    Db, Error, Location, Result,
    connection::{Mode, connect_sqlite},
    migrations, users,
};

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
pub struct Snapshot(Db);

impl Snapshot {
    /// It migrates the file.
    pub fn open(file: &Path) -> Result<Self> {
        let mut db = scratch(file)?;
        let checks = "SELECT integrity_check AS text FROM pragma_integrity_check WHERE integrity_check != 'ok' \
                      UNION ALL SELECT 'a row of ' || \"table\" || ' has lost its parent' FROM pragma_foreign_key_check";
        if let Some(fault) = db.texts(checks)?.pop() {
            return Err(Error::Unreadable(fault));
        }
        if migrations::applied(&mut db)?.is_empty() {
            return Err(Error::Unreadable("it has no tables".to_owned()));
        }
        migrations::migrate_scratch(&mut db)?;
        Ok(Self(db))
    }

    /// All of it or nothing.
    pub fn restore(mut self, target: &Location, progress: Progress) -> Result<()> {
        // From a new schema, so that no name in the file finds its way into a query.
        let mut blank = scratch(Path::new(":memory:"))?;
        migrations::migrate_scratch(&mut blank)?;
        let (tables, _claim) = (tables::of(&mut blank)?, target.claim()?);
        let mut to = target.connect()?;
        migrations::migrate(&mut to, target)?;
        to.transaction(Mode::Write, |to| {
            users::lock(to)?;
            has_nothing_to_lose(to)?;
            // A server that has only started has put in the built-in plants, perhaps under other ids.
            tables.iter().rev().try_for_each(|table| table.clear(to))?;
            copy(&tables, &mut self.0, to, progress)
        })
    }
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
