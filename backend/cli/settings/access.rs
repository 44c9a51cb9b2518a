//! The settings that say who may get in, and from where.

use std::net::IpAddr;

use ipnet::IpNet;
use url::Url;

use super::Variables;
use auth::oidc;
use domain::accounts::user::Registration;
use service::Policy;

const WELL_KNOWN: &str = "/.well-known/openid-configuration";

fn web_url(name: &str, text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| format!("{name} must be an http or https URL, not {text:?}"))
}

impl Variables {
    /// Split at commas.
    fn list(&self, name: &str) -> Vec<String> {
        let text = self.get(name).unwrap_or_default();
        text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
    }

    pub(super) fn policy(&self) -> Result<Policy, String> {
        let registration = self.get("PANSY_REGISTRATION").map_or(Ok(Registration::Invite), |text| text.parse());
        let local_auth = self.switch("PANSY_LOCAL_AUTH")?;
        if !local_auth && self.get("PANSY_OIDC_ISSUER").is_none() {
            return Err(
                "PANSY_LOCAL_AUTH is false and PANSY_OIDC_ISSUER is not set, so nobody could sign in".to_owned()
            );
        }
        Ok(Policy { registration: registration.map_err(|error| format!("PANSY_REGISTRATION: {error}"))?, local_auth })
    }

    pub(super) fn cors_origins(&self) -> Result<Vec<String>, String> {
        let origin = |text: String| match web_url("PANSY_CORS_ORIGINS", &text)? {
            url if url.path() == "/" && !text.contains('*') => Ok(url.origin().ascii_serialization()),
            _ => Err(format!("PANSY_CORS_ORIGINS takes whole origins, with no path and no wildcard, not {text:?}")),
        };
        self.list("PANSY_CORS_ORIGINS").into_iter().map(origin).collect()
    }

    pub(super) fn trusted_proxies(&self) -> Result<Vec<IpNet>, String> {
        let network = |text: String| {
            let parsed = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
            parsed.map_err(|_| {
                format!("PANSY_TRUSTED_PROXIES takes addresses or ranges such as 10.0.0.0/8, not {text:?}")
            })
        };
        self.list("PANSY_TRUSTED_PROXIES").into_iter().map(network).collect()
    }

    pub(super) fn oidc(&self) -> Result<Option<oidc::Settings>, String> {
        let (issuer, client_id) = match (self.get("PANSY_OIDC_ISSUER"), self.get("PANSY_OIDC_CLIENT_ID")) {
            (None, None) => return Ok(None),
            (Some(issuer), Some(client_id)) => (issuer, client_id),
            _ => return Err("PANSY_OIDC_ISSUER and PANSY_OIDC_CLIENT_ID must be set together".to_owned()),
        };
        web_url("PANSY_OIDC_ISSUER", &issuer)?;
        let root = self.get("PANSY_OIDC_DISCOVERY_URL").unwrap_or_else(|| issuer.clone());
        let document = format!("{}{WELL_KNOWN}", root.trim_end_matches('/').trim_end_matches(WELL_KNOWN));
        let secret_in_body = match self.get("PANSY_OIDC_CLIENT_AUTH").as_deref() {
            None | Some("basic") => false,
            Some("post") => true,
            Some(other) => return Err(format!("PANSY_OIDC_CLIENT_AUTH must be basic or post, not {other:?}")),
        };
        let or = |name: &str, default: &str| self.get(name).unwrap_or_else(|| default.to_owned());
        Ok(Some(oidc::Settings {
            discovery_url: web_url("PANSY_OIDC_DISCOVERY_URL", &document)?,
            client_secret: self.get("PANSY_OIDC_CLIENT_SECRET"),
            audience: or("PANSY_OIDC_AUDIENCE", &client_id),
            scopes: or("PANSY_OIDC_SCOPES", "openid profile email").replace(',', " "),
            groups_claim: or("PANSY_OIDC_GROUPS_CLAIM", "groups"),
            allowed_groups: self.list("PANSY_OIDC_ALLOWED_GROUPS"),
            admit_all: self.get("PANSY_OIDC_ADMIT_ALL").is_some() && self.switch("PANSY_OIDC_ADMIT_ALL")?,
            name: or("PANSY_OIDC_NAME", "single sign-on"),
            issuer,
            client_id,
            secret_in_body,
        }))
    }
}
