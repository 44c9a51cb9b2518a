//! The plan: gardens, the objects in them, and what is planted where.

pub mod gardens;
pub mod objects;
pub mod plantings;
