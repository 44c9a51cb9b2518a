//! What the server offers, and signing in and out with a password.

use actix_web::{HttpRequest, HttpResponse, get, post, web::Data};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    State,
    extract::{Body, Caller},
    login,
    reply::{self, Reply},
};
use domain::accounts::user::{NewUser, Registration, User};
use service::{
    Policy,
    accounts::{
        invitations, own_account,
        sign_in::{self, Login},
    },
};

pub fn register(config: &mut ServiceConfig) {
    config
        .service(get_capabilities)
        .service(register_account)
        .service(log_in)
        .service(log_out)
        .service(log_out_everywhere);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Capabilities {
    version: &'static str,
    /// Whether there is an assistant. Without one its routes are 404.
    agent: bool,
    oidc: bool,
    /// What to call the identity provider.
    #[schema(required)]
    oidc_name: Option<String>,
    local_auth: bool,
    registration: Registration,
    /// Whether the first-run link in the server's log is still to be used.
    first_run: bool,
}

#[derive(Deserialize, ToSchema)]
struct Credentials {
    email: String,
    password: String,
}

/// Say what this server offers.
///
/// Call it first, to learn how to sign in and whether the routes of the assistant and of the identity provider
/// exist.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "Its capabilities.", body = Capabilities)))]
#[get("/capabilities")]
async fn get_capabilities(state: Data<State>) -> Reply {
    let (Policy { registration, local_auth }, first_run) =
        state.service.call(|service| Ok((service.policy, invitations::needs_first_account(service)?))).await?;
    let (version, agent) = (env!("CARGO_PKG_VERSION"), state.agent.is_some());
    let (oidc, oidc_name) = (state.oidc.is_some(), state.oidc.as_ref().map(|provider| provider.settings.name.clone()));
    reply::ok(Capabilities { version, agent, oidc, oidc_name, local_auth, registration, first_run })
}

/// Make an account, and sign in.
///
/// Unless registration is `open`, it needs the token of an invitation in `invite`. One to a garden also makes the
/// account a member, and the first-run link's makes it an admin.
#[utoipa::path(
    tag = "accounts",
    request_body = NewUser,
    responses((status = 201, description = "The account, with its login cookie.", body = User)),
)]
#[post("/auth/register")]
async fn register_account(state: Data<State>, request: HttpRequest, Body(new): Body<NewUser>) -> Reply {
    let from = state.site.client_address(&request);
    let Login { user, secret, .. } = state.service.call(move |service| sign_in::register(service, new, from)).await?;
    Ok(HttpResponse::Created().cookie(login::cookie(&state.site, secret)).json(user))
}

/// Sign in with a password.
///
/// The reply sets the login cookie, which lasts 90 days. An unknown email gets the same answer as a wrong password.
/// After too many of either it is a 429, with `Retry-After`.
#[utoipa::path(
    tag = "accounts",
    request_body = Credentials,
    responses((status = 200, description = "The account, with its login cookie.", body = User)),
)]
#[post("/auth/login")]
async fn log_in(state: Data<State>, request: HttpRequest, Body(given): Body<Credentials>) -> Reply {
    let from = state.site.client_address(&request);
    let Login { user, secret, .. } =
        state.service.call(move |service| sign_in::log_in(service, &given.email, &given.password, from)).await?;
    Ok(HttpResponse::Ok().cookie(login::cookie(&state.site, secret)).json(user))
}

/// Sign out.
///
/// It ends the login whose cookie is sent, and that login's streams, and removes the cookie. With no such login it
/// is harmless.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "The login no longer works.")))]
#[post("/auth/logout")]
async fn log_out(state: Data<State>, request: HttpRequest) -> Reply {
    if let Ok(actor) = login::by_cookie(&state, &request).await {
        login::check_expected_user(&request, actor)?;
    }
    if let Some(secret) = request.cookie(login::COOKIE).map(|cookie| cookie.value().to_owned()) {
        state.service.call(move |service| own_account::log_out(service, &secret)).await?;
    }
    Ok(HttpResponse::NoContent().cookie(login::removal(&state.site)).finish())
}

/// End every login of the caller's.
///
/// This one ends too, with all their streams. API tokens keep working, and are revoked one by one.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "No login works any longer.")))]
#[post("/auth/logout-everywhere")]
async fn log_out_everywhere(caller: Caller, state: Data<State>) -> Reply {
    caller.call(own_account::log_out_everywhere).await?;
    Ok(HttpResponse::NoContent().cookie(login::removal(&state.site)).finish())
}
