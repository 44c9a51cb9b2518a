//! Pansy's types and gardening rules. Nothing here reads a clock, a file or a database.
//!
//! Each area of the product has a module: `plants`, `plan`, `records`, `season`, `planner`, `weather`, `history`,
//! `assistant`, `accounts`, `reminders` and `files`. `places` and `climate` are what the season is worked out from. The
//! other modules are what all areas share, such as ids, limits, units and validation.

#[macro_use]
mod macros;

pub mod accounts;
pub mod assistant;
pub mod climate;
pub mod files;
pub mod findings;
pub mod history;
pub mod ids;
pub mod invalid;
pub mod jobs;
pub mod limits;
pub mod page;
pub mod places;
pub mod plan;
pub mod planner;
pub mod plants;
pub mod records;
pub mod reminders;
pub mod season;
pub mod text;
pub mod units;
pub mod weather;
pub mod wording;

#[cfg(test)]
mod fixtures;
#[cfg(test)]
mod shared_cases;

use serde::{Deserialize, Deserializer};

/// The body of a PATCH request, as `patch!` defines it.
pub trait Patchable: serde::de::DeserializeOwned {
    /// The names of its fields, in snake case.
    const FIELDS: &[&str];
}

/// Reads any field that was sent as `Some`, even a `null`, so that a PATCH can tell `null` from a field left out.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}
