//! From a cookie or a bearer token to the acting user. Every route is closed unless it is listed here.

use actix_web::{
    HttpMessage, HttpRequest,
    body::MessageBody,
    cookie::{Cookie, SameSite, time::Duration},
    dev::{ServiceRequest, ServiceResponse},
    http::{StatusCode, header::AUTHORIZATION},
    middleware::Next,
    web::Data,
};

use crate::{PREFIX, Problem, Site, State, observe::Route};
use auth::oidc::{Failure, Why};
use service::{
    Actor, Error,
    accounts::{
        identities,
        sign_in::{self, LOGIN_LIFETIME},
        tokens,
    },
};

pub const COOKIE: &str = "pansy_login";
/// Names the user that a client takes itself to be. A browser's windows share one cookie, which any of them can replace.
const USER_HEADER: &str = "Pansy-User-Id";
pub const PUBLIC_ROUTES: [&str; 12] = [
    "/capabilities",
    "/auth/register",
    "/auth/login",
    "/auth/logout",
    "/auth/oidc/login",
    "/auth/oidc/callback",
    "/auth/oidc/pending",
    "/auth/oidc/pending/register",
    "/auth/oidc/pending/link",
    "/invitations/preview",
    "/public/{token}",
    "/calendars/{token}",
];

pub fn private_cookie(site: &Site, name: String, value: String, lifetime: Duration) -> Cookie<'static> {
    let secure = site.base_url.scheme() == "https";
    // A front end on another site needs it sent from there. The check of origins still guards writes.
    let same_site = if secure && !site.cors_origins.is_empty() { SameSite::None } else { SameSite::Lax };
    let cookie = Cookie::build(name, value).path(site.base_url.path().to_owned()).max_age(lifetime);
    cookie.http_only(true).same_site(same_site).secure(secure).finish()
}

pub fn cookie(site: &Site, secret: String) -> Cookie<'static> {
    private_cookie(site, COOKIE.to_owned(), secret, Duration::seconds(LOGIN_LIFETIME.num_seconds()))
}

pub fn removal(site: &Site) -> Cookie<'static> {
    private_cookie(site, COOKIE.to_owned(), String::new(), Duration::ZERO)
}

/// Runs before any body is read. A path that names no route goes on to its 404.
pub async fn require(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, actix_web::Error> {
    let closed = request.extensions().get::<Route>().is_none_or(|Route(route)| {
        route.as_ref().is_some_and(|route| !PUBLIC_ROUTES.contains(&route.trim_start_matches(PREFIX)))
    });
    let admitted = match bearer(request.request()) {
        Some(token) if closed => by_bearer(&state, token).await.map(Some),
        // Also on the public routes, or another site could sign a visitor in or out.
        _ if !request.method().is_safe() && state.site.is_foreign(request.request()) => Err(Problem::new(
            StatusCode::FORBIDDEN,
            "cross_site",
            "A page on another site can't do this. If the page is yours, look at PANSY_BASE_URL and PANSY_CORS_ORIGINS.",
        )),
        _ if closed => by_cookie(&state, request.request()).await.map(Some).map_err(Problem::from),
        _ => Ok(None),
    };
    let admitted = match admitted {
        Ok(Some(actor)) => check_expected_user(request.request(), actor).map(|()| Some(actor)),
        other => other,
    };
    proceed(request, admitted, next).await
}

/// Refuses a request that names one user and carries another's credential.
pub fn check_expected_user(request: &HttpRequest, actor: Actor) -> Result<(), Problem> {
    let Some(expected) = request.headers().get(USER_HEADER) else { return Ok(()) };
    if expected.as_bytes() == actor.user().to_string().as_bytes() {
        return Ok(());
    }
    let why = "Another account is signed in now, so nothing was changed.";
    Err(Problem::new(StatusCode::CONFLICT, "user_changed", why))
}

/// For MCP, which takes no cookie, so that no page can reach it with a visitor's login.
pub async fn require_bearer(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, actix_web::Error> {
    let admitted = by_bearer(&state, bearer(request.request()).unwrap_or_default()).await.map(Some);
    proceed(request, admitted, next).await
}

/// A refusal is a response and not an error, so that it gets the CORS and other headers too.
async fn proceed(
    request: ServiceRequest,
    admitted: Result<Option<Actor>, Problem>,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, actix_web::Error> {
    match admitted {
        Ok(actor) => {
            actor.map(|actor| request.extensions_mut().insert(actor));
            Ok(next.call(request).await?.map_into_boxed_body())
        }
        Err(problem) => Ok(request.error_response(problem)),
    }
}

/// Another scheme, such as a proxy's basic login, is not ours to read.
fn bearer(request: &HttpRequest) -> Option<String> {
    let (scheme, token) = request.headers().get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
}

pub async fn by_cookie(state: &State, request: &HttpRequest) -> Result<Actor, Error> {
    let login = request.cookie(COOKIE).ok_or(Error::NotSignedIn)?.value().to_owned();
    state.service.call(move |service| sign_in::actor_for_login(service, &login)).await
}

async fn by_bearer(state: &State, token: String) -> Result<Actor, Problem> {
    let Some(provider) = state.oidc.as_ref().filter(|_| !token.is_empty() && !token.starts_with(tokens::PREFIX)) else {
        return Ok(state.service.call(move |service| tokens::actor_for_token(service, &token)).await?);
    };
    let identity = provider.bearer(&token).await?;
    Ok(state.service.call(move |service| identities::actor_for_identity(service, &identity)).await?)
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        tracing::warn!("{failure}");
        let (status, detail) = match failure.why {
            Why::Unavailable | Why::Misconfigured => {
                (StatusCode::SERVICE_UNAVAILABLE, "The identity provider can't be used just now.")
            }
            Why::NotInGroup => (StatusCode::FORBIDDEN, "You are in none of the groups that may use this server."),
            _ => (StatusCode::UNAUTHORIZED, "That token is not valid here, or has expired."),
        };
        Self::new(status, failure.why.code(), detail)
    }
}
