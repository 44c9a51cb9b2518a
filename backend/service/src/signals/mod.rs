//! What a committed write tells others: the garden's open event streams, other instances, and this server's assistant.
//! A signal only wakes a stream, which then reads from the database what it has missed.

pub(crate) mod peers;

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde::{Deserialize, Serialize};
use tokio::sync::broadcast;
use utoipa::ToSchema;

use crate::turn::AssistantJob;
use domain::{
    assistant::{chat::RunStatus, goal_loop::machine::LoopStatus},
    ids::{GardenId, GoalLoopId, RunId, UserId},
};

/// How many signals a listener may fall behind before it loses some.
const CHANNEL_CAPACITY: usize = 64;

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
    /// The plan, a plant that it uses, or someone's access has changed.
    Changed,
    /// The members, the invitations or the public link have changed.
    Sharing,
    /// Signals may have been lost, so the listener should look at everything again.
    Gap,
    /// One of this user's turns has moved on.
    Run(UserId, RunEvent),
    /// This user's goal loop has moved on.
    GoalLoop(UserId, GoalLoopEvent),
}

/// What a transaction has to tell the streams and the assistant. `Service::write` sends it all after the commit.
#[derive(Default)]
pub(crate) struct PendingEvents {
    pub signals: Vec<(GardenId, Signal)>,
    pub assistant_jobs: Vec<AssistantJob>,
    /// Whether it has queued background jobs, so that this server's workers should look.
    pub has_new_jobs: bool,
}

impl PendingEvents {
    pub fn signal(&mut self, garden: GardenId, signal: Signal) {
        self.signals.push((garden, signal));
    }

    pub fn add_assistant_job(&mut self, job: AssistantJob) {
        self.assistant_jobs.push(job);
    }
}

/// Passes each garden's signals to its listeners on this server.
#[derive(Default)]
pub(crate) struct Hub {
    channels: Mutex<HashMap<GardenId, broadcast::Sender<Signal>>>,
}

impl Hub {
    fn channels(&self) -> MutexGuard<'_, HashMap<GardenId, broadcast::Sender<Signal>>> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn subscribe(&self, garden: GardenId) -> broadcast::Receiver<Signal> {
        let mut channels = self.channels();
        channels.retain(|_, sender| sender.receiver_count() > 0);
        channels.entry(garden).or_insert_with(|| broadcast::Sender::new(CHANNEL_CAPACITY)).subscribe()
    }

    /// This never waits for a slow listener.
    pub fn publish(&self, garden: GardenId, signal: Signal) {
        if let Some(sender) = self.channels().get(&garden) {
            sender.send(signal).ok();
        }
    }

    pub fn publish_everywhere(&self, signal: Signal) {
        for sender in self.channels().values() {
            sender.send(signal).ok();
        }
    }
}
