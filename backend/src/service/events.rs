//! Live updates. A signal only wakes a stream, which then reads the commits it lacks: so replay
//! after a lost connection and live delivery are one path, and access is checked each time.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde::{Deserialize, Serialize};
use tokio::sync::broadcast;
use utoipa::ToSchema;

use super::{
    Actor, Error, Result, Service,
    access::{self, Target},
    runs::Cue,
};
use crate::{
    domain::{
        chat::RunStatus,
        garden::Role,
        goal_loop::machine::LoopStatus,
        history::ChangeEvent,
        ids::{GardenId, GoalLoopId, RunId, UserId},
    },
    store::{self, Db},
};

/// A client further behind than this does better to load the garden again.
const MOST_TO_REPLAY: i64 = 500;
/// Likewise for one write with more revisions than this, such as a large import.
const MOST_REVISIONS: i64 = 5_000;
/// Or with more bytes. Each stream holds about this much at a time, and no more.
const MOST_BYTES: i64 = 1024 * 1024;
const PAGE: i64 = 20;

/// The data of a `run` event: one of the caller's turns has started, moved on or ended.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RunEvent {
    pub run_id: RunId,
    pub status: RunStatus,
}

/// The data of a `goal_loop` event: the caller's loop, or one of its turns, has moved on.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct GoalLoopEvent {
    pub id: GoalLoopId,
    /// `null` once it is dismissed.
    #[schema(required)]
    pub status: Option<LoopStatus>,
}

/// The data of a `sharing` event: the garden's members, invitations or public link have changed.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SharingEvent {
    pub garden_id: GardenId,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum Signal {
    /// The plan, a plant that it uses, or someone's access.
    Changed,
    /// The members, the invitations or the public link.
    Sharing,
    /// Signals may have been lost.
    Gap,
    Run(UserId, RunEvent),
    GoalLoop(UserId, GoalLoopEvent),
}

/// What a transaction has to tell the streams and the assistant.
#[derive(Default)]
pub(super) struct News {
    pub signals: Vec<(GardenId, Signal)>,
    pub cues: Vec<Cue>,
}

impl News {
    pub fn signal(&mut self, garden: GardenId, signal: Signal) {
        self.signals.push((garden, signal));
    }

    pub fn cue(&mut self, cue: Cue) {
        self.cues.push(cue);
    }
}

#[derive(Default)]
pub(super) struct Hub(Mutex<HashMap<GardenId, broadcast::Sender<Signal>>>);

impl Hub {
    fn channels(&self) -> MutexGuard<'_, HashMap<GardenId, broadcast::Sender<Signal>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn subscribe(&self, garden: GardenId) -> broadcast::Receiver<Signal> {
        let mut channels = self.channels();
        channels.retain(|_, sender| sender.receiver_count() > 0);
        channels.entry(garden).or_insert_with(|| broadcast::channel(64).0).subscribe()
    }

    /// Never waits for a slow listener.
    pub fn publish(&self, garden: GardenId, signal: Signal) {
        if let Some(sender) = self.channels().get(&garden) {
            sender.send(signal).ok();
        }
    }

    pub fn publish_everywhere(&self, signal: Signal) {
        self.channels().values().for_each(|sender| _ = sender.send(signal));
    }
}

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
    Ok(Seen { seq, role: view.role, plant_edits: store::gardens::plant_edits(db, garden)? })
}

impl Service {
    /// What a client that loaded the garden now would have seen.
    pub fn present(&self, actor: Actor, garden: GardenId) -> Result<Seen> {
        self.store.read(|db| present(db, actor, garden))
    }

    /// Where the caller's last turn and their loop stand, in place of signals that were lost.
    pub fn own_signals(&self, actor: Actor, garden: GardenId) -> Result<Vec<Signal>> {
        self.store.read(|db| {
            access::to_read(db, actor, Target::Garden(garden))?;
            let run = store::runs::newest(db, garden, actor.user)?;
            let run = run.map(|run| Signal::Run(actor.user, RunEvent { run_id: run.id, status: run.status }));
            let goal_loop = store::goal_loops::of(db, garden, actor.user)?.and_then(|found| found.ok());
            let goal_loop = goal_loop.map(|found| GoalLoopEvent { id: found.id, status: Some(found.machine.status) });
            Ok(run.into_iter().chain(goal_loop.map(|event| Signal::GoalLoop(actor.user, event))).collect())
        })
    }

    pub fn changes_since(&self, actor: Actor, garden: GardenId, seen: Seen) -> Result<Missed> {
        self.store.read(|db| {
            actor.check_not_revoked(db)?;
            if actor.has_expired(self.now()) {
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
            for (seq, id) in store::revisions::commits_since(db, garden, seen.seq, PAGE)? {
                let change_set = store::change_sets::get(db, id)?.ok_or(Error::NotFound("change set"))?;
                let (count, bytes) = store::revisions::size_of_commit(db, id, seq)?;
                if count > MOST_REVISIONS || bytes > MOST_BYTES {
                    return Ok(Missed::Reset(newest));
                }
                held += bytes;
                if held > MOST_BYTES {
                    break;
                }
                events.push(ChangeEvent { seq, change_set, revisions: store::revisions::of_commit(db, id, seq)? });
            }
            Ok(Missed::Changes(events))
        })
    }
}
