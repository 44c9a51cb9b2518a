//! What can stand in the way of an undo or a redo, and what a record can come back without.
//! They are stored as JSON with the history, so a released kind or field must stay readable.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::subjects::{HarvestAmount, JournalExcerpt, PlantCount};
use crate::{history::kinds::EntityKind, invalid::FieldFault};

tagged_enum! {
    /// Why a record can't simply be put back as it was. Its `kind` is finer than the conflict's own.
    pub enum ConflictDetails {
        /// A conflict stored by a version that kept only its sentence.
        PlainText { text: String },
        /// A field has been changed again since.
        FieldChanged {
            record: RecordLabel,
            /// As the API spells it.
            field: String,
        },
        /// The record would be removed, but others have come to rely on it.
        GainedDependents {
            record: RecordLabel,
            /// The first three.
            dependents: Vec<Dependent>,
            /// How many more there are.
            more_count: usize,
        },
        /// The record whose change would be undone has been deleted since.
        RecordDeleted { entity: EntityKind },
        /// What the record belongs to has been deleted since.
        ParentDeleted { record: RecordLabel, parent: DeletedParent },
        /// The record would break a rule of its kind.
        WouldBeInvalid { record: RecordLabel, faults: FaultsByField },
        /// Another record now says the same thing, and the two can't both exist.
        Duplicate { entity: EntityKind, record: RecordLabel },
        /// A seed lot belongs to someone who is no longer a member of the garden.
        OwnerLeft { record: RecordLabel },
        /// A planting would return to ground where these plants now stand.
        GroundReplanted { record: RecordLabel, plants: PlantCount },
        /// A planting has drawn on a lot of the seed import that would be undone.
        ImportedLotSown { plant_name: String },
        /// A lot of the seed import that would be undone has been edited.
        ImportedLotEdited { plant_name: String },
    }
}

tagged_enum! {
    /// What a record is known by.
    pub enum RecordLabel {
        /// A record that has a name, such as a garden or an object.
        Named { name: String },
        Planting {
            plants: PlantCount,
            /// `null` if its object has been deleted.
            #[schema(required)]
            object_name: Option<String>,
        },
        JournalEntry { entry: JournalExcerpt },
        Harvest { amount: HarvestAmount },
        Task { title: String },
        Tick {
            /// `null` if its task has been deleted.
            #[schema(required)]
            task_title: Option<String>,
        },
        SeedLot { plant_name: String },
    }
}

tagged_enum! {
    /// Something that relies on a record.
    pub enum Dependent {
        /// A planting in an object.
        Plants { plants: PlantCount },
        /// So many records of one kind.
        Records { entity: EntityKind, count: usize },
        /// A planting, in any garden, that draws on a seed lot.
        PlantingFromLot,
    }
}

tagged_enum! {
    /// Something that a record can't come back without.
    pub enum DeletedParent {
        Record { entity: EntityKind },
        Plant,
        Account,
    }
}

/// A record came back without something that is gone for good.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RemarkDetails {
    pub kind: RemarkKind,
    pub record: RecordLabel,
}

text_enum! {
    RemarkKind { BackdropErased = "backdropErased", PhotosErased = "photosErased", SeedLotDeleted = "seedLotDeleted" }
}

/// What would be wrong with each field, as the `faults` of a 422 would say it.
// It is a type of its own because the Python SDK's generator fails on an unnamed map inside a variant.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
pub struct FaultsByField(pub BTreeMap<String, FieldFault>);
