//! Runs, which are the records of the assistant's turns. A conversation's unfinished runs are also its queue, and each
//! holds a lease that its server keeps renewing.
//!
//! A function here that returns a `bool` changes only an unfinished run, and says whether it found one.

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;

use crate::{
    Db, Error, Result, parse, read,
    schema::{agent_runs, change_sets},
};
use domain::{
    assistant::chat::{Progress, Run, RunStatus, StopReason},
    ids::{ChangeSetId, GardenId, GoalLoopId, RunId, TokenId, UserId},
};

#[derive(Queryable, Selectable)]
#[diesel(table_name = agent_runs)]
struct Row {
    id: i64,
    garden_id: i64,
    user_id: i64,
    status: String,
    token_id: Option<i64>,
    message: String,
    goal_loop_id: Option<i64>,
    continuation: Option<i32>,
    progress: String,
    stop_reason: Option<String>,
    stop_requested: bool,
    forgotten: bool,
    lease_until: NaiveDateTime,
    created_at: NaiveDateTime,
    started_at: Option<NaiveDateTime>,
    finished_at: Option<NaiveDateTime>,
}

/// A run, and the id of the change set that it has made, if any.
#[derive(Queryable)]
struct JoinedRow {
    row: Row,
    change_set: Option<i64>,
}

impl TryFrom<JoinedRow> for Run {
    type Error = Error;

    fn try_from(JoinedRow { row, change_set }: JoinedRow) -> Result<Self> {
        Ok(Self {
            id: RunId(row.id),
            garden_id: GardenId(row.garden_id),
            user_id: UserId(row.user_id),
            status: parse(&row.status)?,
            token_id: row.token_id.map(TokenId),
            message: row.message,
            goal_loop_id: row.goal_loop_id.map(GoalLoopId),
            continuation: row.continuation.map(i32::unsigned_abs),
            progress: serde_json::from_str(&row.progress)?,
            change_set_id: change_set.map(ChangeSetId),
            stop_reason: row.stop_reason.as_deref().map(parse).transpose()?,
            stop_requested: row.stop_requested,
            forgotten: row.forgotten,
            lease_until: row.lease_until.and_utc(),
            created_at: row.created_at.and_utc(),
            started_at: row.started_at.map(|at| at.and_utc()),
            finished_at: row.finished_at.map(|at| at.and_utc()),
        })
    }
}

/// The runs that meet a condition, oldest first.
macro_rules! select_runs {
    ($db:expr, $condition:expr) => {{
        let joined =
            agent_runs::table.left_join(change_sets::table.on(change_sets::agent_run_id.eq(agent_runs::id.nullable())));
        let query = joined.filter($condition).order(agent_runs::id);
        read::<JoinedRow, Run>(each!($db, |c| query.select((Row::as_select(), change_sets::id.nullable())).load(c))?)
    }};
}

/// Sets columns of a run that has not ended, and says whether there was one.
macro_rules! update_unfinished {
    ($db:expr, $id:expr, $values:expr) => {{
        let update =
            diesel::update(agent_runs::table.find($id.0).filter(agent_runs::finished_at.is_null())).set($values);
        Ok(each!($db, |c| update.execute(c))? > 0)
    }};
}

/// Queues a run. `due` is stored as its `created_at`, and is later than now for a continuation that is being retried.
pub fn insert(
    db: &mut Db,
    garden: GardenId,
    user: UserId,
    token: Option<TokenId>,
    message: &str,
    due: DateTime<Utc>,
    lease_until: DateTime<Utc>,
) -> Result<RunId> {
    let values = (
        agent_runs::garden_id.eq(garden.0),
        agent_runs::user_id.eq(user.0),
        agent_runs::status.eq(RunStatus::Queued.as_str()),
        agent_runs::token_id.eq(token.map(|id| id.0)),
        agent_runs::message.eq(message),
        agent_runs::progress.eq(serde_json::to_string(&Progress::default())?),
        agent_runs::lease_until.eq(lease_until.naive_utc()),
        agent_runs::created_at.eq(due.naive_utc()),
    );
    let insert = diesel::insert_into(agent_runs::table).values(values).returning(agent_runs::id);
    Ok(RunId(each!(db, |c| insert.get_result(c))?))
}

pub fn get(db: &mut Db, id: RunId) -> Result<Option<Run>> {
    Ok(select_runs!(db, agent_runs::id.eq(id.0))?.pop())
}

pub(crate) fn by_ids(db: &mut Db, ids: &[i64]) -> Result<Vec<Run>> {
    select_runs!(db, agent_runs::id.eq_any(ids))
}

/// A conversation's queue. The first run is the one that is running, or the next to start.
pub fn unfinished(db: &mut Db, garden: GardenId, user: UserId) -> Result<Vec<Run>> {
    select_runs!(
        db,
        agent_runs::garden_id.eq(garden.0).and(agent_runs::user_id.eq(user.0)).and(agent_runs::finished_at.is_null())
    )
}

pub fn newest(db: &mut Db, garden: GardenId, user: UserId) -> Result<Option<Run>> {
    let own = agent_runs::table.filter(agent_runs::garden_id.eq(garden.0)).filter(agent_runs::user_id.eq(user.0));
    let id: Option<i64> = each!(db, |c| own.select(diesel::dsl::max(agent_runs::id)).first(c))?;
    match id {
        Some(id) => get(db, RunId(id)),
        None => Ok(None),
    }
}

pub fn of_loop(db: &mut Db, goal_loop: GoalLoopId) -> Result<Vec<Run>> {
    select_runs!(db, agent_runs::goal_loop_id.eq(goal_loop.0))
}

/// Makes a run one of a loop's turns, with whatever it has changed already.
pub fn join_loop(db: &mut Db, id: RunId, goal_loop: GoalLoopId) -> Result<bool> {
    let its_change_sets = change_sets::table.filter(change_sets::agent_run_id.eq(id.0));
    each!(db, |c| diesel::update(its_change_sets).set(change_sets::goal_loop_id.eq(goal_loop.0)).execute(c))?;
    update_unfinished!(db, id, agent_runs::goal_loop_id.eq(goal_loop.0))
}

/// Moves all of one loop's runs, and their change sets, to another loop.
pub fn move_to_loop(db: &mut Db, from: GoalLoopId, to: GoalLoopId) -> Result<()> {
    let its_change_sets = change_sets::table.filter(change_sets::goal_loop_id.eq(from.0));
    each!(db, |c| diesel::update(its_change_sets).set(change_sets::goal_loop_id.eq(to.0)).execute(c))?;
    let turns = agent_runs::table.filter(agent_runs::goal_loop_id.eq(from.0));
    each!(db, |c| diesel::update(turns).set(agent_runs::goal_loop_id.eq(to.0)).execute(c))?;
    Ok(())
}

/// The loop that the conversation's turn before this one belonged to, if any.
pub fn loop_of_turn_before(db: &mut Db, run: &Run) -> Result<Option<GoalLoopId>> {
    let earlier = agent_runs::table
        .filter(agent_runs::garden_id.eq(run.garden_id.0).and(agent_runs::user_id.eq(run.user_id.0)))
        .filter(agent_runs::id.lt(run.id.0))
        .order(agent_runs::id.desc())
        .select(agent_runs::goal_loop_id);
    let goal_loop = each!(db, |c| earlier.first::<Option<i64>>(c)).optional()?.flatten();
    Ok(goal_loop.map(GoalLoopId))
}

pub fn set_continuation(db: &mut Db, id: RunId, number: u32, title: &str) -> Result<bool> {
    update_unfinished!(db, id, (agent_runs::continuation.eq(number.cast_signed()), agent_runs::message.eq(title)))
}

/// Erases the message, the reply and the steps of these runs. Their times and their counts of tokens stay.
pub fn erase_text(db: &mut Db, ids: &[i64]) -> Result<()> {
    for run in by_ids(db, ids)? {
        let progress = serde_json::to_string(&Progress { text: String::new(), steps: Vec::new(), ..run.progress })?;
        let values = (agent_runs::message.eq(""), agent_runs::progress.eq(progress));
        each!(db, |c| diesel::update(agent_runs::table.find(run.id.0)).set(values).execute(c))?;
    }
    Ok(())
}

/// Only a continuation that never started is deleted.
pub fn delete(db: &mut Db, id: RunId) -> Result<()> {
    each!(db, |c| diesel::delete(agent_runs::table.find(id.0)).execute(c))?;
    Ok(())
}

pub fn all_unfinished(db: &mut Db) -> Result<Vec<Run>> {
    select_runs!(db, agent_runs::finished_at.is_null())
}

pub fn start(db: &mut Db, id: RunId, now: DateTime<Utc>) -> Result<bool> {
    update_unfinished!(
        db,
        id,
        (agent_runs::status.eq(RunStatus::Running.as_str()), agent_runs::started_at.eq(now.naive_utc()))
    )
}

pub fn renew_lease(db: &mut Db, id: RunId, until: DateTime<Utc>) -> Result<bool> {
    update_unfinished!(db, id, agent_runs::lease_until.eq(until.naive_utc()))
}

/// Marks a run's lease as lapsed and returns the run. Returns `None` if the run has ended or its lease still holds. The
/// mark is the same instant on every server, so that no server mistakes another's mark for a renewal.
pub fn mark_lease_lapsed(db: &mut Db, id: RunId, now: DateTime<Utc>) -> Result<Option<Run>> {
    let lapsed = agent_runs::finished_at.is_null().and(agent_runs::lease_until.lt(now.naive_utc()));
    let update = diesel::update(agent_runs::table.find(id.0).filter(lapsed));
    let update = update.set(agent_runs::lease_until.eq(DateTime::UNIX_EPOCH.naive_utc()));
    let updated_rows = each!(db, |c| update.execute(c))?;
    if updated_rows == 0 { Ok(None) } else { get(db, id) }
}

pub fn save_progress(db: &mut Db, id: RunId, progress: &Progress) -> Result<bool> {
    update_unfinished!(db, id, agent_runs::progress.eq(serde_json::to_string(progress)?))
}

pub fn request_stop(db: &mut Db, id: RunId) -> Result<bool> {
    update_unfinished!(db, id, agent_runs::stop_requested.eq(true))
}

/// Asks a run to stop, and marks it so that its message and reply are not stored.
pub fn forget(db: &mut Db, id: RunId) -> Result<bool> {
    update_unfinished!(db, id, (agent_runs::stop_requested.eq(true), agent_runs::forgotten.eq(true)))
}

pub fn finish(
    db: &mut Db,
    id: RunId,
    status: RunStatus,
    reason: Option<StopReason>,
    now: DateTime<Utc>,
) -> Result<bool> {
    let values = (
        agent_runs::status.eq(status.as_str()),
        agent_runs::stop_reason.eq(reason.map(StopReason::as_str)),
        agent_runs::finished_at.eq(now.naive_utc()),
    );
    update_unfinished!(db, id, values)
}
