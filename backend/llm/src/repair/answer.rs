//! Decides what of a reply's text the user sees, and when. Text that may be a call is held back until the reply ends.

use super::{
    markers::{Found, find_marker},
    tagged_calls::{OPENING_TAGS, read_tagged_calls},
    thinking_tags::{self, WithoutThinking},
    written_calls::{may_become_calls, read_untagged_calls, without_fence},
};
use crate::{Reply, TextEvent, ToolCall, ToolSpec, failure::Failure};

pub struct Answer<'a> {
    tools: &'a [ToolSpec],
    without_thinking: WithoutThinking,
    /// How much of the text the user has been sent.
    shown_len: usize,
}

impl<'a> Answer<'a> {
    pub fn new(tools: &'a [ToolSpec]) -> Self {
        Self { tools, without_thinking: WithoutThinking::default(), shown_len: 0 }
    }

    /// All that the model has written apart from its thinking, whether it has been shown or not.
    pub fn text(&self) -> &str {
        self.without_thinking.text().trim_start()
    }

    pub fn push(&mut self, piece: &str, report: &mut dyn FnMut(TextEvent)) {
        let has_started_over = self.without_thinking.push(piece);
        if has_started_over && self.shown_len > 0 {
            report(TextEvent::Discard);
            self.shown_len = 0;
        }
        let text = self.text();
        if self.shown_len == 0 && may_become_calls(text, self.tools) {
            return;
        }
        let end = match find_marker(text, self.shown_len, &OPENING_TAGS) {
            Found::Whole { at, .. } | Found::Beginning { at } => at,
            Found::Nothing => text.len(),
        };
        self.show_up_to(line_that_may_be_a_call(text).map_or(end, |at| at.min(end)), report);
    }

    /// Shows the rest of the words, and gives the reply its final text and any calls that were written in it.
    pub fn finish(mut self, reply: &mut Reply, report: &mut dyn FnMut(TextEvent)) -> Result<(), Failure> {
        self.without_thinking.finish();
        let text = self.text();
        let (words_len, written_calls) = if let Some(calls) = calls_that_are_the_whole_text(text, self.tools) {
            (0, Some(calls))
        } else if let Found::Whole { at, .. } = find_marker(text, 0, &OPENING_TAGS) {
            (at, calls_that_are_meant(&text[..at], &text[at..], self.tools))
        } else if let Some((at, calls)) = calls_on_lines_of_their_own(text, self.tools) {
            (at, Some(calls))
        } else {
            (text.len(), Some(Vec::new()))
        };
        // If the server gave calls too, those in the text are only copies of them.
        if reply.calls.is_empty() {
            reply.calls = written_calls.ok_or_else(|| Failure::temporary("it wrote a call that can't be read"))?;
        }
        reply.text = text[..words_len].to_owned();
        if self.shown_len > words_len {
            report(TextEvent::Discard);
            self.shown_len = 0;
        }
        self.show_up_to(words_len, report);
        Ok(())
    }

    fn show_up_to(&mut self, end: usize, report: &mut dyn FnMut(TextEvent)) {
        if end > self.shown_len {
            report(TextEvent::Piece(&self.text()[self.shown_len..end]));
            self.shown_len = end;
        }
    }
}

fn calls_that_are_the_whole_text(text: &str, tools: &[ToolSpec]) -> Option<Vec<ToolCall>> {
    let text = without_fence(text);
    if let Some((calls, "")) = read_tagged_calls(text, tools) {
        return Some(calls);
    }
    let calls = read_untagged_calls(text)?;
    let are_all_offered = calls.iter().all(|call| tools.iter().any(|tool| tool.name == call.name));
    are_all_offered.then_some(calls)
}

/// Where the first line begins that opens as a call with no markup does, or that may come to.
fn line_that_may_be_a_call(text: &str) -> Option<usize> {
    const OPENING: &str = "{\"name\"";
    let mut braces = text.match_indices('{').map(|(at, _)| at);
    braces.find(|at| {
        let (before, rest) = text.split_at(*at);
        (before.is_empty() || before.ends_with('\n')) && (rest.starts_with(OPENING) || OPENING.starts_with(rest))
    })
}

/// A small model may leave the markup off its calls. They count if they open the reply, where a made-up result may
/// follow, or if they end it after words that announce them. Also gives where they begin.
fn calls_on_lines_of_their_own(text: &str, tools: &[ToolSpec]) -> Option<(usize, Vec<ToolCall>)> {
    let at = line_that_may_be_a_call(text)?;
    let (words_before, mut calls) = text.split_at(at);
    if words_before.is_empty() {
        calls = calls.lines().next()?;
    } else if !ends_a_sentence(words_before) || introduces_an_example(words_before) {
        return None;
    }
    Some((at, calls_that_are_the_whole_text(calls, tools)?))
}

/// The calls with which `markup` starts, unless the words around them suggest that they are only an example.
fn calls_that_are_meant(words_before: &str, markup: &str, tools: &[ToolSpec]) -> Option<Vec<ToolCall>> {
    let (calls, words_after) = read_tagged_calls(markup, tools)?;
    let are_meant = if words_before.is_empty() {
        // A model may go on to make up the result. That is on a line of its own, and is dropped.
        words_after.is_empty() || words_after.trim_start_matches([' ', '\r']).starts_with('\n')
    } else {
        words_after.is_empty() && ends_a_sentence(words_before) && !introduces_an_example(words_before)
    };
    are_meant.then_some(calls)
}

fn ends_a_sentence(words: &str) -> bool {
    words.trim_end_matches(' ').ends_with(['\n', '.', '!', ':', '…', '。', '！', '：'])
}

fn introduces_an_example(words: &str) -> bool {
    const SIGNS: [&str; 7] = ["example", "e.g.", "for instance", "such as", "like", "would", "could"];
    let last_line = words.trim_end().lines().last().unwrap_or_default().to_lowercase();
    last_line.ends_with('?') || (last_line.ends_with(':') && SIGNS.iter().any(|sign| last_line.contains(sign)))
}

/// A model that forgets to close its thinking leaves its calls at the end of it. A call that more thinking follows was
/// only being considered.
pub fn calls_left_in_reasoning(reasoning: &str, tools: &[ToolSpec]) -> Vec<ToolCall> {
    if let Found::Whole { at, .. } = find_marker(reasoning, 0, &OPENING_TAGS)
        && let Some((calls, "")) = read_tagged_calls(&reasoning[at..], tools)
        && !introduces_an_example(&reasoning[..at])
    {
        return calls;
    }
    Vec::new()
}

/// Whether there is some text, with no markup in it.
pub fn is_plain_words(text: &str) -> bool {
    !text.is_empty() && !OPENING_TAGS.iter().chain(&thinking_tags::TAGS).any(|tag| text.contains(tag))
}
