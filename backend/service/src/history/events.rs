//! What an event stream sends. Whenever it is woken it reads the commits that it lacks, so live delivery and replay
//! after a lost connection are one path, and access is checked each time.

use super::change_sets;
use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
    signals::{GoalLoopEvent, RunEvent, Signal},
};
use domain::{history::change_set::ChangeEvent, ids::GardenId, plan::garden::Role};
use store::{Db, history::revisions};

/// A client further behind than this does better to load the garden again.
const MOST_TO_REPLAY: i64 = 500;
/// Likewise for one write with more revisions than this, such as a large import.
const MOST_REVISIONS: i64 = 5_000;
/// Or with more bytes. Each stream holds about this much at a time, and no more.
const MOST_BYTES: i64 = 1024 * 1024;
const COMMITS_AT_A_TIME: i64 = 20;

/// What a client has seen of a garden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seen {
    pub seq: i64,
    /// The role and the plants can change with no commit, so a change in either makes the client load again.
    role: Role,
    plant_edits: i64,
}

pub enum Missed {
    /// The next few, oldest first; none when the client is up to date.
    Changes(Vec<ChangeEvent>),
    /// The client must load the garden again, and will then have seen this.
    Reset(Seen),
}

fn current_state(db: &mut Db, actor: Actor, garden: GardenId) -> Result<Seen> {
    let (view, seq) = access::to_read(db, actor, Target::Garden(garden))?;
    Ok(Seen { seq, role: view.role, plant_edits: store::plan::gardens::plant_edits(db, garden)? })
}

/// What a client that loaded the garden now would have seen.
pub fn seen_now(service: &Service, actor: Actor, garden: GardenId) -> Result<Seen> {
    service.store.read(|db| current_state(db, actor, garden))
}

/// Signals that say where the caller's last turn and their goal loop stand, for a stream that has missed some.
pub fn own_signals(service: &Service, actor: Actor, garden: GardenId) -> Result<Vec<Signal>> {
    service.store.read(|db| {
        access::to_read(db, actor, Target::Garden(garden))?;
        let mut signals = Vec::new();
        if let Some(run) = store::assistant::runs::newest(db, garden, actor.user)? {
            signals.push(Signal::Run(actor.user, RunEvent { run_id: run.id, status: run.status }));
        }
        if let Some(Ok(goal_loop)) = store::assistant::goal_loops::of_conversation(db, garden, actor.user)? {
            let event = GoalLoopEvent { id: goal_loop.id, status: Some(goal_loop.machine.status) };
            signals.push(Signal::GoalLoop(actor.user, event));
        }
        Ok(signals)
    })
}

pub fn changes_since(service: &Service, actor: Actor, garden: GardenId, seen: Seen) -> Result<Missed> {
    service.store.read(|db| {
        actor.check_not_revoked(db)?;
        if actor.has_expired(service.now()) {
            return Err(Error::NotSignedIn);
        }
        let newest = current_state(db, actor, garden)?;
        if seen == newest {
            return Ok(Missed::Changes(Vec::new()));
        }
        let is_near_enough = seen.seq >= 0 && (0..=MOST_TO_REPLAY).contains(&(newest.seq - seen.seq));
        let changed_outside_history = seen.role != newest.role || seen.plant_edits != newest.plant_edits;
        if !is_near_enough || changed_outside_history {
            return Ok(Missed::Reset(newest));
        }
        let mut events = Vec::new();
        let mut bytes_held = 0;
        for (seq, id) in revisions::commits_since(db, garden, seen.seq, COMMITS_AT_A_TIME)? {
            let size = revisions::commit_size(db, id, seq)?;
            if size.revisions > MOST_REVISIONS || size.bytes > MOST_BYTES {
                return Ok(Missed::Reset(newest));
            }
            bytes_held += size.bytes;
            if bytes_held > MOST_BYTES {
                break;
            }
            let change_set = change_sets::get(db, id)?;
            events.push(ChangeEvent { seq, change_set, revisions: revisions::in_commit(db, id, seq)? });
        }
        Ok(Missed::Changes(events))
    })
}
