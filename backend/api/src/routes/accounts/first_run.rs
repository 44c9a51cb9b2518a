//! The link that makes a server's first admin, which is needed again once the last account is deleted.

use crate::State;
use service::accounts::invitations;

/// Call this after deleting an account. If no admin is left, it logs a new first-run link, so no restart is needed.
pub(super) async fn log_first_run_link(state: &State) {
    match state.service.call(invitations::first_run_invite).await {
        Ok(Some(invite)) => {
            let link = state.site.link(&format!("register?invite={invite}"));
            tracing::info!("create the first account, an admin, at {link}");
        }
        Ok(None) => {}
        // The deletion has succeeded, so this must not fail the request. The next start of the server logs a link.
        Err(error) => error.log(),
    }
}
