//! A chain is the list of models that the server may ask. Each is retried a few times, and then the next is asked.
//! Only the call to the model is ever repeated, never a tool.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use crate::{
    Model, Prompt, Reply, client,
    failure::{Failure, Remedy},
    fit,
    quirk::Quirk,
};

const ATTEMPTS: u32 = 3;
/// The wait before the second attempt. It doubles for each later one.
const FIRST_BACKOFF: Duration = Duration::from_millis(400);
/// If a model asks for a longer wait than this, the other models are tried first.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// When no other model is left, one is waited for this long.
const LAST_RESORT_WAIT: Duration = Duration::from_secs(120);
/// A `Retry-After` that is longer than this is cut to it.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(3_600);
/// A model that has failed this many times in a row is tried last for the length of `COOL_DOWN`.
const FAILURES_BEFORE_COOL_DOWN: u32 = 2;
const COOL_DOWN: Duration = Duration::from_secs(60);
const MOST_MESSAGE_CHARS: usize = 300;

/// What the caller is told about a reply's text while it streams.
pub enum TextEvent<'a> {
    Piece(&'a str),
    /// The pieces so far came from an attempt that failed, and must be thrown away.
    Discard,
}

/// What has been learnt about a model since the server started.
#[derive(Default)]
struct Health {
    failures_in_a_row: u32,
    /// Until then, the model is tried after the others.
    cooling_until: Option<Instant>,
    /// Until then, the model is not called at all. This comes from its last `Retry-After`.
    not_before: Option<Instant>,
    quirks: Vec<Quirk>,
}

struct ChainedModel {
    model: Model,
    health: Mutex<Health>,
}

impl ChainedModel {
    fn health(&self) -> MutexGuard<'_, Health> {
        self.health.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_cooling_down(&self) -> bool {
        self.health().cooling_until.is_some_and(|until| until > Instant::now())
    }

    /// What is left of the wait that the model last asked for.
    fn remaining_wait(&self) -> Duration {
        self.health().not_before.map_or(Duration::ZERO, |at| at.saturating_duration_since(Instant::now()))
    }

    fn note_success(&self) {
        let mut health = self.health();
        health.failures_in_a_row = 0;
        health.cooling_until = None;
    }

    fn note_failure(&self, failure: &Failure) {
        let mut health = self.health();
        let now = Instant::now();
        health.failures_in_a_row += 1;
        health.not_before = match failure.remedy {
            Remedy::Retry(Some(wait)) => Some(now + wait.min(LONGEST_RETRY_AFTER)),
            _ => None,
        };
        health.cooling_until = health.not_before;
        if health.failures_in_a_row >= FAILURES_BEFORE_COOL_DOWN {
            health.cooling_until = health.not_before.max(Some(now + COOL_DOWN));
        }
    }
}

pub struct Chain {
    models: Vec<ChainedModel>,
    client: reqwest::Client,
    /// How long a model may send nothing.
    stall: Duration,
}

/// No model of the chain gave a reply. This has each failure, in order.
#[derive(Debug)]
pub struct NoReply(pub Vec<FailedModel>);

#[derive(Debug)]
pub struct FailedModel {
    /// Such as `ollama/qwen3:8b`.
    pub spec: String,
    pub why: String,
}

impl std::fmt::Display for NoReply {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let failures: Vec<_> = self.0.iter().map(|failed| format!("{}: {}", failed.spec, failed.why)).collect();
        f.write_str(&failures.join("; "))
    }
}

impl Chain {
    pub fn new(models: Vec<Model>, stall: Duration) -> reqwest::Result<Self> {
        let client = client::build_client(&models)?;
        let models = models.into_iter().map(|model| ChainedModel { model, health: Mutex::default() }).collect();
        Ok(Self { models, client, stall })
    }

    /// Returns the first reply that any model gives. If none does, the error says why each failed, and holds no key.
    pub async fn complete(
        &self,
        prompt: &Prompt,
        report: &mut (dyn FnMut(TextEvent) + Send),
    ) -> Result<Reply, NoReply> {
        // A model that is cooling down goes last, and is not dropped: it may be the only one that works.
        let mut queue: Vec<&ChainedModel> = self.models.iter().collect();
        queue.sort_by_cached_key(|chained| chained.is_cooling_down());
        let mut reasons = Vec::new();
        let mut position = 0;
        while let Some(&chained) = queue.get(position) {
            let is_first_try = position < self.models.len();
            position += 1;
            let spec = &chained.model.spec;

            let wait = chained.remaining_wait();
            if wait > LAST_RESORT_WAIT {
                let why = format!("it asked not to be called for {} seconds more", wait.as_secs());
                reasons.push(FailedModel { spec: spec.to_string(), why });
                continue;
            }
            if !wait.is_zero() {
                tokio::time::sleep(wait).await;
            }
            match self.ask_with_retries(chained, prompt, report).await {
                Ok(reply) => {
                    chained.note_success();
                    return Ok(reply);
                }
                Err(failure) => {
                    chained.note_failure(&failure);
                    reasons.push(FailedModel { spec: spec.to_string(), why: failure.message.clone() });
                    // A model that asked for a long wait gets one more try, after all the others.
                    if is_first_try && matches!(failure.remedy, Remedy::Retry(Some(wait)) if wait > LONGEST_WAIT) {
                        queue.push(chained);
                    }
                }
            }
        }
        Err(NoReply(reasons))
    }

    /// Asks one model. Asking again with a shorter prompt or a changed setting does not count as an attempt.
    async fn ask_with_retries(
        &self,
        chained: &ChainedModel,
        prompt: &Prompt,
        report: &mut (dyn FnMut(TextEvent) + Send),
    ) -> Result<Reply, Failure> {
        let model = &chained.model;
        let mut budget = model.context - model.max_output();
        let mut attempt = 1;
        loop {
            let fitted = fit::fit_to_budget(prompt, budget);
            let quirks = chained.health().quirks.clone();
            let mut on_text = |text: &str| report(TextEvent::Piece(text));
            let result = client::call_model(&self.client, model, &fitted, &quirks, self.stall, &mut on_text).await;
            let mut failure = match result {
                Ok(reply) => return Ok(reply),
                Err(failure) => failure,
            };
            report(TextEvent::Discard);
            let new_quirk = Quirk::shown_by(&failure, &quirks);
            failure.message = safe_to_show(model, &failure.message);
            tracing::warn!(model = model.spec, attempt, "{}", failure.message);

            match (failure.remedy, new_quirk) {
                (Remedy::Shorten, _) => {
                    let refused_size = fit::prompt_tokens(&fitted);
                    budget = refused_size * 2 / 3;
                    let can_shrink = fit::prompt_tokens(&fit::fit_to_budget(prompt, budget)) < refused_size;
                    if !can_shrink {
                        return Err(failure);
                    }
                }
                (_, Some(quirk)) => chained.health().quirks.push(quirk),
                (Remedy::Retry(wait), _) if attempt < ATTEMPTS && wait.is_none_or(|wait| wait <= LONGEST_WAIT) => {
                    tokio::time::sleep(wait.unwrap_or(FIRST_BACKOFF * 2_u32.pow(attempt - 1))).await;
                    attempt += 1;
                }
                _ => return Err(failure),
            }
        }
    }
}

/// Makes a server's message one short line with no key in it.
fn safe_to_show(model: &Model, message: &str) -> String {
    // The key is taken out before the message is cut, or half of it could be left.
    let redacted = model.redact(message);
    redacted.replace(char::is_control, " ").chars().take(MOST_MESSAGE_CHARS).collect()
}
