//! What defines a kind of record, which is anything that a garden's history can hold. The ledger, undo, deletion and
//! the garden file all work from this definition.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    fields::Fields,
    kinds::EntityKind,
    new_ids::{NewIds, UnknownId},
};
use crate::{
    ids::{GardenId, PhotoId, PlantId},
    invalid::Invalid,
};

/// The type's serialised fields are the fields of its revisions, and its `new` gives them their defaults.
pub trait Record: Clone + Serialize + DeserializeOwned + 'static {
    const KIND: EntityKind;
    const NAMES: Names;
    /// The records in the same garden that this one can belong to.
    const PARENTS: &[Parent<Self>] = &[];
    /// The name of this kind's list in a garden file. With `None`, the file has no such list.
    const FILE_LIST: Option<&str> = None;
    /// The first of these turns a revision of version 1 into one of version 2, and so on. Add one whenever a field is
    /// renamed, removed or given another meaning, and never change one that has been released.
    const UPGRADES: &[Upgrade] = &[];

    /// Its id, which is 0 until it is stored.
    fn key(&self) -> i64;

    fn garden_id(&self) -> GardenId;

    fn set_ids(&mut self, key: i64, garden_id: GardenId);

    /// The record, if it keeps the rules of its kind.
    fn checked(self) -> Result<Self, Invalid>;

    /// The plant that it is about. Plants are outside a garden's history.
    fn plant_id(&self) -> Option<PlantId> {
        None
    }

    /// The photos that it shows, which a garden file must carry.
    fn photo_ids(&self) -> Vec<PhotoId> {
        Vec::new()
    }

    /// How many plants or corners are in its field `points`. A batch is limited by this.
    fn point_count(&self) -> usize {
        0
    }

    /// How many plants it adds to its garden.
    fn plant_count(&self) -> usize {
        0
    }

    /// Before an export: takes out links to what belongs to a user, and not to the garden.
    fn remove_personal_links(&mut self) {}

    /// During an import: replaces the file's ids in every link that is not one of the [`Self::PARENTS`].
    fn relink(&mut self, _new_ids: &NewIds) -> Result<(), UnknownId> {
        Ok(())
    }
}

/// What a kind of record is called in messages.
#[derive(Debug, Clone, Copy)]
pub struct Names {
    /// "journal entry"
    pub singular: &'static str,
    /// "a journal entry"
    pub with_article: &'static str,
    /// "journal entries"
    pub plural: &'static str,
}

/// A field of a record `R` that names the record which it belongs to.
pub struct Parent<R> {
    pub kind: EntityKind,
    pub get_key: fn(&R) -> Option<i64>,
    pub set_key: fn(&mut R, i64),
    pub when_deleted: WhenParentIsDeleted<R>,
}

pub enum WhenParentIsDeleted<R> {
    /// The child is deleted too.
    Delete,
    /// The child stays, and this function empties its link.
    Detach(fn(&mut R)),
}

/// Brings one side of a revision to the next version. It is given all the fields if the record was made or deleted,
/// and otherwise only those that changed.
pub type Upgrade = fn(&mut Fields);
