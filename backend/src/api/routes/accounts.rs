//! What the server offers, accounts, and personal API tokens.

use actix_web::{
    HttpRequest, HttpResponse, delete, get, patch, post,
    web::{Data, Path},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    api::{
        State,
        extract::{Body, Caller, Patch},
        login,
        reply::{self, List, Reply},
    },
    domain::{
        ids::TokenId,
        user::{ApiToken, NewUser, Registration, User, UserPatch},
    },
    service::{
        accounts::Login,
        tokens::{CreatedToken, NewToken},
    },
};

pub fn register(config: &mut ServiceConfig) {
    config
        .service(get_capabilities)
        .service(register_account)
        .service(log_in)
        .service(log_out)
        .service(get_me)
        .service(update_me)
        .service(list_tokens)
        .service(create_token)
        .service(revoke_token);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Capabilities {
    version: &'static str,
    /// Whether there is an assistant. Without one its routes are 404.
    agent: bool,
    oidc: bool,
    local_auth: bool,
    registration: Registration,
    /// Whether the first-run link in the server's log is still to be used.
    setup_required: bool,
}

#[derive(Deserialize, ToSchema)]
struct Credentials {
    email: String,
    password: String,
}

/// Say what this server offers.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "Its capabilities.", body = Capabilities)))]
#[get("/capabilities")]
async fn get_capabilities(state: Data<State>) -> Reply {
    let (registration, setup_required) =
        state.service.call(|service| Ok((service.registration(), service.needs_first_account()?))).await?;
    let (version, agent) = (env!("CARGO_PKG_VERSION"), state.agent.is_some());
    reply::ok(Capabilities { version, agent, oidc: false, local_auth: true, registration, setup_required })
}

/// Make an account, and sign in.
#[utoipa::path(
    tag = "accounts",
    request_body = NewUser,
    responses((status = 201, description = "The account, with its login cookie.", body = User)),
)]
#[post("/auth/register")]
async fn register_account(state: Data<State>, Body(new): Body<NewUser>) -> Reply {
    let Login { user, secret } = state.service.call(move |service| service.register(new)).await?;
    Ok(HttpResponse::Created().cookie(login::cookie(&state, secret)).json(user))
}

/// Sign in with a password.
#[utoipa::path(
    tag = "accounts",
    request_body = Credentials,
    responses((status = 200, description = "The account, with its login cookie.", body = User)),
)]
#[post("/auth/login")]
async fn log_in(state: Data<State>, Body(given): Body<Credentials>) -> Reply {
    let Login { user, secret } =
        state.service.call(move |service| service.log_in(&given.email, &given.password)).await?;
    Ok(HttpResponse::Ok().cookie(login::cookie(&state, secret)).json(user))
}

/// Sign out.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "The login no longer works.")))]
#[post("/auth/logout")]
async fn log_out(state: Data<State>, request: HttpRequest) -> Reply {
    if let Some(secret) = request.cookie(login::COOKIE).map(|cookie| cookie.value().to_owned()) {
        state.service.call(move |service| service.log_out(&secret)).await?;
    }
    let mut cookie = login::cookie(&state, String::new());
    cookie.make_removal();
    Ok(HttpResponse::NoContent().cookie(cookie).finish())
}

/// Get the caller's profile.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "The profile.", body = User)))]
#[get("/me")]
async fn get_me(caller: Caller) -> Reply {
    reply::ok(caller.call(move |service, actor| service.me(actor)).await?)
}

/// Change the caller's profile.
#[utoipa::path(
    tag = "accounts",
    request_body = UserPatch,
    responses((status = 200, description = "The profile.", body = User)),
)]
#[patch("/me")]
async fn update_me(caller: Caller, Patch(patch): Patch<UserPatch>) -> Reply {
    reply::ok(caller.call(move |service, actor| service.update_me(actor, patch)).await?)
}

/// List the caller's API tokens.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "The tokens.", body = List<ApiToken>)))]
#[get("/tokens")]
async fn list_tokens(caller: Caller) -> Reply {
    reply::list(caller.call(move |service, actor| service.tokens(actor)).await?)
}

/// Make an API token.
#[utoipa::path(
    tag = "accounts",
    request_body = NewToken,
    responses((status = 201, description = "The token, with its secret.", body = CreatedToken)),
)]
#[post("/tokens")]
async fn create_token(caller: Caller, Body(new): Body<NewToken>) -> Reply {
    reply::created(caller.call(move |service, actor| service.create_token(actor, new)).await?)
}

/// Revoke an API token.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "Revoked.")))]
#[delete("/tokens/{id}")]
async fn revoke_token(caller: Caller, id: Path<TokenId>) -> Reply {
    reply::no_content(caller.call(move |service, actor| service.revoke_token(actor, *id)).await?)
}
