//! Requests to the weather service and to ntfy, with failures worded for an operator.

use std::error::Error;

use reqwest::{Client, RequestBuilder, StatusCode, redirect};
use serde_json::Value;
use tokio::sync::OnceCell;

use crate::failure::{Failure, FailureKind};
use domain::text;

/// A forecast is about 15 kB.
const MOST_BYTES: usize = 1_000_000;
const MOST_REASON_CHARS: usize = 200;

/// It is made at the first request, since loading the machine's certificates takes memory.
static CLIENT: OnceCell<Client> = OnceCell::const_new();

/// Sends the request that `make` makes, and returns the body of a good answer. `whom` names the service. A failure never
/// holds the request's address, which may have a key in it.
pub async fn send(whom: &str, make: impl FnOnce(&Client) -> RequestBuilder) -> Result<Vec<u8>, Failure> {
    let unreachable = |error: reqwest::Error| {
        let error = error.without_url();
        let root_cause = std::iter::successors(Some(&error as &dyn Error), |&error| error.source()).last();
        Failure::from(format!("{whom} can't be reached ({})", root_cause.unwrap_or(&error)))
    };
    let client = CLIENT.get_or_try_init(async || auth::http_client(builder)).await.map_err(unreachable)?;
    let mut response = make(client).send().await.map_err(unreachable)?;
    let status = response.status();
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(unreachable)? {
        body.extend_from_slice(&chunk);
        if body.len() > MOST_BYTES {
            return Err(format!("{whom} sent far too much").into());
        }
    }
    if status.is_success() {
        return Ok(body);
    }
    // Open-Meteo explains in `reason`, and ntfy in `error`.
    let said: Value = serde_json::from_slice(&body).unwrap_or_default();
    let why = match said["reason"].as_str().or(said["error"].as_str()) {
        Some(reason) => {
            format!("{whom} answered {status}: {}", text::shorten(&text::one_line(reason), MOST_REASON_CHARS))
        }
        None => format!("{whom} answered {status}"),
    };
    let kind = if status == StatusCode::TOO_MANY_REQUESTS { FailureKind::RateLimit } else { FailureKind::MayPass };
    Err(Failure { why, kind })
}

/// Redirects are not followed, so that no request goes anywhere but where the operator said.
fn builder() -> reqwest::ClientBuilder {
    Client::builder().redirect(redirect::Policy::none())
}
