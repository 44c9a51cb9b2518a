//! What the rest of the service needs to know about the assistant's turns: who may carry one out, and whether it may
//! still write. A run is the stored record of a turn, and `assistant::runs` takes it from queued to ended.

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

/// The right to carry out one run. Only the service can make one, because only it can make an [`Actor`].
#[derive(Debug, Clone, Copy)]
pub struct RunPermit {
    pub run_id: RunId,
    pub garden: GardenId,
    /// The user, acting through the assistant.
    pub actor: Actor,
}

impl RunPermit {
    pub(crate) fn new(run_id: RunId, garden: GardenId, user: UserId) -> Self {
        Self { run_id, garden, actor: Actor::new(user, Source::Agent, Credential::Run(run_id)) }
    }
}

/// What a committed write asks of this server's assistant.
#[derive(Debug, Clone, Copy)]
pub enum AssistantJob {
    /// Carry out this continuation of a goal loop.
    Continue(RunPermit),
    /// If this server is carrying out the run, stop it now and not at its next heartbeat.
    Stop(RunId),
}

/// Refuses a write from a turn that has ended, has been told to stop, or belongs to another garden. Returns the turn's
/// run, or `None` if the actor is not in a turn.
///
/// The lease needs no check here. A run loses its lease only when a sweep ends it, the sweep takes the same garden lock
/// as the write, and no other server ever takes the run over.
pub(crate) fn check_turn_is_running(db: &mut Db, actor: Actor, garden: Option<GardenId>) -> Result<Option<Run>> {
    let Some(id) = actor.run() else { return Ok(None) };
    match runs::get(db, id)? {
        Some(run) if garden.is_some_and(|garden| garden != run.garden_id) => Err(Error::NotFound("garden")),
        Some(run) if run.status == RunStatus::Running && !run.stop_requested => Ok(Some(run)),
        _ => Err(Error::conflict("run_ended", "This turn has ended, so nothing more was changed.")),
    }
}

/// Refuses a write from a turn that has ended its goal loop as done, so that the plan stays as the loop's checks saw
/// it.
pub(crate) fn check_loop_is_not_done(db: &mut Db, run: &Run) -> Result<()> {
    let Some(own_loop) = run.goal_loop_id else { return Ok(()) };
    // If the loop's record can't be read, the turn goes on.
    let Some(Ok(found)) = goal_loops::of_conversation(db, run.garden_id, run.user_id)? else { return Ok(()) };
    if found.id == own_loop && found.machine.status.reason == Some(LoopReason::Done) {
        let why = "The goal loop has ended as done, so this turn changes nothing more.";
        return Err(Error::conflict("goal_loop_ended", why));
    }
    Ok(())
}
