//! The tools for the season: advice, checks, tasks and starting the next one.

pub mod advice;
pub mod checks;
pub mod next_season;
pub mod tasks;
