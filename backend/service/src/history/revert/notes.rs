//! What a revert says of itself in the history: its summary, and a note for each change that it undid or redid.

use std::collections::HashSet;

use super::inverter::{Inverter, LEFT_AS_IT_IS};
use crate::{
    Result,
    edit::Edit,
    history::{change_sets, undo_rules::UndoRules},
};
use domain::{
    findings::summary::SummaryDetails,
    history::{
        change::Change,
        change_set::{ChangeSet, Conflict},
    },
    with_record_type,
};
use store::{Db, history::revisions};

pub fn in_part(is_partial: bool) -> &'static str {
    if is_partial { " in part" } else { "" }
}

/// "Undo: " or "Redo: ", and then the summary of the original action.
pub fn summary(db: &mut Db, target: &ChangeSet, brings_back: bool, inverter: &Inverter) -> Result<SummaryDetails> {
    let verb = if brings_back { "Redo" } else { "Undo" };
    let original = change_sets::get(db, target.original())?;
    let text = format!("{verb}{}: {}", in_part(!inverter.left_out.is_empty()), original.summary);
    Ok(SummaryDetails::PlainText { text })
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
    let did = if brings_back { "Redid" } else { "Undid" };
    for Change { text, object_id, date, .. } in revisions::changes(edit.db(), target.original())? {
        // This note is about something that the target itself left out, and so never did.
        if text.ends_with(LEFT_AS_IT_IS) {
            continue;
        }
        let is_in_doubt = match object_id {
            Some(bed) => all_in_doubt || beds_in_doubt.contains(&bed),
            None => !left_out.is_empty(),
        };
        edit.note(format!("{did}{}: {text}", in_part(is_in_doubt)), object_id, date);
    }
    Ok(())
}
