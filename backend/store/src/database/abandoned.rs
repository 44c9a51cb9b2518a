//! Telling blocking work that nobody waits for its answer any more, so that it can stop.

use std::cell::RefCell;

use tokio_util::sync::CancellationToken;

use crate::{Error, Result};

thread_local! {
    /// Of the call that this thread is working on.
    static CALLER_HAS_LEFT: RefCell<Option<CancellationToken>> = const { RefCell::new(None) };
}

/// While `work` runs on this thread, [`check`] fails once the token is cancelled.
pub fn watching<T>(has_left: CancellationToken, work: impl FnOnce() -> T) -> T {
    CALLER_HAS_LEFT.set(Some(has_left));
    let value = work();
    CALLER_HAS_LEFT.set(None);
    value
}

pub fn check() -> Result<()> {
    let has_left = CALLER_HAS_LEFT.with_borrow(|token| token.as_ref().is_some_and(CancellationToken::is_cancelled));
    if has_left {
        tracing::info!("stopped the work of a client that has left");
        return Err(Error::Abandoned);
    }
    Ok(())
}
