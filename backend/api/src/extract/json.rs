//! Reads a request's body as a JSON object, within limits on its size and on the memory that parsing it takes.

use actix_web::{FromRequest, HttpMessage, HttpRequest, dev::Payload, http::StatusCode, web};
use futures_util::{FutureExt, future::LocalBoxFuture};
use serde_json::{Map, Value};
use tokio::sync::Mutex;

use crate::{Problem, upload::Upload};
use domain::{
    invalid::{FieldFault, Invalid, ValueType},
    limits,
};
use service::{Actor, Error};

/// A larger body may take 100 MB once parsed, so those are parsed one at a time, and off the async worker.
const SMALL_BODY_BYTES: usize = 64 * 1024;
static ONE_LARGE_BODY: Mutex<()> = Mutex::const_new(());

/// Reads the body, and hands its fields to `decode`. An empty body is `{}`.
pub(super) fn read_object<T: Send + 'static>(
    request: &HttpRequest,
    payload: &mut Payload,
    decode: fn(Map<String, Value>) -> Result<T, Invalid>,
) -> LocalBoxFuture<'static, Result<T, Problem>> {
    let is_json = is_sent_as_json(request);
    let is_signed_in = request.extensions().contains::<Actor>();
    let upload = Upload::from_request(request, payload);
    async move {
        let upload = upload.await?;
        let bytes = if is_signed_in {
            upload.bytes(limits::JSON_BODY_BYTES, "A JSON body is at most 8 MB.").await?
        } else {
            upload.bytes(limits::PUBLIC_BODY_BYTES, "A JSON body is at most 64 KB here.").await?
        };
        // A form on another site can send a body of any type but JSON, so this keeps such forms out.
        if !bytes.is_empty() && !is_json {
            let why = "Send the body as application/json.";
            return Err(Problem::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "not_json", why));
        }
        if bytes.len() <= SMALL_BODY_BYTES {
            return Ok(decode(parse(&bytes)?)?);
        }
        let lock = ONE_LARGE_BODY.lock().await;
        let work = move || {
            // The lock moves here, so that it is held to the end even if the client leaves.
            let _lock = lock;
            Ok(decode(parse(&bytes)?)?)
        };
        web::block(work).await.map_err(Error::internal)?
    }
    .boxed_local()
}

fn is_sent_as_json(request: &HttpRequest) -> bool {
    let Ok(Some(mime)) = request.mime_type() else { return false };
    mime.subtype() == "json" || mime.suffix().is_some_and(|suffix| suffix == "json")
}

fn parse(bytes: &[u8]) -> Result<Map<String, Value>, Problem> {
    if bytes.is_empty() {
        return Ok(Map::new());
    }
    if has_too_many_values(bytes) {
        let why = "A JSON body holds at most 1,000,000 values, and 300,000 lists and objects.";
        return Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", why));
    }
    match serde_json::from_slice(bytes) {
        Ok(fields) => Ok(fields),
        Err(error) if error.is_data() => {
            Err(Invalid::fault("body", FieldFault::WrongType { expected: ValueType::Object, found: None }).into())
        }
        Err(error) => {
            let why = format!("must be valid JSON: see character {} of line {}", error.column(), error.line());
            Err(Invalid::field("body", why).into())
        }
    }
}

/// Counts without parsing, because the four bytes of `[0],` take four hundred once they are parsed.
fn has_too_many_values(json: &[u8]) -> bool {
    let mut commas = 0;
    let mut containers = 0;
    let mut in_string = false;
    let mut after_backslash = false;
    for byte in json {
        match byte {
            _ if after_backslash => after_backslash = false,
            b'"' => in_string = !in_string,
            b'\\' if in_string => after_backslash = true,
            b',' if !in_string => commas += 1,
            b'[' | b'{' if !in_string => containers += 1,
            _ => {}
        }
    }
    containers > limits::JSON_CONTAINERS || containers + commas > limits::JSON_VALUES
}
