//! A server should take a model's thinking and its calls out of the text, and give each call on its own. Many fail to
//! at times, so this does it for them.

mod answer;
mod joined_calls;
mod markers;
mod tagged_calls;
mod thinking_tags;
mod written_calls;

pub use answer::{Answer, calls_left_in_reasoning, is_plain_words};
pub use joined_calls::split_joined_calls;
