//! Asks one model, and asks it again if the failure may pass or the request can be changed to suit it.

use std::{borrow::Cow, sync::Arc, time::Duration};

use futures_util::future::BoxFuture;

use crate::{
    Model, Prompt, Reply, TextEvent,
    client::{self, Request},
    failure::{Failure, Remedy},
    fit,
    health::ChainedModel,
    limits::SMALLEST_OUTPUT,
    quirk::Quirk,
    repair::is_plain_words,
};

/// The wait before the second attempt. It doubles for each later one.
const FIRST_BACKOFF: Duration = Duration::from_millis(400);
/// If a model asks for a longer wait than this, the other models are tried first.
pub const LONGEST_WAIT: Duration = Duration::from_secs(20);
const MOST_MESSAGE_CHARS: usize = 300;
/// Reasoning that is longer than this is real thinking, and not an answer in the wrong field.
const LONGEST_MISPLACED_ANSWER_BYTES: usize = 2_000;

pub struct Asker {
    pub client: reqwest::Client,
    /// How long a model may send nothing.
    pub stall: Duration,
    pub sleep: Arc<dyn Fn(Duration) -> BoxFuture<'static, ()> + Send + Sync>,
}

impl Asker {
    pub async fn wait(&self, wait: Duration) {
        if !wait.is_zero() {
            (self.sleep)(wait).await;
        }
    }

    /// Asking again with a changed request does not count as one of the `attempts`.
    pub async fn ask(
        &self,
        chained: &ChainedModel,
        prompt: &Prompt,
        attempts: u32,
        report: &mut (dyn FnMut(TextEvent) + Send),
    ) -> Result<Reply, Failure> {
        let model = &chained.model;
        let mut prompt = Cow::Borrowed(prompt);
        // These two are lowered when the server says that the request is too large, but not by how much.
        let mut prompt_ceiling = usize::MAX;
        let mut output_ceiling = usize::MAX;
        let mut attempt = 1;
        loop {
            let limits = chained.health().limits;
            let quirks = chained.health().quirks.clone();
            let fitted = fit::fit_to_budget(&prompt, model, limits.prompt_budget().min(prompt_ceiling));
            let prompt_tokens = fit::prompt_tokens(&fitted, model);
            let max_output = limits.max_output(prompt_tokens).min(output_ceiling);

            let request = Request { model, prompt: &fitted, quirks: &quirks, max_output };
            let result = client::call_model(&self.client, &request, self.stall, report).await;
            let mut failure = match result.and_then(|reply| check_not_empty(reply, &prompt, attempt, report)) {
                Ok(reply) => return Ok(reply),
                Err(failure) => failure,
            };
            report(TextEvent::Discard);
            // These read the whole message, so they come before it is cut.
            let lower_limits = limits.lowered_by(&failure, max_output);
            let new_quirk = Quirk::shown_by(&failure, model, &quirks);
            failure.message = safe_to_show(model, &failure.message);
            tracing::warn!(model = model.spec, attempt, "{}", failure.message);

            if let Some(limits) = lower_limits {
                chained.health().limits = limits;
            } else if failure.remedy == Remedy::Shorten {
                // Some servers count the cap on the reply as part of the request, so both are cut.
                prompt_ceiling = prompt_tokens * 2 / 3;
                output_ceiling = (max_output / 4).max(SMALLEST_OUTPUT);
                let shortened = fit::fit_to_budget(&prompt, model, prompt_ceiling);
                if fit::prompt_tokens(&shortened, model) >= prompt_tokens && output_ceiling >= max_output {
                    return Err(failure);
                }
            } else if let Some(quirk) = new_quirk {
                chained.health().quirks.push(quirk);
            } else if failure.remedy == Remedy::DropReasoning && has_reasoning(&prompt) {
                for round in &mut prompt.to_mut().rounds {
                    round.reply.echo.clear();
                }
            } else if let Some(wait) = wait_before_retry(failure.remedy, attempt)
                && attempt < attempts
            {
                self.wait(wait).await;
                attempt += 1;
            } else {
                return Err(failure);
            }
        }
    }
}

fn has_reasoning(prompt: &Prompt) -> bool {
    prompt.rounds.iter().any(|round| !round.reply.echo.is_empty())
}

fn wait_before_retry(remedy: Remedy, attempt: u32) -> Option<Duration> {
    match remedy {
        Remedy::Retry | Remedy::Wait(None) => Some(FIRST_BACKOFF * 2_u32.pow(attempt - 1)),
        Remedy::Wait(Some(wait)) if wait <= LONGEST_WAIT => Some(wait),
        _ => None,
    }
}

/// A reply with no words and no calls is a failure, unless silence will do or its answer is in its reasoning.
fn check_not_empty(
    mut reply: Reply,
    prompt: &Prompt,
    attempt: u32,
    report: &mut (dyn FnMut(TextEvent) + Send),
) -> Result<Reply, Failure> {
    if !reply.calls.is_empty() || !reply.text.is_empty() || prompt.accepts_silence {
        return Ok(reply);
    }
    // Before any tool has run, the reasoning is more likely to be a plan than an answer, so the model has a second try.
    let may_be_an_answer = !prompt.rounds.is_empty() || attempt > 1;
    let reasoning = reply.reasoning().trim();
    if may_be_an_answer && reasoning.len() <= LONGEST_MISPLACED_ANSWER_BYTES && is_plain_words(reasoning) {
        report(TextEvent::Piece(reasoning));
        reply.text = reasoning.to_owned();
        return Ok(reply);
    }
    Err(Failure::temporary("its reply was empty"))
}

/// Makes a server's message one short line with no key in it.
fn safe_to_show(model: &Model, message: &str) -> String {
    // The key is taken out before the message is cut, or half of it could be left.
    let redacted = model.redact(message);
    redacted.replace(char::is_control, " ").chars().take(MOST_MESSAGE_CHARS).collect()
}
