//! The ids in a garden file mean something only within that file. An import gives everything a new id, and keeps track
//! of them here so that the links between records can follow.

use std::collections::HashMap;

use super::{kinds::EntityKind, record::Record};
use crate::ids::{GardenId, PhotoId, PlantId};

/// Each map goes from the id in the file to the id in the database.
pub struct NewIds {
    pub garden: GardenId,
    pub plants: HashMap<PlantId, PlantId>,
    pub photos: HashMap<PhotoId, PhotoId>,
    pub records: HashMap<(EntityKind, i64), i64>,
}

/// The file links to something that it doesn't hold.
#[derive(Debug, PartialEq, Eq)]
pub struct UnknownId {
    /// Such as "plant".
    pub what: &'static str,
    pub id: i64,
}

impl NewIds {
    pub fn plant(&self, in_file: PlantId) -> Result<PlantId, UnknownId> {
        self.plants.get(&in_file).copied().ok_or(UnknownId { what: "plant", id: in_file.0 })
    }

    pub fn photo(&self, in_file: PhotoId) -> Result<PhotoId, UnknownId> {
        self.photos.get(&in_file).copied().ok_or(UnknownId { what: "photo", id: in_file.0 })
    }

    pub fn record(&self, kind: EntityKind, in_file: i64) -> Result<i64, UnknownId> {
        self.records.get(&(kind, in_file)).copied().ok_or(UnknownId { what: kind.names().singular, id: in_file })
    }

    /// Makes a record from the file into a new record of the new garden. Its parents must be stored already.
    pub fn adopt<R: Record>(&self, record: &mut R) -> Result<(), UnknownId> {
        record.set_ids(0, self.garden);
        for parent in R::PARENTS {
            if let Some(in_file) = (parent.get_key)(record) {
                (parent.set_key)(record, self.record(parent.kind, in_file)?);
            }
        }
        record.relink(self)
    }
}
