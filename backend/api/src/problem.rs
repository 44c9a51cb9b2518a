//! Errors as RFC 9457 problem documents: the status, the `code` and the body that each error of the service gets.

use std::collections::BTreeMap;

use actix_web::{HttpResponse, ResponseError, http::StatusCode};
use serde::Serialize;
use utoipa::ToSchema;

use domain::{
    history::conflict::Conflict,
    invalid::{FieldFault, Invalid},
    units::Units,
};
use service::Error;

/// How long a client should wait when the database is out of reach.
const OUTAGE_RETRY_SECONDS: u64 = 5;

/// The error of every handler. It is boxed, so that a `Result` stays small.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.detail)]
pub struct Problem(Box<ProblemBody>);

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemBody {
    /// Always `about:blank`: `code` tells problems apart.
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// Stable, for programs.
    code: &'static str,
    /// For people.
    detail: String,
    /// A message for each field at fault.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(required = false)]
    errors: BTreeMap<String, String>,
    /// For each field in `errors`, its fault as data, for a client that has its own words or units.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(required = false)]
    faults: BTreeMap<String, FieldFault>,
    /// With the code `revert_conflict`, all that stands in the way.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    conflicts: Vec<Conflict>,
    /// With a 409 or a 412 from a batch, the operation that was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    operation: Option<RefusedOperation>,
    /// It is sent as a header.
    #[serde(skip)]
    retry_after_seconds: Option<u64>,
}

#[derive(Debug, Serialize, ToSchema)]
struct RefusedOperation {
    /// Its place in `operations`, from 0.
    index: usize,
    /// Why it was refused, as its own route would have said.
    detail: String,
}

impl Problem {
    pub fn new(status: StatusCode, code: &'static str, detail: impl Into<String>) -> Self {
        Self(Box::new(ProblemBody {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or("Error"),
            status: status.as_u16(),
            code,
            detail: detail.into(),
            errors: BTreeMap::new(),
            faults: BTreeMap::new(),
            conflicts: Vec::new(),
            operation: None,
            retry_after_seconds: None,
        }))
    }

    pub fn code(&self) -> &'static str {
        self.0.code
    }

    pub fn body(&self) -> &ProblemBody {
        &self.0
    }

    pub fn no_route() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", "Nothing answers that method and path.")
    }
}

impl From<Invalid> for Problem {
    fn from(invalid: Invalid) -> Self {
        Error::from(invalid).into()
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        error.log();
        let (status, code) = match error {
            Error::NotSignedIn => (StatusCode::UNAUTHORIZED, "not_signed_in"),
            Error::WrongPassword => (StatusCode::UNAUTHORIZED, "wrong_password"),
            Error::TooManyAttempts { .. } => (StatusCode::TOO_MANY_REQUESTS, "too_many_attempts"),
            Error::TooManyMessages { .. } => (StatusCode::TOO_MANY_REQUESTS, "too_many_messages"),
            Error::Forbidden { code, .. } => (StatusCode::FORBIDDEN, code),
            Error::NotFound(_) => (StatusCode::NOT_FOUND, "not_found"),
            Error::Invalid(_) => (StatusCode::UNPROCESSABLE_ENTITY, "invalid"),
            Error::Conflict { code, .. } | Error::ConflictInBatch { code, .. } => (StatusCode::CONFLICT, code),
            Error::Stale(_) | Error::StaleInBatch { .. } => (StatusCode::PRECONDITION_FAILED, "stale"),
            Error::RevertConflicts(_) => (StatusCode::CONFLICT, "revert_conflict"),
            Error::Unavailable(_) => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
            Error::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        };
        let Self(mut body) = Self::new(status, code, error.to_string());
        match error {
            Error::Invalid(invalid) => {
                body.faults = invalid.into_faults();
                for (field, fault) in &body.faults {
                    // The API's fields are in centimetres and grams, whatever the garden's units.
                    body.errors.insert(field.clone(), fault.in_words(Units::Metric));
                }
            }
            Error::ConflictInBatch { operation, message, .. } | Error::StaleInBatch { operation, message } => {
                body.operation = Some(RefusedOperation { index: operation, detail: message });
            }
            Error::RevertConflicts(conflicts) => body.conflicts = conflicts,
            Error::TooManyAttempts { seconds } | Error::TooManyMessages { seconds } => {
                body.retry_after_seconds = Some(seconds)
            }
            Error::Unavailable(_) => body.retry_after_seconds = Some(OUTAGE_RETRY_SECONDS),
            _ => {}
        }
        Self(body)
    }
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if self.status_code() == StatusCode::UNAUTHORIZED {
            response.insert_header(("WWW-Authenticate", "Bearer"));
        }
        if let Some(seconds) = self.0.retry_after_seconds {
            response.insert_header(("Retry-After", seconds));
        }
        response.content_type("application/problem+json").json(&self.0)
    }
}
