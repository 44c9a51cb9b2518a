//! Personal API tokens, for REST clients and MCP.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Actor, Error, Result, Service, access::Credential, events::Signal, goal_loops::Trigger, runs::stop_where};
use crate::{
    auth::secret,
    domain::{history::Source, ids::TokenId, invalid::Invalid, user::ApiToken},
    store::{gardens, tokens},
};

/// Tells a personal token from the identity provider's, and lets a secret scanner find one.
pub const PREFIX: &str = "pansy_";

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewToken {
    pub name: String,
    pub read_only: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct CreatedToken {
    #[serde(flatten)]
    pub details: ApiToken,
    /// The secret. It is shown only this once.
    pub token: String,
}

impl Service {
    pub fn create_token(&self, actor: Actor, new: NewToken) -> Result<CreatedToken> {
        actor.check_in_person()?;
        let mut invalid = Invalid::default();
        invalid.name("name", &new.name);
        invalid.into_result()?;
        let token = format!("{PREFIX}{}", secret::generate().map_err(Error::internal)?);
        let read_only = new.read_only.unwrap_or(false);
        let mut details =
            ApiToken { id: TokenId::default(), name: new.name, read_only, created_at: self.now(), last_used_at: None };
        details.id = self.store.write(|db| -> Result<_> {
            actor.may_write_account(db)?;
            Ok(tokens::insert(db, actor.user, &details, &secret::hash(&token))?)
        })?;
        Ok(CreatedToken { details, token })
    }

    pub fn tokens(&self, actor: Actor) -> Result<Vec<ApiToken>> {
        Ok(self.store.read(|db| tokens::of_user(db, actor.user))?)
    }

    /// Its streams end, its turns stop, and its goal loops pause.
    pub fn revoke_token(&self, actor: Actor, id: TokenId) -> Result<()> {
        self.write(|db, news| {
            actor.may_write_account(db)?;
            tokens::delete(db, actor.user, id)?.then_some(()).ok_or(Error::NotFound("token"))?;
            for garden in gardens::of_user(db, actor.user)?.into_iter().map(|view| view.garden.id) {
                gardens::lock(db, garden)?;
                news.signal(garden, Signal::Changed);
                self.tell_loop(db, news, (garden, actor.user), Trigger::AccessChanged)?;
                stop_where(db, news, garden, actor.user, |run| run.token_id == Some(id))?;
            }
            Ok(())
        })
    }

    pub fn actor_for_token(&self, token: &str) -> Result<Actor> {
        let (user, token) =
            self.store.read(|db| tokens::by_hash(db, &secret::hash(token)))?.ok_or(Error::NotSignedIn)?;
        let now = self.now();
        // Noting every use would make every read a write, and failing to note one refuses nothing.
        if token.last_used_at.is_none_or(|last| now - last > TimeDelta::hours(1))
            && let Err(error) = self.store.write(|db| tokens::mark_used(db, token.id, now))
        {
            tracing::warn!(%error, "cannot note a token's use");
        }
        Ok(Actor { read_only: token.read_only, ..Actor::new(user, Source::Api, Credential::Token(token.id)) })
    }
}
