//! Middleware that answers `HEAD` wherever there is a `GET`. Calendar apps and uptime monitors ask that way.

use actix_web::{
    body::{self, BodySize, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::Method,
    middleware::Next,
};

/// The connection remembers that it was asked for the head alone, so it sends a body's length and not the body.
pub async fn answer_as_get(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, actix_web::Error> {
    let is_head = request.method() == Method::HEAD;
    if is_head {
        request.head_mut().method = Method::GET;
    }
    let response = next.call(request).await?;
    // The connection would still read a stream to its end, and a stream of events has none.
    if is_head && response.response().body().size() == BodySize::Stream {
        return Ok(response.map_body(|_, _| body::None::new()).map_into_boxed_body());
    }
    Ok(response.map_into_boxed_body())
}
