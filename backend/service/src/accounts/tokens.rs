//! Personal API tokens, for REST clients and MCP.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Actor, Error, Result, Service,
    access::Credential,
    assistant::{
        goal_loops::{Trigger, triggers},
        queue::stop_runs_where,
    },
    signals::Signal,
};
use auth::secret;
use domain::{accounts::user::ApiToken, history::change_set::Source, ids::TokenId, invalid::Invalid};
use store::{accounts::tokens, plan::gardens};

/// Every token starts with this. It tells them from the identity provider's tokens, and lets a secret scanner find one.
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

pub fn create_token(service: &Service, actor: Actor, new: NewToken) -> Result<CreatedToken> {
    actor.check_in_person()?;
    let mut invalid = Invalid::default();
    invalid.name("name", &new.name);
    invalid.into_result()?;
    let token = format!("{PREFIX}{}", secret::generate().map_err(Error::internal)?);
    let read_only = new.read_only.unwrap_or(false);
    let mut details =
        ApiToken { id: TokenId::default(), name: new.name, read_only, created_at: service.now(), last_used_at: None };
    details.id = service.write(|db, _| {
        actor.may_write_account(db)?;
        Ok(tokens::insert(db, actor.user, &details, &secret::hash(&token))?)
    })?;
    Ok(CreatedToken { details, token })
}

pub fn tokens(service: &Service, actor: Actor) -> Result<Vec<ApiToken>> {
    Ok(service.store.read(|db| tokens::of_user(db, actor.user))?)
}

/// Deletes a token, and halts what was started with it: event streams end, the assistant's turns stop, and goal loops
/// (in which the assistant takes turn after turn towards a goal) pause.
pub fn revoke_token(service: &Service, actor: Actor, id: TokenId) -> Result<()> {
    service.write(|db, pending| {
        actor.may_write_account(db)?;
        if !tokens::delete(db, actor.user, id)? {
            return Err(Error::NotFound("token"));
        }
        for view in gardens::of_user(db, actor.user)? {
            let garden = view.garden.id;
            gardens::lock(db, garden)?;
            pending.signal(garden, Signal::Changed);
            triggers::notify_goal_loop(service, db, pending, garden, actor.user, Trigger::AccessChanged)?;
            stop_runs_where(db, pending, garden, actor.user, |run| run.token_id == Some(id))?;
        }
        Ok(())
    })
}

pub fn actor_for_token(service: &Service, token_secret: &str) -> Result<Actor> {
    let found = service.store.query(|db| tokens::by_hash(db, &secret::hash(token_secret)))?;
    let (user, token) = found.ok_or(Error::NotSignedIn)?;
    let now = service.now();
    // A use is recorded at most once an hour, or every read would be a write.
    if token.last_used_at.is_none_or(|last| now - last > TimeDelta::hours(1)) {
        let recorded = service.write(|db, _| Ok(tokens::mark_used(db, token.id, now)?));
        if let Err(error) = recorded {
            tracing::warn!(error = error.cause(), "cannot note a token's use");
        }
    }
    Ok(Actor { read_only: token.read_only, ..Actor::new(user, Source::Api, Credential::Token(token.id)) })
}
