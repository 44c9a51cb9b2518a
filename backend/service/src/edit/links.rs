//! How a revert is linked to the change sets that it undoes or redoes. An action with all its undos and redos is a
//! chain, which is named by that original action, and is either undone or in force.

use crate::Result;
use domain::{
    history::{
        change_set::{ChangeSet, Lineage},
        conflict::Conflict,
    },
    ids::ChangeSetId,
};
use store::{
    Db,
    history::{
        chains::{self, TakeBack},
        left_outs,
    },
};

pub struct Links {
    pub relation: Relation,
    /// The conflicts that were left as they are.
    pub left_out: Vec<Conflict>,
}

/// What a write is to the change sets that it undoes or redoes.
pub enum Relation {
    /// It reverts this change set, and becomes the newest of its chain.
    Reverts(ChangeSet),
    /// It takes these back, newest first, as an action of its own: a turn that uses `undo`, or a loop's Undo all.
    TakesBack(Vec<ChangeSet>),
    /// It brings back this change set alone, which a `TakesBack` had taken back.
    Repeats(ChangeSet),
}

impl Links {
    pub fn reverts(&self) -> Option<ChangeSetId> {
        match &self.relation {
            Relation::Reverts(target) => Some(target.id),
            _ => None,
        }
    }

    pub fn lineage(&self) -> Lineage {
        match &self.relation {
            Relation::Reverts(target) => {
                Lineage { original: Some(target.original()), is_undo: !target.lineage.is_undo }
            }
            Relation::Repeats(target) => Lineage { original: Some(target.original()), is_undo: target.lineage.is_undo },
            Relation::TakesBack(_) => Lineage::default(),
        }
    }

    /// Stores which chains now stand undone, and what was left out. `by` is the change set that the write made.
    pub fn store(&self, db: &mut Db, by: ChangeSetId) -> Result<()> {
        match &self.relation {
            Relation::Reverts(target) => {
                forget_stale_take_backs(db, target)?;
                mark_chains(db, target.original(), !target.lineage.is_undo, by)?;
            }
            Relation::TakesBack(targets) => {
                for target in targets {
                    forget_stale_take_backs(db, target)?;
                    remember_take_back(db, target, by)?;
                    mark_chains(db, target.original(), !target.lineage.is_undo, by)?;
                }
            }
            Relation::Repeats(target) => {
                mark_chains(db, target.original(), target.lineage.is_undo, by)?;
            }
        }
        Ok(left_outs::insert(db, by, &self.left_out)?)
    }
}

/// Remembers that `by` took a change set back, so that reverting `by` later brings it back.
fn remember_take_back(db: &mut Db, target: &ChangeSet, by: ChangeSetId) -> Result<()> {
    let original = target.original();
    // If one turn undoes a revert and then the work itself, the two cancel out, and the chain is as it was.
    let cancelled_out = chains::forget_take_back(db, by, original)?;
    if !cancelled_out {
        chains::add_take_back(db, TakeBack { taken_back_by: by, original, brought_back: target.lineage.is_undo })?;
    }
    Ok(())
}

/// An earlier turn may have taken the target back, and then been undone itself. Now that the target is reverted on its
/// own, redoing that turn must leave it alone, so that take-back is forgotten.
fn forget_stale_take_backs(db: &mut Db, target: &ChangeSet) -> Result<()> {
    // A target that stands reverted was taken back by another target of this same write, and that take-back holds.
    if target.reverted_by.is_none() {
        chains::forget_undone_take_backs(db, target.original())?;
    }
    Ok(())
}

/// A chain that is still to be marked.
struct Marking {
    original: ChangeSetId,
    undone: bool,
    /// Set if the chain changes because the change set that took it back is being undone.
    released_by: Option<ChangeSetId>,
}

/// Marks a chain as undone or in force, and the chains that it had taken back as the opposite.
fn mark_chains(db: &mut Db, original: ChangeSetId, undone: bool, by: ChangeSetId) -> Result<()> {
    let mut to_mark = vec![Marking { original, undone, released_by: None }];
    while let Some(Marking { original, undone, released_by }) = to_mark.pop() {
        // The chain was redone on its own meanwhile. This write didn't change it, so a revert of this write mustn't.
        if let Some(taken_back_by) = released_by
            && chains::is_undone(db, original)? == undone
        {
            chains::forget_take_back(db, taken_back_by, original)?;
            continue;
        }
        chains::mark(db, original, undone, by)?;
        let mut take_backs = chains::take_backs_by(db, original)?;
        // Like their records, chains are taken back newest first, and come back oldest first.
        if undone {
            take_backs.reverse();
        }
        for take_back in take_backs {
            to_mark.push(Marking {
                original: take_back.original,
                undone: undone == take_back.brought_back,
                released_by: if undone { Some(original) } else { None },
            });
        }
    }
    Ok(())
}
