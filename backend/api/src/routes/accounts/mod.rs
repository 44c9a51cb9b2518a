//! Accounts: users, the ways they sign in, and whom a garden is shared with.

mod admin;
mod capabilities;
mod first_run;
mod invitations;
mod mailed_links;
mod members;
mod oidc;
mod own_account;
mod public_links;
mod sign_in;
mod tokens;

use crate::route::Routes;

pub use oidc::register as register_oidc;

pub fn register(routes: &mut Routes) {
    capabilities::register(routes);
    sign_in::register(routes);
    own_account::register(routes);
    mailed_links::register(routes);
    tokens::register(routes);
    admin::register(routes);
    members::register(routes);
    invitations::register(routes);
    public_links::register(routes);
}
