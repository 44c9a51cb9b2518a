//! Accounts: users, the ways they sign in, and whom a garden is shared with.

pub mod invitations;
pub mod logins;
pub mod mailed_links;
pub mod members;
pub mod pending_identities;
pub mod public_links;
pub mod tokens;
pub mod users;
