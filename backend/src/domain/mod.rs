//! Types and pure rules. Nothing here reads a clock, a file or a database.

#[macro_use]
mod macros;

pub mod agenda;
pub mod calendar;
pub mod catalog;
pub mod chat;
pub mod checks;
pub mod fields;
pub mod fill;
pub mod gaps;
pub mod garden;
pub mod geometry;
pub mod goal_loop;
pub mod ground;
pub mod harvest;
pub mod history;
pub mod ical;
pub mod identity;
pub mod ids;
pub mod invalid;
pub mod invitation;
pub mod journal;
pub mod layout;
pub mod limits;
pub mod object;
pub mod page;
pub mod photo;
mod pieces;
pub mod placement;
pub mod plant;
pub mod planting;
pub mod points;
pub mod ranking;
pub mod region;
pub mod replacing;
pub mod search;
pub mod seed;
pub mod steps;
pub mod succession;
pub mod sun;
pub mod tables;
pub mod task;
pub mod text;
pub mod units;
pub mod user;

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
