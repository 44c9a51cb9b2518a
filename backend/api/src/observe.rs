//! Gives each request an id, a line in the log and its place in the metrics.

use std::time::Instant;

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

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

/// The pattern that a request's path matches. Finding it tries every route, so it is done once.
pub struct Route(pub Option<String>);

/// A proxy's own id is kept, so that the two logs can be joined.
fn id_of(request: &ServiceRequest) -> String {
    let plain = |id: &&str| (1..=64).contains(&id.len()) && id.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-');
    let given = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).filter(plain);
    given.map_or_else(|| format!("{:016x}", getrandom::u64().unwrap_or_default()), str::to_owned)
}

pub async fn request(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<impl MessageBody>, actix_web::Error> {
    let (id, began) = (id_of(&request), Instant::now());
    let method = METHODS.into_iter().find(|known| request.method() == *known).unwrap_or("other");
    // Never the path or the query, which may hold a secret link or a search.
    let route = request.match_pattern();
    request.extensions_mut().insert(Route(route.clone()));
    let route = route.unwrap_or_else(|| "other".to_owned());
    // At the highest level, so that any line that passes the filter has the id.
    let span = tracing::error_span!("http", request = %id);
    let mut response = next.call(request).instrument(span.clone()).await?;

    let (status, took) = (response.status().as_u16(), began.elapsed());
    let user = response.request().extensions().get::<Actor>().map(|actor| actor.user().0);
    let ms = took.as_micros() as f64 / 1e3;
    // Probes and the web app's files would drown the rest.
    if route.starts_with(PREFIX) || route.starts_with("/mcp") || status >= 500 {
        tracing::info!(parent: &span, %method, %route, status, ms, user, "answered");
    } else {
        tracing::debug!(parent: &span, %method, %route, status, ms, "answered");
    }
    let labels = [("method", method.to_owned()), ("route", route)];
    METRICS.request_seconds.get_or_create(&labels).observe(took.as_secs_f64());
    let [method, route] = labels;
    METRICS.requests.get_or_create(&[method, route, ("status", status.to_string())]).inc();

    if let Ok(id) = HeaderValue::try_from(id) {
        response.headers_mut().insert(REQUEST_ID, id);
    }
    Ok(response)
}
