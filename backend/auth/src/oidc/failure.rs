//! Why a sign-in through the provider failed.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Why {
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
    /// All that the user is told.
    pub why: Why,
    /// For the operator: it names the setting to look at.
    detail: String,
}

impl Why {
    pub fn because(self, detail: impl Into<String>) -> Failure {
        Failure { why: self, detail: detail.into() }
    }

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
