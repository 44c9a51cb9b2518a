//! Live updates. A signal only wakes a stream, which then reads the commits it lacks: so replay
//! after a lost connection and live delivery are one path, and access is checked each time.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde::Serialize;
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
        goal_loop::machine::LoopStatus,
        history::ChangeEvent,
        ids::{GardenId, GoalLoopId, RunId, UserId},
    },
    store,
};

/// A client further behind than this does better to load the garden again.
const MOST_TO_REPLAY: i64 = 500;
/// Likewise for one write with more revisions than this, such as a large import.
const MOST_REVISIONS: i64 = 5_000;
const PAGE: i64 = 20;

/// The data of a `run` event: one of the caller's turns has started, moved on or ended.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RunEvent {
    pub run_id: RunId,
    pub status: RunStatus,
}

/// The data of a `goal_loop` event: the caller's loop, or one of its turns, has moved on.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
pub struct GoalLoopEvent {
    pub id: GoalLoopId,
    /// `null` once it is dismissed.
    #[schema(required)]
    pub status: Option<LoopStatus>,
}

#[derive(Debug, Clone, Copy)]
pub enum Signal {
    Changed,
    /// The user has a new role, or none.
    Role(UserId),
    /// A plant that the garden uses has been edited, which is no change set.
    Plants,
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
}

pub enum Missed {
    /// The next few, oldest first; none when the client is up to date.
    Changes(Vec<ChangeEvent>),
    /// The client must load the garden again. This is its `seq`.
    Reset(i64),
}

impl Service {
    pub fn seq(&self, actor: Actor, garden: GardenId) -> Result<i64> {
        self.store.read(|db| Ok(access::to_read(db, actor, Target::Garden(garden))?.1))
    }

    pub fn changes_since(&self, actor: Actor, garden: GardenId, seen: i64) -> Result<Missed> {
        self.store.read(|db| {
            actor.is_not_revoked(db)?;
            if actor.has_expired(self.now()) {
                return Err(Error::NotSignedIn);
            }
            let (_, newest) = access::to_read(db, actor, Target::Garden(garden))?;
            if seen < 0 || !(0..=MOST_TO_REPLAY).contains(&(newest - seen)) {
                return Ok(Missed::Reset(newest));
            }
            let mut events = Vec::new();
            for (seq, id) in store::revisions::commits_since(db, garden, seen, PAGE)? {
                let change_set = store::change_sets::get(db, id)?.ok_or(Error::NotFound("change set"))?;
                if store::revisions::count_in_commit(db, id, seq)? > MOST_REVISIONS {
                    return Ok(Missed::Reset(newest));
                }
                events.push(ChangeEvent { seq, change_set, revisions: store::revisions::of_commit(db, id, seq)? });
            }
            Ok(Missed::Changes(events))
        })
    }
}
