//! The tools with which the assistant manages its own work.

pub mod goal_loops;
