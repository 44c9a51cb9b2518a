//! The season: when to do what, the tasks that follow, and the checks on a plan.

pub mod calendar_feeds;
pub mod forecasts;
pub mod tasks;
pub mod ticks;
