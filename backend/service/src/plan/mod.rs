//! The plan: gardens, the objects in them, and what is planted where.

pub(crate) mod attached;
pub mod batch;
pub mod crops;
pub mod filling;
pub mod gardens;
pub mod loading;
pub mod missing_setting;
pub mod objects;
pub mod plantings;
pub mod sample;
pub(crate) mod seed_stock;
pub mod sun;
mod warnings;
