//! The tools for the journal, harvests and seed.

pub mod harvests;
pub mod journal;
pub mod seed_lots;
