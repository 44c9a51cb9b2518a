//! The link that makes a server's first admin, which is needed again once the last account is deleted.

use crate::State;
use service::accounts::invitations;

/// A server that is left with no admin goes back to its first run, with no need for a restart.
pub(super) async fn log_first_run_link(state: &State) {
    match state.service.call(invitations::first_run_invite).await {
        Ok(Some(invite)) => {
            let link = state.site.link(&format!("register?invite={invite}"));
            tracing::info!("create the first account, an admin, at {link}");
        }
        Ok(None) => {}
        // The account is gone all the same, and the next start logs a link.
        Err(error) => error.log(),
    }
}
