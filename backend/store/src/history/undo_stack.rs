//! Which of a user's change sets undo and redo come to next.

use diesel::{dsl::exists, prelude::*};

use crate::{
    Db, Result,
    schema::{change_sets, commits, imports, take_backs},
};
use domain::{
    history::change_set::{ChangeSetStatus, Source, StackStep},
    ids::{ChangeSetId, GardenId, UserId},
};

/// One user's change sets in one garden, from some sources.
#[derive(Clone, Copy)]
pub struct Stack {
    pub garden: GardenId,
    pub user: UserId,
    pub sources: &'static [Source],
}

/// The ids on a stack, newest first. An imported table is on it, but the import that began a garden is not.
macro_rules! newest_on {
    ($stack:expr) => {{
        let is_table = exists(imports::table.filter(imports::change_set_id.eq(change_sets::id.nullable())));
        change_sets::table
            .filter(change_sets::garden_id.eq($stack.garden.0))
            .filter(change_sets::actor_id.eq($stack.user.0))
            .filter(change_sets::source.eq_any($stack.sources.iter().map(|source| source.as_str())))
            .filter(change_sets::source.ne(Source::Import.as_str()).or(is_table))
            .order(change_sets::id.desc())
            .select(change_sets::id)
    }};
}

impl Stack {
    /// The newest action or redo that is closed and in force.
    pub fn next_to_undo(self, db: &mut Db, before: Option<ChangeSetId>) -> Result<Option<ChangeSetId>> {
        let query = newest_on!(self)
            .filter(change_sets::id.lt(before.map_or(i64::MAX, |id| id.0)))
            .filter(change_sets::stack_step.ne(StackStep::Undo.as_str()))
            .filter(change_sets::status.ne(ChangeSetStatus::Open.as_str()))
            .filter(change_sets::reverted_by.is_null())
            .filter(change_sets::stepped_past.eq(false));
        Ok(each!(db, |c| query.first(c)).optional()?.map(ChangeSetId))
    }

    /// The newest undo or revert that is in force, unless the user has done something new since.
    pub fn next_to_redo(self, db: &mut Db) -> Result<Option<ChangeSetId>> {
        let new_work = newest_on!(self).filter(change_sets::original_id.is_null());
        let newest_work: i64 = each!(db, |c| new_work.first(c)).optional()?.unwrap_or(0);
        let is_revert = change_sets::stack_step.eq(StackStep::Action.as_str()).and(change_sets::is_undo);
        let query = newest_on!(self)
            .filter(change_sets::id.gt(newest_work))
            .filter(change_sets::stack_step.eq(StackStep::Undo.as_str()).or(is_revert))
            .filter(change_sets::reverted_by.is_null())
            .filter(change_sets::stepped_past.eq(false));
        Ok(each!(db, |c| query.first(c)).optional()?.map(ChangeSetId))
    }
}

/// Marks a revert as dealt with, so that undo and redo don't offer it a second time.
pub fn step_past(db: &mut Db, id: ChangeSetId) -> Result<()> {
    let update = diesel::update(change_sets::table.find(id.0)).set(change_sets::stepped_past.eq(true));
    each!(db, |c| update.execute(c))?;
    Ok(())
}

/// Whether a closed turn wrote nothing but undos. Each undo is one commit, and closing the turn is one more.
pub fn only_undid(db: &mut Db, turn: ChangeSetId) -> Result<bool> {
    let undos: i64 =
        each!(db, |c| take_backs::table.filter(take_backs::taken_back_by.eq(turn.0)).count().get_result(c))?;
    let all: i64 = each!(db, |c| commits::table.filter(commits::change_set_id.eq(turn.0)).count().get_result(c))?;
    Ok(undos > 0 && all == undos + 1)
}
