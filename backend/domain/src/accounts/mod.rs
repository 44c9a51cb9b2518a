//! Accounts: users, the ways they sign in, and whom a garden is shared with.

pub mod identity;
pub mod invitation;
pub mod mailed_link;
pub mod user;
