//! Matching the plant names in a table to plants: known ones, or new ones that the import will create.

mod corrections;
mod crop_cell;
mod matcher;
mod pool;
#[cfg(test)]
mod tests;

pub use matcher::{FoundPlant, PlantMatcher};
pub use pool::PlantPool;
