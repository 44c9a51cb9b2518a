//! The assistant: conversations, turns and goal loops.

pub mod conversations;
pub mod goal_loops;
pub mod queue;
pub mod runs;
