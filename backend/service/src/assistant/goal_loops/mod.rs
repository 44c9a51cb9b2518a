//! The use cases of a goal loop, in which the server gives the assistant turn after turn until a goal is met.
//! The model starts and completes a loop. Its user can pause, resume, stop and undo it.

mod locked_loop;
pub(crate) mod triggers;
mod view;

use crate::{
    Actor, Error, Result, Service, Written,
    access::{self, Target},
    history::revert::{self, Reverted},
    plan::loading,
    signals::{GoalLoopEvent, Signal},
    turn::check_turn_is_running,
};
use domain::{
    assistant::{
        chat::{Run, RunStatus},
        goal_loop::{
            self, GoalLoop, NewGoalLoop,
            conditions::{self, LoopCheck},
            machine::{Event, LoopAction, LoopReason, Outcome},
        },
    },
    history::change_set::{ChangeSet, OnConflict},
    ids::GardenId,
    limits,
    plan::garden::Role,
    text,
};
use locked_loop::LockedLoop;
use store::{
    Db,
    assistant::{goal_loops, runs},
    history::{change_sets, revisions},
};

pub(crate) use triggers::Trigger;
pub use view::GoalLoopView;

const NO_LOOP: Error = Error::NotFound("goal loop");

/// Whether a new loop takes up the work of an earlier one that ended as blocked. Its user sees the two as one job, so
/// "Undo all" must take back both.
fn continues_blocked_loop(db: &mut Db, new: &GoalLoop, earlier: &GoalLoop, turn: Option<&Run>) -> Result<bool> {
    if earlier.machine.status.reason != Some(LoopReason::Blocked) {
        return Ok(false);
    }
    let follows_directly = match turn {
        Some(run) => runs::loop_of_turn_before(db, run)? == Some(earlier.id) || run.goal_loop_id == Some(earlier.id),
        None => false,
    };
    let filler = text::words("a all an and each every for in it its my of on the this to with");
    let new_words = text::words(&new.goal);
    let mut earlier_words = text::words(&earlier.goal);
    earlier_words.retain(|word| !filler.contains(word));
    let shared_words = earlier_words.iter().filter(|word| new_words.contains(word)).count();
    let shares_two_thirds = shared_words * 3 >= earlier_words.len() * 2;
    Ok(shared_words > 0 && (follows_directly || shares_two_thirds))
}

/// Whether the actor is offered the goal loop's tools. The server must have an assistant, and the user must have
/// switched loops on.
pub fn offers_goal_loop(service: &Service, actor: Actor) -> Result<bool> {
    if service.assistant.get().is_none() {
        return Ok(false);
    }
    Ok(service.store.read(|db| access::account(db, actor.user))?.goal_loop)
}

pub fn goal_loop(service: &Service, actor: Actor, garden: GardenId) -> Result<GoalLoopView> {
    goal_loop_if_any(service, actor, garden)?.ok_or(NO_LOOP)
}

/// The loop for a turn's prompt. A loop whose record is damaged counts as none, so that the turn goes on.
pub fn readable_goal_loop(service: &Service, actor: Actor, garden: GardenId) -> Result<Option<GoalLoopView>> {
    locked_loop::ignore_unreadable(goal_loop_if_any(service, actor, garden))
}

fn goal_loop_if_any(service: &Service, actor: Actor, garden: GardenId) -> Result<Option<GoalLoopView>> {
    service.store.read(|db| {
        let (garden_view, _) = access::to_read(db, actor, Target::Garden(garden))?;
        let Some(found) = locked_loop::read_loop(db, garden, actor.user)? else { return Ok(None) };
        Ok(Some(view::load_view(db, &garden_view, found, service.now())?))
    })
}

/// The turn that calls this becomes the loop's first. If no turn calls it, as over MCP, a continuation starts at once.
pub fn start_goal_loop(service: &Service, actor: Actor, garden: GardenId, new: NewGoalLoop) -> Result<GoalLoop> {
    service.write(|db, pending| {
        let garden_view = access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
        locked_loop::check_user_may_run(db, garden, actor.user)?;
        let turn = check_turn_is_running(db, actor, Some(garden))?;
        let token = turn.as_ref().map_or(actor.token(), |run| run.token_id);
        let mut started = GoalLoop::new(garden, actor.user, token, new)?;
        let earlier = locked_loop::read_loop(db, garden, actor.user)?;
        check_may_start(earlier.as_ref(), turn.as_ref())?;
        if let Some(earlier) = &earlier {
            goal_loops::delete(db, earlier.id)?;
        }
        started.id = goal_loops::insert(db, &started)?;
        if let Some(earlier) = earlier
            && continues_blocked_loop(db, &started, &earlier, turn.as_ref())?
        {
            runs::move_to_loop(db, earlier.id, started.id)?;
        }
        if let Some(run) = turn {
            runs::join_loop(db, run.id, started.id)?;
        }
        let today = garden_view.garden.today(service.now());
        let plan = loading::load(db, garden_view, 0, today, (today, limits::LAST_DAY))?;
        started.beds_to_cover = conditions::beds_to_cover(&started.conditions, &plan.objects);
        let problems = crate::season::checks::problems(db, actor.user, &plan)?;
        started.known_errors = conditions::known_errors(&problems, &revisions::touched_by_loop(db, started.id)?);
        LockedLoop::new(db, pending, started, service.now()).save()
    })
}

fn check_may_start(earlier: Option<&GoalLoop>, turn: Option<&Run>) -> Result<()> {
    if let Some(earlier) = earlier
        && !earlier.machine.has_ended()
    {
        let state = earlier.machine.status.state;
        let why = format!("There is a goal loop already, which is {state}. It must end before another starts.");
        return Err(Error::conflict("goal_loop_exists", why));
    }
    // If a continuation could start a loop, the model could outlast any budget by ending one and starting another.
    if turn.is_some_and(|run| run.continuation.is_some()) {
        return Err(Error::conflict("goal_loop_exists", "A new goal loop needs a new request from the user."));
    }
    Ok(())
}

/// Ends the loop as done or blocked. `done` is refused, with a list of what fails, until every check holds.
pub fn complete_goal_loop(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    outcome: Outcome,
    summary: String,
) -> Result<GoalLoop> {
    service.write(|db, pending| {
        let garden_view = access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
        let turn = check_turn_is_running(db, actor, Some(garden))?;
        let mut locked = LockedLoop::lock(db, pending, garden, actor.user, service.now())?.ok_or(NO_LOOP)?;
        locked.apply(Event::Completed(outcome))?;
        goal_loop::check_summary(&summary)?;
        if outcome == Outcome::Done {
            let checks = view::test_checks(locked.db, &garden_view, &locked.goal_loop, service.now())?;
            let failures: Vec<_> = checks.iter().filter_map(LoopCheck::failure).collect();
            if !failures.is_empty() {
                return Err(Error::conflict(
                    "goal_not_met",
                    format!("The goal is not met yet. {}", failures.join(" ")),
                ));
            }
        }
        // If it is completed from outside, as over MCP, one of its turns may be running.
        if turn.is_none() {
            locked.stop_own_runs()?;
        }
        locked.goal_loop.summary = Some(summary);
        locked.save()
    })
}

/// Applies one of the user's buttons. Returns `None` if the loop was dismissed.
pub fn control_goal_loop(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    action: LoopAction,
) -> Result<Option<GoalLoopView>> {
    service.write(|db, pending| {
        let garden_view = access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
        let mut locked = LockedLoop::lock(db, pending, garden, actor.user, service.now())?.ok_or(NO_LOOP)?;
        locked.apply(Event::Control(action))?;
        match action {
            LoopAction::Resume => {
                locked_loop::check_user_may_run(locked.db, garden, actor.user)?;
                locked.goal_loop.token_id = actor.token();
            }
            LoopAction::Stop => locked.stop_own_runs()?,
            LoopAction::Pause | LoopAction::RaiseCap => {}
            LoopAction::Dismiss => {
                let id = locked.goal_loop.id;
                goal_loops::delete(db, id)?;
                pending.signal(garden, Signal::GoalLoop(actor.user, GoalLoopEvent { id, status: None }));
                return Ok(None);
            }
        }
        let saved = locked.save()?;
        Ok(Some(view::load_view(db, &garden_view, saved, service.now())?))
    })
}

/// Reverts every turn of the loop as one change set. Reverting that brings them all back.
pub fn revert_goal_loop(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    on_conflict: OnConflict,
) -> Result<Written<Reverted>> {
    revert::revert_by(service, actor, Target::Garden(garden), |edit| {
        let found = locked_loop::read_loop(edit.db(), garden, actor.user)?.ok_or(NO_LOOP)?;
        if found.machine.is_active() {
            return Err(Error::conflict("goal_loop_active", "The goal loop is active. Pause or stop it first."));
        }
        let queue = runs::unfinished(edit.db(), garden, actor.user)?;
        if queue.iter().any(|run| run.status == RunStatus::Running && run.goal_loop_id == Some(found.id)) {
            return Err(revert::still_open());
        }
        let turns = turns_to_revert(change_sets::for_loop(edit.db(), found.id)?);
        if turns.is_empty() {
            return Err(Error::conflict("nothing_to_undo", "This goal loop has no changes left to undo."));
        }
        revert::take_back_loop(edit, &found.goal, turns, on_conflict)
    })
}

/// Picks, from a loop's change sets, those that are in effect. It also picks any that a later turn of the loop undid,
/// because reverting that later turn brings it back.
fn turns_to_revert(newest_first: Vec<ChangeSet>) -> Vec<ChangeSet> {
    let mut picked: Vec<ChangeSet> = Vec::new();
    for turn in newest_first {
        let must_revert = match turn.reverted_by {
            None => true,
            Some(undone_by) => picked.iter().any(|later| later.id == undone_by),
        };
        if must_revert {
            picked.push(turn);
        }
    }
    picked
}
