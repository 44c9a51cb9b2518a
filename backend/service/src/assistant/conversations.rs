//! Reading and clearing a user's conversation about a garden.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Actor, Result, Service,
    access::{self, Target},
    assistant::goal_loops::{Trigger, triggers},
    turn::AssistantJob,
};
use domain::{
    assistant::chat::{ChatMessage, Run},
    ids::GardenId,
    plan::garden::Role,
};
use store::assistant::{conversations, runs};

#[derive(Debug, Serialize, ToSchema)]
pub struct Conversation {
    /// Oldest first.
    pub items: Vec<ChatMessage>,
    /// Always `null`: a conversation is capped, and comes whole.
    #[schema(required)]
    pub next: Option<String>,
    /// Turns that are waiting or running, and so are not in `items` yet.
    pub runs: Vec<Run>,
}

pub fn conversation(service: &Service, actor: Actor, garden: GardenId) -> Result<Conversation> {
    service.store.read(|db| {
        access::to_read(db, actor, Target::Garden(garden))?;
        let mut runs = runs::unfinished(db, garden, actor.user)?;
        runs.retain(|run| !run.forgotten);
        Ok(Conversation { items: conversations::messages(db, garden, actor.user)?, next: None, runs })
    })
}

/// Deletes the conversation's messages, and stops its turns and its goal loop. What they changed stays in the history.
pub fn clear_conversation(service: &Service, actor: Actor, garden: GardenId) -> Result<()> {
    service.write(|db, pending| {
        access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
        conversations::delete(db, garden, actor.user)?;
        for run in runs::unfinished(db, garden, actor.user)? {
            runs::forget(db, run.id)?;
            pending.add_assistant_job(AssistantJob::Stop(run.id));
        }
        triggers::notify_goal_loop(service, db, pending, garden, actor.user, Trigger::ConversationCleared)
    })
}
