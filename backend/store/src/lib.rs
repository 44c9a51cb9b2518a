//! The schema and the queries, the same on SQLite and PostgreSQL. No rules live here.

/// Expands one query for both databases.
macro_rules! each {
    ($db:expr, |$connection:ident| $body:expr) => {
        match &mut *$db {
            $crate::Db::Postgres($connection) => $body,
            $crate::Db::Sqlite($connection) => $body,
        }
    };
}

/// Lets the ledger write a table of rows that belong to a garden, given its `Row` and `row()`.
macro_rules! garden_part {
    ($type:ty, $id:ident, $kind:ident, $table:ident $(, $own_method:item)?) => {
        impl Entity for $type {
            const KIND: EntityKind = EntityKind::$kind;

            $($own_method)?

            fn key(&self) -> i64 {
                self.id.0
            }

            fn garden_id(&self) -> GardenId {
                self.garden_id
            }

            fn load(db: &mut Db, key: i64) -> Result<Option<Self>> {
                let found = each!(db, |c| $table::table.find(key).select(Row::as_select()).first(c));
                found.optional()?.map(Self::try_from).transpose()
            }

            fn update_row(&self, db: &mut Db, _: Recorded) -> Result<()> {
                let row = row(self)?;
                each!(db, |c| diesel::update($table::table.find(self.id.0)).set(row).execute(c))?;
                Ok(())
            }
        }

        impl Part for $type {
            fn insert_row(&mut self, db: &mut Db, _: Recorded) -> Result<()> {
                let (insert, row) = (diesel::insert_into($table::table), row(self)?);
                self.id = $id(each!(db, |c| match self.id.0 {
                    0 => insert.values(row).returning($table::id).get_result(c),
                    id => insert.values(($table::id.eq(id), row)).returning($table::id).get_result(c),
                })?);
                Ok(())
            }

            fn delete_row(&self, db: &mut Db, _: Recorded) -> Result<()> {
                each!(db, |c| diesel::delete($table::table.find(self.id.0)).execute(c))?;
                Ok(())
            }
        }
    };
}

/// Lets the ledger read and delete many rows of such a table at once.
macro_rules! in_bulk {
    ($type:ty, $table:ident) => {
        impl $crate::history::ledger::Bulk for $type {
            fn load_many(db: &mut Db, keys: &[i64]) -> Result<Vec<Self>> {
                let query = $table::table.filter($table::id.eq_any(keys)).order($table::id);
                read(each!(db, |c| query.select(Row::as_select()).load(c))?)
            }

            fn delete_rows(db: &mut Db, keys: &[i64], _: Recorded) -> Result<()> {
                each!(db, |c| diesel::delete($table::table.filter($table::id.eq_any(keys))).execute(c))?;
                Ok(())
            }
        }
    };
}

/// One page of a boxed query, by a day and then an id.
macro_rules! newest_first {
    ($query:expr, $day:expr, $id:expr, $page:expr) => {{
        let (day, id) = $page.before;
        $query.filter($day.le(day).and($day.lt(day).or($id.lt(id)))).order(($day.desc(), $id.desc())).limit($page.rows)
    }};
}

pub mod accounts;
pub mod assistant;
pub mod database;
mod error;
pub mod files;
pub mod history;
pub mod plan;
pub mod plants;
pub mod records;
mod schema;
pub mod season;

use std::str::FromStr;

pub use database::connection::{Db, Location};
pub use database::pools::{Opener, Store};
pub use error::{Error, Result};

/// Rows in one insert, or ids in one list: both databases cap bind variables.
const CHUNK: usize = 1_000;

fn parse<T: FromStr<Err = String>>(text: &str) -> Result<T> {
    text.parse().map_err(Error::Unreadable)
}

/// A small count, as the databases hold it.
fn narrow<Wide, T: TryFrom<Wide, Error: ToString>>(number: Option<Wide>) -> Result<Option<T>> {
    number.map(T::try_from).transpose().map_err(|error| Error::Unreadable(error.to_string()))
}

/// Turns rows into domain values.
fn read<R, T: TryFrom<R, Error = Error>>(rows: Vec<R>) -> Result<Vec<T>> {
    rows.into_iter().map(T::try_from).collect()
}
