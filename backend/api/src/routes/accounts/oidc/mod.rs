//! Signing in through an identity provider, with OpenID Connect. These routes exist only when a provider is set up.
//!
//! `start` sends the browser to the provider, and `callback` takes it back. If it is not yet clear which account is
//! theirs, the routes in `identities` settle that.

mod callback;
mod identities;
mod ongoing_sign_in;
mod redirect;
mod start;

use crate::route::Routes;

pub fn register(routes: &mut Routes) {
    start::register(routes);
    callback::register(routes);
    identities::register(routes);
}
