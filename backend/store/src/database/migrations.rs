//! Bringing a schema up to date. Both databases have the same versions.

use std::path::Path;

use diesel::{
    RunQueryDsl,
    backend::Backend,
    migration::{Migration, MigrationSource},
    pg::Pg,
    sql_types::Text,
    sqlite::Sqlite,
};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::connection::beside;
use crate::{Db, Error, Location, Result};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");
pub(crate) const VERSIONS_TABLE: &str = "__diesel_schema_migrations";
/// Keeps instances that start together from migrating at once. It spells "pansy".
const MIGRATION_LOCK: i64 = 0x70_61_6e_73_79;

type Migrations<B> = Vec<Box<dyn Migration<B>>>;

fn failed(error: impl ToString) -> Error {
    Error::Migrate(error.to_string())
}

fn version<B: Backend>(migration: &dyn Migration<B>) -> String {
    migration.name().version().to_string()
}

/// Oldest first. It writes nothing.
pub(crate) fn applied(db: &mut Db) -> Result<Vec<String>> {
    if !db.table_names()?.iter().any(|name| name == VERSIONS_TABLE) {
        return Ok(Vec::new());
    }
    db.texts(&format!("SELECT CAST(version AS TEXT) AS text FROM {VERSIONS_TABLE} ORDER BY version"))
}

/// Those that are applied, and those that are not. A version that the source lacks is a newer Pansy's.
fn split<B: Backend>(source: &impl MigrationSource<B>, applied: &[String]) -> Result<(Migrations<B>, Migrations<B>)> {
    let mut all = source.migrations().map_err(failed)?;
    all.sort_by_key(|migration| version(migration.as_ref()));
    let mut known: Vec<_> = all.iter().map(|migration| version(migration.as_ref())).collect();
    match applied.iter().rfind(|found| !known.contains(found)) {
        Some(found) => Err(Error::Newer { found: found.clone(), known: known.pop().unwrap_or_default() }),
        None => Ok(all.into_iter().partition(|migration| applied.contains(&version(migration.as_ref())))),
    }
}

fn run<B: Backend>(connection: &mut impl MigrationHarness<B>, migrations: &Migrations<B>) -> Result<()> {
    // This makes the table of versions, where there is none.
    connection.applied_migrations().map_err(failed)?;
    migrations.iter().try_for_each(|migration| connection.run_migration(migration.as_ref()).map(drop)).map_err(failed)
}

pub(crate) fn migrate(db: &mut Db, location: &Location) -> Result<()> {
    match location {
        Location::Sqlite(path) => migrate_from(db, &SQLITE, Some(path)),
        Location::Postgres(_) => {
            db.run(&format!("SELECT pg_advisory_lock({MIGRATION_LOCK})"))?;
            let migrated = migrate_from(db, &SQLITE, None);
            migrated.and(db.run(&format!("SELECT pg_advisory_unlock({MIGRATION_LOCK})")))
        }
    }
}

/// For a command that runs beside a server, which may be an older one whose schema must stay as it is.
pub fn check_current(location: &Location) -> Result<()> {
    let pending = split::<Sqlite>(&SQLITE, &applied(&mut location.connect()?)?)?.1;
    if pending.is_empty() { Ok(()) } else { Err(Error::Outdated) }
}

/// For a file that is itself a copy, and so needs none.
pub(crate) fn migrate_scratch(db: &mut Db) -> Result<()> {
    migrate_from(db, &SQLITE, None)
}

/// Gives a new SQLite file the schema that another database has, which may be an older one.
pub(crate) fn replay(db: &mut Db, versions: &[String]) -> Result<()> {
    match db {
        Db::Sqlite(connection) => run(connection, &split::<Sqlite>(&SQLITE, versions)?.0),
        Db::Postgres(connection) => run(connection, &split::<Pg>(&POSTGRES, versions)?.0),
    }
}

fn migrate_from(db: &mut Db, for_sqlite: &impl MigrationSource<Sqlite>, to_copy: Option<&Path>) -> Result<()> {
    let applied = applied(db)?;
    let connection = match db {
        Db::Postgres(connection) => return run(connection, &split::<Pg>(&POSTGRES, &applied)?.1),
        Db::Sqlite(connection) => connection,
    };
    let (done, pending) = split(for_sqlite, &applied)?;
    if let Some((path, next)) = to_copy.zip(pending.first()).filter(|_| !done.is_empty()) {
        let copy = beside(path, &format!("before-{}", version(next.as_ref())));
        let not_copied =
            |error: &dyn std::fmt::Display| failed(format!("cannot first copy it to {}: {error}", copy.display()));
        // Under another name until it is whole. Only its owner can read it.
        let part = tempfile::Builder::new().prefix("pansy-copy-").tempfile_in(path.with_file_name("."));
        let part = part.map_err(|error| not_copied(&error))?;
        let vacuum = diesel::sql_query("VACUUM INTO ?").bind::<Text, _>(part.path().to_string_lossy().into_owned());
        vacuum.execute(connection).map_err(|error| not_copied(&error))?;
        part.as_file().sync_all().map_err(|error| not_copied(&error))?;
        part.persist(&copy).map_err(|error| not_copied(&error))?;
        tracing::info!("migrating the database; {} keeps it as it was", copy.display());
    }
    run(connection, &pending)
}

#[cfg(test)]
mod tests {
    use diesel_migrations::FileBasedMigrations;

    use super::*;

    #[test]
    fn a_file_is_copied_before_it_is_migrated_and_only_then() {
        let folder = tempfile::tempdir().unwrap();
        let (path, scripts) = (folder.path().join("pansy.db"), folder.path().join("migrations"));
        let start_with = |name: &str, sql: &str| {
            std::fs::create_dir_all(scripts.join(name)).unwrap();
            std::fs::write(scripts.join(name).join("up.sql"), sql).unwrap();
            let source = FileBasedMigrations::from_path(&scripts).unwrap();
            migrate_from(&mut Location::Sqlite(path.clone()).connect().unwrap(), &source, Some(&path))
        };
        let beds = |path: &Path| {
            Location::Sqlite(path.to_owned()).connect().unwrap().texts("SELECT name AS text FROM beds").unwrap()
        };

        start_with("0001_beds", "CREATE TABLE beds (name TEXT); INSERT INTO beds VALUES ('garlic');").unwrap();
        assert!(!beside(&path, "before-0001").exists());
        start_with("0002_shout", "UPDATE beds SET name = upper(name); SELECT nonsense;").unwrap_err();
        assert_eq!(beds(&path), ["garlic"]);
        start_with("0002_shout", "UPDATE beds SET name = upper(name);").unwrap();
        start_with("0002_shout", "").unwrap();
        assert_eq!([beds(&path), beds(&beside(&path, "before-0002"))], [["GARLIC"], ["garlic"]]);
    }

    #[test]
    fn both_databases_have_the_same_versions() {
        fn versions<B: Backend>(source: &impl MigrationSource<B>) -> Vec<String> {
            split(source, &[]).unwrap().1.iter().map(|migration| version(migration.as_ref())).collect()
        }
        assert_eq!(versions::<Sqlite>(&SQLITE), versions::<Pg>(&POSTGRES));
    }
}
