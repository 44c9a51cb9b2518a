//! Reverting a change set, and the stack of undo and redo that the links between them make.

mod inverse;
mod neighbours;
mod records;
mod rows;

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::{Actor, Error, Result, Service, Written, access::Target, edit::Edit, events::Signal, history};
use crate::{
    domain::{
        history::{Change, ChangeSet, ChangeSetStatus, Conflict, OnConflict, Source},
        ids::{ChangeSetId, GardenId},
    },
    store::{Db, change_sets, revisions},
};

/// The change set that a revert made.
#[derive(Debug, Serialize, ToSchema)]
pub struct Reverted {
    #[serde(flatten)]
    pub change_set: ChangeSet,
    /// The conflicts that were met. Each message says whether it was left as it is.
    pub conflicts: Vec<Conflict>,
}

impl Service {
    pub fn revert(&self, actor: Actor, id: ChangeSetId, on_conflict: OnConflict) -> Result<Written<Reverted>> {
        self.revert_chosen(actor, Target::ChangeSet(id), on_conflict, |edit| history::get(edit.db(), id))
    }

    pub fn undo(&self, actor: Actor, garden: GardenId, on_conflict: OnConflict) -> Result<Written<Reverted>> {
        self.revert_chosen(actor, Target::Garden(garden), on_conflict, next_to_undo)
    }

    pub fn redo(&self, actor: Actor, garden: GardenId, on_conflict: OnConflict) -> Result<Written<Reverted>> {
        self.revert_chosen(actor, Target::Garden(garden), on_conflict, next_to_redo)
    }

    fn revert_chosen(
        &self,
        actor: Actor,
        target: Target,
        on_conflict: OnConflict,
        choose: impl FnOnce(&mut Edit) -> Result<ChangeSet>,
    ) -> Result<Written<Reverted>> {
        self.revert_by(actor, target, |edit| {
            let target = choose(edit)?;
            revert(edit, target, on_conflict)
        })
    }

    pub(super) fn revert_by(
        &self,
        actor: Actor,
        target: Target,
        work: impl FnOnce(&mut Edit) -> Result<Vec<Conflict>>,
    ) -> Result<Written<Reverted>> {
        self.write(|db, news| {
            let (garden, Written { value: conflicts, change_set, changes }) = self.edit_in(db, actor, target, work)?;
            news.signal(garden, Signal::Changed);
            let made = history::get(db, change_set.unwrap_or_default())?;
            Ok(Written { value: Reverted { change_set: made, conflicts }, change_set, changes })
        })
    }
}

/// An MCP client steps back through its own calls; everyone else through what they did in the app.
fn stack_of(actor: Actor) -> &'static [Source] {
    if actor.source == Source::Mcp { &[Source::Mcp] } else { &[Source::Ui, Source::Agent, Source::Import] }
}

fn next_to_undo(edit: &mut Edit) -> Result<ChangeSet> {
    let (garden, actor) = (edit.garden.id, edit.actor);
    let mut before = None;
    while let Some(found) = change_sets::newest_in_force(edit.db(), garden, actor.user, stack_of(actor), false, before)?
    {
        // "Undo", said twice to the assistant, goes two steps back.
        if actor.run().is_none() || !change_sets::only_undid(edit.db(), found.id)? {
            return Ok(found);
        }
        before = Some(found.id);
    }
    Err(Error::conflict("nothing_to_undo", "There is nothing of yours to undo."))
}

fn next_to_redo(edit: &mut Edit) -> Result<ChangeSet> {
    let (garden, actor) = (edit.garden.id, edit.actor);
    match change_sets::newest_in_force(edit.db(), garden, actor.user, stack_of(actor), true, None)? {
        Some(undo) if !change_sets::has_acted_since(edit.db(), &undo, stack_of(actor))? => Ok(undo),
        _ => Err(Error::conflict("nothing_to_redo", "There is nothing of yours to redo.")),
    }
}

pub(super) fn still_open() -> Error {
    Error::conflict("change_set_open", "The assistant is still working on this. Wait for it, or stop it first.")
}

fn revert(edit: &mut Edit, target: ChangeSet, on_conflict: OnConflict) -> Result<Vec<Conflict>> {
    if target.reverted_by.is_some() {
        return Err(Error::conflict("already_reverted", "This has been undone already."));
    }
    let target = fullest(edit.db(), target)?;
    let verb = if target.lineage.is_undo { "Redo" } else { "Undo" };
    edit.summary = Some(format!("{verb}: {}", history::get(edit.db(), target.original())?.summary));
    let conflicts = take_back(edit, vec![target], on_conflict)?;
    // A turn may do more than undo, so it is never itself a link of the chain.
    if edit.actor.run().is_none() {
        edit.reverts = edit.takes_back.pop();
    }
    Ok(conflicts)
}

/// Every undo of one action stands for it being undone. If a later one took more away, as
/// `overwrite` does, a redo must bring that back too.
fn fullest(db: &mut Db, target: ChangeSet) -> Result<ChangeSet> {
    let newest = target.lineage.is_undo.then(|| change_sets::newest_undo_of(db, target.original())).transpose()?;
    let Some(newest) = newest.flatten().filter(|newest| newest.id != target.id) else {
        return Ok(target);
    };
    let mut rows = |id| -> Result<HashSet<_>> {
        Ok(revisions::of_change_set(db, id)?.iter().map(|revision| (revision.entity, revision.entity_id)).collect())
    };
    Ok(if rows(newest.id)?.is_subset(&rows(target.id)?) { target } else { newest })
}

/// Writes the inverse of change sets, which are given newest first.
pub(super) fn take_back(edit: &mut Edit, targets: Vec<ChangeSet>, on_conflict: OnConflict) -> Result<Vec<Conflict>> {
    let mut list = Vec::new();
    for target in targets.iter().rev() {
        if target.status == ChangeSetStatus::Open {
            return Err(still_open());
        }
        list.extend(revisions::of_change_set(edit.db(), target.id)?);
        // Noted even if no row has to change, so that the undo stack moves on.
        let did = if target.lineage.is_undo { "Redid" } else { "Undid" };
        for Change { text, object_id, date } in revisions::changes(edit.db(), target.original())? {
            edit.note(format!("{did}: {text}"), object_id, date);
        }
    }
    let inverse::Outcome { conflicts, left_out } = inverse::apply(edit, &list, on_conflict)?;
    if on_conflict == OnConflict::Fail && !conflicts.is_empty() {
        return Err(Error::RevertConflicts(conflicts));
    }
    if list.iter().any(|revision| revision.before.is_some()) {
        edit.check_limits()?;
    }
    left_out.into_iter().for_each(|note| edit.note(note, None, None));
    edit.takes_back = targets;
    Ok(conflicts)
}

/// Records that `by` reverted `target`. If `by` is no link of its chain, it is noted there, so that
/// reverting `by` later brings `target` back.
pub(super) fn link(db: &mut Db, target: &ChangeSet, by: ChangeSetId, off_the_chain: bool) -> Result<()> {
    // One that stands reverted was taken back by another that `by` reverts, and that still holds.
    if target.reverted_by.is_none() {
        change_sets::forget_takers(db, target.original())?;
    }
    if off_the_chain {
        change_sets::add_taker(db, target.original(), by)?;
    }
    let mut chains = vec![(target.original(), !target.lineage.is_undo)];
    while let Some((original, undone)) = chains.pop() {
        let mut taken_back = change_sets::mark_chain(db, original, undone, by)?;
        // As with the rows, they go newest first and come back oldest first.
        if undone {
            taken_back.reverse();
        }
        chains.extend(taken_back.into_iter().map(|original| (original, !undone)));
    }
    Ok(())
}
