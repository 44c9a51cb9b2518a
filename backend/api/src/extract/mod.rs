//! What handlers take as arguments: the signed-in caller, a JSON body and a query string.
//! Input that can't be decoded is refused with the name of the field at fault.

mod batch;
mod caller;
mod json;

use std::future::{Ready, ready};

use actix_web::{FromRequest, HttpRequest, dev::Payload, web};
use futures_util::future::LocalBoxFuture;
use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::Value;

use crate::Problem;
use domain::{Patchable, invalid::Invalid};

pub use batch::BatchBody;
pub use caller::Caller;

/// Fields that the server works out. A PATCH ignores them, so that a client can send a row back as it read it.
const DERIVED_FIELDS: [&str; 17] = [
    "id",
    "gardenId",
    "role",
    "count",
    "expectedEndOn",
    "stepsDone",
    "yearlyStepsDone",
    "splitFromId",
    "ownerId",
    "plantName",
    "typeId",
    "supply",
    "plantsSown",
    "remaining",
    "plantsLeft",
    "old",
    "doneDays",
];

/// Makes a path whose id can't be read, such as `/objects/bed`, a 404 like any other unknown path.
pub fn configure(config: &mut web::ServiceConfig) {
    config.app_data(web::PathConfig::default().error_handler(|_, _| Problem::no_route().into()));
}

/// A JSON body. An empty body is `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned + Send + 'static> FromRequest for Body<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        json::read_object(request, payload, |fields| decode(Value::Object(fields)).map(Self))
    }
}

/// The body of a PATCH request.
pub struct Patch<T>(pub T);

impl<T: Patchable + Send + 'static> FromRequest for Patch<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        json::read_object(request, payload, |mut fields| {
            // A name that is derived in one kind of row may be a real field of another, as a harvest's `count` is.
            fields.retain(|name, _| !DERIVED_FIELDS.contains(&name.as_str()) || T::FIELDS.contains(&name.as_str()));
            decode(Value::Object(fields)).map(Self)
        })
    }
}

/// A query string.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Problem;
    type Future = Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let pairs = url::form_urlencoded::parse(request.query_string().as_bytes());
        let decoded = decode(serde_urlencoded::Deserializer::new(pairs));
        ready(decoded.map(Self).map_err(Problem::from))
    }
}

fn decode<'de, T: Deserialize<'de>>(input: impl Deserializer<'de>) -> Result<T, Invalid> {
    serde_path_to_error::deserialize(input)
        .map_err(|error| Invalid::from_serde(&error.path().to_string(), &error.inner().to_string()))
}

/// The secret of a link that someone was given. It is sent in a body, to keep it out of access logs.
#[derive(serde::Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LinkToken {
    pub token: String,
}
