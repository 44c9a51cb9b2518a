//! Routes for a pending identity, and for unlinking an account from the identity provider.
//!
//! An identity is pending when someone has come back from the provider, but must still say which account is theirs:
//! a new one, or one that they already have.

use actix_web::{
    HttpRequest, HttpResponse,
    cookie::{Cookie, time::Duration},
    delete, get,
    http::header::CACHE_CONTROL,
    post,
    web::Data,
};
use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::ToSchema;

use crate::{
    Site, State, cookies,
    error_code::ErrorCode::{
        IdentityTaken, InvalidInvitation, LocalAuthOff, NoPassword, NotFound, RegistrationClosed, SignInExpired,
        TooManyAttempts, WrongPassword,
    },
    extract::{Body, Caller},
    reply::{self, Reply},
    route::Routes,
};
use domain::{accounts::user::User, ids::PendingIdentityId};
use service::accounts::{
    identities::{self, FinishedSignIn, PendingIdentityView, PendingKey, TIME_TO_ANSWER},
    sign_in::Login,
};

/// Ties a pending identity to the browser that came back with it.
const PENDING_IDENTITY_COOKIE: &str = "pansy_identity";

pub fn register(routes: &mut Routes) {
    routes.add(get_pending_identity).errors(&[InvalidInvitation, NotFound]);
    routes.add(discard_pending_identity).errors(&[NotFound]);
    routes.add(register_pending_identity).errors(&[
        InvalidInvitation,
        RegistrationClosed,
        NotFound,
        SignInExpired,
        IdentityTaken,
    ]);
    routes.add(link_pending_identity).errors(&[
        WrongPassword,
        InvalidInvitation,
        LocalAuthOff,
        NotFound,
        SignInExpired,
        IdentityTaken,
        TooManyAttempts,
    ]);
    routes.add(confirm_oidc_link).refuses_api_tokens().errors(&[NotFound, SignInExpired, IdentityTaken]);
    routes.add(unlink_identity).refuses_api_tokens().errors(&[LocalAuthOff, NotFound, NoPassword, TooManyAttempts]);
}

pub(super) fn pending_identity_cookie(site: &Site, secret: String) -> Cookie<'static> {
    cookies::private_cookie(site, PENDING_IDENTITY_COOKIE, secret, Duration::seconds(TIME_TO_ANSWER.num_seconds()))
}

/// Empty if there is no cookie, which then matches nothing.
fn pending_identity_secret(request: &HttpRequest) -> String {
    request.cookie(PENDING_IDENTITY_COOKIE).map(|cookie| cookie.value().to_owned()).unwrap_or_default()
}

/// Where a new login goes: to the garden that its invitation was for, or else to the page that was first asked for.
pub(super) fn landing_url(site: &Site, signed_in: &Login, return_to: Option<&str>) -> Url {
    match signed_in.joined {
        Some(garden) => site.return_url(Some(&format!("gardens/{garden}"))),
        None => site.return_url(return_to),
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct IdentityAnswer {
    /// As `get_pending_identity` gave it.
    id: PendingIdentityId,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct IdentityAnswerWithPassword {
    /// As `get_pending_identity` gave it.
    id: PendingIdentityId,
    email: String,
    password: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct UnlinkRequest {
    current_password: String,
}

#[derive(Serialize, ToSchema)]
struct OidcSignIn {
    user: User,
    /// Where to send the browser: the garden of the invitation, or the page first asked for.
    url: String,
}

fn signed_in_reply(site: &Site, finished: FinishedSignIn) -> HttpResponse {
    let url = landing_url(site, &finished.login, finished.return_to.as_deref()).to_string();
    let Login { user, secret, .. } = finished.login;
    HttpResponse::Ok().cookie(cookies::login_cookie(site, secret)).json(OidcSignIn { user, url })
}

/// Say who has come back from the identity provider.
///
/// The cookie that the callback set is the only credential, and lasts 15 minutes. Until it is answered, nothing is
/// linked, no account is made and no invitation is spent.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "The pending identity.", body = PendingIdentityView)))]
#[get("/auth/oidc/pending")]
async fn get_pending_identity(state: Data<State>, request: HttpRequest) -> Reply {
    let secret = pending_identity_secret(&request);
    let view = state.service.call(move |service| identities::pending_identity(service, &secret)).await?;
    Ok(HttpResponse::Ok().insert_header((CACHE_CONTROL, "no-store")).json(view))
}

/// Give up the pending identity.
///
/// It can no longer be linked or given an account. With none, it is harmless.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "None is pending now.")))]
#[delete("/auth/oidc/pending")]
async fn discard_pending_identity(state: Data<State>, request: HttpRequest) -> Reply {
    let secret = pending_identity_secret(&request);
    if !secret.is_empty() {
        state.service.call(move |service| identities::discard_pending_identity(service, &secret)).await?;
    }
    reply::no_content()
}

/// Make a new account for the pending identity, and sign in.
///
/// For a first sign-in. It spends the invitation that the sign-in began with.
#[utoipa::path(
    tag = "accounts",
    request_body = IdentityAnswer,
    responses((status = 200, description = "The account, with its login cookie.", body = OidcSignIn)),
)]
#[post("/auth/oidc/pending/register")]
async fn register_pending_identity(
    state: Data<State>,
    request: HttpRequest,
    Body(answer): Body<IdentityAnswer>,
) -> Reply {
    let key = PendingKey { id: answer.id, secret: pending_identity_secret(&request) };
    let finished = state.service.call(move |service| identities::register_pending(service, &key)).await?;
    Ok(signed_in_reply(&state.site, finished))
}

/// Link the pending identity to an account with a password, and sign in.
///
/// For a first sign-in. It takes the place of any identity that the account had, and the account joins the garden
/// of the invitation that the sign-in began with. A wrong password counts as in `log_in`.
#[utoipa::path(
    tag = "accounts",
    request_body = IdentityAnswerWithPassword,
    responses((status = 200, description = "The account, with its login cookie.", body = OidcSignIn)),
)]
#[post("/auth/oidc/pending/link")]
async fn link_pending_identity(
    state: Data<State>,
    request: HttpRequest,
    Body(answer): Body<IdentityAnswerWithPassword>,
) -> Reply {
    let key = PendingKey { id: answer.id, secret: pending_identity_secret(&request) };
    let address = state.site.client_address(&request);
    let finished = state
        .service
        .call(move |service| identities::link_pending(service, &key, &answer.email, &answer.password, address))
        .await?;
    Ok(signed_in_reply(&state.site, finished))
}

/// Link the pending identity to the caller's account.
///
/// For the login that called `start_oidc_link`. If it takes the place of an earlier identity, the caller's other
/// logins end.
#[utoipa::path(
    tag = "accounts",
    request_body = IdentityAnswer,
    responses((status = 200, description = "The profile.", body = User)),
)]
#[post("/auth/oidc/link/confirm")]
async fn confirm_oidc_link(caller: Caller, request: HttpRequest, Body(answer): Body<IdentityAnswer>) -> Reply {
    let key = PendingKey { id: answer.id, secret: pending_identity_secret(&request) };
    reply::ok(caller.call(move |service, actor| identities::confirm_link(service, actor, &key)).await?)
}

/// Detach the caller's account from the identity provider, and end their other logins.
///
/// It needs the account's password, and a server that takes passwords, so that no one is locked out. API tokens
/// keep working.
#[utoipa::path(
    tag = "accounts",
    request_body = UnlinkRequest,
    responses((status = 200, description = "The profile.", body = User)),
)]
#[post("/auth/oidc/unlink")]
async fn unlink_identity(
    caller: Caller,
    state: Data<State>,
    request: HttpRequest,
    Body(given): Body<UnlinkRequest>,
) -> Reply {
    let address = state.site.client_address(&request);
    let user =
        caller.call(move |service, actor| identities::unlink(service, actor, &given.current_password, address)).await?;
    reply::ok(user)
}
