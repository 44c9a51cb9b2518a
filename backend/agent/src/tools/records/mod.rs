//! The tools for the journal, harvests, yields and seed.

pub mod harvests;
pub mod journal;
pub mod seed_lots;
pub mod shopping;
pub mod yields;
