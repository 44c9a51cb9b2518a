//! Importing and exporting seed lots, plantings and harvests as tables. The domain reads and writes the files; this
//! checks permission, and loads and stores the rows.

mod exporting;
mod importing;
mod into_garden;
mod new_plants;

use domain::{
    files::tables::TableKind,
    ids::GardenId,
    invalid::{FieldFault, Invalid},
};

pub use exporting::export;
pub use importing::{import, may_import};

/// Which table is meant, and whose it is.
#[derive(Debug, Clone, Copy)]
pub struct Table {
    kind: TableKind,
    /// `None` for seed lots, which belong to the user and to no garden.
    garden: Option<GardenId>,
}

impl Table {
    pub fn new(kind: TableKind, garden: Option<GardenId>) -> Result<Self, Invalid> {
        if kind == TableKind::SeedLots {
            return Ok(Self { kind, garden: None });
        }
        if garden.is_none() {
            return Err(Invalid::fault("gardenId", FieldFault::Required));
        }
        Ok(Self { kind, garden })
    }
}
