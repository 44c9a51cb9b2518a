//! Messages between the instances that share a PostgreSQL database, sent with its `NOTIFY` and `LISTEN`.
//! A SQLite database has only one instance, so nothing is sent there.

use diesel::{PgConnection, RunQueryDsl, connection::SimpleConnection, sql_types::Text};

use super::{connection::connect_postgres, statements::Prepared};
use crate::{Db, Result};

const CHANNEL: &str = "pansy";

/// Sends a notice to every instance when the transaction commits, and only then. It must be under 8,000 bytes.
pub fn send(db: &mut Db, notice: &str) -> Result<()> {
    if let Db::Postgres(connection) = db {
        let notify = diesel::sql_query("SELECT pg_notify($1, $2)").bind::<Text, _>(CHANNEL).bind::<Text, _>(notice);
        Prepared(notify).execute(connection)?;
    }
    Ok(())
}

/// Receives notices on a connection of its own. After an error it is of no more use, and a new one must be made.
pub struct Listener {
    connection: PgConnection,
}

impl Listener {
    pub fn connect(url: &str) -> Result<Self> {
        let mut connection = connect_postgres(url)?;
        connection.batch_execute(&format!("LISTEN {CHANNEL}"))?;
        Ok(Self { connection })
    }

    /// The notices that have arrived since the last call, in the order of their commits. It doesn't wait for any.
    pub fn take(&mut self) -> Result<Vec<String>> {
        self.connection.notifications_iter().map(|notice| Ok(notice?.payload)).collect()
    }
}
