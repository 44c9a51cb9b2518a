//! The schema and the queries, the same on SQLite and PostgreSQL. No rules live here.

#[macro_use]
mod macros;

pub mod accounts;
pub mod assistant;
pub mod database;
mod error;
pub mod files;
pub mod history;
pub mod idempotency_keys;
pub mod jobs;
pub mod plan;
pub mod plants;
pub mod rate_counts;
pub mod records;
pub mod reminders;
mod schema;
pub mod season;

use std::str::FromStr;

pub use database::connection::{Db, Location};
pub use database::transactions::{OpenWrite, Opener, Store};
pub use error::{Error, Result};

/// The most rows in one insert, or ids in one list, since both databases limit a query's bind variables.
const CHUNK: usize = 1_000;

/// Reads an enum that is stored as text.
fn parse<T: FromStr<Err = String>>(text: &str) -> Result<T> {
    text.parse().map_err(Error::Unreadable)
}

/// Reads an integer column into a smaller or unsigned type, which the databases don't have.
fn narrow<Wide, T: TryFrom<Wide, Error: ToString>>(number: Option<Wide>) -> Result<Option<T>> {
    let Some(number) = number else { return Ok(None) };
    match T::try_from(number) {
        Ok(narrowed) => Ok(Some(narrowed)),
        Err(error) => Err(Error::Unreadable(error.to_string())),
    }
}

/// Turns rows into domain values.
fn read<R, T: TryFrom<R, Error = Error>>(rows: Vec<R>) -> Result<Vec<T>> {
    rows.into_iter().map(T::try_from).collect()
}

fn parse_optional<T: std::str::FromStr<Err = String>>(text: Option<String>) -> Result<Option<T>> {
    match text {
        Some(text) => Ok(Some(parse(&text)?)),
        None => Ok(None),
    }
}
