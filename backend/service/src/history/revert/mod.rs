//! Reverting a change set, and bringing back one that stands reverted.

mod inverse;
mod neighbours;
mod records;
mod rows;
pub mod stack;
mod untouched;

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::change_sets::get as get_change_set;
use crate::{
    Actor, Error, Result, Service, Written,
    access::Target,
    edit::{
        Edit, edit_in,
        links::{Links, Relation},
    },
    signals::Signal,
};
use domain::{
    findings::summary::SummaryDetails,
    history::{
        change::Change,
        change_set::{ChangeSet, ChangeSetStatus, Conflict, EntityKind, OnConflict},
    },
    ids::{ChangeSetId, ObjectId},
    plan::planting::Planting,
};
use inverse::Inverter;
use store::{
    Db,
    history::{change_sets, revisions},
};

/// Ends the message of a conflict that a revert passed over.
pub(crate) const LEFT_AS_IT_IS: &str = " It was left as it is.";

/// The change set that a revert made.
#[derive(Debug, Serialize, ToSchema)]
pub struct Reverted {
    #[serde(flatten)]
    pub change_set: ChangeSet,
    /// The conflicts that were met. Each message says whether it was left as it is.
    pub conflicts: Vec<Conflict>,
    /// Sentences on rows that came back without a deleted seed lot or an erased photo.
    pub remarks: Vec<String>,
}

/// What a revert met on its way.
pub(crate) struct Findings {
    conflicts: Vec<Conflict>,
    remarks: Vec<String>,
}

pub fn revert_change_set(
    service: &Service,
    actor: Actor,
    id: ChangeSetId,
    on_conflict: OnConflict,
) -> Result<Written<Reverted>> {
    revert_by(service, actor, Target::ChangeSet(id), |edit| {
        let target = get_change_set(edit.db(), id)?;
        revert(edit, target, on_conflict)
    })
}

/// Brings back a change set that stands reverted, and nothing else that its revert did.
pub fn bring_back(
    service: &Service,
    actor: Actor,
    id: ChangeSetId,
    on_conflict: OnConflict,
) -> Result<Written<Reverted>> {
    revert_by(service, actor, Target::ChangeSet(id), |edit| {
        let target = get_change_set(edit.db(), id)?;
        let Some(by) = target.reverted_by else {
            return Err(Error::conflict("not_reverted", "This is not undone, so there is nothing to redo."));
        };
        let its_revert = get_change_set(edit.db(), by)?;
        if its_revert.original() == target.original() {
            return revert(edit, its_revert, on_conflict);
        }
        if its_revert.status == ChangeSetStatus::Open {
            return Err(still_open());
        }
        repeat(edit, target, on_conflict)
    })
}

pub(crate) fn revert_by(
    service: &Service,
    actor: Actor,
    target: Target,
    work: impl FnOnce(&mut Edit) -> Result<Findings>,
) -> Result<Written<Reverted>> {
    service.write(|db, pending| {
        let (garden, Written { value, change_set, changes }) = edit_in(service, db, actor, target, work)?;
        let Findings { conflicts, remarks } = value;
        pending.signal(garden, Signal::Changed);
        let made = get_change_set(db, change_set.unwrap_or_default())?;
        Ok(Written { value: Reverted { change_set: made, conflicts, remarks }, change_set, changes })
    })
}

pub(crate) fn still_open() -> Error {
    Error::conflict("change_set_open", "The assistant is still working on this. Wait for it, or stop it first.")
}

fn revert(edit: &mut Edit, target: ChangeSet, on_conflict: OnConflict) -> Result<Findings> {
    if target.reverted_by.is_some() {
        return Err(Error::conflict("already_reverted", "This has been undone already."));
    }
    let target = fullest(edit.db(), target)?;
    let mut inverter = Inverter::new(on_conflict);
    undo_all(edit, &mut inverter, std::slice::from_ref(&target))?;
    edit.summary = Some(summary(edit.db(), &target, target.lineage.is_undo, &inverter)?);
    // A turn may do more than undo, so it is never itself a link of the chain.
    let relation =
        if edit.actor.is_in_a_turn() { Relation::TakesBack(vec![target]) } else { Relation::Reverts(target) };
    finish(edit, inverter, relation)
}

/// Writes the inverse of a loop's turns, which are given newest first.
pub(crate) fn take_back_loop(
    edit: &mut Edit,
    goal: &str,
    turns: Vec<ChangeSet>,
    on_conflict: OnConflict,
) -> Result<Findings> {
    let mut inverter = Inverter::new(on_conflict);
    undo_all(edit, &mut inverter, &turns)?;
    edit.summary = Some(SummaryDetails::PlainText {
        text: format!("Undo goal loop{}: {goal}", in_part(!inverter.left_out.is_empty())),
    });
    finish(edit, inverter, Relation::TakesBack(turns))
}

/// Writes a change set's own revisions again.
fn repeat(edit: &mut Edit, target: ChangeSet, on_conflict: OnConflict) -> Result<Findings> {
    let mut inverter = Inverter::new(on_conflict);
    inverter.redo(edit, target.id)?;
    let brings_back = !target.lineage.is_undo;
    note_changes(edit, &target, brings_back, &inverter.left_out)?;
    edit.summary = Some(summary(edit.db(), &target, brings_back, &inverter)?);
    finish(edit, inverter, Relation::Repeats(target))
}

/// `targets` are given newest first. They are undone in that order, and noted oldest first.
fn undo_all(edit: &mut Edit, inverter: &mut Inverter, targets: &[ChangeSet]) -> Result<()> {
    let mut left_of_each = Vec::new();
    for target in targets {
        if target.status == ChangeSetStatus::Open {
            return Err(still_open());
        }
        let start = inverter.left_out.len();
        inverter.undo(edit, target.id)?;
        left_of_each.push(start..inverter.left_out.len());
    }
    for (target, left) in targets.iter().zip(left_of_each).rev() {
        note_changes(edit, target, target.lineage.is_undo, &inverter.left_out[left])?;
    }
    Ok(())
}

fn in_part(is_partial: bool) -> &'static str {
    if is_partial { " in part" } else { "" }
}

fn summary(db: &mut Db, target: &ChangeSet, brings_back: bool, inverter: &Inverter) -> Result<SummaryDetails> {
    let verb = if brings_back { "Redo" } else { "Undo" };
    let text =
        format!("{verb}{}: {}", in_part(!inverter.left_out.is_empty()), get_change_set(db, target.original())?.summary);
    Ok(SummaryDetails::PlainText { text })
}

/// Says what was undone or redone, even if no row had to change, so that the undo stack moves on. A change to a bed
/// where something was left out is not claimed whole.
fn note_changes(edit: &mut Edit, target: &ChangeSet, brings_back: bool, left_out: &[Conflict]) -> Result<()> {
    let (mut beds_in_doubt, mut all_in_doubt) = (HashSet::new(), false);
    for conflict in left_out {
        match bed_of(edit, conflict)? {
            Some(bed) => _ = beds_in_doubt.insert(bed),
            None => all_in_doubt = true,
        }
    }
    let did = if brings_back { "Redid" } else { "Undid" };
    for Change { text, object_id, date, .. } in revisions::changes(edit.db(), target.original())? {
        // What the target itself left out, it never did.
        if text.ends_with(LEFT_AS_IT_IS) {
            continue;
        }
        let in_doubt = all_in_doubt || object_id.map_or(!left_out.is_empty(), |bed| beds_in_doubt.contains(&bed));
        edit.note(format!("{did}{}: {text}", in_part(in_doubt)), object_id, date);
    }
    Ok(())
}

fn bed_of(edit: &mut Edit, conflict: &Conflict) -> Result<Option<ObjectId>> {
    Ok(match conflict.entity {
        EntityKind::Object => Some(ObjectId(conflict.entity_id)),
        EntityKind::Planting => edit.find::<Planting>(conflict.entity_id)?.map(|planting| planting.object_id),
        _ => None,
    })
}

fn finish(edit: &mut Edit, inverter: Inverter, relation: Relation) -> Result<Findings> {
    let Inverter { on_conflict, conflicts, left_out, remarks, may_have_grown, .. } = inverter;
    if on_conflict == OnConflict::Fail && !conflicts.is_empty() {
        return Err(Error::RevertConflicts(conflicts));
    }
    if may_have_grown {
        edit.check_limits()?;
    }
    for note in remarks.iter().chain(left_out.iter().map(|conflict| &conflict.message)) {
        edit.note(note.clone(), None, None);
    }
    edit.links = Some(Links { relation, left_out });
    Ok(Findings { conflicts, remarks })
}

/// Every undo of one action stands for it being undone. If a later one took more away, as
/// `overwrite` does, a redo must bring that back too.
fn fullest(db: &mut Db, target: ChangeSet) -> Result<ChangeSet> {
    let newest = target.lineage.is_undo.then(|| change_sets::newest_undo_of(db, target.original())).transpose()?;
    let Some(newest) = newest.flatten().filter(|newest| newest.id != target.id) else {
        return Ok(target);
    };
    let (its_rows, target_rows) =
        (revisions::rows_of_change_set(db, newest.id)?, revisions::rows_of_change_set(db, target.id)?);
    Ok(if its_rows.is_subset(&target_rows) { target } else { newest })
}
