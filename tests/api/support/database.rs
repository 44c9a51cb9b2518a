//! A database for one test.

use std::sync::atomic::{AtomicU32, Ordering};

use diesel::{Connection, PgConnection, SqliteConnection, connection::SimpleConnection};
use tempfile::TempDir;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

pub struct Database {
    pub engine: Engine,
    pub location: String,
    _folder: TempDir,
}

impl Database {
    pub fn new(engine: Engine) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let folder = tempfile::tempdir().unwrap();
        let location = match engine {
            Engine::Sqlite => folder.path().join("pansy.db").display().to_string(),
            Engine::Postgres => {
                let server = std::env::var("PANSY_TEST_POSTGRES")
                    .expect("run this with `scripts/with-postgres cargo test`, or with `make test`");
                let name = format!("pansy_{}_{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
                let mut admin = PgConnection::establish(&server).unwrap();
                admin.batch_execute(&format!("CREATE DATABASE {name}")).unwrap();
                let mut url = url::Url::parse(&server).unwrap();
                url.set_path(&name);
                url.into()
            }
        };
        Self { engine, location, _folder: folder }
    }

    /// For states that the API can't reach, such as damage.
    pub fn execute(&self, sql: &str) {
        match self.engine {
            Engine::Postgres => PgConnection::establish(&self.location).unwrap().batch_execute(sql),
            Engine::Sqlite => SqliteConnection::establish(&self.location)
                .unwrap()
                .batch_execute(&format!("PRAGMA busy_timeout = 10000; {sql}")),
        }
        .unwrap();
    }

    /// Adds copies of the first object, "Plot 1" and so on, far faster than the API could.
    pub fn copy_objects(&self, count: u32) {
        let columns = "garden_id, kind, shape, x_cm, y_cm, width_cm, height_cm, rotation_deg, elevation_cm, z_index, notes, locked, dismissed_checks";
        self.execute(&format!(
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
             INSERT INTO objects (name, {columns}) SELECT 'Plot ' || n, {columns} FROM numbers, objects WHERE id = 1"
        ));
    }
}
