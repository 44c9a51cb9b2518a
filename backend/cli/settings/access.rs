//! Reads the settings that say who may get in, and from where: registration, origins, proxies and OpenID Connect.

use std::net::IpAddr;

use ipnet::IpNet;
use url::Url;

use super::variables::Variables;
use auth::oidc;
use domain::accounts::user::Registration;
use service::Policy;

const WELL_KNOWN: &str = "/.well-known/openid-configuration";

pub fn read_policy(variables: &Variables) -> Result<Policy, String> {
    let local_auth = variables.boolean("PANSY_LOCAL_AUTH", true)?;
    if !local_auth && variables.get("PANSY_OIDC_ISSUER").is_none() {
        return Err("PANSY_LOCAL_AUTH is false and PANSY_OIDC_ISSUER is not set, so nobody could sign in".to_owned());
    }
    let registration = match variables.get("PANSY_REGISTRATION") {
        Some(text) => text.parse().map_err(|error| format!("PANSY_REGISTRATION: {error}"))?,
        None => Registration::Invite,
    };
    Ok(Policy { registration, local_auth })
}

pub fn read_cors_origins(variables: &Variables) -> Result<Vec<String>, String> {
    let mut origins = Vec::new();
    for text in variables.list("PANSY_CORS_ORIGINS") {
        let url = web_url("PANSY_CORS_ORIGINS", &text)?;
        if url.path() != "/" || text.contains('*') {
            return Err(format!("PANSY_CORS_ORIGINS takes whole origins, with no path and no wildcard, not {text:?}"));
        }
        origins.push(url.origin().ascii_serialization());
    }
    Ok(origins)
}

pub fn read_trusted_proxies(variables: &Variables) -> Result<Vec<IpNet>, String> {
    let mut networks = Vec::new();
    for text in variables.list("PANSY_TRUSTED_PROXIES") {
        if let Ok(range) = text.parse::<IpNet>() {
            networks.push(range);
        } else if let Ok(address) = text.parse::<IpAddr>() {
            networks.push(IpNet::from(address));
        } else {
            return Err(format!("PANSY_TRUSTED_PROXIES takes addresses or ranges such as 10.0.0.0/8, not {text:?}"));
        }
    }
    Ok(networks)
}

pub fn read_oidc(variables: &Variables) -> Result<Option<oidc::Settings>, String> {
    let (issuer, client_id) = match (variables.get("PANSY_OIDC_ISSUER"), variables.get("PANSY_OIDC_CLIENT_ID")) {
        (None, None) => return Ok(None),
        (Some(issuer), Some(client_id)) => (issuer, client_id),
        _ => return Err("PANSY_OIDC_ISSUER and PANSY_OIDC_CLIENT_ID must be set together".to_owned()),
    };
    web_url("PANSY_OIDC_ISSUER", &issuer)?;
    // The operator may give the provider's root, or the whole address of its discovery document.
    let root = variables.text("PANSY_OIDC_DISCOVERY_URL", &issuer);
    let document = format!("{}{WELL_KNOWN}", root.trim_end_matches('/').trim_end_matches(WELL_KNOWN));
    let secret_in_body = match variables.get("PANSY_OIDC_CLIENT_AUTH").as_deref() {
        None | Some("basic") => false,
        Some("post") => true,
        Some(other) => return Err(format!("PANSY_OIDC_CLIENT_AUTH must be basic or post, not {other:?}")),
    };
    Ok(Some(oidc::Settings {
        discovery_url: web_url("PANSY_OIDC_DISCOVERY_URL", &document)?,
        client_secret: variables.get("PANSY_OIDC_CLIENT_SECRET"),
        audience: variables.text("PANSY_OIDC_AUDIENCE", &client_id),
        scopes: variables.text("PANSY_OIDC_SCOPES", "openid profile email").replace(',', " "),
        groups_claim: variables.text("PANSY_OIDC_GROUPS_CLAIM", "groups"),
        allowed_groups: variables.list("PANSY_OIDC_ALLOWED_GROUPS"),
        admit_all: variables.boolean("PANSY_OIDC_ADMIT_ALL", false)?,
        name: variables.text("PANSY_OIDC_NAME", "single sign-on"),
        issuer,
        client_id,
        secret_in_body,
    }))
}

fn web_url(variable: &str, text: &str) -> Result<Url, String> {
    match Url::parse(text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        _ => Err(format!("{variable} must be an http or https URL, not {text:?}")),
    }
}
