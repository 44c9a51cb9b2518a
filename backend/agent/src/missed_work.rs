//! Notices when a model has left undone what the user's message asks for.

use crate::{
    briefing::{job_in_words, likely_tools},
    escape::as_data,
    message::{Intent, Message, tool_phrases::is_only_planting},
    tools::Definition,
};
use domain::assistant::claims;

/// A reply that only declines or acknowledges a request is shorter than this.
const WORDS_OF_AN_ACCOUNT: usize = 15;

/// Whether a reply with no call reports a change, or gives an account of work that was plainly asked for.
pub fn talks_instead_of_acting(message: &Message, offered: &[Definition], reply: &str) -> bool {
    let is_plain_request = message.is_a_continuation() || !likely_tools(message, offered).is_empty();
    let is_an_account = reply.split_whitespace().count() >= WORDS_OF_AN_ACCOUNT && !reply.trim_end().ends_with('?');
    message.intent == Intent::MayChange && (claims::claims_a_change(reply) || (is_plain_request && is_an_account))
}

/// A small model does the first of two jobs, and then reports both. This goes after its first results, if the message
/// points to a tool that it has not called.
pub fn jobs_left(message: &Message, offered: &[Definition], called: &[&str]) -> Option<String> {
    if message.jobs.len() > 1 {
        return known_jobs_left(message, called);
    }
    let mut left = likely_tools(message, offered);
    // A bed is cleared, and the crop that was to follow is forgotten.
    let only_cleared = called.iter().all(|name| *name == "clear_object");
    if only_cleared
        && message.intent == Intent::MayChange
        && is_only_planting(&left)
        && let [crop] = message.new_crops()[..]
    {
        return Some(format!("If the user's message also asks to plant {}, call fill_region now.", as_data(&crop)));
    }
    // Each of these does what another may have been named for.
    let has_planted = called.iter().any(|name| ["replant", "fill_region", "plan_season"].contains(name));
    left.retain(|name| {
        let is_covered = match *name {
            "replant" | "fill_region" => has_planted,
            "clear_object" => called.contains(&"replant") || called.contains(&"delete_object"),
            _ => false,
        };
        !called.contains(name) && !is_covered
    });
    // In "remind me to sow and weed", the other verbs are the reminder's own.
    let is_only_text = message.is_one_job() || (called.contains(&"add_task") && message.opens_with("remind"));
    if left.is_empty() || is_only_text || message.intent != Intent::MayChange {
        return None;
    }
    Some(format!("If the user's message also asks for {}, call that now.", left.join(" or ")))
}

fn known_jobs_left(message: &Message, called: &[&str]) -> Option<String> {
    let mut left = Vec::from_iter(&message.jobs);
    for name in called {
        let same_tool = left.iter().position(|job| job.tool == *name);
        if let Some(index) = same_tool.or(left.iter().position(|job| job.is_done_by(name))) {
            left.remove(index);
        }
    }
    if left.is_empty() {
        return None;
    }
    let calls = Vec::from_iter(left.into_iter().map(job_in_words)).join(" and ");
    Some(format!("The message has another job. Unless it is done, call this now: {calls}"))
}
