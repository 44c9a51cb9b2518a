//! Decoding requests, with errors that name the field at fault.

use actix_web::{
    FromRequest, HttpMessage, HttpRequest,
    dev::Payload,
    http::StatusCode,
    web::{self, Data},
};
use futures_util::{FutureExt, future::LocalBoxFuture};
use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::{Map, Value};
use tokio::sync::Mutex;

use crate::{Problem, upload::Upload};
use domain::{Patchable, invalid::Invalid, limits, text};
use service::{Actor, Error, Handle, Service};

/// Derived fields, which a client may send back in a PATCH along with the rest of what it read.
const READ_ONLY: [&str; 14] = [
    "id",
    "gardenId",
    "role",
    "count",
    "expectedEndOn",
    "stepsDone",
    "splitFromId",
    "ownerId",
    "plantName",
    "plantsSown",
    "remaining",
    "plantsLeft",
    "old",
    "doneDays",
];

/// A larger one is parsed off the async worker, and one at a time, as it may take 100 MB.
const SMALL_BODY_BYTES: usize = 64 * 1024;
static ONE_LARGE_BODY: Mutex<()> = Mutex::const_new(());

/// They don't say what was wanted.
const CHRONO_ERRORS: [&str; 4] =
    ["input contains invalid characters", "input is out of range", "premature end of input", "trailing input"];

pub fn configure(config: &mut web::ServiceConfig) {
    config.app_data(web::PathConfig::default().error_handler(|_, _| Problem::no_route().into()));
}

/// The signed-in user, ready to call the service.
pub struct Caller {
    pub actor: Actor,
    pub service: Handle,
}

impl Caller {
    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Service, Actor) -> service::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        let actor = self.actor;
        Ok(self.service.call(move |service| work(service, actor)).await?)
    }
}

impl FromRequest for Caller {
    type Error = Problem;
    type Future = std::future::Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let found = request.extensions().get::<Actor>().copied().zip(request.app_data::<Data<Handle>>());
        std::future::ready(
            found
                .map(|(actor, service)| Self { actor, service: Handle::clone(service) })
                .ok_or_else(|| Error::NotSignedIn.into()),
        )
    }
}

/// A JSON body. An empty body is `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned + Send + 'static> FromRequest for Body<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        read(request, payload, |fields| decode(Value::Object(fields)).map(Self))
    }
}

fn read<T: Send + 'static>(
    request: &HttpRequest,
    payload: &mut Payload,
    make: fn(Map<String, Value>) -> Result<T, Invalid>,
) -> LocalBoxFuture<'static, Result<T, Problem>> {
    let is_json = request
        .mime_type()
        .ok()
        .flatten()
        .is_some_and(|mime| mime.subtype() == "json" || mime.suffix().is_some_and(|suffix| suffix == "json"));
    let (most, limit) = match request.extensions().contains::<Actor>() {
        true => (limits::JSON_BODY_BYTES, "A JSON body is at most 8 MB."),
        false => (limits::PUBLIC_BODY_BYTES, "A JSON body is at most 64 KB here."),
    };
    let upload = Upload::from_request(request, payload);
    async move {
        let bytes = upload.await?.bytes(most, limit).await?;
        // Another site's form can send any type but this one.
        if !bytes.is_empty() && !is_json {
            let why = "Send the body as application/json.";
            return Err(Problem::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "not_json", why));
        }
        if bytes.len() <= SMALL_BODY_BYTES {
            return Ok(make(parse(&bytes)?)?);
        }
        let turn = ONE_LARGE_BODY.lock().await;
        let work = move || {
            let _until_done = turn;
            Ok(make(parse(&bytes)?)?)
        };
        web::block(work).await.map_err(Error::internal)?
    }
    .boxed_local()
}

fn parse(bytes: &[u8]) -> Result<Map<String, Value>, Problem> {
    if has_too_many_values(bytes) {
        let why = "A JSON body holds at most 1,000,000 values, and 300,000 lists and objects.";
        return Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", why));
    }
    let parsed = serde_json::from_slice(if bytes.is_empty() { b"{}" } else { bytes });
    Ok(parsed.map_err(|error| Invalid::field("body", format!("must be a JSON object: {error}")))?)
}

/// Once parsed, `[0],` takes a hundred times its four bytes.
fn has_too_many_values(json: &[u8]) -> bool {
    let (mut commas, mut containers, mut in_text, mut bytes) = (0, 0, false, json.iter());
    while let Some(byte) = bytes.next() {
        match (byte, in_text) {
            (b'"', _) => in_text = !in_text,
            (b'\\', true) => _ = bytes.next(),
            (b',', false) => commas += 1,
            (b'[' | b'{', false) => containers += 1,
            _ => {}
        }
    }
    containers > limits::JSON_CONTAINERS || containers + commas > limits::JSON_VALUES
}

/// The body of a PATCH.
pub struct Patch<T>(pub T);

impl<T: Patchable + Send + 'static> FromRequest for Patch<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        read(request, payload, |mut fields| {
            fields.retain(|name, _| !READ_ONLY.contains(&name.as_str()) || T::FIELDS.contains(&name.as_str()));
            decode(Value::Object(fields)).map(Self)
        })
    }
}

/// A query string.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Problem;
    type Future = std::future::Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let pairs = url::form_urlencoded::parse(request.query_string().as_bytes());
        std::future::ready(decode(serde_urlencoded::Deserializer::new(pairs)).map(Self).map_err(Problem::from))
    }
}

fn decode<'de, T: Deserialize<'de>>(from: impl Deserializer<'de>) -> Result<T, Invalid> {
    serde_path_to_error::deserialize(from).map_err(|error| {
        // The message may quote a value, and the path a key, of any length.
        let (path, message) =
            (text::shorten(&error.path().to_string(), 200), text::shorten(&error.inner().to_string(), 500));
        let message = if CHRONO_ERRORS.contains(&message.as_str()) { example_for(&path) } else { message };
        match message.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`')) {
            Some(field) if path == "." => Invalid::field(field, "is required"),
            Some(field) => Invalid::field(&format!("{path}.{field}"), "is required"),
            None => Invalid::field(&path, message),
        }
    })
}

fn example_for(field: &str) -> String {
    format!("must be {}", if field == "time" { "a time of day, such as 14:30" } else { "a day, such as 2027-05-31" })
}
