//! Goal loops: the model starts and completes one, and its user steers it.

mod driver;
pub(crate) mod triggers;
mod view;

use crate::{
    Actor, Error, Result, Service, Written,
    access::{self, Target},
    history::revert::{self, Reverted},
    plan::loading,
    signals::{GoalLoopEvent, Signal},
    turn::run_in_force,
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
    history::change_set::OnConflict,
    ids::GardenId,
    limits,
    plan::garden::Role,
    text,
};
use driver::Driver;
use store::{
    Db,
    assistant::{goal_loops, runs},
    history::{change_sets, revisions},
};

pub(crate) use triggers::Trigger;
pub use view::GoalLoopView;

const NO_LOOP: Error = Error::NotFound("goal loop");

/// Whether a new loop is one that was blocked, started again. To its user that is one job, which Undo all takes back.
fn carries_on(db: &mut Db, new: &GoalLoop, earlier: &GoalLoop, turn: Option<&Run>) -> Result<bool> {
    if earlier.machine.status.reason != Some(LoopReason::Blocked) {
        return Ok(false);
    }
    let answers_it = match turn {
        Some(run) => runs::loop_of_turn_before(db, run)? == Some(earlier.id) || run.goal_loop_id == Some(earlier.id),
        None => false,
    };
    let filler = text::words("a all an and each every for in it its my of on the this to with");
    let (new_words, mut earlier_words) = (text::words(&new.goal), text::words(&earlier.goal));
    earlier_words.retain(|word| !filler.contains(word));
    let shared = earlier_words.iter().filter(|word| new_words.contains(word)).count();
    let has_much_the_same_goal = shared * 3 >= earlier_words.len() * 2;
    Ok(shared > 0 && (answers_it || has_much_the_same_goal))
}

/// Whether the actor's tools include the loop's: an assistant is there to run it, and they have switched it on.
pub fn offers_goal_loop(service: &Service, actor: Actor) -> Result<bool> {
    if service.assistant.get().is_none() {
        return Ok(false);
    }
    Ok(service.store.read(|db| access::account(db, actor.user))?.goal_loop)
}

pub fn goal_loop(service: &Service, actor: Actor, garden: GardenId) -> Result<GoalLoopView> {
    goal_loop_if_any(service, actor, garden)?.ok_or(NO_LOOP)
}

/// For a turn's prompt, which an unreadable loop must not hold up.
pub fn readable_goal_loop(service: &Service, actor: Actor, garden: GardenId) -> Result<Option<GoalLoopView>> {
    driver::unless_unreadable(goal_loop_if_any(service, actor, garden))
}

fn goal_loop_if_any(service: &Service, actor: Actor, garden: GardenId) -> Result<Option<GoalLoopView>> {
    service.store.read(|db| {
        let (seen, _) = access::to_read(db, actor, Target::Garden(garden))?;
        driver::read(db, garden, actor.user)?.map(|found| view::of(db, &seen, found, service.now())).transpose()
    })
}

/// The turn that calls this is the loop's first. Outside a turn, a continuation starts at once.
pub fn start_goal_loop(service: &Service, actor: Actor, garden: GardenId, new: NewGoalLoop) -> Result<GoalLoop> {
    service.write(|db, pending| {
        let seen = access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
        driver::may_run(db, garden, actor.user)?;
        let turn = run_in_force(db, actor, Some(garden))?;
        let token = turn.as_ref().map_or(actor.token(), |run| run.token_id);
        let mut made = GoalLoop::new(garden, actor.user, token, new)?;
        let earlier = driver::read(db, garden, actor.user)?;
        match &earlier {
            Some(GoalLoop { machine, .. }) if !machine.has_ended() => {
                let state = machine.status.state;
                let why = format!("There is a goal loop already, which is {state}. It must end before another starts.");
                return Err(Error::conflict("goal_loop_exists", why));
            }
            // Or a loop could outlast any budget, by ending and starting again.
            _ if turn.as_ref().is_some_and(|run| run.continuation.is_some()) => {
                return Err(Error::conflict("goal_loop_exists", "A new goal loop needs a new request from the user."));
            }
            Some(ended) => goal_loops::delete(db, ended.id)?,
            None => {}
        }
        made.id = goal_loops::insert(db, &made)?;
        if let Some(earlier) = earlier
            && carries_on(db, &made, &earlier, turn.as_ref())?
        {
            runs::hand_over_loop(db, earlier.id, made.id)?;
        }
        if let Some(run) = turn {
            runs::join_loop(db, run.id, made.id)?;
        }
        let today = seen.garden.today(service.now());
        let plan = loading::load(db, seen, 0, today, (today, limits::LAST_DAY))?;
        made.beds_to_cover = conditions::beds_to_cover(&made.conditions, &plan.objects);
        let problems = crate::season::checks::problems(db, actor.user, &plan)?;
        made.known_errors = conditions::known_errors(&problems, &revisions::rows_of_loop(db, made.id)?);
        Driver::new(db, pending, made, service.now()).settle()
    })
}

/// `done` is refused, with what fails, until every check holds.
pub fn complete_goal_loop(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    outcome: Outcome,
    summary: String,
) -> Result<GoalLoop> {
    service.write(|db, pending| {
        let seen = access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
        let turn = run_in_force(db, actor, Some(garden))?;
        let mut driver = Driver::open(db, pending, garden, actor.user, service.now())?.ok_or(NO_LOOP)?;
        driver.apply(Event::Completed(outcome))?;
        goal_loop::check_summary(&summary)?;
        if outcome == Outcome::Done {
            let checks = view::checks(driver.db, &seen, &driver.goal_loop, service.now())?;
            let failures: Vec<_> = checks.iter().filter_map(LoopCheck::failure).collect();
            if !failures.is_empty() {
                return Err(Error::conflict(
                    "goal_not_met",
                    format!("The goal is not met yet. {}", failures.join(" ")),
                ));
            }
        }
        if turn.is_none() {
            driver.stop_its_turn()?;
        }
        driver.goal_loop.summary = Some(summary);
        driver.settle()
    })
}

/// `None` once it is dismissed.
pub fn control_goal_loop(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    action: LoopAction,
) -> Result<Option<GoalLoopView>> {
    service.write(|db, pending| {
        let seen = access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
        let mut driver = Driver::open(db, pending, garden, actor.user, service.now())?.ok_or(NO_LOOP)?;
        driver.apply(Event::Control(action))?;
        match action {
            LoopAction::Resume => {
                driver::may_run(driver.db, garden, actor.user)?;
                driver.goal_loop.token_id = actor.token();
            }
            LoopAction::Stop => driver.stop_its_turn()?,
            LoopAction::Pause | LoopAction::RaiseCap => {}
            LoopAction::Dismiss => {
                let id = driver.goal_loop.id;
                goal_loops::delete(db, id)?;
                pending.signal(garden, Signal::GoalLoop(actor.user, GoalLoopEvent { id, status: None }));
                return Ok(None);
            }
        }
        let settled = driver.settle()?;
        view::of(db, &seen, settled, service.now()).map(Some)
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
        let found = driver::read(edit.db(), garden, actor.user)?.ok_or(NO_LOOP)?;
        if found.machine.is_active() {
            return Err(Error::conflict("goal_loop_active", "The goal loop is active. Pause or stop it first."));
        }
        let queue = runs::unfinished(edit.db(), garden, actor.user)?;
        if queue.iter().any(|run| run.status == RunStatus::Running && run.goal_loop_id == Some(found.id)) {
            return Err(revert::still_open());
        }
        let mut turns = change_sets::of_loop(edit.db(), found.id)?;
        // A turn that a later one undid comes back when that is reverted, and so must go too.
        let mut going = Vec::new();
        turns.retain(|turn| {
            let goes = turn.reverted_by.is_none_or(|by| going.contains(&by));
            going.extend(goes.then_some(turn.id));
            goes
        });
        if turns.is_empty() {
            return Err(Error::conflict("nothing_to_undo", "This goal loop has no changes left to undo."));
        }
        revert::take_back_loop(edit, &found.goal, turns, on_conflict)
    })
}
