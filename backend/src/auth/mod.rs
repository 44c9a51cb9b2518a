//! Passwords and bearer secrets.

pub mod password;
pub mod secret;
