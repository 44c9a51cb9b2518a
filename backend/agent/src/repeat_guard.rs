//! Notices when a model is getting nowhere, so that its turn can be ended: it keeps making the same call, or all of its
//! calls keep failing. A round is one reply of the model's, with all the calls in it.

use std::collections::{HashMap, HashSet};

use crate::tools::Output;
use llm::ToolCall;

const SAME_CALL_LIMIT: u32 = 3;
const FAILING_ROUNDS_LIMIT: u32 = 5;

#[derive(Default)]
pub struct RepeatGuard {
    /// For each call's fingerprint, the number of rounds that it has been in since the model last made progress.
    rounds_by_call: HashMap<String, u32>,
    /// The fingerprints of the calls that have changed the garden.
    writing_calls: HashSet<String>,
    /// How many rounds in a row had no call that worked.
    failing_rounds: u32,
}

impl RepeatGuard {
    pub fn record_round(&mut self, calls: &[ToolCall], outputs: &[Output]) {
        let mut fingerprints = HashSet::new();
        let mut made_progress = false;
        for (call, output) in calls.iter().zip(outputs) {
            let fingerprint = fingerprint(call, output);
            if output.change_set.is_some() {
                let is_new_change = self.writing_calls.insert(fingerprint.clone());
                made_progress |= is_new_change;
            }
            // Adding five pots takes five calls that are all the same.
            made_progress |= output.took_new_room;
            fingerprints.insert(fingerprint);
        }

        if outputs.iter().any(|output| output.ok) {
            self.failing_rounds = 0;
        } else {
            self.failing_rounds += 1;
        }
        // A model that checks the plan after each change may well get the same answer each time, and is not stuck.
        if made_progress {
            self.rounds_by_call.clear();
        }
        for fingerprint in fingerprints {
            *self.rounds_by_call.entry(fingerprint).or_default() += 1;
        }
    }

    pub fn is_stuck(&self) -> bool {
        self.failing_rounds >= FAILING_ROUNDS_LIMIT
            || self.rounds_by_call.values().any(|rounds| *rounds >= SAME_CALL_LIMIT)
    }
}

/// Two calls are the same only if their results are the same too, so looking again after a change is no repeat.
fn fingerprint(call: &ToolCall, output: &Output) -> String {
    let mut arguments = call.parsed_arguments().unwrap_or_default();
    arguments.sort_all_objects();
    // A write's content has new ids each time, but its summary has none.
    let result = if output.change_set.is_some() { &output.summary } else { &output.content };
    format!("{} {arguments} {result}", call.name)
}
