//! What an event stream sends. Whenever it is woken it reads the commits that it lacks, so live delivery and replay
//! after a lost connection are one path, and access is checked each time.

use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
    signals::{GoalLoopEvent, RunEvent, Signal},
};
use domain::{history::change_set::ChangeEvent, ids::GardenId, plan::garden::Role};
use store::Db;

/// A client further behind than this does better to load the garden again.
const MOST_TO_REPLAY: i64 = 500;
/// Likewise for one write with more revisions than this, such as a large import.
const MOST_REVISIONS: i64 = 5_000;
/// Or with more bytes. Each stream holds about this much at a time, and no more.
const MOST_BYTES: i64 = 1024 * 1024;
const PAGE: i64 = 20;

/// What a client has seen of a garden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seen {
    pub seq: i64,
    /// These two change outside the garden's history.
    role: Role,
    plant_edits: i64,
}

pub enum Missed {
    /// The next few, oldest first; none when the client is up to date.
    Changes(Vec<ChangeEvent>),
    /// The client must load the garden again, and will then have seen this.
    Reset(Seen),
}

fn present(db: &mut Db, actor: Actor, garden: GardenId) -> Result<Seen> {
    let (view, seq) = access::to_read(db, actor, Target::Garden(garden))?;
    Ok(Seen { seq, role: view.role, plant_edits: store::plan::gardens::plant_edits(db, garden)? })
}

/// What a client that loaded the garden now would have seen.
pub fn seen_now(service: &Service, actor: Actor, garden: GardenId) -> Result<Seen> {
    service.store.read(|db| present(db, actor, garden))
}

/// Where the caller's last turn and their loop stand, in place of signals that were lost.
pub fn own_signals(service: &Service, actor: Actor, garden: GardenId) -> Result<Vec<Signal>> {
    service.store.read(|db| {
        access::to_read(db, actor, Target::Garden(garden))?;
        let run = store::assistant::runs::newest(db, garden, actor.user)?;
        let run = run.map(|run| Signal::Run(actor.user, RunEvent { run_id: run.id, status: run.status }));
        let goal_loop =
            store::assistant::goal_loops::of_conversation(db, garden, actor.user)?.and_then(|found| found.ok());
        let goal_loop = goal_loop.map(|found| GoalLoopEvent { id: found.id, status: Some(found.machine.status) });
        Ok(run.into_iter().chain(goal_loop.map(|event| Signal::GoalLoop(actor.user, event))).collect())
    })
}

pub fn changes_since(service: &Service, actor: Actor, garden: GardenId, seen: Seen) -> Result<Missed> {
    service.store.read(|db| {
        actor.check_not_revoked(db)?;
        if actor.has_expired(service.now()) {
            return Err(Error::NotSignedIn);
        }
        let newest = present(db, actor, garden)?;
        if seen == newest {
            return Ok(Missed::Changes(Vec::new()));
        }
        let replayable = seen.seq >= 0 && (0..=MOST_TO_REPLAY).contains(&(newest.seq - seen.seq));
        if !replayable || (Seen { seq: newest.seq, ..seen }) != newest {
            return Ok(Missed::Reset(newest));
        }
        let (mut events, mut held) = (Vec::new(), 0);
        for (seq, id) in store::history::revisions::commits_since(db, garden, seen.seq, PAGE)? {
            let change_set = store::history::change_sets::get(db, id)?.ok_or(Error::NotFound("change set"))?;
            let (count, bytes) = store::history::revisions::size_of_commit(db, id, seq)?;
            if count > MOST_REVISIONS || bytes > MOST_BYTES {
                return Ok(Missed::Reset(newest));
            }
            held += bytes;
            if held > MOST_BYTES {
                break;
            }
            events.push(ChangeEvent { seq, change_set, revisions: store::history::revisions::of_commit(db, id, seq)? });
        }
        Ok(Missed::Changes(events))
    })
}
