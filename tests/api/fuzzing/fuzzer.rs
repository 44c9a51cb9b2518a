//! Makes odd input by damaging good input at random. The tests of model streams, in `backend/llm`, use it too.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant, SystemTime},
};

use serde_json::{Value, json};

/// What readers tend to stumble on: separators, characters whose case or length changes, and numbers at the limits.
const ODD_PIECES: &str = " |,|.|;|:|\t|\n|\r\n|\"|'|’|(|)|[|]|{|}|<|>|/|\\|-|–|−|+|=|%|#|&|×|½|⅓|²|٣|９|İ|ß|ǅ|ﬁ|é|e\u{301}|\u{a0}|\
    \u{202f}|\u{200b}|\u{feff}|\u{202e}|\0|🍅|0|00|1|-1|0.0|1e308|1e-308|NaN|inf|255|256|65536|2147483648|4294967296|\
    9223372036854775807|99999999999999999999999|1/0|9999|0000|2100|1899";

pub struct Fuzzer {
    state: u64,
}

/// Tries `test` on what `make_input` gives. By default that is a few rounds, the same on every run. With
/// `PANSY_TEST_FUZZ_SECS` it goes on for that long, from a new seed. A failure prints its input.
pub fn fuzz<Input: std::fmt::Debug>(
    usual_rounds: usize,
    mut make_input: impl FnMut(&mut Fuzzer) -> Input,
    mut test: impl FnMut(&Input),
) {
    let seconds: Option<u64> = std::env::var("PANSY_TEST_FUZZ_SECS").ok().map(|seconds| seconds.parse().unwrap());
    let seed = if seconds.is_some() { SystemTime::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64 } else { 2027 };
    let (mut fuzzer, began) = (Fuzzer { state: seed }, Instant::now());
    let (mut rounds, mut failures) = (0, Vec::new());
    while failures.len() < 10 {
        let is_over = match seconds {
            Some(seconds) => began.elapsed() > Duration::from_secs(seconds),
            None => rounds == usual_rounds,
        };
        if is_over {
            break;
        }
        let input = make_input(&mut fuzzer);
        if catch_unwind(AssertUnwindSafe(|| test(&input))).is_err() {
            failures.push(format!("{input:?}"));
        }
        rounds += 1;
    }
    println!("{rounds} rounds");
    assert!(failures.is_empty(), "these failed:\n{}", failures.join("\n"));
}

impl Fuzzer {
    /// From 0 up to `end`, which is left out. The generator is SplitMix64.
    pub fn below(&mut self, end: usize) -> usize {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % end as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// One of the samples, with a few stretches cut, repeated, or replaced by odd pieces or by parts of other samples.
    pub fn text(&mut self, samples: &[&str]) -> String {
        let odd_pieces = Vec::from_iter(ODD_PIECES.split('|'));
        let mut text = Vec::from_iter(self.pick(samples).chars());
        for _ in 0..self.below(5) {
            let start = self.below(text.len() + 1);
            let end = (start + self.below(3) * self.below(6)).min(text.len());
            let piece = match self.below(6) {
                0 => String::new(),
                1 => String::from_iter(&text[start..end]).repeat(1 + self.below(30)),
                2 | 3 => {
                    let other = Vec::from_iter(self.pick(samples).chars());
                    String::from_iter(other.iter().skip(self.below(other.len() + 1)).take(1 + self.below(24)))
                }
                _ => (*self.pick(&odd_pieces)).to_owned(),
            };
            text.splice(start..end, piece.chars());
        }
        String::from_iter(text)
    }

    /// Changes one value somewhere in a document, and gives its pointer.
    pub fn change_json(&mut self, document: &mut Value) -> String {
        let (pointer, other) = (self.pointer_into(document), self.pointer_into(document));
        let from_elsewhere = document.pointer(&other).unwrap().clone();
        let odd_values =
            json!([null, true, "", [], {}, 0, -1, 0.5, 1e-9, 255, 70_000, 1e9, 1e300, i64::MAX, i64::MIN, u64::MAX]);
        let odd_days = ["0000-01-01", "1900-01-01", "2020-02-29", "2199-12-31", "9999-12-31", "+262142-12-31"];
        let value = document.pointer_mut(&pointer).unwrap();
        match (self.below(8), &mut *value) {
            (0, _) => *value = from_elsewhere,
            (1..=6, Value::String(text)) if text.len() == 10 && text.starts_with("20") => {
                *text = (*self.pick(&odd_days)).to_owned();
            }
            (1..=6, Value::String(text)) => *text = self.text(&[text]),
            (1..=4, Value::Number(number)) if number.is_i64() => {
                *value = number.as_i64().unwrap().wrapping_add(self.below(7) as i64 - 3).into();
            }
            (1..=4, Value::Number(number)) => {
                *value = (number.as_f64().unwrap() * self.pick(&[-1.0, 0.0, 1e-3, 0.5, 10.0, 1e3])).into();
            }
            (1..=3, Value::Array(items)) if !items.is_empty() => items.push(self.pick(items).clone()),
            (4..=6, Value::Array(items)) if !items.is_empty() => drop(items.remove(self.below(items.len()))),
            (1..=6, Value::Object(fields)) if !fields.is_empty() => {
                let name = fields.keys().nth(self.below(fields.len())).unwrap().clone();
                fields.remove(&name);
            }
            _ => *value = self.pick(odd_values.as_array().unwrap()).clone(),
        }
        pointer
    }

    /// It walks down from the top, so that a long list is not chosen more often than a short one.
    fn pointer_into(&mut self, document: &Value) -> String {
        let (mut value, mut pointer) = (document, String::new());
        while pointer.is_empty() || self.below(8) > 0 {
            let step = match value {
                Value::Array(items) if !items.is_empty() => self.below(items.len()).to_string(),
                Value::Object(fields) if !fields.is_empty() => {
                    fields.keys().nth(self.below(fields.len())).unwrap().clone()
                }
                _ => break,
            };
            pointer = format!("{pointer}/{step}");
            value = document.pointer(&pointer).unwrap();
        }
        pointer
    }
}
