//! What a turn is told of its conversation's goal loop.

use crate::summary::as_data;
use domain::assistant::goal_loop::{conditions::LoopCheck, machine::LoopState};
use service::assistant::goal_loops::GoalLoopView;

const RULE: &str = "When the goal is fully met, and only then, call goal_loop_complete with the outcome done. If you \
    can't go on without the user, call it with blocked. Otherwise do the next part now, with the tools.";

/// Stands where the user's message would.
pub fn continuation(goal_loop: &GoalLoopView, number: u32, garden: &str) -> String {
    let failing: Vec<_> = goal_loop.checks.iter().filter_map(LoopCheck::failure).collect();
    // The last check is every loop's, and says nothing of the goal.
    let checks = match (failing.is_empty(), goal_loop.checks.len()) {
        (false, _) => format!("Checks that still fail: {}\n", as_data(&failing)),
        (true, 2..) => "All of its checks pass now.\n".to_owned(),
        (true, _) => String::new(),
    };
    format!(
        "Continuation {number} of {}. The server sends this, not the user.\n\n{garden}\n\nGoal: {}\n{checks}{RULE}\n\n{}",
        goal_loop.status.max_continuations, goal_loop.goal, goal_loop.loop_prompt
    )
}

/// Goes before a user's message.
pub fn note(goal_loop: &GoalLoopView) -> Option<String> {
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
