//! Why a use case was refused. Each message can be shown to a person or handed to a model.

use std::io;

use domain::{history::change_set::Conflict, invalid::Invalid, plan::fill::Refusal, wording::warning::no_room_message};
use metrics::METRICS;

pub type Result<T, E = Error> = std::result::Result<T, E>;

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
    #[error("{message}")]
    Forbidden { code: &'static str, message: String },
    /// Also the answer for what exists but is not the caller's to see.
    #[error("There is no such {0}.")]
    NotFound(&'static str),
    #[error("{0}")]
    Invalid(#[from] Invalid),
    /// The request is sound but doesn't fit how things stand.
    #[error("{message}")]
    Conflict { code: &'static str, message: String },
    #[error("This can't be undone cleanly, because the plan has changed since.")]
    RevertConflicts(Vec<Conflict>),
    #[error("The server can't reach its database, or its disk is full. Try again shortly.")]
    Unavailable(#[source] Cause),
    #[error("Something went wrong on the server. Its log says more.")]
    Internal(#[source] Cause),
}

impl Error {
    /// A temporary file that finds no room is no fault of the program's.
    pub fn internal(cause: impl Into<Cause>) -> Self {
        let cause = cause.into();
        let mut chain = std::iter::successors(Some(&*cause as &dyn std::error::Error), |error| (*error).source());
        let full =
            chain.any(|error| error.downcast_ref::<io::Error>().is_some_and(|error| NO_ROOM.contains(&error.kind())));
        if full { Self::Unavailable(cause) } else { Self::Internal(cause) }
    }

    pub(crate) fn conflict(code: &'static str, message: impl Into<String>) -> Self {
        Self::Conflict { code, message: message.into() }
    }

    pub(crate) fn forbidden(code: &'static str, message: impl Into<String>) -> Self {
        Self::Forbidden { code, message: message.into() }
    }

    /// Sends an internal cause to the log, which is the only place it goes.
    pub fn log(&self) {
        if let Self::Unavailable(_) | Self::Internal(_) = self {
            tracing::error!("{}", self.cause());
        }
    }

    /// The words for an operator.
    pub fn cause(&self) -> String {
        match self {
            Self::Unavailable(cause) | Self::Internal(cause) => cause.to_string(),
            other => other.to_string(),
        }
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        // Its caller has left, so this reaches no one, and is no outage.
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
