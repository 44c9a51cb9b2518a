//! Why a sign-in through the identity provider failed.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The person declined at the provider.
    Cancelled,
    /// The browser came back without the cookie that it left with.
    Expired,
    Unavailable,
    Misconfigured,
    InvalidToken,
    NotInGroup,
}

#[derive(Debug, Clone, thiserror::Error)]
#[error("{detail}")]
pub struct Failure {
    /// This is all that the user is told.
    pub reason: Reason,
    /// For the operator's log. It names the setting to look at.
    detail: String,
}

impl Reason {
    pub fn because(self, detail: impl Into<String>) -> Failure {
        Failure { reason: self, detail: detail.into() }
    }

    /// The error code that the API gives for it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Cancelled => "cancelled",
            Self::Expired => "expired",
            Self::Unavailable => "provider_unavailable",
            Self::Misconfigured => "misconfigured",
            Self::InvalidToken => "invalid_token",
            Self::NotInGroup => "not_in_group",
        }
    }
}
