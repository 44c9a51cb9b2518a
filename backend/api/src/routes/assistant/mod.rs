//! The assistant: conversations, turns and goal loops.

mod chat;
mod goal_loops;

use crate::route::Routes;

pub fn register(routes: &mut Routes) {
    chat::register(routes);
    goal_loops::register(routes);
}
