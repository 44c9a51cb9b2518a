//! The season: when to do what, the tasks that follow, and the checks on a plan.

pub mod advice;
pub mod calendar_feeds;
pub mod checks;
pub mod climate;
pub mod gaps;
pub mod next_season;
pub mod planner;
mod plantings_by_bed;
pub mod ranking;
pub mod succession;
pub mod tasks;
mod ticks;
pub mod weather;
pub mod windows;
