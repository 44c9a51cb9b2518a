//! Makes text that users wrote safe to show to a model.

use serde::Serialize;

/// Writes a value as JSON with no `<` left in it, so that other people's text can't close a tag of the prompt or
/// imitate a model's special tokens.
pub fn as_data(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default().replace('<', "\\u003c")
}
