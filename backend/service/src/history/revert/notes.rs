//! What a revert says of itself in the history: its summary, and a note for each change that it undid or redid.

use std::collections::HashSet;

use super::inverter::Inverter;
use crate::{
    Result,
    edit::Edit,
    history::{change_sets, undo_rules::UndoRules},
};
use domain::{
    findings::{
        change::{ChangeDetails, Reversal, ReversalDirection},
        summary::SummaryDetails,
    },
    history::{change_set::ChangeSet, conflict::Conflict},
    with_record_type,
};
use store::{Db, history::revisions};

/// A revert is named after the action that its chain of undo and redo began with.
pub fn summary(db: &mut Db, target: &ChangeSet, brings_back: bool, inverter: &Inverter) -> Result<SummaryDetails> {
    let original_id = target.original();
    let original_summary = change_sets::get(db, original_id)?.summary;
    let in_part = !inverter.left_out.is_empty();
    if brings_back {
        Ok(SummaryDetails::Redo { original_id, original_summary, in_part })
    } else {
        Ok(SummaryDetails::Undo { original_id, original_summary, in_part })
    }
}

/// Notes what was undone or redone. It does so even if no record had to change, so that a change set is made and the
/// undo stack moves on. A change to a bed where something was left out is noted as done only in part.
pub fn note_changes(edit: &mut Edit, target: &ChangeSet, brings_back: bool, left_out: &[Conflict]) -> Result<()> {
    let mut beds_in_doubt = HashSet::new();
    let mut all_in_doubt = false;
    for conflict in left_out {
        if let Some(bed) = with_record_type!(conflict.entity, R => R::bed_affected(conflict.entity_id, edit))? {
            beds_in_doubt.insert(bed);
        } else {
            all_in_doubt = true;
        }
    }
    let direction = if brings_back { ReversalDirection::Redo } else { ReversalDirection::Undo };
    for change in revisions::changes(edit.db(), target.original())? {
        // This note is about something that the target itself left out, and so never did.
        if matches!(change.details, ChangeDetails::LeftOut { .. }) {
            continue;
        }
        let in_part = match change.object_id {
            Some(bed) => all_in_doubt || beds_in_doubt.contains(&bed),
            None => !left_out.is_empty(),
        };
        edit.ledger.note(change.reversed(Reversal { direction, in_part }));
    }
    Ok(())
}
