//! Telling an access token from an ID token. The provider signs both with one key, often for one audience, but an
//! ID token is only proof of a sign-in: it passes through browsers and logs, and must open nothing.

use super::claims::Claims;

/// Claims that tell of a sign-in, or of a sign-out. Every ID token that Pansy asks for has a `nonce`.
const SIGN_IN_CLAIMS: [&str; 5] = ["nonce", "at_hash", "c_hash", "auth_time", "events"];

/// `header_type` is the `typ` of the JWT's header. What marks an access token is looked at first, because
/// Authentik and Keycloak copy the claims of the sign-in into theirs.
pub fn is_access_token(header_type: Option<&str>, claims: &Claims) -> bool {
    let has = |claim: &str| !claims.0[claim].is_null();

    // RFC 9068, which Authelia follows.
    let header_type = header_type.unwrap_or_default().to_lowercase();
    if header_type == "at+jwt" || header_type == "application/at+jwt" {
        return true;
    }
    // Keycloak names each kind of token in a claim.
    match claims.text("typ") {
        Some("Bearer") => return true,
        Some("ID" | "Refresh" | "Offline" | "Logout") => return false,
        _ => {}
    }
    // Authentik's access token is its ID token with these two added.
    if has("azp") && has("uid") {
        return true;
    }
    if has("scope") || has("scp") {
        return true;
    }
    !SIGN_IN_CLAIMS.into_iter().any(has)
}
