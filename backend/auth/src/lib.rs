//! The mechanics of proving who someone is: password hashes, random secrets, and OpenID Connect. Who may then do what
//! is decided in the service.

pub mod oidc;
pub mod password;
pub mod secret;

/// Makes a client for calling another service, which names Pansy in its requests, as some proxies demand.
pub fn http_client(builder: fn() -> reqwest::ClientBuilder) -> reqwest::Result<reqwest::Client> {
    let named = || builder().user_agent(concat!("Pansy/", env!("CARGO_PKG_VERSION")));
    // The first try fails on a machine that has no CA bundle, where a service on plain HTTP must still work.
    named().build().or_else(|_| named().tls_certs_only([]).build())
}
