//! The tools for the season: planning it, advice on crops and beds, checks, tasks, and past and next seasons.

pub mod advice;
pub mod checks;
pub mod next_season;
pub mod past;
pub mod planning;
pub mod ranking;
pub mod sowing_now;
pub mod tasks;
pub mod weather;
mod wishes;
