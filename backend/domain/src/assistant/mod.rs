//! The assistant: conversations, turns and goal loops.

pub mod chat;
pub mod claims;
pub mod goal_loop;
