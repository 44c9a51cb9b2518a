//! Goal loops. Each is one JSON document, read and written whole under its garden's lock.

use diesel::prelude::*;

use crate::{Db, Result, schema::goal_loops};
use domain::{
    assistant::goal_loop::GoalLoop,
    ids::{GardenId, GoalLoopId, UserId},
};

/// A conversation's loop, if it has one. The inner error means that the loop's document is damaged.
pub fn of_conversation(
    db: &mut Db,
    garden_id: GardenId,
    user_id: UserId,
) -> Result<Option<serde_json::Result<GoalLoop>>> {
    let query = goal_loops::table
        .filter(goal_loops::garden_id.eq(garden_id.0))
        .filter(goal_loops::user_id.eq(user_id.0))
        .select((goal_loops::id, goal_loops::document));
    let found: Option<(i64, String)> = each!(db, |c| query.first(c)).optional()?;
    let Some((id, document)) = found else { return Ok(None) };
    let parsed = serde_json::from_str::<GoalLoop>(&document);
    Ok(Some(parsed.map(|stored| GoalLoop { id: GoalLoopId(id), garden_id, user_id, ..stored })))
}

/// The gardens where a user has a loop, in the order to lock them in.
pub fn gardens_of(db: &mut Db, user: UserId) -> Result<Vec<GardenId>> {
    let own = goal_loops::table.filter(goal_loops::user_id.eq(user.0));
    let query = own.order(goal_loops::garden_id).select(goal_loops::garden_id);
    Ok(each!(db, |c| query.load(c))?.into_iter().map(GardenId).collect())
}

pub fn insert(db: &mut Db, goal_loop: &GoalLoop) -> Result<GoalLoopId> {
    let values = (
        goal_loops::garden_id.eq(goal_loop.garden_id.0),
        goal_loops::user_id.eq(goal_loop.user_id.0),
        goal_loops::document.eq(serde_json::to_string(goal_loop)?),
    );
    let insert = diesel::insert_into(goal_loops::table).values(values).returning(goal_loops::id);
    Ok(GoalLoopId(each!(db, |c| insert.get_result(c))?))
}

pub fn update(db: &mut Db, goal_loop: &GoalLoop) -> Result<()> {
    let document = goal_loops::document.eq(serde_json::to_string(goal_loop)?);
    each!(db, |c| diesel::update(goal_loops::table.find(goal_loop.id.0)).set(document).execute(c))?;
    Ok(())
}

/// The loop's runs and change sets still carry its id afterwards.
pub fn delete(db: &mut Db, id: GoalLoopId) -> Result<()> {
    each!(db, |c| diesel::delete(goal_loops::table.find(id.0)).execute(c))?;
    Ok(())
}
