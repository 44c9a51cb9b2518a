//! What has been learnt about each model since the server started.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use crate::{
    Model,
    failure::{Failure, Remedy},
    limits::Limits,
    quirk::Quirk,
};

/// A `Retry-After` that is longer than this is cut to it.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(3_600);
/// A model that has failed this many times in a row is tried last for the length of `COOL_DOWN`.
const FAILURES_BEFORE_COOL_DOWN: u32 = 2;
const COOL_DOWN: Duration = Duration::from_secs(60);

pub struct Health {
    failures_in_a_row: u32,
    /// Until then, the model is tried after the others.
    cooling_until: Option<Instant>,
    /// Until then, the model is not called at all. This comes from its last `Retry-After`.
    not_before: Option<Instant>,
    pub quirks: Vec<Quirk>,
    pub limits: Limits,
}

pub struct ChainedModel {
    pub model: Model,
    health: Mutex<Health>,
}

impl ChainedModel {
    pub fn new(model: Model) -> Self {
        let limits = Limits::for_context(model.context);
        let health = Health { failures_in_a_row: 0, cooling_until: None, not_before: None, quirks: Vec::new(), limits };
        Self { model, health: Mutex::new(health) }
    }

    pub fn health(&self) -> MutexGuard<'_, Health> {
        self.health.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_cooling_down(&self) -> bool {
        self.health().cooling_until.is_some_and(|until| until > Instant::now())
    }

    /// What is left of the wait that the model last asked for.
    pub fn remaining_wait(&self) -> Duration {
        self.health().not_before.map_or(Duration::ZERO, |at| at.saturating_duration_since(Instant::now()))
    }

    pub fn note_success(&self) {
        let mut health = self.health();
        health.failures_in_a_row = 0;
        health.cooling_until = None;
    }

    pub fn note_failure(&self, failure: &Failure) {
        let mut health = self.health();
        let now = Instant::now();
        health.failures_in_a_row += 1;
        health.not_before = match failure.remedy {
            Remedy::Wait(Some(wait)) => Some(now + wait.min(LONGEST_RETRY_AFTER)),
            _ => None,
        };
        health.cooling_until = health.not_before;
        if health.failures_in_a_row >= FAILURES_BEFORE_COOL_DOWN {
            health.cooling_until = health.not_before.max(Some(now + COOL_DOWN));
        }
    }
}
