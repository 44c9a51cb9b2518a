//! How a model's context is shared between the prompt and the reply, and what its refusals teach about both.

use crate::failure::{Failure, Remedy};

pub const SMALLEST_CONTEXT: usize = 4_096;
/// A reasoning model's thinking counts as output, so this is far more than any answer needs.
const LARGEST_OUTPUT: usize = 32_000;
pub const SMALLEST_OUTPUT: usize = 1_024;
/// What is asked for next, if a server says that the cap is too large but not what it takes.
const MODEST_OUTPUT: usize = 4_096;

/// In tokens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub context: usize,
    pub output: usize,
}

impl Limits {
    pub fn for_context(context: usize) -> Self {
        Self { context, output: LARGEST_OUTPUT }
    }

    /// The part of the context that the prompt must leave for the reply.
    fn reserved_for_reply(self) -> usize {
        (self.context / 4).min(self.output)
    }

    pub fn prompt_budget(self) -> usize {
        self.context - self.reserved_for_reply()
    }

    /// The reply may have all that the prompt leaves. Some servers refuse a prompt and a cap that together overflow the
    /// context, so a margin is kept in case the prompt was underestimated.
    pub fn max_output(self, prompt_tokens: usize) -> usize {
        let left = self.context.saturating_sub(prompt_tokens + prompt_tokens / 4 + 512);
        left.clamp(self.reserved_for_reply(), self.output)
    }

    /// Lower limits, if the failure shows that the server has them. `max_output` is the cap that it was sent.
    pub fn lowered_by(self, failure: &Failure, max_output: usize) -> Option<Self> {
        let message = failure.message.to_lowercase();
        if failure.remedy == Remedy::Shorten {
            let context =
                context_named_in(&message).filter(|named| (SMALLEST_CONTEXT..self.context).contains(named))?;
            return Some(Self { context, ..self });
        }
        if !says_the_cap_is_too_large(&message) {
            return None;
        }
        let named = numbers_in(&message).filter(|number| (SMALLEST_OUTPUT..max_output).contains(number)).max();
        let output = named.unwrap_or(MODEST_OUTPUT);
        (output < max_output).then_some(Self { output, ..self })
    }
}

fn context_named_in(message: &str) -> Option<usize> {
    // The first is a plan's tokens per minute, at Groq or OpenAI. No one request can be larger, so it acts as a
    // context.
    const BEFORE_THE_NUMBER: [&str; 3] = ["(tpm): limit", "maximum context length is", "available context size"];
    let (_, rest) = BEFORE_THE_NUMBER.iter().find_map(|words| message.split_once(words))?;
    numbers_in(rest).next()
}

fn says_the_cap_is_too_large(message: &str) -> bool {
    const SETTINGS: [&str; 3] = ["max_tokens", "max_completion_tokens", "max_output_tokens"];
    const COMPLAINTS: [&str; 6] = ["too large", "maximum", "at most", "less than or equal", "valid range", "fewer"];
    SETTINGS.iter().any(|setting| message.contains(setting)) && COMPLAINTS.iter().any(|words| message.contains(words))
}

/// The numbers that stand as words, and so not those within a model's name or a request's id.
fn numbers_in(text: &str) -> impl Iterator<Item = usize> {
    text.split_whitespace().filter_map(|word| word.trim_matches(|c: char| c.is_ascii_punctuation()).parse().ok())
}
