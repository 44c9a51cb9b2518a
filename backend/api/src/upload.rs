//! Bodies as bytes, within a limit.

use actix_web::{
    FromRequest, HttpRequest,
    body::MessageBody,
    dev::{Payload, ServiceRequest, ServiceResponse},
    http::{
        StatusCode,
        header::{CONTENT_ENCODING, CONTENT_LENGTH},
    },
    middleware::Next,
};
use bytes::Bytes;
use futures_util::StreamExt;
use utoipa::ToSchema;

use crate::Problem;

/// A few compressed bytes can stand for gigabytes.
pub async fn refuse_compressed(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, actix_web::Error> {
    if request.headers().get_all(CONTENT_ENCODING).all(|encoding| encoding == "identity") {
        return Ok(next.call(request).await?.map_into_boxed_body());
    }
    let why = "Send the body as it is, with no Content-Encoding.";
    Ok(request.error_response(Problem::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "compressed_body", why)))
}

/// The bytes of a file.
#[derive(ToSchema)]
// Under the name `File` it would shadow the built-in type that a TypeScript SDK defines it by.
#[schema(as = FileBytes, value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes bodies in the OpenAPI document")]
pub struct File(Vec<u8>);

/// A body that is not read until the handler has checked who is asking.
pub struct Upload {
    payload: Payload,
    announced: u64,
    read: u64,
}

impl FromRequest for Upload {
    type Error = Problem;
    type Future = std::future::Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let announced = request.headers().get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
        std::future::ready(Ok(Self { payload: payload.take(), announced: announced.unwrap_or(0), read: 0 }))
    }
}

impl Upload {
    /// `limit` says in words what `most` is.
    pub async fn chunk(&mut self, most: u64, limit: &str) -> Result<Option<Bytes>, Problem> {
        let too_large = || Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", limit);
        if self.announced > most {
            return Err(too_large());
        }
        let broken =
            |error| Problem::new(StatusCode::BAD_REQUEST, "bad_request", format!("The body can't be read: {error}."));
        let chunk = self.payload.next().await.transpose().map_err(broken)?;
        self.read += chunk.as_ref().map_or(0, |chunk| chunk.len() as u64);
        if self.read > most { Err(too_large()) } else { Ok(chunk) }
    }

    pub async fn bytes(mut self, most: usize, limit: &str) -> Result<Vec<u8>, Problem> {
        let mut all = Vec::new();
        while let Some(chunk) = self.chunk(most as u64, limit).await? {
            all.extend_from_slice(&chunk);
        }
        Ok(all)
    }
}
