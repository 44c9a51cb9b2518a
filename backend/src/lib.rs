//! Pansy, a self-hosted garden planner.
//!
//! Imports run one way: `cli → api → agent → service → store → domain`, with `agent → llm` and
//! `api, service → auth`.

#![deny(clippy::unwrap_used, clippy::expect_used)]

pub mod agent;
pub mod api;
pub mod auth;
pub mod cli;
pub mod domain;
pub mod llm;
pub mod service;
mod store;
