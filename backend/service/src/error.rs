//! Why a use case was refused. Each message can be shown to a person or handed to a model.

use std::io;

use domain::{history::conflict::Conflict, invalid::Invalid, plan::fill::Refusal, wording::warning::no_room_message};
use metrics::METRICS;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The errors that mean a full disk.
const NO_ROOM: [io::ErrorKind; 3] =
    [io::ErrorKind::StorageFull, io::ErrorKind::QuotaExceeded, io::ErrorKind::FileTooLarge];

type Cause = Box<dyn std::error::Error + Send + Sync>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Sign in first.")]
    NotSignedIn,
    #[error("That email and password don't match an account.")]
    WrongPassword,
    #[error("Too many failed attempts. Try again in {} min.", seconds.div_ceil(60))]
    TooManyAttempts { seconds: u64 },
    #[error("That is too many messages for now. Try again in {} min.", seconds.div_ceil(60))]
    TooManyMessages { seconds: u64 },
    #[error("{message}")]
    Forbidden { code: &'static str, message: String },
    /// Also the answer for what exists but is not the caller's to see.
    #[error("There is no such {0}.")]
    NotFound(&'static str),
    #[error("{0}")]
    Invalid(#[from] Invalid),
    /// The request is well formed, but the present state doesn't allow it.
    #[error("{message}")]
    Conflict { code: &'static str, message: String },
    /// A conflict in one operation of a batch, counted from 0.
    #[error("operations[{operation}]: {message}")]
    ConflictInBatch { operation: usize, code: &'static str, message: String },
    /// A row of this kind does not have the tag that the write expected.
    #[error("This {0} has changed since it was read, so nothing was saved.")]
    Stale(&'static str),
    #[error("operations[{operation}]: {message}")]
    StaleInBatch { operation: usize, message: String },
    #[error("This can't be undone cleanly, because the plan has changed since.")]
    RevertConflicts(Vec<Conflict>),
    #[error("The server can't reach its database, or its disk is full. Try again shortly.")]
    Unavailable(#[source] Cause),
    #[error("Something went wrong on the server. Its log says more.")]
    Internal(#[source] Cause),
}

impl Error {
    /// Wraps an unexpected error. If a full disk caused it, it is an outage and not a bug, so it becomes `Unavailable`.
    pub fn internal(cause: impl Into<Cause>) -> Self {
        let cause = cause.into();
        if is_caused_by_full_disk(&*cause) { Self::Unavailable(cause) } else { Self::Internal(cause) }
    }

    pub(crate) fn conflict(code: &'static str, message: impl Into<String>) -> Self {
        Self::Conflict { code, message: message.into() }
    }

    pub(crate) fn forbidden(code: &'static str, message: impl Into<String>) -> Self {
        Self::Forbidden { code, message: message.into() }
    }

    /// Whether this is the use case's own answer to what was asked. The other errors are about the caller's
    /// credential, the connection or the server, so the same request may well succeed when it is sent again.
    pub(crate) fn is_verdict(&self) -> bool {
        !matches!(
            self,
            Self::NotSignedIn
                | Self::WrongPassword
                | Self::TooManyAttempts { .. }
                | Self::TooManyMessages { .. }
                | Self::Conflict { code: "abandoned", .. }
                | Self::Unavailable(_)
                | Self::Internal(_)
        )
    }

    /// Logs the cause of an outage or an internal error. A client is never sent that cause.
    pub fn log(&self) {
        if let Self::Unavailable(_) | Self::Internal(_) = self {
            tracing::error!("{}", self.cause());
        }
    }

    /// The message for an operator, which gives the internal cause if there is one.
    pub fn cause(&self) -> String {
        match self {
            Self::Unavailable(cause) | Self::Internal(cause) => cause.to_string(),
            other => other.to_string(),
        }
    }
}

fn is_caused_by_full_disk(error: &(dyn std::error::Error + 'static)) -> bool {
    if error.downcast_ref::<io::Error>().is_some_and(|error| NO_ROOM.contains(&error.kind())) {
        return true;
    }
    error.source().is_some_and(is_caused_by_full_disk)
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        // The caller has left, so no one will see this error. It must not be counted as an outage.
        if matches!(error, store::Error::Abandoned) {
            return Self::conflict("abandoned", error.to_string());
        }
        if !error.may_pass() && !error.is_damage() {
            return Self::internal(error);
        }
        METRICS.database_outages.inc();
        Self::Unavailable(error.into())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Invalid(invalid) => invalid.into(),
            Refusal::NoRoom(no_room) => Self::conflict("no_room", no_room_message(&no_room)),
        }
    }
}
