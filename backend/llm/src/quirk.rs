//! Servers that imitate OpenAI disagree about some settings. One that refuses a request names the setting in its error,
//! so the request can be changed to suit it and sent again.

use serde_json::Value;

use crate::failure::Failure;

/// A way in which a server needs the request to differ from the usual.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quirk {
    NeedsReasoningOff,
    NeedsMaxTokens,
    RefusesStreamOptions,
    RefusesTemperature,
}

impl Quirk {
    const ALL: [Self; 4] =
        [Self::NeedsReasoningOff, Self::NeedsMaxTokens, Self::RefusesStreamOptions, Self::RefusesTemperature];

    /// The setting that the server's error names.
    fn setting(self) -> &'static str {
        match self {
            Self::NeedsReasoningOff => "reasoning_effort",
            Self::NeedsMaxTokens => "max_completion_tokens",
            Self::RefusesStreamOptions => "stream_options",
            Self::RefusesTemperature => "temperature",
        }
    }

    /// The quirk that a failure points to, unless it is `known` already.
    pub fn shown_by(failure: &Failure, known: &[Self]) -> Option<Self> {
        if !matches!(failure.status, Some(400 | 422)) {
            return None;
        }
        Self::ALL.into_iter().find(|quirk| failure.message.contains(quirk.setting()) && !known.contains(quirk))
    }

    /// Changes a request's body to suit the server.
    pub fn apply(self, body: &mut Value) {
        let Some(settings) = body.as_object_mut() else { return };
        let old_value = settings.remove(self.setting());
        match self {
            Self::NeedsReasoningOff => {
                settings.insert(self.setting().to_owned(), "none".into());
            }
            Self::NeedsMaxTokens => {
                if let Some(limit) = old_value {
                    settings.insert("max_tokens".to_owned(), limit);
                }
            }
            Self::RefusesStreamOptions | Self::RefusesTemperature => {}
        }
    }
}
