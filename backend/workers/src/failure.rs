//! Why a call to an outside service failed, and what that means for trying it again.

use std::time::Duration;

/// For a service that should answer at once, and for anything that a person is waiting for.
pub const SHORT_WAIT: Duration = Duration::from_secs(20);

pub struct Failure {
    /// In words for an operator. It holds no secret.
    pub why: String,
    pub kind: FailureKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FailureKind {
    MayPass,
    RateLimit,
    /// No message can ever reach that address.
    BadAddress,
}

impl From<String> for Failure {
    fn from(why: String) -> Self {
        Self { why, kind: FailureKind::MayPass }
    }
}

/// Gives up on an errand that takes too long. `whom` names the service.
pub async fn within<T>(
    wait: Duration,
    whom: &str,
    errand: impl Future<Output = Result<T, Failure>>,
) -> Result<T, Failure> {
    match tokio::time::timeout(wait, errand).await {
        Ok(outcome) => outcome,
        Err(_) => Err(format!("{whom} did not answer within {} seconds", wait.as_secs()).into()),
    }
}
