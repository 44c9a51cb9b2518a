//! Servers that speak the same protocol disagree about what a request must hold. One that refuses a request says what
//! is wrong with it, so the request can be changed to suit it and sent again.

use serde_json::{Value, json};

use crate::{Model, failure::Failure, spec::Protocol};

/// What Google says to send for a call that Gemini did not make, and so has no signature.
const STAND_IN_SIGNATURE: &str = "skip_thought_signature_validator";
/// Not empty, because Kimi takes that as missing.
pub const STAND_IN_REASONING: &str = " ";

/// A way in which a server needs the request to differ from the usual.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quirk {
    /// OpenAI's newest models don't use tools while they reason, except over the responses protocol.
    NeedsResponses,
    /// It is a proxy that passed on that advice, but has only chat completions itself.
    LacksResponses,
    NeedsReasoningOff,
    NeedsMaxTokens,
    RefusesStreamOptions,
    RefusesTemperature,
    /// Gemini wants a signature with each earlier round of calls.
    NeedsSignatures,
    /// DeepSeek and Kimi want reasoning with each earlier reply.
    NeedsReasoningBack,
    RefusesReasoningBack,
    /// It is a model that doesn't reason.
    RefusesEncryptedReasoning,
    /// It was named as Ollama's cloud, but is a local Ollama that passes requests on.
    NeedsCloudSuffix,
}

impl Quirk {
    const ALL: [Self; 11] = [
        Self::NeedsResponses,
        Self::LacksResponses,
        Self::NeedsReasoningOff,
        Self::NeedsMaxTokens,
        Self::RefusesStreamOptions,
        Self::RefusesTemperature,
        Self::NeedsSignatures,
        Self::NeedsReasoningBack,
        Self::RefusesReasoningBack,
        Self::RefusesEncryptedReasoning,
        Self::NeedsCloudSuffix,
    ];

    /// The quirk that a failure points to, unless it is `known` already.
    pub fn shown_by(failure: &Failure, model: &Model, known: &[Self]) -> Option<Self> {
        Self::ALL.into_iter().find(|quirk| !known.contains(quirk) && quirk.explains(failure, model, known))
    }

    fn explains(self, failure: &Failure, model: &Model, known: &[Self]) -> bool {
        let Some(status) = failure.status else { return false };
        let protocol = protocol_in_use(model, known);
        let is_chat = protocol == Protocol::OpenAi;
        let message = failure.message.to_lowercase();
        let names = |words: &str| matches!(status, 400 | 422) && message.contains(words);
        let wants_it_back = names("passed back") || names("missing");
        match self {
            Self::NeedsResponses => is_chat && matches!(status, 400 | 404) && message.contains("v1/responses"),
            Self::LacksResponses => protocol != model.protocol && matches!(status, 403 | 404 | 405 | 501),
            Self::NeedsReasoningOff => is_chat && names("reasoning_effort"),
            Self::NeedsMaxTokens => is_chat && names("max_completion_tokens"),
            Self::RefusesStreamOptions => names("stream_options"),
            Self::RefusesTemperature => names("temperature"),
            Self::NeedsSignatures => is_chat && (names("thought_signature") || names("thought signature")),
            Self::NeedsReasoningBack => wants_it_back && (names("reasoning_content") || names("thinking mode")),
            Self::RefusesReasoningBack => is_chat && !wants_it_back && names("reasoning_content"),
            Self::RefusesEncryptedReasoning => names("encrypted content is not supported"),
            Self::NeedsCloudSuffix => status == 404 && model.name_with_cloud_suffix.is_some(),
        }
    }

    /// Changes a request's body to suit the server.
    pub fn apply(self, model: &Model, protocol: Protocol, body: &mut Value) {
        let is_chat = protocol == Protocol::OpenAi;
        match self {
            Self::NeedsReasoningOff if is_chat => body["reasoning_effort"] = "none".into(),
            Self::NeedsMaxTokens => {
                if let Some(limit) = remove(body, "max_completion_tokens") {
                    body["max_tokens"] = limit;
                }
            }
            Self::RefusesStreamOptions => drop(remove(body, "stream_options")),
            Self::RefusesTemperature => drop(remove(body, "temperature")),
            Self::RefusesEncryptedReasoning => drop(remove(body, "include")),
            Self::NeedsCloudSuffix => body["model"] = json!(model.name_with_cloud_suffix),
            Self::NeedsSignatures => {
                for message in assistant_messages(body) {
                    // Of calls that are made together, only the first is signed.
                    if let Some(call) = message.pointer_mut("/tool_calls/0")
                        && call["extra_content"]["google"]["thought_signature"].is_null()
                    {
                        call["extra_content"] = json!({ "google": { "thought_signature": STAND_IN_SIGNATURE } });
                    }
                }
            }
            Self::NeedsReasoningBack if is_chat => {
                for message in assistant_messages(body) {
                    if message["reasoning_content"].as_str().is_none_or(str::is_empty) {
                        message["reasoning_content"] = STAND_IN_REASONING.into();
                    }
                }
            }
            Self::RefusesReasoningBack => {
                for message in assistant_messages(body) {
                    remove(message, "reasoning_content");
                }
            }
            Self::NeedsResponses | Self::LacksResponses | Self::NeedsReasoningOff | Self::NeedsReasoningBack => {}
        }
    }
}

pub fn protocol_in_use(model: &Model, quirks: &[Quirk]) -> Protocol {
    if quirks.contains(&Quirk::NeedsResponses) && !quirks.contains(&Quirk::LacksResponses) {
        return Protocol::Responses;
    }
    model.protocol
}

fn remove(object: &mut Value, field: &str) -> Option<Value> {
    object.as_object_mut()?.remove(field)
}

fn assistant_messages(body: &mut Value) -> impl Iterator<Item = &mut Value> {
    let messages = body.get_mut("messages").and_then(Value::as_array_mut);
    messages.into_iter().flatten().filter(|message| message["role"] == "assistant")
}
