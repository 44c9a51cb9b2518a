//! OpenID Connect: the code flow with PKCE, and the provider's access tokens as bearers.

mod discovery;
mod failure;
mod identity;
mod keys;
mod token_kind;

use std::time::Duration;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use reqwest::{Client, RequestBuilder};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, OnceCell};
use url::Url;

use crate::secret;
use discovery::Endpoints;
use domain::text;
use identity::Claims;

pub use failure::{Failure, Why};
pub use identity::Identity;

const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Settings {
    /// Compared as it is written, a final `/` included.
    pub issuer: String,
    pub discovery_url: Url,
    pub client_id: String,
    pub client_secret: Option<String>,
    /// Whether the secret goes in the body, and not as a basic login.
    pub secret_in_body: bool,
    /// Of access tokens.
    pub audience: String,
    pub scopes: String,
    pub groups_claim: String,
    /// With none, no group is asked for.
    pub allowed_groups: Vec<String>,
    /// Whether all of the provider's users may make an account with no invitation.
    pub admit_all: bool,
    /// For the sign-in button.
    pub name: String,
}

/// The secrets of one sign-in, which its browser keeps until it comes back.
#[derive(Serialize, Deserialize)]
pub struct Attempt {
    pub state: String,
    nonce: String,
    verifier: String,
}

impl Attempt {
    pub fn new() -> Result<Self, getrandom::Error> {
        Ok(Self { state: secret::generate()?, nonce: secret::generate()?, verifier: secret::generate()? })
    }
}

/// Nothing is fetched until it is needed, so a provider that is down holds up only its own sign-ins.
pub struct Provider {
    pub settings: Settings,
    redirect_uri: Url,
    client: OnceCell<Client>,
    endpoints: OnceCell<Endpoints>,
    keys: Mutex<keys::Cache>,
}

impl Provider {
    pub fn new(settings: Settings, redirect_uri: Url) -> Self {
        let (client, endpoints, keys) = Default::default();
        Self { settings, redirect_uri, client, endpoints, keys }
    }

    /// Where to send the browser.
    pub async fn authorization_url(&self, attempt: &Attempt) -> Result<Url, Failure> {
        let mut url = self.endpoints().await?.authorization.clone();
        url.query_pairs_mut().extend_pairs([
            ("response_type", "code"),
            ("client_id", &self.settings.client_id),
            ("redirect_uri", self.redirect_uri.as_str()),
            ("scope", &self.settings.scopes),
            ("state", &attempt.state),
            ("nonce", &attempt.nonce),
            ("code_challenge", &URL_SAFE_NO_PAD.encode(Sha256::digest(&attempt.verifier))),
            ("code_challenge_method", "S256"),
        ]);
        Ok(url)
    }

    /// Who the code that the browser came back with stands for.
    pub async fn finish(&self, attempt: &Attempt, code: &str) -> Result<Identity, Failure> {
        let (settings, tokens) = (&self.settings, self.exchange(attempt, code).await?);
        let missing = || Why::InvalidToken.because("no ID token came: PANSY_OIDC_SCOPES must include openid");
        let id_token = tokens["id_token"].as_str().ok_or_else(missing)?;
        let mut claims = self.verify(id_token, &settings.client_id, "PANSY_OIDC_CLIENT_ID").await?;
        if claims.text("nonce") != Some(&attempt.nonce) {
            return Err(Why::InvalidToken.because("the ID token's nonce is not this sign-in's"));
        }
        if let Some(party) = claims.text("azp").filter(|party| *party != settings.client_id) {
            return Err(Why::InvalidToken.because(format!("the ID token's azp is {party:?}, not PANSY_OIDC_CLIENT_ID")));
        }
        if let Some(access_token) = tokens["access_token"].as_str().filter(|_| claims.is_sparse(settings)) {
            match self.userinfo(access_token).await {
                Ok(Some(more)) => claims.add_userinfo(more)?,
                Ok(None) => {}
                Err(failure) => tracing::warn!("going on without userinfo: {failure}"),
            }
        }
        claims.admit(settings)
    }

    /// Who a JWT access token stands for.
    pub async fn bearer(&self, token: &str) -> Result<Identity, Failure> {
        let claims = self.verify(token, &self.settings.audience, "PANSY_OIDC_AUDIENCE").await?;
        let header_type = jsonwebtoken::decode_header(token).ok().and_then(|header| header.typ);
        if !token_kind::is_access_token(header_type.as_deref(), &claims) {
            return Err(Why::InvalidToken.because("a bearer was refused: it is an ID token, not an access token"));
        }
        claims.admit(&self.settings)
    }

    async fn exchange(&self, attempt: &Attempt, code: &str) -> Result<Value, Failure> {
        let Settings { client_id, client_secret, secret_in_body, .. } = &self.settings;
        let mut form = vec![
            ("grant_type", "authorization_code"),
            ("code", code),
            ("redirect_uri", self.redirect_uri.as_str()),
            ("code_verifier", &attempt.verifier),
        ];
        let mut request = self.client().await?.post(self.endpoints().await?.token.clone());
        match client_secret {
            // RFC 6749 has both form-encoded first.
            Some(secret) if !secret_in_body => {
                let encoded = |text: &str| String::from_iter(url::form_urlencoded::byte_serialize(text.as_bytes()));
                request = request.basic_auth(encoded(client_id), Some(encoded(secret)));
            }
            Some(secret) => form.extend([("client_id", client_id.as_str()), ("client_secret", secret)]),
            None => form.push(("client_id", client_id)),
        }
        let settings = "PANSY_OIDC_CLIENT_ID, PANSY_OIDC_CLIENT_SECRET and PANSY_OIDC_CLIENT_AUTH";
        self.fetch(request.form(&form), "token endpoint", settings).await
    }

    async fn userinfo(&self, access_token: &str) -> Result<Option<Value>, Failure> {
        let Some(url) = self.endpoints().await?.userinfo.clone() else { return Ok(None) };
        let request = self.client().await?.get(url).bearer_auth(access_token);
        self.fetch(request, "userinfo endpoint", "PANSY_OIDC_SCOPES").await.map(Some)
    }

    async fn verify(&self, token: &str, audience: &str, its_setting: &str) -> Result<Claims, Failure> {
        let claims = Claims(self.signed_claims(token).await?);
        claims.check(&self.settings.issuer, audience, its_setting, chrono::Utc::now())?;
        Ok(claims)
    }

    async fn client(&self) -> Result<&Client, Failure> {
        let build = async || {
            // A redirect could carry the secret to another host.
            let builder = || Client::builder().redirect(reqwest::redirect::Policy::none()).timeout(TIMEOUT);
            // Plain HTTP must work on a machine that has no CA bundle.
            builder().build().or_else(|_| builder().tls_certs_only([]).build())
        };
        self.client.get_or_try_init(build).await.map_err(|error| Why::Unavailable.because(error.to_string()))
    }

    /// `look_at` names the settings that a refusal points to.
    async fn fetch(&self, request: RequestBuilder, what: &str, look_at: &str) -> Result<Value, Failure> {
        let unreachable = |error: reqwest::Error| {
            let cause = std::iter::successors(Some(&error as &dyn std::error::Error), |error| (*error).source()).last();
            Why::Unavailable.because(format!(
                "the provider's {what} can't be reached ({}): look at PANSY_OIDC_ISSUER and PANSY_OIDC_DISCOVERY_URL",
                cause.map(ToString::to_string).unwrap_or_default()
            ))
        };
        let response = discovery::as_if_public(&self.settings, request).send().await.map_err(unreachable)?;
        let status = response.status();
        let body: Value = serde_json::from_slice(&response.bytes().await.map_err(unreachable)?).unwrap_or_default();
        if status.is_success() && body.is_object() {
            return Ok(body);
        }
        let said = explanation(&body, self.settings.client_secret.as_deref());
        let why = if status.is_server_error() { Why::Unavailable } else { Why::Misconfigured };
        Err(why.because(format!(
            "the provider's {what} answered {status}, not the JSON asked for{said}: look at {look_at}"
        )))
    }
}

/// What a provider says of a refusal, as an aside for the log. Empty if it says nothing.
fn explanation(body: &Value, client_secret: Option<&str>) -> String {
    let parts = [&body["error"], &body["error_description"]].into_iter().filter(|part| !part.is_null());
    let parts: Vec<_> = parts.map(|part| part.as_str().map_or_else(|| part.to_string(), str::to_owned)).collect();
    let mut said = parts.join(": ");
    // Redacted before it is cut, or half the secret could be left.
    if let Some(secret) = client_secret {
        said = said.replace(secret, "[secret]");
    }
    if said.is_empty() { said } else { format!(" ({})", text::shorten(&text::one_line(&said), 300)) }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn no_part_of_the_client_secret_is_logged() {
        let secret = r#"hunter"null"secret"#;
        for padding in [0, 270, 275] {
            let description = format!("{}{secret} is wrong", "x".repeat(padding));
            let said = super::explanation(
                &json!({ "error": "invalid_client", "error_description": description }),
                Some(secret),
            );
            assert!(said.starts_with(" (invalid_client: ") && !said.contains("hun"), "{said}");
        }
    }
}
