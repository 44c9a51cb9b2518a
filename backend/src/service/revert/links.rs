//! How a revert stands to the change sets that it undoes or redoes. An action with its undos and redos is a chain.

use crate::{
    domain::{
        history::{ChangeSet, Conflict, Lineage},
        ids::ChangeSetId,
    },
    service::Result,
    store::{Db, change_sets, left_outs},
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
                    change_sets::add_taker(db, target.original(), by)?;
                    mark_chains(db, target.original(), !target.lineage.is_undo, by)?;
                }
            }
            Relation::Repeats(target) => {
                change_sets::forget_takers(db, target.original())?;
                mark_chains(db, target.original(), target.lineage.is_undo, by)?;
            }
        }
        Ok(left_outs::insert(db, by, &self.left_out)?)
    }
}

/// A target that stands reverted was taken back by another target of the same write, and that link still holds.
fn forget_takers_if_in_force(db: &mut Db, target: &ChangeSet) -> Result<()> {
    if target.reverted_by.is_none() {
        change_sets::forget_takers(db, target.original())?;
    }
    Ok(())
}

/// Marks a chain as undone or in force, and the chains that it had taken back as the opposite.
fn mark_chains(db: &mut Db, original: ChangeSetId, undone: bool, by: ChangeSetId) -> Result<()> {
    let mut chains = vec![(original, undone)];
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
