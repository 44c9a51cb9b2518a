//! The errors for a garden file that can't be imported.

use std::fmt::Display;

use crate::Error;
use domain::{history::new_ids::UnknownId, invalid::Invalid, text};

/// `why` follows the word "body": "is no garden file".
pub fn refusal(why: impl Display) -> Error {
    Invalid::field("body", why.to_string()).into()
}

pub fn damaged(why: impl Display) -> Error {
    refusal(format!("is a damaged garden file: {}", text::shorten(&why.to_string(), 300)))
}

pub fn unknown_id(UnknownId { what, id }: UnknownId) -> Error {
    damaged(format!("it names the {what} {id}, and lacks it"))
}

pub fn id_used_twice(what: &str, id: i64) -> Error {
    damaged(format!("it has the {what} {id} twice"))
}

/// `what` has its article: "a planting".
pub fn breaks_a_rule(what: &str, invalid: Invalid) -> Error {
    damaged(format!("{what} has a bad {invalid}"))
}
