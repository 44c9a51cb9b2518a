//! Routes that list, make and revoke the caller's personal API tokens.

use actix_web::{delete, get, post, web::Path};

use crate::{
    extract::{Body, Caller},
    reply::{self, List, Reply},
    route::Routes,
};
use domain::{accounts::user::ApiToken, ids::TokenId};
use service::accounts::tokens::{self, CreatedToken, NewToken};

pub fn register(routes: &mut Routes) {
    routes.add(list_tokens);
    routes.add(create_token).refuses_api_tokens();
    routes.add(revoke_token);
}

/// List the caller's API tokens.
///
/// Their secrets are not stored, so are not here. `lastUsedAt` is right to within an hour.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "The tokens.", body = List<ApiToken>)))]
#[get("/tokens")]
async fn list_tokens(caller: Caller) -> Reply {
    reply::list(caller.call(tokens::tokens).await?)
}

/// Make an API token.
///
/// The secret is shown only in this reply; send it as `Authorization: Bearer`. It acts as the caller until it is
/// revoked, and with `readOnly` every write is refused.
#[utoipa::path(
    tag = "accounts",
    request_body = NewToken,
    responses((status = 201, description = "The token, with its secret.", body = CreatedToken)),
)]
#[post("/tokens")]
async fn create_token(caller: Caller, Body(new): Body<NewToken>) -> Reply {
    reply::created(caller.call(move |service, actor| tokens::create_token(service, actor, new)).await?)
}

/// Revoke an API token.
///
/// Its streams end, its turns stop, and its goal loops pause. A token that is not read-only may revoke itself.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "Revoked.")))]
#[delete("/tokens/{id}")]
async fn revoke_token(caller: Caller, id: Path<TokenId>) -> Reply {
    caller.call(move |service, actor| tokens::revoke_token(service, actor, *id)).await?;
    reply::no_content()
}
