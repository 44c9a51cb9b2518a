//! How a revert stands to the change sets that it undoes or redoes. An action with its undos and redos is a chain.

use crate::Result;
use domain::{
    history::change_set::{ChangeSet, Conflict, Lineage},
    ids::ChangeSetId,
};
use store::{
    Db,
    history::{
        change_sets::{self, TakeBack},
        left_outs,
    },
};

pub struct Links {
    pub relation: Relation,
    /// The conflicts that were left as they are.
    pub left_out: Vec<Conflict>,
}

pub enum Relation {
    /// It is the next link of this one's chain.
    Reverts(ChangeSet),
    /// It takes these back, newest first, as an action of its own: a turn that uses `undo`, or a loop's Undo all.
    TakesBack(Vec<ChangeSet>),
    /// It brings back this one alone, which such an action had taken back.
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

    /// `by` is the change set that the write made.
    pub fn store(&self, db: &mut Db, by: ChangeSetId) -> Result<()> {
        match &self.relation {
            Relation::Reverts(target) => {
                forget_takers_if_in_force(db, target)?;
                mark_chains(db, target.original(), !target.lineage.is_undo, by)?;
            }
            Relation::TakesBack(targets) => {
                for target in targets {
                    forget_takers_if_in_force(db, target)?;
                    // So that reverting `by` later brings it back.
                    let link =
                        TakeBack { taker: by, original: target.original(), brought_back: target.lineage.is_undo };
                    // A turn that undoes a revert, and then the work itself, has left that chain as it was.
                    if !change_sets::forget_take_back(db, link)? {
                        change_sets::add_take_back(db, link)?;
                    }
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

/// Redoing a taker that stands undone will find this chain dealt with, and so must not mark it. But a target that stands
/// reverted was taken back by another target of the same write, and that link still holds.
fn forget_takers_if_in_force(db: &mut Db, target: &ChangeSet) -> Result<()> {
    if target.reverted_by.is_none() {
        change_sets::forget_undone_takers(db, target.original())?;
    }
    Ok(())
}

/// Marks a chain as undone or in force, and the chains that it had taken back as the opposite.
fn mark_chains(db: &mut Db, original: ChangeSetId, undone: bool, by: ChangeSetId) -> Result<()> {
    let mut chains = vec![Marking { original, undone, released_by: None }];
    while let Some(Marking { original, undone, released_by }) = chains.pop() {
        // It was redone on its own meanwhile, so this write has no hand in it, and nor will a revert of this write.
        if let Some(link) = released_by
            && change_sets::is_undone(db, original)? == undone
        {
            change_sets::forget_take_back(db, link)?;
            continue;
        }
        let mut taken_back = change_sets::mark_chain(db, original, undone, by)?;
        // As with the rows, they go newest first and come back oldest first.
        if undone {
            taken_back.reverse();
        }
        for link in taken_back {
            let released_by = undone.then_some(link);
            chains.push(Marking { original: link.original, undone: undone == link.brought_back, released_by });
        }
    }
    Ok(())
}

struct Marking {
    original: ChangeSetId,
    undone: bool,
    /// Set when it changes because its taker is being undone.
    released_by: Option<TakeBack>,
}
