//! Middleware that finds out who sent a request, from the login cookie or a bearer token. It puts the `Actor` in the
//! request's extensions, where a handler's `Caller` finds it.

use actix_web::{
    HttpMessage, HttpRequest,
    body::MessageBody,
    dev::{ServiceRequest, ServiceResponse},
    http::{
        StatusCode,
        header::{AUTHORIZATION, WWW_AUTHENTICATE},
    },
    middleware::Next,
    web::Data,
};

use crate::{PREFIX, Problem, State, cookies, mcp, observe::MatchedRoute};
use auth::oidc::{Failure, Reason};
use service::{
    Actor, Error,
    accounts::{identities, sign_in, tokens},
};

/// In this header a page names the user that it believes is signed in. A browser's windows share one cookie, so
/// another window may have signed in as someone else since.
const USER_HEADER: &str = "Pansy-User-Id";

/// The routes that anyone may call. Every other route needs a signed-in caller.
pub const PUBLIC_ROUTES: [&str; 15] = [
    "/capabilities",
    "/auth/register",
    "/auth/login",
    "/auth/logout",
    "/auth/forgot-password",
    "/auth/reset-password",
    "/reminders/unsubscribe",
    "/auth/oidc/login",
    "/auth/oidc/callback",
    "/auth/oidc/pending",
    "/auth/oidc/pending/register",
    "/auth/oidc/pending/link",
    "/invitations/preview",
    "/public/{token}",
    "/calendars/{token}",
];

/// Guards the REST API. It runs before any body is read.
pub async fn require(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, actix_web::Error> {
    match find_caller(&state, request.request()).await {
        Ok(Some(actor)) => {
            request.extensions_mut().insert(actor);
        }
        Ok(None) => {}
        // A refusal is returned as a response rather than as an error, so that it gets the CORS headers too.
        Err(problem) => return Ok(request.error_response(problem)),
    }
    Ok(next.call(request).await?.map_into_boxed_body())
}

/// Guards MCP. It accepts no cookie, so that no web page can reach it with a visitor's login, and as its
/// specification asks, it refuses any page of another origin.
pub async fn require_bearer(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, actix_web::Error> {
    if state.site.has_foreign_origin(request.request()) {
        return Ok(request.error_response(cross_site_problem()));
    }
    let token = bearer_token(request.request()).unwrap_or_default();
    match actor_for_bearer(&state, token).await {
        Ok(actor) => {
            request.extensions_mut().insert(actor);
        }
        Err(problem) => {
            let mut response = request.error_response(problem);
            if response.status() == StatusCode::UNAUTHORIZED
                && let Some(challenge) = mcp::challenge(&state)
            {
                response.headers_mut().insert(WWW_AUTHENTICATE, challenge);
            }
            return Ok(response);
        }
    }
    Ok(next.call(request).await?.map_into_boxed_body())
}

/// Gives `None` if the route needs no caller.
async fn find_caller(state: &State, request: &HttpRequest) -> Result<Option<Actor>, Problem> {
    if !needs_caller(request) {
        // Public routes are checked too, or another site could sign a visitor in or out.
        refuse_cross_site_write(state, request)?;
        return Ok(None);
    }
    let actor = match bearer_token(request) {
        Some(token) => actor_for_bearer(state, token).await?,
        None => {
            refuse_cross_site_write(state, request)?;
            actor_for_cookie(state, request).await?
        }
    };
    check_expected_user(request, actor)?;
    Ok(Some(actor))
}

fn needs_caller(request: &HttpRequest) -> bool {
    match request.extensions().get::<MatchedRoute>() {
        Some(MatchedRoute(Some(pattern))) => !PUBLIC_ROUTES.contains(&pattern.trim_start_matches(PREFIX)),
        // The path matches no route, so the request goes on to its 404.
        Some(MatchedRoute(None)) => false,
        // `observe::request` always runs first. If it ever didn't, refusing would be the safe answer.
        None => true,
    }
}

fn refuse_cross_site_write(state: &State, request: &HttpRequest) -> Result<(), Problem> {
    if request.method().is_safe() || !state.site.is_from_other_site(request) {
        return Ok(());
    }
    Err(cross_site_problem())
}

fn cross_site_problem() -> Problem {
    let why =
        "A page on another site can't do this. If the page is yours, look at PANSY_BASE_URL and PANSY_CORS_ORIGINS.";
    Problem::new(StatusCode::FORBIDDEN, "cross_site", why)
}

/// Refuses a request that names one user in `Pansy-User-Id` but carries another user's credential.
pub fn check_expected_user(request: &HttpRequest, actor: Actor) -> Result<(), Problem> {
    let Some(expected) = request.headers().get(USER_HEADER) else { return Ok(()) };
    if expected.as_bytes() == actor.user().to_string().as_bytes() {
        return Ok(());
    }
    let why = "Another account is signed in now, so nothing was changed.";
    Err(Problem::new(StatusCode::CONFLICT, "user_changed", why))
}

/// An `Authorization` header with another scheme, such as a proxy's basic login, is ignored.
fn bearer_token(request: &HttpRequest) -> Option<String> {
    let header = request.headers().get(AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = header.split_once(' ')?;
    if !scheme.eq_ignore_ascii_case("bearer") {
        return None;
    }
    Some(token.trim().to_owned())
}

pub async fn actor_for_cookie(state: &State, request: &HttpRequest) -> Result<Actor, Error> {
    let secret = cookies::login_secret(request).ok_or(Error::NotSignedIn)?;
    state.service.call(move |service| sign_in::actor_for_login(service, &secret)).await
}

/// A bearer is either a personal API token, which has a known prefix, or an access token of the identity provider.
async fn actor_for_bearer(state: &State, token: String) -> Result<Actor, Problem> {
    if let Some(provider) = &state.oidc
        && !token.is_empty()
        && !token.starts_with(tokens::PREFIX)
    {
        let identity = provider.identity_for_access_token(&token).await?;
        return Ok(state.service.call(move |service| identities::actor_for_identity(service, &identity)).await?);
    }
    Ok(state.service.call(move |service| tokens::actor_for_token(service, &token)).await?)
}

/// The failure's own words are for the operator, so they go to the log, and the client gets a general sentence.
impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        tracing::warn!("{failure}");
        let (status, detail) = match failure.reason {
            Reason::Unavailable | Reason::Misconfigured => {
                (StatusCode::SERVICE_UNAVAILABLE, "The identity provider can't be used just now.")
            }
            Reason::NotInGroup => (StatusCode::FORBIDDEN, "You are in none of the groups that may use this server."),
            Reason::InvalidToken | Reason::Cancelled | Reason::Expired => {
                (StatusCode::UNAUTHORIZED, "That token is not valid here, or has expired.")
            }
        };
        Self::new(status, failure.reason.code(), detail)
    }
}
