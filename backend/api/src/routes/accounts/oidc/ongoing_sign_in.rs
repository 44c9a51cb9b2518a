//! What the server must remember while a browser is away at the identity provider. It is kept in a cookie, which ties
//! the sign-in to that browser, and lets any instance of the server finish it.

use actix_web::{
    HttpRequest,
    cookie::{Cookie, time::Duration},
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use crate::{Site, cookies};
use auth::{oidc::Attempt, secret};
use service::Error;

const TIME_TO_SIGN_IN: Duration = Duration::minutes(15);

#[derive(Serialize, Deserialize)]
pub struct OngoingSignIn {
    pub attempt: Attempt,
    /// The page to come back to.
    pub return_to: Option<String>,
    /// The token of the invitation that the sign-in began with.
    pub invite: Option<String>,
    /// If someone who is signed in is linking their account, this is their [`link_proof`].
    pub link: Option<String>,
}

impl OngoingSignIn {
    pub fn to_cookie(&self, site: &Site) -> Result<Cookie<'static>, Error> {
        let json = serde_json::to_vec(self).map_err(Error::internal)?;
        let name = cookie_name(&self.attempt.state);
        Ok(cookies::private_cookie(site, &name, URL_SAFE_NO_PAD.encode(json), TIME_TO_SIGN_IN))
    }

    /// The sign-in that this browser began with the OAuth `state` that the provider has sent back.
    pub fn from_cookie(request: &HttpRequest, oauth_state: &str) -> Option<Self> {
        let cookie = request.cookie(&cookie_name(oauth_state))?;
        let json = URL_SAFE_NO_PAD.decode(cookie.value()).ok()?;
        let sign_in: Self = serde_json::from_slice(&json).ok()?;
        if sign_in.attempt.state == oauth_state { Some(sign_in) } else { None }
    }
}

/// Each sign-in has a cookie of its own, so that sign-ins in two tabs don't overwrite each other.
pub fn cookie_name(oauth_state: &str) -> String {
    let suffix: String = oauth_state.chars().filter(char::is_ascii_alphanumeric).take(8).collect();
    format!("pansy_oidc_{suffix}")
}

/// Proves that a link was begun by this very login. A host on the same domain can plant a cookie in the browser, but
/// it can't read the login cookie, so it can't make this hash.
pub fn link_proof(request: &HttpRequest, attempt: &Attempt) -> Result<String, Error> {
    let login_secret = cookies::login_secret(request).ok_or(Error::NotSignedIn)?;
    Ok(secret::hash(&format!("link {login_secret} {}", attempt.state)))
}
