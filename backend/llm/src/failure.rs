//! Why a model call failed, and what may be done about it.

use std::time::Duration;

use serde_json::Value;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    /// Ask again.
    Retry,
    /// The server is busy or unwell. Ask again for longer, and not before any wait that it asked for.
    Wait(Option<Duration>),
    /// Ask again with a shorter prompt.
    Shorten,
    /// Ask again without the earlier rounds' signed reasoning, which the server no longer accepts.
    DropReasoning,
    /// Ask another model.
    GiveUp,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    /// It is shown after the model's name, and calls the model "it".
    pub message: String,
    pub remedy: Remedy,
    /// The HTTP status, if the server answered with an error.
    pub status: Option<u16>,
}

impl Failure {
    /// A failure that may not happen again, so the same model is asked again.
    pub fn temporary(message: impl Into<String>) -> Self {
        Self { message: message.into(), remedy: Remedy::Retry, status: None }
    }

    /// A failure that asking the same model again would not mend.
    pub fn permanent(message: impl Into<String>) -> Self {
        Self { message: message.into(), remedy: Remedy::GiveUp, status: None }
    }

    pub fn stalled(stall: Duration) -> Self {
        Self::permanent(format!("it sent nothing for {} seconds", stall.as_secs()))
    }

    /// For a response whose status is not a success.
    pub fn from_response(status: u16, retry_after: Option<Duration>, body: &str) -> Self {
        let said = match serde_json::from_str::<Value>(body) {
            Ok(json) => explanation(&json),
            Err(_) => body.trim().to_owned(),
        };
        let body = body.to_lowercase();
        let meaning = match status {
            401 => "it refused the key",
            402 => "the account has to be paid for",
            403 if has_any(&body, &["subscription", "upgrade"]) => "the model needs a paid plan",
            403 => "the key has no access to it",
            404 => "the model or the URL was not found",
            413 => "the request is too large for it",
            429 => "it is rate-limited or out of quota",
            500.. => "its server failed",
            _ => "it refused the request",
        };
        let remedy = match remedy_named_in(&body) {
            // A rate limit may also speak of the context. A shorter prompt helps only if this one request is over it.
            Some(Remedy::Shorten) if status == 429 && !body.contains("request too large") => Remedy::Wait(retry_after),
            Some(remedy) => remedy,
            None if status == 413 => Remedy::Shorten,
            None if matches!(status, 408 | 409 | 429 | 500..) => Remedy::Wait(retry_after),
            None => Remedy::GiveUp,
        };
        Self { message: format!("{meaning} (HTTP {status}): {said}"), remedy, status: Some(status) }
    }

    /// For an error that came as an event of the stream, after a status of 200.
    pub fn from_stream_event(event: &Value) -> Self {
        // The rest of an event may repeat the prompt, whose words say nothing about the error.
        let text = event.get("error").unwrap_or(event).to_string().to_lowercase();
        let status = event["error"]["code"].as_u64();
        let is_busy = matches!(status, Some(429 | 500..600)) || has_any(&text, &["overloaded", "rate_limit"]);
        let remedy = remedy_named_in(&text).unwrap_or(if is_busy { Remedy::Wait(None) } else { Remedy::Retry });
        Self { message: format!("it failed in mid-reply: {}", explanation(event)), remedy, status: None }
    }
}

/// The server's own message, which each protocol puts in another place. Gemini wraps its error in a list.
fn explanation(json: &Value) -> String {
    let places = [&json["error"]["message"], &json["error"], &json["message"], &json[0]["error"]["message"]];
    places.into_iter().find_map(Value::as_str).map_or_else(|| json.to_string(), str::to_owned)
}

/// The remedy, if the error's text, in lower case, shows what is wrong.
fn remedy_named_in(body: &str) -> Option<Remedy> {
    const OVERFLOW: [&str; 8] = [
        "context length",
        "context_length",
        "context size",
        "context window",
        "prompt is too long",
        "request too large",
        "input token count",
        "reduce the length of the messages",
    ];
    const STALE_REASONING: [&str; 2] = ["invalid `signature`", "invalid_encrypted_content"];
    if body.contains("insufficient_quota") {
        Some(Remedy::GiveUp)
    } else if has_any(body, &OVERFLOW) {
        Some(Remedy::Shorten)
    } else if has_any(body, &STALE_REASONING) {
        Some(Remedy::DropReasoning)
    } else {
        None
    }
}

fn has_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

/// `Retry-After` is seconds or an HTTP date.
pub fn retry_after(header: &str, now: chrono::DateTime<chrono::Utc>) -> Option<Duration> {
    match header.trim().parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => (chrono::DateTime::parse_from_rfc2822(header).ok()?.to_utc() - now).to_std().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_refusal_has_its_remedy() {
        let wait = Some(Duration::from_secs(2));
        for (status, body, remedy) in [
            (429, r#"{"error":{"message":"slow down"}}"#, Remedy::Wait(wait)),
            (429, r#"{"error":{"code":"insufficient_quota"}}"#, Remedy::GiveUp),
            (529, r#"{"error":{"type":"overloaded_error"}}"#, Remedy::Wait(wait)),
            (413, "<h1>Too big</h1>", Remedy::Shorten),
            (429, "Request too large for m on tokens per min (TPM): Limit 30000, Requested 35000", Remedy::Shorten),
            (429, "Rate limit reached on tokens per minute (TPM): Limit 6000, Used 5000", Remedy::Wait(wait)),
            (401, "no", Remedy::GiveUp),
            (400, r#"{"error":"the input length exceeds the context length"}"#, Remedy::Shorten),
            (400, r#"{"error":{"message":"request exceeds the available context size"}}"#, Remedy::Shorten),
        ] {
            assert_eq!(Failure::from_response(status, wait, body).remedy, remedy, "{body}");
        }
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let now = "2027-01-01T00:00:00Z".parse().unwrap();
        assert_eq!(retry_after("1.5", now), Some(Duration::from_millis(1500)));
        assert_eq!(retry_after("Fri, 01 Jan 2027 00:00:07 GMT", now), Some(Duration::from_secs(7)));
        assert_eq!(retry_after("-1", now), None);
    }
}
