//! The tools that read and change the plan: its objects, and what is planted in them.

pub mod describe;
pub mod filling;
pub mod objects;
pub mod plantings;
