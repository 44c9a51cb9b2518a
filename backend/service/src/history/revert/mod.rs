//! Reverting a change set, and bringing back one that stands reverted.

mod cascades;
mod inverse;
mod inverter;
mod notes;
mod relatives;
pub mod stack;
mod untouched;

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
    findings::{change::ChangeDetails, conflict::RemarkDetails, summary::SummaryDetails},
    history::{
        change_set::{ChangeSet, ChangeSetStatus, OnConflict},
        conflict::Conflict,
    },
    ids::ChangeSetId,
    text,
    wording::conflict::remark_message,
};
use inverter::Inverter;
use notes::{note_changes, summary};
use store::{
    Db,
    history::{change_sets, revisions},
};

/// The change set that a revert made.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Reverted {
    #[serde(flatten)]
    pub change_set: ChangeSet,
    /// The conflicts that were met. Each message says whether it was left as it is.
    pub conflicts: Vec<Conflict>,
    /// Sentences on rows that came back without a deleted seed lot or an erased photo.
    pub remarks: Vec<String>,
    /// What each of `remarks` was made from, in the same order.
    pub remark_details: Vec<RemarkDetails>,
}

/// What a revert met on its way.
pub(crate) struct Findings {
    conflicts: Vec<Conflict>,
    remarks: Vec<String>,
    remark_details: Vec<RemarkDetails>,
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
        let is_same_chain = its_revert.original() == target.original();
        if is_same_chain {
            return revert(edit, its_revert, on_conflict);
        }
        // A turn or a goal loop took it back, and may have done more, which must stay.
        if its_revert.status == ChangeSetStatus::Open {
            return Err(still_open());
        }
        repeat(edit, target, on_conflict)
    })
}

/// Runs `work`, which undoes or redoes something, as one write to the garden.
pub(crate) fn revert_by(
    service: &Service,
    actor: Actor,
    target: Target,
    work: impl FnOnce(&mut Edit) -> Result<Findings>,
) -> Result<Written<Reverted>> {
    service.write(|db, pending| {
        let (garden, written) = edit_in(service, db, pending, actor, target, work)?;
        pending.signal(garden, Signal::Changed);
        let change_set = get_change_set(db, written.change_set.unwrap_or_default())?;
        Ok(written.map(|Findings { conflicts, remarks, remark_details }| Reverted {
            change_set,
            conflicts,
            remarks,
            remark_details,
        }))
    })
}

pub(crate) fn still_open() -> Error {
    Error::conflict("change_set_open", "The assistant is still working on this. Wait for it, or stop it first.")
}

fn revert(edit: &mut Edit, target: ChangeSet, on_conflict: OnConflict) -> Result<Findings> {
    if target.reverted_by.is_some() {
        return Err(Error::conflict("already_reverted", "This has been undone already."));
    }
    let target = most_complete_undo(edit.db(), target)?;
    let mut inverter = Inverter::new(on_conflict);
    undo_all(edit, &mut inverter, std::slice::from_ref(&target))?;
    edit.summary = Some(summary(edit.db(), &target, target.lineage.is_undo, &inverter)?);
    // A turn may do more than undo, so it is never itself part of the target's chain of undo and redo.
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
    let in_part = !inverter.left_out.is_empty();
    edit.summary = Some(SummaryDetails::UndoGoalLoop { goal: text::summary(goal), in_part });
    finish(edit, inverter, Relation::TakesBack(turns))
}

/// Writes a change set's own revisions again.
fn repeat(edit: &mut Edit, target: ChangeSet, on_conflict: OnConflict) -> Result<Findings> {
    let mut inverter = Inverter::new(on_conflict);
    inverter.redo(edit, &target)?;
    let brings_back = !target.lineage.is_undo;
    note_changes(edit, &target, brings_back, &inverter.left_out)?;
    edit.summary = Some(summary(edit.db(), &target, brings_back, &inverter)?);
    finish(edit, inverter, Relation::Repeats(target))
}

/// `targets` are given newest first. They are undone in that order, and noted oldest first.
fn undo_all(edit: &mut Edit, inverter: &mut Inverter, targets: &[ChangeSet]) -> Result<()> {
    let mut left_out_ranges = Vec::new();
    for target in targets {
        if target.status == ChangeSetStatus::Open {
            return Err(still_open());
        }
        let start = inverter.left_out.len();
        inverter.undo(edit, target)?;
        left_out_ranges.push(start..inverter.left_out.len());
    }
    for (target, range) in targets.iter().zip(left_out_ranges).rev() {
        note_changes(edit, target, target.lineage.is_undo, &inverter.left_out[range])?;
    }
    Ok(())
}

/// Fails on conflicts if that was asked for. Otherwise it notes what was left out, and links the write to its targets.
fn finish(edit: &mut Edit, inverter: Inverter, relation: Relation) -> Result<Findings> {
    let Inverter { on_conflict, conflicts, left_out, remarks, may_have_grown, .. } = inverter;
    if on_conflict == OnConflict::Fail && !conflicts.is_empty() {
        return Err(Error::RevertConflicts(conflicts));
    }
    if may_have_grown {
        edit.check_limits()?;
    }
    for remark in &remarks {
        edit.note(ChangeDetails::CameBackIncomplete { remark: remark.clone() }, None, None);
    }
    for conflict in &left_out {
        edit.note(ChangeDetails::LeftOut { conflict: conflict.details.clone() }, None, None);
    }
    edit.links = Some(Links { relation, left_out });
    let sentences = remarks.iter().map(|remark| remark_message(remark, edit.garden.units)).collect();
    Ok(Findings { conflicts, remarks: sentences, remark_details: remarks })
}

/// An action may have been undone more than once. If the newest undo took away more than the target did, as one with
/// `overwrite` can, then a redo must bring that back too, so the newest is reverted in the target's place.
fn most_complete_undo(db: &mut Db, target: ChangeSet) -> Result<ChangeSet> {
    if !target.lineage.is_undo {
        return Ok(target);
    }
    if let Some(newest) = change_sets::newest_undo(db, target.original())?
        && newest.id != target.id
    {
        let touched_by_newest = revisions::touched_by_change_set(db, newest.id)?;
        let touched_by_target = revisions::touched_by_change_set(db, target.id)?;
        if !touched_by_newest.is_subset(&touched_by_target) {
            return Ok(newest);
        }
    }
    Ok(target)
}
