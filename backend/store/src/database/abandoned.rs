//! Stops slow work whose client has hung up. A thread can't be cancelled from outside, so the work calls [`check`]
//! between its steps.

use std::cell::RefCell;

use tokio_util::sync::CancellationToken;

use crate::{Error, Result};

thread_local! {
    /// Belongs to the request that this thread is working on, and is cancelled when its client leaves.
    static CALLER_HAS_LEFT: RefCell<Option<CancellationToken>> = const { RefCell::new(None) };
}

/// While `work` runs on this thread, [`check`] fails once the token is cancelled.
pub fn watching<T>(has_left: CancellationToken, work: impl FnOnce() -> T) -> T {
    CALLER_HAS_LEFT.set(Some(has_left));
    let value = work();
    CALLER_HAS_LEFT.set(None);
    value
}

/// Fails if the client that this thread is working for has left.
pub fn check() -> Result<()> {
    let has_left = CALLER_HAS_LEFT.with_borrow(|token| token.as_ref().is_some_and(CancellationToken::is_cancelled));
    if has_left {
        tracing::info!("stopped the work of a client that has left");
        return Err(Error::Abandoned);
    }
    Ok(())
}
