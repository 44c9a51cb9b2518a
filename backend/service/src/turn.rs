//! What the rest of the service needs to know of the assistant's turns: who may drive one, and whether it may still
//! write. `assistant::runs` has a turn's whole life.

use crate::{Actor, Error, Result, access::Credential};
use domain::{
    assistant::{
        chat::{Run, RunStatus},
        goal_loop::machine::LoopReason,
    },
    history::change_set::Source,
    ids::{GardenId, RunId, UserId},
};
use store::{
    Db,
    assistant::{goal_loops, runs},
};

/// The right to drive one run. Only this layer makes one.
#[derive(Debug, Clone, Copy)]
pub struct Ticket {
    pub id: RunId,
    pub garden: GardenId,
    /// The user, acting through the assistant.
    pub actor: Actor,
}

impl Ticket {
    pub(crate) fn new(id: RunId, garden: GardenId, user: UserId) -> Self {
        Self { id, garden, actor: Actor::new(user, Source::Agent, Credential::Run(id)) }
    }

    pub(crate) fn conversation(self) -> (GardenId, UserId) {
        (self.garden, self.actor.user)
    }
}

/// What a committed write asks of this server's assistant.
#[derive(Debug, Clone, Copy)]
pub enum AssistantJob {
    /// Drive this continuation of a goal loop.
    Continue(Ticket),
    /// If this run is driven here, stop it without waiting for its heartbeat.
    Stop(RunId),
}

/// For a write in a turn: its run, provided that it still holds its lease. A lease is lost for good when a sweep
/// ends the run, which takes the same lock as this write, and no other server ever drives that run.
pub(crate) fn run_in_force(db: &mut Db, actor: Actor, garden: Option<GardenId>) -> Result<Option<Run>> {
    let Some(id) = actor.run() else { return Ok(None) };
    match runs::get(db, id)? {
        Some(run) if garden.is_some_and(|garden| garden != run.garden_id) => Err(Error::NotFound("garden")),
        Some(run) if run.status == RunStatus::Running && !run.stop_requested => Ok(Some(run)),
        _ => Err(Error::conflict("run_ended", "This turn has ended, so nothing more was changed.")),
    }
}

/// Once a turn has ended its goal loop as done, it changes nothing more, so the plan stays as the loop's checks saw it.
pub(crate) fn check_loop_is_not_done(db: &mut Db, run: &Run) -> Result<()> {
    let Some(own_loop) = run.goal_loop_id else { return Ok(()) };
    // A loop whose record can't be read holds up no turn.
    let Some(Ok(found)) = goal_loops::of_conversation(db, run.garden_id, run.user_id)? else { return Ok(()) };
    if found.id == own_loop && found.machine.status.reason == Some(LoopReason::Done) {
        let why = "The goal loop has ended as done, so this turn changes nothing more.";
        return Err(Error::conflict("goal_loop_ended", why));
    }
    Ok(())
}
