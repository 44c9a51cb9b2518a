//! Finding the provider's endpoints. In containers the server may reach the provider at an inner
//! address, which browsers can't, and be unable to reach its public one.

use reqwest::RequestBuilder;
use url::{Position, Url};

use super::{Failure, Provider, Settings, Why};

pub struct Endpoints {
    pub authorization: Url,
    pub token: Url,
    pub userinfo: Option<Url>,
    pub keys: Url,
}

/// The provider's public address, if it differs from the one that the server uses.
fn public(settings: &Settings) -> Option<Url> {
    Url::parse(&settings.issuer).ok().filter(|issuer| issuer.origin() != settings.discovery_url.origin())
}

/// Some providers name themselves after the host that they are asked at.
pub fn as_if_public(settings: &Settings, request: RequestBuilder) -> RequestBuilder {
    match public(settings) {
        Some(public) => request
            .header("X-Forwarded-Host", &public[Position::BeforeHost..Position::AfterPort])
            .header("X-Forwarded-Proto", public.scheme()),
        None => request,
    }
}

fn moved(url: Url, from: &Url, to: &Url) -> Url {
    let there = Url::parse(&format!("{}{}", &to[..Position::BeforePath], &url[Position::BeforePath..]));
    there.ok().filter(|_| url.origin() == from.origin()).unwrap_or(url)
}

impl Provider {
    /// For the start-up log. A failure is not kept: the next sign-in tries again.
    pub async fn discover(&self) -> Result<(), Failure> {
        self.endpoints().await.map(drop)
    }

    pub(super) async fn endpoints(&self) -> Result<&Endpoints, Failure> {
        // Not `get_or_try_init`, behind which callers would wait out each other's timeouts.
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
            self.fetch(request, "discovery document", "PANSY_OIDC_ISSUER and PANSY_OIDC_DISCOVERY_URL").await?;
        if document["issuer"] != *issuer {
            let detail =
                format!("PANSY_OIDC_ISSUER is {issuer:?}, but the provider calls itself {}", document["issuer"]);
            return Err(Why::Misconfigured.because(detail));
        }
        let named = |name: &str| {
            let url = document[name].as_str().and_then(|url| Url::parse(url).ok());
            url.filter(|url| matches!(url.scheme(), "http" | "https")).ok_or_else(|| {
                Why::Misconfigured.because(format!("the discovery document has no {name}: look at PANSY_OIDC_ISSUER"))
            })
        };
        let public = public(&self.settings).unwrap_or_else(|| inner.clone());
        let for_server = |name: &str| named(name).map(|url| moved(url, &public, inner));
        Ok(Endpoints {
            authorization: moved(named("authorization_endpoint")?, inner, &public),
            token: for_server("token_endpoint")?,
            userinfo: for_server("userinfo_endpoint").ok(),
            keys: for_server("jwks_uri")?,
        })
    }
}
