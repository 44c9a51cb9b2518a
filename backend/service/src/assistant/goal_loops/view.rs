//! A loop as its user sees it, with its checks tested against the plan.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Result, plan::loading};
use domain::{
    assistant::{
        chat::{Run, RunStatus},
        goal_loop::{
            GoalLoop,
            conditions::{self, Evidence, LoopCheck},
            machine::{LoopReason, LoopStatus},
        },
    },
    history::change::Change,
    ids::{ChangeSetId, GardenId, GoalLoopId, RunId},
    limits,
    plan::garden::GardenView,
};
use store::{
    Db,
    assistant::runs,
    history::{change_sets, revisions},
};

/// Of one turn's changes. Its change set has them all.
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
    /// The first 20.
    pub changes: Vec<Change>,
    pub change_count: usize,
}

pub(super) fn checks(
    db: &mut Db,
    garden: &GardenView,
    goal_loop: &GoalLoop,
    now: DateTime<Utc>,
) -> Result<Vec<LoopCheck>> {
    let today = garden.garden.today(now);
    let from = goal_loop.conditions.iter().filter_map(|condition| condition.date()).fold(today, Ord::min);
    let plan_from = |db: &mut Db, day| loading::load(db, garden.clone(), 0, today, (day, limits::LAST_DAY));
    let ahead = plan_from(db, today)?;
    let problems = &crate::season::checks::problems(db, goal_loop.user_id, &ahead)?;
    let plan = if from < today { plan_from(db, from)? } else { ahead };

    let (touched, beds_to_cover) = (&revisions::rows_of_loop(db, goal_loop.id)?, &goal_loop.beds_to_cover);
    let evidence = Evidence {
        objects: &plan.objects,
        patches: plan.patches(),
        problems,
        almanac: plan.almanac(),
        touched,
        beds_to_cover,
    };
    let own = goal_loop.conditions.iter().map(|condition| condition.test(&evidence));
    Ok(own.chain([conditions::no_added_errors(problems, touched, &goal_loop.known_errors)]).collect())
}

pub(super) fn of(db: &mut Db, garden: &GardenView, goal_loop: GoalLoop, now: DateTime<Utc>) -> Result<GoalLoopView> {
    let checks = checks(db, garden, &goal_loop, now)?;
    let GoalLoop { id, garden_id, user_id, machine, goal, loop_prompt, conditions, summary, .. } = goal_loop;
    let run_id = runs::unfinished(db, garden_id, user_id)?.first().map(|run| run.id);
    let made = change_sets::of_loop(db, id)?;
    let mut turns = Vec::new();
    for Run { id: run_id, continuation, message, status, change_set_id, started_at, .. } in runs::of_loop(db, id)? {
        if started_at.is_some() {
            let mut changes = change_set_id.map(|id| revisions::changes(db, id)).transpose()?.unwrap_or_default();
            let change_count = changes.len();
            changes.truncate(MOST_CHANGES);
            let its_change_set = made.iter().find(|made| Some(made.id) == change_set_id);
            turns.push(LoopTurn {
                run_id,
                continuation,
                message,
                status,
                change_set_id,
                undone: its_change_set.is_some_and(|made| made.reverted_by.is_some()),
                stayed: its_change_set.map(|made| made.stayed.clone()).unwrap_or_default(),
                changes,
                change_count,
            });
        }
    }
    // What was undone before its last change, its checks have seen.
    let last_change = made.first().map(|newest| newest.id);
    let is_undone_since = made.iter().any(|turn| turn.reverted_by > last_change);
    let verified = machine.status.reason == Some(LoopReason::Done) && !conditions.is_empty() && !is_undone_since;
    Ok(GoalLoopView {
        id,
        garden_id,
        status: machine.status,
        goal,
        loop_prompt,
        summary,
        verified,
        checks,
        run_id,
        turns,
    })
}
