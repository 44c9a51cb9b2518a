//! Finds the identity provider's endpoints in its discovery document.
//!
//! In containers the provider may have two addresses: a public one that only browsers can reach, and an inner one that
//! only this server can. Each endpoint is moved to the address of whoever will call it.

use serde_json::Value;
use url::{Position, Url};

use super::{Failure, Provider, Reason, Settings};

pub struct Endpoints {
    pub authorization: Url,
    pub token: Url,
    pub userinfo: Option<Url>,
    pub keys: Url,
    pub end_session: Option<Url>,
}

impl Provider {
    /// Fetches the endpoints now, so that a wrong setting shows in the log at start-up. If it fails, the next sign-in
    /// tries again.
    pub async fn discover(&self) -> Result<(), Failure> {
        self.endpoints().await?;
        Ok(())
    }

    pub(super) async fn endpoints(&self) -> Result<&Endpoints, Failure> {
        // With `get_or_try_init`, callers would queue, and each would wait out the timeouts of those before it.
        if let Some(known) = self.endpoints.get() {
            return Ok(known);
        }
        let found = self.fetch_endpoints().await?;
        Ok(self.endpoints.get_or_init(async || found).await)
    }

    async fn fetch_endpoints(&self) -> Result<Endpoints, Failure> {
        let Settings { issuer, discovery_url: inner, .. } = &self.settings;
        let request = self.client().await?.get(inner.clone());
        let document =
            self.fetch_json(request, "discovery document", "PANSY_OIDC_ISSUER and PANSY_OIDC_DISCOVERY_URL").await?;
        if document["issuer"] != *issuer {
            let detail =
                format!("PANSY_OIDC_ISSUER is {issuer:?}, but the provider calls itself {}", document["issuer"]);
            return Err(Reason::Misconfigured.because(detail));
        }
        let public = self.settings.separate_public_address().unwrap_or_else(|| inner.clone());
        let for_browser = |url| replace_origin(url, inner, &public);
        let for_server = |url| replace_origin(url, &public, inner);
        Ok(Endpoints {
            authorization: for_browser(endpoint_url(&document, "authorization_endpoint")?),
            token: for_server(endpoint_url(&document, "token_endpoint")?),
            userinfo: endpoint_url(&document, "userinfo_endpoint").ok().map(for_server),
            keys: for_server(endpoint_url(&document, "jwks_uri")?),
            end_session: endpoint_url(&document, "end_session_endpoint").ok().map(for_browser),
        })
    }
}

fn endpoint_url(document: &Value, name: &str) -> Result<Url, Failure> {
    if let Some(text) = document[name].as_str()
        && let Ok(url) = Url::parse(text)
        && matches!(url.scheme(), "http" | "https")
    {
        return Ok(url);
    }
    Err(Reason::Misconfigured.because(format!("the discovery document has no {name}: look at PANSY_OIDC_ISSUER")))
}

/// If `url` is on the origin of `from`, moves it to the origin of `to`. Any other URL is left as it is.
fn replace_origin(url: Url, from: &Url, to: &Url) -> Url {
    if url.origin() != from.origin() {
        return url;
    }
    let moved = format!("{}{}", &to[..Position::BeforePath], &url[Position::BeforePath..]);
    Url::parse(&moved).unwrap_or(url)
}
