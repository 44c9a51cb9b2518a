mod client;
mod cluster;
mod database;
mod forecasts;
mod garden;
mod identity_provider;
mod inbox;
mod model;
mod ntfy;
mod property;
mod server;
mod stream;

use std::time::{Duration, Instant};

pub use client::{Client, Response};
pub use cluster::Cluster;
pub use database::{Database, Engine};
pub use forecasts::{Answer, Day, Forecasts};
pub use garden::Garden;
pub use identity_provider::{IdentityProvider, Key};
pub use inbox::Inbox;
pub use model::{Model, Protocol, Request};
pub use ntfy::Ntfy;
pub use property::check;
pub use serde_json::{Value, json};
pub use server::{PASSWORD, Server, command, outcome, signal, spawn};
pub use stream::Events;

/// How long any one thing may take. Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("{list} is not a list"))
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

/// One field of each item of a list.
pub fn each(list: &Value, field: &str) -> Value {
    items(list).iter().map(|item| item[field].clone()).collect()
}

#[track_caller]
pub fn assert_says(said: impl ToString, words: &str) {
    let said = said.to_string();
    assert!(said.contains(words), "{words:?} is not in: {said}");
}

/// Whether `whole` has all that `part` has, and differs only by more fields in its objects.
pub fn is_within(part: &Value, whole: &Value) -> bool {
    match (part, whole) {
        (Value::Object(part), Value::Object(whole)) => {
            part.iter().all(|(field, value)| whole.get(field).is_some_and(|found| is_within(value, found)))
        }
        (Value::Array(part), Value::Array(whole)) => {
            part.len() == whole.len() && part.iter().zip(whole).all(|(part, whole)| is_within(part, whole))
        }
        _ => part == whole,
    }
}

/// For what announces itself by no event.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never came to hold");
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub fn setting(name: &str, value: &str) -> [(String, String); 1] {
    [(name.to_owned(), value.to_owned())]
}
