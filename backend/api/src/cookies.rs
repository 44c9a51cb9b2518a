//! The cookies that the server sets. Each holds a secret, so no script on a page may read it.

use actix_web::{
    HttpRequest,
    cookie::{Cookie, SameSite, time::Duration},
};

use crate::Site;
use service::accounts::sign_in::LOGIN_LIFETIME;

pub const LOGIN_COOKIE: &str = "pansy_login";

pub fn login_cookie(site: &Site, secret: String) -> Cookie<'static> {
    private_cookie(site, LOGIN_COOKIE, secret, Duration::seconds(LOGIN_LIFETIME.num_seconds()))
}

/// The secret in the request's login cookie, if it has one.
pub fn login_secret(request: &HttpRequest) -> Option<String> {
    Some(request.cookie(LOGIN_COOKIE)?.value().to_owned())
}

/// Setting this makes the browser drop its cookie of that name.
pub fn expired_cookie(site: &Site, name: &str) -> Cookie<'static> {
    private_cookie(site, name, String::new(), Duration::ZERO)
}

pub fn private_cookie(site: &Site, name: &str, value: String, lifetime: Duration) -> Cookie<'static> {
    let secure = site.base_url.scheme() == "https";
    // A front end that is hosted on another site needs the browser to send the cookie from there. Writes are still
    // guarded, by the check of the request's origin.
    let same_site = if secure && !site.cors_origins.is_empty() { SameSite::None } else { SameSite::Lax };
    Cookie::build(name.to_owned(), value)
        .path(site.base_url.path().to_owned())
        .max_age(lifetime)
        .http_only(true)
        .same_site(same_site)
        .secure(secure)
        .finish()
}
