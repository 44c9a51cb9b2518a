//! The database itself: connecting to it, migrating it, and guarding its file.

pub mod abandoned;
pub(crate) mod connection;
pub mod migrations;
pub mod notices;
mod pools;
mod postgres_url;
pub(crate) mod sqlite_file;
pub(crate) mod statements;
pub(crate) mod transactions;
