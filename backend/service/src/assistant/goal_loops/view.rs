//! A goal loop as its user sees it: its turns, and its checks tested against the plan as it is now.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Result, plan::loading, season::planner};
use domain::{
    assistant::{
        chat::{Run, RunStatus},
        goal_loop::{
            GoalLoop,
            conditions::{self, Condition, Evidence, LoopCheck},
            machine::{LoopReason, LoopStatus},
        },
    },
    findings::conflict::ConflictDetails,
    history::{change::Change, change_set::ChangeSet},
    ids::{ChangeSetId, GardenId, GoalLoopId, RunId},
    limits,
    plan::garden::GardenView,
};
use store::{
    Db,
    assistant::runs,
    history::{change_sets, revisions},
};

/// How many of a turn's changes are listed. Its change set has them all.
const MOST_CHANGES: usize = 20;

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = GoalLoop)]
pub struct GoalLoopView {
    pub id: GoalLoopId,
    pub garden_id: GardenId,
    #[serde(flatten)]
    pub status: LoopStatus,
    pub goal: String,
    pub loop_prompt: String,
    /// The model's account, once it has completed the loop.
    #[schema(required)]
    pub summary: Option<String>,
    /// Whether it ended as done with checks of its own to pass, and none of its turns has been undone since.
    pub verified: bool,
    /// Its own, then the one that every loop has: that it has added no error.
    pub checks: Vec<LoopCheck>,
    /// The conversation's turn that is running, or else the next to run. An active loop always has one.
    #[schema(required)]
    pub run_id: Option<RunId>,
    /// Oldest first: the turn that started it, its continuations, and messages that steered it.
    pub turns: Vec<LoopTurn>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LoopTurn {
    pub run_id: RunId,
    /// Its number; `null` for a message of the user's.
    #[schema(required)]
    pub continuation: Option<u32>,
    pub message: String,
    pub status: RunStatus,
    #[schema(required)]
    pub change_set_id: Option<ChangeSetId>,
    /// Whether that change set stands reverted.
    pub undone: bool,
    /// If it stands reverted only in part, what stayed. Otherwise empty.
    pub stayed: Vec<String>,
    /// What each of `stayed` was made from, in the same order.
    pub stayed_details: Vec<ConflictDetails>,
    /// The first 20.
    pub changes: Vec<Change>,
    pub change_count: usize,
}

/// Tests the loop's own conditions, and then the one that every loop has.
pub(super) fn test_checks(
    db: &mut Db,
    garden: &GardenView,
    goal_loop: &GoalLoop,
    now: DateTime<Utc>,
) -> Result<Vec<LoopCheck>> {
    let today = garden.garden.today(now);
    let load_plan_from = |db: &mut Db, day| loading::load(db, garden.clone(), 0, today, (day, limits::LAST_DAY));
    let mut plan = load_plan_from(db, today)?;
    let problems = crate::season::checks::problems(db, goal_loop.user_id, &plan)?;
    // Problems count from today on, but a condition may be about an earlier day.
    let earliest_day = goal_loop.conditions.iter().filter_map(|condition| condition.date()).min();
    if let Some(day) = earliest_day
        && day < today
    {
        plan = load_plan_from(db, day)?;
    }

    let touched = revisions::touched_by_loop(db, goal_loop.id)?;
    let mut wishes = Vec::new();
    if goal_loop.conditions.contains(&Condition::WishList) {
        wishes = planner::progress_of_wish_list(db, &garden.garden, today)?;
    }
    let evidence = Evidence {
        objects: &plan.objects,
        plantings: plan.plantings_with_plants(),
        problems: &problems,
        almanac: plan.almanac(),
        units: plan.garden.garden.units,
        touched: &touched,
        beds_to_cover: &goal_loop.beds_to_cover,
        wishes: &wishes,
    };
    let mut checks: Vec<_> = goal_loop.conditions.iter().map(|condition| condition.test(&evidence)).collect();
    checks.push(conditions::no_added_errors(&problems, &touched, &goal_loop.known_errors, evidence.units));
    Ok(checks)
}

pub(super) fn load_view(
    db: &mut Db,
    garden: &GardenView,
    goal_loop: GoalLoop,
    now: DateTime<Utc>,
) -> Result<GoalLoopView> {
    let checks = test_checks(db, garden, &goal_loop, now)?;
    let queue = runs::unfinished(db, goal_loop.garden_id, goal_loop.user_id)?;
    let loop_change_sets = change_sets::for_loop(db, goal_loop.id)?;
    let mut turns = Vec::new();
    for run in runs::of_loop(db, goal_loop.id)? {
        if run.started_at.is_some() {
            turns.push(load_turn(db, run, &loop_change_sets)?);
        }
    }
    Ok(GoalLoopView {
        id: goal_loop.id,
        garden_id: goal_loop.garden_id,
        status: goal_loop.machine.status,
        verified: is_verified(&goal_loop, &loop_change_sets),
        goal: goal_loop.goal,
        loop_prompt: goal_loop.loop_prompt,
        summary: goal_loop.summary,
        checks,
        run_id: queue.first().map(|run| run.id),
        turns,
    })
}

fn load_turn(db: &mut Db, run: Run, loop_change_sets: &[ChangeSet]) -> Result<LoopTurn> {
    let mut changes = match run.change_set_id {
        Some(id) => revisions::changes(db, id)?,
        None => Vec::new(),
    };
    let change_count = changes.len();
    changes.truncate(MOST_CHANGES);
    let change_set = loop_change_sets.iter().find(|change_set| Some(change_set.id) == run.change_set_id);
    Ok(LoopTurn {
        run_id: run.id,
        continuation: run.continuation,
        message: run.message,
        status: run.status,
        change_set_id: run.change_set_id,
        undone: change_set.is_some_and(|change_set| change_set.reverted_by.is_some()),
        stayed: change_set.map(|change_set| change_set.stayed.clone()).unwrap_or_default(),
        stayed_details: change_set.map(|change_set| change_set.stayed_details.clone()).unwrap_or_default(),
        changes,
        change_count,
    })
}

/// `loop_change_sets` has the newest first.
fn is_verified(goal_loop: &GoalLoop, loop_change_sets: &[ChangeSet]) -> bool {
    // An undo from before the loop's last change doesn't count, because the checks passed after it.
    let last_change = loop_change_sets.first().map(|newest| newest.id);
    let is_undone_since = loop_change_sets.iter().any(|change_set| change_set.reverted_by > last_change);
    goal_loop.machine.status.reason == Some(LoopReason::Done) && !goal_loop.conditions.is_empty() && !is_undone_since
}
