//! Retries and failover. They repeat one model call, never a tool.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use crate::{
    Model, Prompt, Reply,
    client::{self, Quirk},
    failure::{Failure, Remedy},
    fit,
};

const ATTEMPTS: u32 = 3;
const FIRST_BACKOFF: Duration = Duration::from_millis(400);
/// A model that asks for a longer wait than this is passed over until then.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// When no other model is left, one is waited for this long.
const LAST_RESORT_WAIT: Duration = Duration::from_secs(120);
const FAILURES_BEFORE_COOL_DOWN: u32 = 2;
const COOL_DOWN: Duration = Duration::from_secs(60);
const MOST_MESSAGE_CHARS: usize = 300;

pub enum Progress<'a> {
    Text(&'a str),
    /// The text of this call so far came from an attempt that failed.
    Restart,
}

/// What has been learnt of a model since the server started.
#[derive(Default)]
struct Health {
    failures: u32,
    cooling_until: Option<Instant>,
    /// From its last `Retry-After`.
    not_before: Option<Instant>,
    quirks: Vec<Quirk>,
}

struct Link {
    model: Model,
    health: Mutex<Health>,
}

impl Link {
    fn health(&self) -> MutexGuard<'_, Health> {
        self.health.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note_failure(&self, failure: &Failure) {
        let mut health = self.health();
        health.failures += 1;
        let asked = if let Remedy::Retry(Some(wait)) = failure.remedy { Some(wait.min(60 * COOL_DOWN)) } else { None };
        let rest = asked.max((health.failures >= FAILURES_BEFORE_COOL_DOWN).then_some(COOL_DOWN));
        health.not_before = asked.map(|wait| Instant::now() + wait);
        health.cooling_until = rest.map(|rest| Instant::now() + rest);
    }
}

pub struct Chain {
    links: Vec<Link>,
    client: reqwest::Client,
    /// How long a model may send nothing.
    stall: Duration,
}

impl Chain {
    pub fn new(models: Vec<Model>, stall: Duration) -> reqwest::Result<Self> {
        let client = client::build(&models)?;
        Ok(Self {
            links: models.into_iter().map(|model| Link { model, health: Mutex::default() }).collect(),
            client,
            stall,
        })
    }

    /// The first reply that any model gives, or why each failed, with no key in it.
    pub async fn complete(&self, prompt: &Prompt, report: &mut (dyn FnMut(Progress) + Send)) -> Result<Reply, String> {
        // A model that is cooling down goes last and is not dropped: it may be the only one that works.
        let mut order: Vec<_> = self.links.iter().collect();
        order.sort_by_cached_key(|link| link.health().cooling_until.is_some_and(|until| until > Instant::now()));
        let (mut queue, mut reasons) =
            (order.into_iter().map(|link| (link, true)).collect::<VecDeque<_>>(), Vec::new());
        while let Some((link, is_first_try)) = queue.pop_front() {
            let wait =
                link.health().not_before.map_or(Duration::ZERO, |at| at.saturating_duration_since(Instant::now()));
            if wait > LAST_RESORT_WAIT {
                reasons.push(format!(
                    "{}: it asked not to be called for {} seconds more",
                    link.model.spec,
                    wait.as_secs()
                ));
                continue;
            }
            if !wait.is_zero() {
                tokio::time::sleep(wait).await;
            }
            match self.ask(link, prompt, report).await {
                Ok(reply) => {
                    let mut health = link.health();
                    (health.failures, health.cooling_until) = (0, None);
                    return Ok(reply);
                }
                Err(failure) => {
                    link.note_failure(&failure);
                    reasons.push(format!("{}: {}", link.model.spec, failure.message));
                    if is_first_try && matches!(failure.remedy, Remedy::Retry(Some(wait)) if wait > LONGEST_WAIT) {
                        queue.push_back((link, false));
                    }
                }
            }
        }
        Err(reasons.join("; "))
    }

    async fn ask(
        &self,
        link: &Link,
        prompt: &Prompt,
        report: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Reply, Failure> {
        let model = &link.model;
        let mut budget = model.context - model.max_output();
        let mut attempt = 1;
        loop {
            let (fitted, quirks) = (fit::fit(prompt, budget), link.health().quirks.clone());
            let mut on_text = |text: &str| report(Progress::Text(text));
            let mut failure = match client::call(&self.client, model, &fitted, &quirks, self.stall, &mut on_text).await
            {
                Ok(reply) => return Ok(reply),
                Err(failure) => failure,
            };
            report(Progress::Restart);
            let quirk = Quirk::named_by(&failure, &quirks);
            // Redacted before it is cut, or half a key could be left.
            failure.message = model
                .redact(&failure.message)
                .replace(char::is_control, " ")
                .chars()
                .take(MOST_MESSAGE_CHARS)
                .collect();
            tracing::warn!(model = model.spec, attempt, "{}", failure.message);

            match (failure.remedy, quirk) {
                (Remedy::Shorten, _) => {
                    budget = fit::size(&fitted) * 2 / 3;
                    if fit::size(&fit::fit(prompt, budget)) >= fit::size(&fitted) {
                        return Err(failure);
                    }
                }
                (_, Some(quirk)) => link.health().quirks.push(quirk),
                (Remedy::Retry(wait), _) if attempt < ATTEMPTS && wait.is_none_or(|wait| wait <= LONGEST_WAIT) => {
                    tokio::time::sleep(wait.unwrap_or(FIRST_BACKOFF * 2_u32.pow(attempt - 1))).await;
                    attempt += 1;
                }
                _ => return Err(failure),
            }
        }
    }
}
