//! From a cookie or a bearer token to the acting user. Every route is closed unless it is listed here.

use actix_web::{
    HttpMessage,
    body::MessageBody,
    cookie::{Cookie, SameSite, time::Duration},
    dev::{ServiceRequest, ServiceResponse},
    http::header::AUTHORIZATION,
    middleware::Next,
    web::Data,
};

use super::{PREFIX, Problem, State};
use crate::service::{Error, Handle, accounts::LOGIN_LIFETIME};

pub const COOKIE: &str = "pansy_login";
pub const PUBLIC: [&str; 4] = ["/capabilities", "/auth/register", "/auth/login", "/auth/logout"];

pub fn cookie(state: &State, secret: String) -> Cookie<'static> {
    Cookie::build(COOKIE, secret)
        .path(state.base_url.path().to_owned())
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(state.base_url.scheme() == "https")
        .max_age(Duration::seconds(LOGIN_LIFETIME.num_seconds()))
        .finish()
}

/// Runs before any body is read. A path that names no route goes on to its 404.
pub async fn require(
    service: Data<Handle>,
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> Result<ServiceResponse<impl MessageBody>, actix_web::Error> {
    let closed = request.match_pattern().is_some_and(|route| !PUBLIC.contains(&route.trim_start_matches(PREFIX)));
    if closed {
        let login = request.cookie(COOKIE).map(|cookie| cookie.value().to_owned());
        sign_in(&service, &request, login).await?;
    }
    next.call(request).await
}

/// For MCP, which takes no cookie, so that no page can reach it with a visitor's login.
pub async fn require_token(
    service: Data<Handle>,
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> Result<ServiceResponse<impl MessageBody>, actix_web::Error> {
    sign_in(&service, &request, None).await?;
    next.call(request).await
}

async fn sign_in(service: &Handle, request: &ServiceRequest, login: Option<String>) -> Result<(), Problem> {
    let header = request.headers().get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    // Another scheme, such as a proxy's basic login, is not ours to read.
    let token =
        header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token.trim().to_owned());
    let actor = service
        .call(move |service| match (token, login) {
            (Some(token), _) => service.actor_for_token(&token),
            (None, Some(login)) => service.actor_for_login(&login),
            (None, None) => Err(Error::NotSignedIn),
        })
        .await?;
    request.extensions_mut().insert(actor);
    Ok(())
}
