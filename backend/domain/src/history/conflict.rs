//! A conflict: a later change to one record that stands in the way of an undo or a redo.

use serde::Serialize;
use utoipa::ToSchema;

use super::kinds::EntityKind;
use crate::{
    findings::conflict::ConflictDetails,
    units::Units,
    wording::conflict::{conflict_message, left_out_message},
};

text_enum! {
    /// `changed`: a field has changed since. `children`: a row to remove has gained children.
    /// `missing`: the row or its parent is gone. `invalid`: the row would break a rule.
    /// `replanted`: a planting would return to ground that has been planted since.
    ConflictKind { Changed = "changed", Children = "children", Missing = "missing", Invalid = "invalid", Replanted = "replanted" }
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Conflict {
    pub kind: ConflictKind,
    pub entity: EntityKind,
    pub entity_id: i64,
    #[schema(required)]
    pub field: Option<String>,
    /// `details` and `leftOut` in words, in the garden's units.
    pub message: String,
    pub details: ConflictDetails,
    /// Whether the revert went ahead, and left this record as it is.
    pub left_out: bool,
}

impl Conflict {
    pub fn new(entity: EntityKind, entity_id: i64, details: ConflictDetails, units: Units) -> Self {
        let field = match &details {
            ConflictDetails::FieldChanged { field, .. } => Some(field.clone()),
            _ => None,
        };
        let message = conflict_message(&details, units);
        Self { kind: conflict_kind(&details), entity, entity_id, field, message, details, left_out: false }
    }

    pub fn mark_left_out(&mut self, units: Units) {
        self.left_out = true;
        self.message = left_out_message(&self.details, units);
    }
}

/// The kind decides what `overwrite` can do about a conflict.
fn conflict_kind(details: &ConflictDetails) -> ConflictKind {
    use ConflictDetails::*;
    match details {
        FieldChanged { .. } | ImportedLotEdited { .. } => ConflictKind::Changed,
        GainedDependents { .. } | ImportedLotSown { .. } => ConflictKind::Children,
        RecordDeleted { .. } | ParentDeleted { .. } => ConflictKind::Missing,
        WouldBeInvalid { .. } | Duplicate { .. } | OwnerLeft { .. } | PlainText { .. } => ConflictKind::Invalid,
        GroundReplanted { .. } => ConflictKind::Replanted,
    }
}
