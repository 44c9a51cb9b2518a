//! Accounts: users, the ways they sign in, and whom a garden is shared with.

pub mod admin;
pub mod confirmation;
pub mod identities;
pub mod invitations;
pub mod members;
pub mod own_account;
pub mod password_reset;
pub mod public_links;
pub mod sign_in;
mod throttle;
pub mod tokens;
