//! Reading and clearing a user's conversation about a garden.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Actor, Result, Service,
    access::{self, Target},
    goal_loops::Trigger,
    runs::Cue,
};
use crate::{
    domain::{
        chat::{ChatMessage, Run},
        garden::Role,
        ids::GardenId,
    },
    store::{conversations, runs},
};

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

impl Service {
    pub fn conversation(&self, actor: Actor, garden: GardenId) -> Result<Conversation> {
        self.store.read(|db| {
            access::to_read(db, actor, Target::Garden(garden))?;
            let mut runs = runs::unfinished(db, garden, actor.user)?;
            runs.retain(|run| !run.forgotten);
            Ok(Conversation { items: conversations::messages(db, garden, actor.user)?, next: None, runs })
        })
    }

    /// Stops its turns and its goal loop too. Their changes stay in the history.
    pub fn clear_conversation(&self, actor: Actor, garden: GardenId) -> Result<()> {
        self.write(|db, news| {
            access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
            conversations::delete(db, garden, actor.user)?;
            for run in runs::unfinished(db, garden, actor.user)? {
                runs::forget(db, run.id)?;
                news.cue(Cue::Stop(run.id));
            }
            self.tell_loop(db, news, (garden, actor.user), Trigger::ConversationCleared)
        })
    }
}
