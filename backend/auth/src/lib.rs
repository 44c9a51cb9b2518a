//! Passwords, bearer secrets and OpenID Connect.

pub mod oidc;
pub mod password;
pub mod secret;
