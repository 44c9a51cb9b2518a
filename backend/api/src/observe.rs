//! Middleware that gives each request an id, writes a line about it in the log, and counts it in the metrics.

use std::time::{Duration, Instant};

use actix_web::{
    HttpMessage,
    body::MessageBody,
    dev::{ServiceRequest, ServiceResponse},
    http::header::{HeaderName, HeaderValue},
    middleware::Next,
};
use tracing::Instrument;

use crate::PREFIX;
use metrics::METRICS;
use service::Actor;

const REQUEST_ID_HEADER: HeaderName = HeaderName::from_static("x-request-id");
/// Any other method is counted as `other`, so that a client can't add labels to the metrics.
const KNOWN_METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

/// The pattern that a request's path matches, such as `/api/v1/gardens/{id}`. Finding it tries every route, so it is
/// found once here and kept in the request's extensions.
pub struct MatchedRoute(pub Option<String>);

pub async fn request(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<impl MessageBody>, actix_web::Error> {
    let began = Instant::now();
    let id = request_id(&request);
    let method = KNOWN_METHODS.into_iter().find(|known| request.method() == *known).unwrap_or("other");
    // Only the pattern is logged. The path or the query may hold a secret link, or what someone searched for.
    let pattern = request.match_pattern();
    request.extensions_mut().insert(MatchedRoute(pattern.clone()));
    let route = pattern.unwrap_or_else(|| "other".to_owned());
    // The span has the highest level, so that every line that passes the log's filter carries the id.
    let span = tracing::error_span!("http", request = %id);
    let mut response = next.call(request).instrument(span.clone()).await?;

    let took = began.elapsed();
    let status = response.status().as_u16();
    let user = response.request().extensions().get::<Actor>().map(|actor| actor.user().0);
    let ms = took.as_micros() as f64 / 1e3;
    if route.starts_with(PREFIX) || route.starts_with("/mcp") || status >= 500 {
        tracing::info!(parent: &span, %method, %route, status, ms, user, "answered");
    } else {
        // At the usual level, health probes and the web app's files would drown the rest of the log.
        tracing::debug!(parent: &span, %method, %route, status, ms, "answered");
    }
    count_request(method, route, status, took);

    if let Ok(id) = HeaderValue::try_from(id) {
        response.headers_mut().insert(REQUEST_ID_HEADER, id);
    }
    Ok(response)
}

/// If a proxy has given the request an id, that id is kept, so that the two logs can be joined.
fn request_id(request: &ServiceRequest) -> String {
    if let Some(header) = request.headers().get(REQUEST_ID_HEADER)
        && let Ok(id) = header.to_str()
        && is_safe_to_log(id)
    {
        return id.to_owned();
    }
    format!("{:016x}", getrandom::u64().unwrap_or_default())
}

fn is_safe_to_log(id: &str) -> bool {
    (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

fn count_request(method: &str, route: String, status: u16, took: Duration) {
    let labels = [("method", method.to_owned()), ("route", route.clone())];
    METRICS.request_seconds.get_or_create(&labels).observe(took.as_secs_f64());
    let labels = [("method", method.to_owned()), ("route", route), ("status", status.to_string())];
    METRICS.requests.get_or_create(&labels).inc();
}
