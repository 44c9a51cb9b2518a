//! The tools that read and change the plan: its objects, and what is planted in them.

pub mod clearing;
pub mod describe;
pub mod filling;
mod meaning;
pub mod objects;
pub mod place;
mod place_meant;
pub mod plantings;
