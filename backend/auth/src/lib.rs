//! The mechanics of proving who someone is: password hashes, random secrets, and OpenID Connect. Who may then do what
//! is decided in the service.

pub mod oidc;
pub mod password;
pub mod secret;
