//! Messages between the instances that share a PostgreSQL database.

use diesel::{PgConnection, RunQueryDsl, connection::SimpleConnection, sql_types::Text};

use super::connection::connect_postgres;
use crate::{Db, Result};

const CHANNEL: &str = "pansy";

/// It goes out when the transaction commits, and only then. It must be under 8,000 bytes.
pub fn send(db: &mut Db, notice: &str) -> Result<()> {
    if let Db::Postgres(c) = db {
        diesel::sql_query("SELECT pg_notify($1, $2)").bind::<Text, _>(CHANNEL).bind::<Text, _>(notice).execute(c)?;
    }
    Ok(())
}

/// A connection of its own. After an error it is of no more use.
pub struct Listener(PgConnection);

impl Listener {
    pub fn connect(url: &str) -> Result<Self> {
        let mut connection = connect_postgres(url)?;
        connection.batch_execute(&format!("LISTEN {CHANNEL}"))?;
        Ok(Self(connection))
    }

    /// What has arrived, in the order of its commits. It doesn't wait.
    pub fn take(&mut self) -> Result<Vec<String>> {
        self.0.notifications_iter().map(|notice| Ok(notice?.payload)).collect()
    }
}
