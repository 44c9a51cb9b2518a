//! The tools for the season: ranking beds, checks, tasks and starting the next one.

pub mod checks;
pub mod next_season;
pub mod ranking;
pub mod tasks;
