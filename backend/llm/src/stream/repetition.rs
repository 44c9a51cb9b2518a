//! A small model can fall into a loop, and stay in it up to the output limit. Honest lists and tables repeat much too,
//! but each of their entries has something new, so only repetition with nothing new counts.

use std::collections::HashMap;

use crate::Reply;

/// A reply is looked at again whenever it has grown by this much.
const BYTES_BETWEEN_CHECKS: usize = 64;
/// Only this much of the end of a text is looked at.
const WINDOW_BYTES: usize = 12 * 1024;
/// A model may draft something, check it and then write it out. A fourth time is a loop.
const TIMES_IN_A_LOOP: usize = 4;
const LONGEST_PHRASE_BYTES: usize = 500;
const LOOP_OF_WORDS_BYTES: usize = 600;
/// A table or a drawing of a bed may have many cells that are all alike.
const LOOP_OF_CELLS_BYTES: usize = 2_400;
const LOOP_OF_SENTENCES_BYTES: usize = 1_000;
const MOST_IDENTICAL_CALLS: usize = 8;

#[derive(Default)]
pub struct RepetitionWatch {
    checked_len: usize,
}

impl RepetitionWatch {
    pub fn has_begun(&mut self, reply: &Reply) -> bool {
        let calls_len: usize = reply.calls.iter().map(|call| call.name.len() + call.arguments.len()).sum();
        let len = reply.text.len() + reply.reasoning().len() + calls_len;
        if len < self.checked_len + BYTES_BETWEEN_CHECKS {
            return false;
        }
        self.checked_len = len;
        if ends_in_a_loop(&reply.text) || ends_in_a_loop(reply.reasoning()) {
            return true;
        }
        for call in &reply.calls {
            let copies =
                reply.calls.iter().filter(|other| other.name == call.name && other.arguments == call.arguments);
            if copies.count() > MOST_IDENTICAL_CALLS {
                return true;
            }
        }
        reply.calls.last().is_some_and(|call| ends_in_a_loop(&call.arguments))
    }
}

fn ends_in_a_loop(text: &str) -> bool {
    let end = &text[text.floor_char_boundary(text.len().saturating_sub(WINDOW_BYTES))..];
    repeats_one_phrase(end.as_bytes()) || repeats_old_sentences(end)
}

/// Whether the text ends with the same bytes over and over.
fn repeats_one_phrase(text: &[u8]) -> bool {
    for phrase_len in 1..=LONGEST_PHRASE_BYTES {
        let ends_with_copies_for = |loop_len: usize| {
            let Some(start) = text.len().checked_sub(loop_len.max(phrase_len * TIMES_IN_A_LOOP)) else { return false };
            text[start + phrase_len..] == text[start..text.len() - phrase_len]
        };
        if ends_with_copies_for(LOOP_OF_WORDS_BYTES) {
            let phrase = &text[text.len() - phrase_len..];
            let has_a_word = phrase.windows(3).any(|bytes| bytes.iter().all(u8::is_ascii_alphabetic));
            return (has_a_word && !phrase.contains(&b'|')) || ends_with_copies_for(LOOP_OF_CELLS_BYTES);
        }
    }
    false
}

/// Whether the text ends with a long run of sentences that it has had several times already, in whatever order.
fn repeats_old_sentences(text: &str) -> bool {
    let mut sentences: Vec<&str> = Vec::new();
    for line in text.lines() {
        sentences.extend(line.split_inclusive(". ").map(str::trim));
    }
    // The last one may be unfinished, and would then look new.
    sentences.pop();

    let mut times_seen: HashMap<&str, usize> = HashMap::new();
    let mut stale_bytes = 0;
    for sentence in sentences {
        // A list's numbers don't make its entries new.
        let is_list_number = sentence.strip_suffix('.').is_some_and(|digits| digits.parse::<u32>().is_ok());
        if sentence.is_empty() || is_list_number {
            continue;
        }
        let times = times_seen.entry(sentence).or_default();
        *times += 1;
        let is_words = !sentence.contains('|') && sentence.chars().any(char::is_alphabetic);
        if *times < TIMES_IN_A_LOOP {
            stale_bytes = 0;
        } else if is_words {
            stale_bytes += sentence.len();
        }
    }
    stale_bytes >= LOOP_OF_SENTENCES_BYTES
}
