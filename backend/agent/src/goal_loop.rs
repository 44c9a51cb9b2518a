//! What the prompt says about the conversation's goal loop.

use crate::escape::as_data;
use domain::assistant::goal_loop::{conditions::LoopCheck, machine::LoopState};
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
    format!(
        "Continuation {number} of {}. The server sends this, not the user.\n\n{garden_summary}\n\nGoal: {}\n{checks}{RULE}\n\n{}",
        goal_loop.status.max_continuations, goal_loop.goal, goal_loop.loop_prompt
    )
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
