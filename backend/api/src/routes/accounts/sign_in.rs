//! Routes that make an account with a password, sign in with one, and sign out.

use actix_web::{HttpRequest, HttpResponse, post, web::Data};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    State, cookies,
    error_code::ErrorCode::{
        EmailTaken, InvalidInvitation, LocalAuthOff, RegistrationClosed, TooManyAttempts, UserChanged, WrongPassword,
    },
    extract::{Body, Caller},
    login,
    reply::{PROVIDER_SIGN_OUT_HEADER, Reply},
    route::Routes,
};
use domain::accounts::user::{NewUser, User};
use service::accounts::{
    own_account,
    sign_in::{self, Login},
};

pub fn register(routes: &mut Routes) {
    routes.add(register_account).errors(&[
        InvalidInvitation,
        LocalAuthOff,
        RegistrationClosed,
        EmailTaken,
        TooManyAttempts,
    ]);
    routes.add(log_in).errors(&[WrongPassword, LocalAuthOff, TooManyAttempts]);
    routes.add(log_out).errors(&[UserChanged]);
    routes.add(log_out_everywhere);
}

#[derive(Deserialize, ToSchema)]
struct Credentials {
    email: String,
    password: String,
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
    let address = state.site.client_address(&request);
    let Login { user, secret, .. } =
        state.service.call(move |service| sign_in::register(service, new, address)).await?;
    Ok(HttpResponse::Created().cookie(cookies::login_cookie(&state.site, secret)).json(user))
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
    let address = state.site.client_address(&request);
    let Login { user, secret, .. } =
        state.service.call(move |service| sign_in::log_in(service, &given.email, &given.password, address)).await?;
    Ok(HttpResponse::Ok().cookie(cookies::login_cookie(&state.site, secret)).json(user))
}

/// Sign out.
///
/// It ends the login whose cookie is sent, and that login's streams, and removes the cookie. With no such login it
/// is harmless.
#[utoipa::path(
    tag = "accounts",
    responses((
        status = 204,
        description = "The login no longer works.",
        headers(("Provider-Sign-Out" = String, description = "Where to send the browser to sign out of the identity provider too, if the login came through one that has such a page.")),
    )),
)]
#[post("/auth/logout")]
async fn log_out(state: Data<State>, request: HttpRequest) -> Reply {
    if let Ok(actor) = login::actor_for_cookie(&state, &request).await {
        login::check_expected_user(&request, actor)?;
    }
    if let Some(secret) = cookies::login_secret(&request) {
        state.service.call(move |service| own_account::log_out(service, &secret)).await?;
    }
    Ok(signed_out_reply(&state, &request))
}

/// End every login of the caller's.
///
/// This one ends too, with all their streams. API tokens keep working, and are revoked one by one.
#[utoipa::path(
    tag = "accounts",
    responses((
        status = 204,
        description = "No login works any longer.",
        headers(("Provider-Sign-Out" = String, description = "As `log_out` gives it.")),
    )),
)]
#[post("/auth/logout-everywhere")]
async fn log_out_everywhere(caller: Caller, state: Data<State>, request: HttpRequest) -> Reply {
    caller.call(own_account::log_out_everywhere).await?;
    Ok(signed_out_reply(&state, &request))
}

/// If the provider's own session went on, the next person at this browser could sign in again with one click.
fn signed_out_reply(state: &State, request: &HttpRequest) -> HttpResponse {
    let mut reply = HttpResponse::NoContent();
    if let Some(provider) = &state.oidc
        && cookies::login_secret(request).is_some_and(|secret| sign_in::came_through_provider(&secret))
        && let Some(url) = provider.sign_out_url()
    {
        reply.insert_header((PROVIDER_SIGN_OUT_HEADER, url.as_str()));
    }
    reply.cookie(cookies::expired_cookie(&state.site, cookies::LOGIN_COOKIE)).finish()
}
