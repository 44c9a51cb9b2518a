//! Use cases. Every call takes the acting user, so that permission is checked here alone, for the
//! web app, REST clients, the assistant and MCP alike.
//!
//! A use case is a function in one of the areas, and its first argument is the [`Service`]. Each area may use those
//! before it in this order: `plants`, `plan`, `records`, `season`, `history`, `assistant`, `accounts`,
//! `reminders`, `files`, `jobs`.

mod access;
mod context;
mod edit;
mod error;
mod handle;
pub mod idempotency;
pub mod outlets;
mod queue;
mod rate_limit;
pub mod signals;
pub mod turn;

pub mod accounts;
pub mod assistant;
pub mod files;
pub mod history;
pub mod jobs;
pub mod plan;
pub mod plants;
pub mod records;
pub mod reminders;
pub mod season;

pub use access::Actor;
pub use context::{Clock, Policy, Service};
pub use edit::Written;
pub use error::{Error, Result};
pub use handle::Handle;
pub use store::Location;

#[cfg(test)]
mod no_import_circles;
