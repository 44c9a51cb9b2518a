//! A chain is the list of models that the server may ask. Each is retried a few times, and then the next is asked. If
//! none answers, those that were only busy are asked again after longer pauses. Only the call to the model is ever
//! repeated, never a tool.

use std::{sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};

use crate::{
    Model, Prompt, Reply,
    attempts::{Asker, LONGEST_WAIT},
    client,
    failure::Remedy,
    health::ChainedModel,
};

/// The tries that a model has on the first pass through the chain. On each later pass it has one.
const QUICK_ATTEMPTS: u32 = 3;
/// The pause before each pass through the chain.
const PAUSES: [Duration; 4] = [Duration::ZERO, Duration::from_secs(3), Duration::from_secs(8), Duration::from_secs(20)];
/// When no other model is left, one is waited for this long.
const LAST_RESORT_WAIT: Duration = Duration::from_secs(120);

/// What the caller is told about a reply's text while it streams.
pub enum TextEvent<'a> {
    Piece(&'a str),
    /// The pieces so far must be thrown away. Their attempt failed, or they have turned out to be thinking.
    Discard,
}

pub struct Chain {
    models: Vec<ChainedModel>,
    asker: Asker,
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

impl NoReply {
    /// Whether a model was reached, and got stuck in its reply. Another prompt may then do better.
    pub fn has_one_that_kept_repeating(&self) -> bool {
        self.0.iter().any(|failed| failed.why == crate::stream::KEPT_REPEATING)
    }

    /// A model that is asked again keeps its place in the list, with its latest reason.
    fn note(&mut self, spec: &str, why: String) {
        match self.0.iter_mut().find(|failed| failed.spec == spec) {
            Some(failed) => failed.why = why,
            None => self.0.push(FailedModel { spec: spec.to_owned(), why }),
        }
    }
}

impl Chain {
    /// `stall` is how long a model may send nothing.
    pub fn new(models: Vec<Model>, stall: Duration) -> reqwest::Result<Self> {
        let client = client::build_client(&models)?;
        let asker = Asker { client, stall, sleep: Arc::new(|wait| tokio::time::sleep(wait).boxed()) };
        Ok(Self { models: models.into_iter().map(ChainedModel::new).collect(), asker })
    }

    /// Replaces the way in which the chain waits between tries, so that a test need not.
    pub fn with_sleep(mut self, sleep: impl Fn(Duration) -> BoxFuture<'static, ()> + Send + Sync + 'static) -> Self {
        self.asker.sleep = Arc::new(sleep);
        self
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
        let mut failures = NoReply(Vec::new());
        let mut needs_pause = false;

        for pause in PAUSES {
            let is_first_pass = pause.is_zero();
            if std::mem::take(&mut needs_pause) {
                self.asker.wait(pause).await;
            }
            for chained in std::mem::take(&mut queue) {
                let spec = &chained.model.spec;
                let wait = chained.remaining_wait();
                if wait > LAST_RESORT_WAIT {
                    failures.note(spec, format!("it asked not to be called for {} seconds more", wait.as_secs()));
                    continue;
                }
                self.asker.wait(wait).await;
                let attempts = if is_first_pass { QUICK_ATTEMPTS } else { 1 };
                let failure = match self.asker.ask(chained, prompt, attempts, report).await {
                    Ok(reply) => {
                        chained.note_success();
                        return Ok(reply);
                    }
                    Err(failure) => failure,
                };
                chained.note_failure(&failure);
                match failure.remedy {
                    Remedy::Wait(None) => {
                        needs_pause = true;
                        queue.push(chained);
                    }
                    // A long wait is sat out only once.
                    Remedy::Wait(Some(wait)) if wait <= LONGEST_WAIT || (is_first_pass && wait <= LAST_RESORT_WAIT) => {
                        queue.push(chained);
                    }
                    _ => {}
                }
                failures.note(spec, failure.message);
            }
            queue.sort_by_cached_key(|chained| chained.remaining_wait());
        }
        Err(failures)
    }
}
