//! Lets all of a garden's event streams share one read of the database, since one change wakes them all together.
//!
//! A stream that wants its next changes joins its garden's queue. One task for each garden answers the whole queue with
//! one read, and then whoever has joined meanwhile. So each answer is from a read that began after its stream asked.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bytes::Bytes;
use tokio::sync::oneshot;

use crate::event_stream;
use domain::{history::change_set::ChangeEvent, ids::GardenId};
use service::{
    Error, Handle,
    history::events::{self, Follower, StreamStep},
};

/// `None` if the database is down, so that the stream should ask again later.
type Answer = Option<StreamStep<Bytes>>;

#[derive(Default)]
struct Queue {
    followers: Vec<Follower>,
    /// In the same order.
    answers: Vec<oneshot::Sender<Answer>>,
}

pub struct SharedReads {
    service: Handle,
    /// A garden has a queue for as long as its task runs.
    queues: Mutex<HashMap<GardenId, Queue>>,
}

impl SharedReads {
    pub fn new(service: Handle) -> Self {
        Self { service, queues: Mutex::default() }
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<GardenId, Queue>> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What a stream does next, with its changes as server-sent events.
    pub async fn next_step(self: &Arc<Self>, garden: GardenId, follower: Follower) -> Answer {
        let (sender, answer) = oneshot::channel();
        {
            let mut queues = self.queues();
            let queue = queues.entry(garden).or_insert_with(|| {
                tokio::spawn(self.clone().answer_queue(garden));
                Queue::default()
            });
            queue.followers.push(follower);
            queue.answers.push(sender);
        }
        answer.await.unwrap_or(Some(StreamStep::End))
    }

    async fn answer_queue(self: Arc<Self>, garden: GardenId) {
        while let Some(Queue { followers, answers }) = self.take_queue(garden) {
            match self.service.call(move |service| events::next_stream_steps(service, garden, followers, encode)).await
            {
                Ok(steps) => {
                    for (answer, step) in answers.into_iter().zip(steps) {
                        // The stream's client may have left.
                        answer.send(Some(step)).ok();
                    }
                }
                Err(Error::Unavailable(_)) => {
                    for answer in answers {
                        answer.send(None).ok();
                    }
                }
                // The senders are dropped, which ends their streams.
                Err(error) => error.log(),
            }
        }
    }

    /// Takes all who are waiting. If no one is, the queue is removed, and the next to come starts a new task.
    fn take_queue(&self, garden: GardenId) -> Option<Queue> {
        let mut queues = self.queues();
        let Entry::Occupied(mut queue) = queues.entry(garden) else { return None };
        if queue.get().followers.is_empty() {
            queue.remove();
            return None;
        }
        Some(std::mem::take(queue.get_mut()))
    }
}

fn encode(changes: Vec<ChangeEvent>) -> service::Result<Bytes> {
    let mut encoded = Vec::new();
    for change in changes {
        encoded
            .extend_from_slice(&event_stream::event_with_id("change", change.seq, &change).map_err(Error::internal)?);
    }
    Ok(encoded.into())
}
