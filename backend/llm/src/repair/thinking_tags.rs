//! Takes `<think>…</think>` and its like out of a text as it streams.

use super::markers::{Found, find_marker};

/// Each opening tag, followed by its closing one.
pub const TAGS: [&str; 6] = ["<think>", "</think>", "<thinking>", "</thinking>", "[THINK]", "[/THINK]"];

#[derive(Default)]
pub struct WithoutThinking {
    text: String,
    /// The text up to here is not thinking. What follows is thinking, or may be the start of a tag.
    settled_len: usize,
    /// Set while the model is thinking.
    awaited_tag: Option<&'static str>,
    has_thought: bool,
}

impl WithoutThinking {
    pub fn text(&self) -> &str {
        &self.text[..self.settled_len]
    }

    /// Returns true if all the earlier text has turned out to be thinking.
    pub fn push(&mut self, piece: &str) -> bool {
        self.text.push_str(piece);
        let mut has_started_over = false;
        while self.skip_thinking() {
            let (at, tag) = match find_marker(&self.text, self.settled_len, &TAGS) {
                Found::Whole { at, marker } => (at, marker),
                Found::Beginning { at } => {
                    self.settled_len = at;
                    break;
                }
                Found::Nothing => {
                    self.settled_len = self.text.len();
                    break;
                }
            };
            self.awaited_tag = closing_tag_for(tag);
            // Some chat templates write the opening tag themselves, so the reply has only the closing one.
            let closes_all_so_far = self.awaited_tag.is_none() && !self.has_thought;
            has_started_over |= closes_all_so_far;
            self.has_thought = true;
            self.settled_len = if closes_all_so_far { 0 } else { at };
            self.text.replace_range(self.settled_len..at + tag.len(), "");
        }
        has_started_over
    }

    /// At the end of the reply, what looked like the start of a tag is only text.
    pub fn finish(&mut self) {
        if self.awaited_tag.is_none() {
            self.settled_len = self.text.len();
        }
    }

    /// Drops the thinking that has come. Returns false if there is more to come.
    fn skip_thinking(&mut self) -> bool {
        let Some(tag) = self.awaited_tag else { return true };
        let thinking = &self.text[self.settled_len..];
        let dropped_len = match thinking.find(tag) {
            Some(at) => {
                self.awaited_tag = None;
                at + tag.len()
            }
            // The last few bytes are kept, as they may be the start of the tag.
            None => thinking.floor_char_boundary(thinking.len().saturating_sub(tag.len())),
        };
        self.text.replace_range(self.settled_len..self.settled_len + dropped_len, "");
        self.awaited_tag.is_none()
    }
}

fn closing_tag_for(tag: &str) -> Option<&'static str> {
    let (pairs, _) = TAGS.as_chunks::<2>();
    pairs.iter().find(|[opening, _]| *opening == tag).map(|[_, closing]| *closing)
}
