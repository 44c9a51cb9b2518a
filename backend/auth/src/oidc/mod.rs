//! A client for an OpenID Connect identity provider. It signs people in by the code flow with PKCE, and checks the
//! provider's access tokens when they are sent as bearers.

mod claims;
mod discovery;
mod failure;
mod http;
mod keys;
mod settings;
mod token_kind;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use reqwest::Client;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, OnceCell};
use url::Url;

use crate::secret;
use claims::{Claims, ExpectedAudience};
use discovery::Endpoints;
use keys::KeyCache;

pub use claims::Identity;
pub use failure::{Failure, Reason};
pub use settings::Settings;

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
    key_cache: Mutex<KeyCache>,
}

impl Provider {
    pub fn new(settings: Settings, redirect_uri: Url) -> Self {
        Self {
            settings,
            redirect_uri,
            client: OnceCell::new(),
            endpoints: OnceCell::new(),
            key_cache: Mutex::default(),
        }
    }

    /// The provider's page to which the browser is sent to sign in.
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

    /// The provider's page on which someone signs out there too. It is `None` if the provider has no such page, or has
    /// not been reached yet: signing out must not wait for it. No way back is named, because a provider refuses one that
    /// its operator has not registered.
    pub fn sign_out_url(&self) -> Option<Url> {
        let mut url = self.endpoints.get()?.end_session.clone()?;
        url.query_pairs_mut().append_pair("client_id", &self.settings.client_id);
        Some(url)
    }

    /// Finds out who has signed in, from the authorization code that the browser came back with.
    pub async fn identity_for_code(&self, attempt: &Attempt, code: &str) -> Result<Identity, Failure> {
        let tokens = self.exchange_code_for_tokens(attempt, code).await?;
        let Some(id_token) = tokens["id_token"].as_str() else {
            return Err(Reason::InvalidToken.because("no ID token came: PANSY_OIDC_SCOPES must include openid"));
        };
        let audience = ExpectedAudience { value: &self.settings.client_id, setting: "PANSY_OIDC_CLIENT_ID" };
        let mut claims = self.verify(id_token, audience).await?;
        if claims.text("nonce") != Some(&attempt.nonce) {
            return Err(Reason::InvalidToken.because("the ID token's nonce is not this sign-in's"));
        }
        if let Some(party) = claims.text("azp")
            && party != self.settings.client_id
        {
            let detail = format!("the ID token's azp is {party:?}, not PANSY_OIDC_CLIENT_ID");
            return Err(Reason::InvalidToken.because(detail));
        }
        if claims.needs_userinfo(&self.settings)
            && let Some(access_token) = tokens["access_token"].as_str()
        {
            match self.fetch_userinfo(access_token).await {
                Ok(Some(userinfo)) => claims.add_userinfo(userinfo)?,
                Ok(None) => {}
                Err(failure) => tracing::warn!("going on without userinfo: {failure}"),
            }
        }
        claims.into_identity(&self.settings)
    }

    /// Finds out who is calling the API with one of the provider's access tokens, which must be a JWT.
    pub async fn identity_for_access_token(&self, token: &str) -> Result<Identity, Failure> {
        let audience = ExpectedAudience { value: &self.settings.audience, setting: "PANSY_OIDC_AUDIENCE" };
        let claims = self.verify(token, audience).await?;
        let header_type = jsonwebtoken::decode_header(token).ok().and_then(|header| header.typ);
        if !token_kind::is_access_token(header_type.as_deref(), &claims) {
            return Err(Reason::InvalidToken.because("a bearer was refused: it is an ID token, not an access token"));
        }
        claims.into_identity(&self.settings)
    }

    async fn exchange_code_for_tokens(&self, attempt: &Attempt, code: &str) -> Result<Value, Failure> {
        let Settings { client_id, client_secret, secret_in_body, .. } = &self.settings;
        let mut form = vec![
            ("grant_type", "authorization_code"),
            ("code", code),
            ("redirect_uri", self.redirect_uri.as_str()),
            ("code_verifier", &attempt.verifier),
        ];
        let mut request = self.client().await?.post(self.endpoints().await?.token.clone());
        match client_secret {
            // RFC 6749 asks for the id and the secret to be form-encoded before they go into a basic login.
            Some(secret) if !secret_in_body => {
                let encoded = |text: &str| String::from_iter(url::form_urlencoded::byte_serialize(text.as_bytes()));
                request = request.basic_auth(encoded(client_id), Some(encoded(secret)));
            }
            Some(secret) => form.extend([("client_id", client_id.as_str()), ("client_secret", secret)]),
            None => form.push(("client_id", client_id)),
        }
        let settings_to_check = "PANSY_OIDC_CLIENT_ID, PANSY_OIDC_CLIENT_SECRET and PANSY_OIDC_CLIENT_AUTH";
        self.fetch_json(request.form(&form), "token endpoint", settings_to_check).await
    }

    /// Gives `None` if the provider has no userinfo endpoint.
    async fn fetch_userinfo(&self, access_token: &str) -> Result<Option<Value>, Failure> {
        let Some(url) = self.endpoints().await?.userinfo.clone() else { return Ok(None) };
        let request = self.client().await?.get(url).bearer_auth(access_token);
        self.fetch_json(request, "userinfo endpoint", "PANSY_OIDC_SCOPES").await.map(Some)
    }

    /// Checks a token's signature, its issuer, its audience and its dates.
    async fn verify(&self, token: &str, audience: ExpectedAudience<'_>) -> Result<Claims, Failure> {
        let claims = Claims(self.signed_claims(token).await?);
        claims.check(&self.settings.issuer, audience, chrono::Utc::now())?;
        Ok(claims)
    }
}
