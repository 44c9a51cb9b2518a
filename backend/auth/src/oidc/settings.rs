//! How the operator has set up the identity provider. The command line fills this in from the `PANSY_OIDC_` variables.

use url::Url;

#[derive(Clone)]
pub struct Settings {
    /// A token's issuer must equal this exactly, down to a final `/`.
    pub issuer: String,
    /// Where this server fetches the discovery document.
    pub discovery_url: Url,
    pub client_id: String,
    pub client_secret: Option<String>,
    /// Whether the secret is sent in the request's body, rather than as a basic login.
    pub secret_in_body: bool,
    /// The audience that an access token must have to be accepted as a bearer.
    pub audience: String,
    pub scopes: String,
    pub groups_claim: String,
    /// If this is empty, no group is required.
    pub allowed_groups: Vec<String>,
    /// Whether all of the provider's users may make an account with no invitation.
    pub admit_all: bool,
    /// What the sign-in button calls the provider.
    pub name: String,
}

impl Settings {
    /// The address at which browsers reach the provider, if this server reaches it at another.
    pub(super) fn separate_public_address(&self) -> Option<Url> {
        let issuer = Url::parse(&self.issuer).ok()?;
        if issuer.origin() == self.discovery_url.origin() { None } else { Some(issuer) }
    }
}
