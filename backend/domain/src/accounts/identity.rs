//! People as the OpenID Connect identity provider knows them.

use serde::{Deserialize, Serialize};

use crate::ids::LoginId;

/// Someone whom the provider has vouched for. The issuer and the subject alone say who they are.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ProviderUser {
    pub issuer: String,
    /// A subject may be any string, so its hash is what is stored.
    pub subject_hash: String,
    pub name: String,
    pub verified_email: Option<String>,
    /// An address that the provider does not vouch for. By default, Authentik vouches for no address.
    pub unverified_email: Option<String>,
    /// Their email, verified or not, or else their user name. It is only ever shown.
    pub handle: Option<String>,
    /// False if the settings let them make an account with no invitation.
    pub needs_invitation: bool,
}

impl ProviderUser {
    /// Such as "Ada Lovelace (ada@example.com)".
    pub fn label(&self) -> String {
        match &self.handle {
            Some(handle) if *handle != self.name => format!("{} ({handle})", self.name),
            _ => self.name.clone(),
        }
    }
}

/// Someone who is back from the provider and must still answer a question. Until they do, no account is linked or made,
/// and no invitation is used up.
#[derive(Debug, Serialize, Deserialize)]
pub struct PendingIdentity {
    pub person: ProviderUser,
    pub purpose: Purpose,
}

/// Why they went to the provider.
#[derive(Debug, Serialize, Deserialize)]
pub enum Purpose {
    /// This login asked to link its account, and is the only one that can confirm.
    Link { login: LoginId },
    /// They have no account through the provider, but may have one with a password.
    SignIn { invite_hash: Option<String>, return_to: Option<String> },
}
