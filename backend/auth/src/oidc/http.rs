//! Requests to the identity provider, with failures worded so that an operator knows which setting to look at.

use std::{error::Error, time::Duration};

use reqwest::{Client, ClientBuilder, RequestBuilder, redirect};
use serde_json::Value;
use url::Position;

use super::{Failure, Provider, Reason};
use domain::text;

const TIMEOUT: Duration = Duration::from_secs(10);

impl Provider {
    pub(super) async fn client(&self) -> Result<&Client, Failure> {
        let client = self.client.get_or_try_init(async || crate::http_client(client_builder)).await;
        client.map_err(|error| Reason::Unavailable.because(error.to_string()))
    }

    /// Sends a request whose reply must be a JSON object. If the provider refuses, the failure names `endpoint` and
    /// tells the operator to look at `settings_to_check`.
    pub(super) async fn fetch_json(
        &self,
        mut request: RequestBuilder,
        endpoint: &str,
        settings_to_check: &str,
    ) -> Result<Value, Failure> {
        // Some providers take their own name from the host that they are asked at, so tell them the public one.
        if let Some(public) = self.settings.separate_public_address() {
            request = request
                .header("X-Forwarded-Host", &public[Position::BeforeHost..Position::AfterPort])
                .header("X-Forwarded-Proto", public.scheme());
        }
        let response = request.send().await.map_err(|error| cannot_reach(endpoint, &error))?;
        let status = response.status();
        let bytes = response.bytes().await.map_err(|error| cannot_reach(endpoint, &error))?;
        let body: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if status.is_success() && body.is_object() {
            return Ok(body);
        }
        let aside = explanation(&body, self.settings.client_secret.as_deref());
        let reason = if status.is_server_error() { Reason::Unavailable } else { Reason::Misconfigured };
        Err(reason.because(format!(
            "the provider's {endpoint} answered {status}, not the JSON asked for{aside}: look at {settings_to_check}"
        )))
    }
}

/// Redirects are not followed, because one could carry the client secret to another host.
fn client_builder() -> ClientBuilder {
    Client::builder().redirect(redirect::Policy::none()).timeout(TIMEOUT)
}

fn cannot_reach(endpoint: &str, error: &reqwest::Error) -> Failure {
    let mut root_cause: &dyn Error = error;
    while let Some(source) = root_cause.source() {
        root_cause = source;
    }
    Reason::Unavailable.because(format!(
        "the provider's {endpoint} can't be reached ({root_cause}): look at PANSY_OIDC_ISSUER and \
         PANSY_OIDC_DISCOVERY_URL"
    ))
}

/// The provider's own words about a refusal, in parentheses for the log. Empty if it gave none.
fn explanation(body: &Value, client_secret: Option<&str>) -> String {
    let mut parts = Vec::new();
    for field in ["error", "error_description"] {
        match &body[field] {
            Value::Null => {}
            Value::String(words) => parts.push(words.clone()),
            other => parts.push(other.to_string()),
        }
    }
    let mut words = parts.join(": ");
    // The secret is taken out before the text is shortened, or half of it could be left in.
    if let Some(secret) = client_secret {
        words = words.replace(secret, "[secret]");
    }
    if words.is_empty() {
        return words;
    }
    format!(" ({})", text::shorten(&text::one_line(&words), 300))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn no_part_of_the_client_secret_is_logged() {
        let secret = r#"hunter"null"secret"#;
        for padding in [0, 270, 275] {
            let description = format!("{}{secret} is wrong", "x".repeat(padding));
            let said = super::explanation(
                &json!({ "error": "invalid_client", "error_description": description }),
                Some(secret),
            );
            assert!(said.starts_with(" (invalid_client: ") && !said.contains("hun"), "{said}");
        }
    }
}
