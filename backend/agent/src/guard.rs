//! Notices a model that is getting nowhere.

use std::collections::{HashMap, HashSet};

use crate::tools::Output;
use llm::ToolCall;

const SAME_CALL_LIMIT: u32 = 3;
const FAILING_ROUNDS_LIMIT: u32 = 5;

#[derive(Default)]
pub struct Guard {
    /// In how many rounds each call has had each result.
    seen: HashMap<String, u32>,
    changes: HashSet<String>,
    failing_rounds: u32,
}

impl Guard {
    /// A call is a repeat only if its result is the same too: looking again after a change is not one.
    pub fn is_stuck<'a>(&mut self, round: impl Iterator<Item = (&'a ToolCall, &'a Output)>) -> bool {
        let (mut calls, mut any_ok, mut progress) = (HashSet::new(), false, false);
        for (call, output) in round {
            let mut arguments = call.parsed_arguments().unwrap_or_default();
            arguments.sort_all_objects();
            // A write's content has new ids each time; its summary has none.
            let result = if output.change_set.is_some() { &output.summary } else { &output.content };
            let key = format!("{} {arguments} {result}", call.name);
            let is_new_change = output.change_set.is_some() && self.changes.insert(key.clone());
            // Five pots take five calls that are all the same.
            progress |= is_new_change || output.took_new_room;
            calls.insert(key);
            any_ok |= output.ok;
        }
        self.failing_rounds = if any_ok { 0 } else { self.failing_rounds + 1 };
        // A change not made before is progress, and checking after each one may well find the same.
        if progress {
            self.seen.clear();
        }
        for call in calls {
            *self.seen.entry(call).or_default() += 1;
        }
        self.failing_rounds >= FAILING_ROUNDS_LIMIT || self.seen.values().any(|rounds| *rounds >= SAME_CALL_LIMIT)
    }
}
