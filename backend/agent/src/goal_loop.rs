//! What the prompt says about the conversation's goal loop.

use crate::escape::as_data;
use domain::{
    assistant::goal_loop::{conditions::LoopCheck, machine::LoopState},
    findings::loop_check::LoopFailure,
};
use service::assistant::goal_loops::GoalLoopView;

const RULE: &str = "When the goal is fully met, and only then, call goal_loop_complete with the outcome done. If you \
    can't go on without the user, call it with blocked. Otherwise do the next part now, with the tools.";

/// The request of a turn that the server starts. It takes the place of the user's message.
pub fn continuation_request(goal_loop: &GoalLoopView, number: u32, garden_summary: &str) -> String {
    let failing: Vec<_> = goal_loop.checks.iter().filter_map(LoopCheck::failure).collect();
    // Every loop has one check, that it adds no errors, and passing that one says nothing about the goal.
    let has_own_checks = goal_loop.checks.len() > 1;
    let checks = if !failing.is_empty() {
        format!("Checks that still fail: {}\n", as_data(&failing))
    } else if has_own_checks {
        "All of its checks pass now.\n".to_owned()
    } else {
        String::new()
    };
    let next_step = next_step(goal_loop).map(|step| format!("{step}\n")).unwrap_or_default();
    format!(
        "Continuation {number} of {}. The server sends this, not the user.\n\n{garden_summary}\n\nGoal: {}\n{checks}{RULE}\n{next_step}\n{}",
        goal_loop.status.max_continuations, goal_loop.goal, goal_loop.loop_prompt
    )
}

/// The call that would bring the loop on, for a model that can't work that out.
fn next_step(goal_loop: &GoalLoopView) -> Option<String> {
    let Some(failing) = goal_loop.checks.iter().find(|check| !check.holds) else {
        let step = "Unless something of the goal is still missing, call the tool goal_loop_complete now.";
        return if goal_loop.checks.len() > 1 { Some(step.to_owned()) } else { None };
    };
    let mut beds = Vec::new();
    for failure in &failing.failures {
        match failure {
            LoopFailure::NoWishList => return Some("Call the tool plan_season now, with the goal's crops.".to_owned()),
            LoopFailure::WishNotMet { .. } => {
                let step = "More room is needed. If the goal allows it, call create_object and then plan_season. If \
                    not, call goal_loop_complete with blocked.";
                return Some(step.to_owned());
            }
            LoopFailure::Underplanted { object_name, .. } => beds.push(as_data(object_name)),
            _ => {}
        }
    }
    if beds.is_empty() {
        return None;
    }
    Some(format!("Call the tool fill_region now for each of {}, with a crop that suits it.", beds.join(", ")))
}

/// What goes before a user's message while there is a loop that has not ended.
pub fn note_before_message(goal_loop: &GoalLoopView) -> Option<String> {
    let meaning = match goal_loop.status.state {
        LoopState::Active => "The message below may steer it. It goes on after your reply.",
        LoopState::Paused => "Only the user can resume it, with its Resume button.",
        LoopState::Ended => return None,
    };
    Some(format!(
        "A goal loop is {}, with the goal {}. {meaning}\n\n",
        goal_loop.status.state,
        as_data(&goal_loop.goal)
    ))
}
