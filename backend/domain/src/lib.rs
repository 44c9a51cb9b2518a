//! Types and pure rules. Nothing here reads a clock, a file or a database.

#[macro_use]
mod macros;

pub mod accounts;
pub mod assistant;
pub mod files;
pub mod findings;
pub mod history;
pub mod ids;
pub mod invalid;
pub mod limits;
pub mod page;
pub mod plan;
pub mod plants;
pub mod records;
pub mod season;
pub mod text;
pub mod units;
pub mod wording;

#[cfg(test)]
mod fixtures;

use serde::{Deserialize, Deserializer};

/// The body of a PATCH.
pub trait Patchable: serde::de::DeserializeOwned {
    /// In snake case.
    const FIELDS: &[&str];
}

/// Reads a field that is there as `Some`, so that in a patch `null` differs from absent.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}
