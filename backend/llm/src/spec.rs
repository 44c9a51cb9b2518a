//! Turns a spec, which is written `provider/model`, and that provider's settings into a model that can be called.

use std::{collections::BTreeMap, fmt};

use url::Url;

use crate::{hosts, limits::SMALLEST_CONTEXT};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    /// OpenAI's chat completions, which most other servers speak too.
    OpenAi,
    /// OpenAI's newer protocol.
    Responses,
    Ollama,
    Anthropic,
}

/// One provider's settings as they were written. They are checked only if a spec names it.
#[derive(Clone, Default)]
pub struct ProviderSettings {
    pub url: Option<String>,
    pub key: Option<String>,
    pub protocol: Option<String>,
    pub context: Option<String>,
    pub temperature: Option<String>,
}

#[derive(Clone)]
pub struct Model {
    /// `provider/model`, as it was written.
    pub spec: String,
    /// What the provider calls it.
    pub(crate) name: String,
    /// The name to fall back on, for a server that stands in for Ollama's cloud and may be a local Ollama.
    pub(crate) name_with_cloud_suffix: Option<String>,
    pub(crate) protocol: Protocol,
    pub(crate) url: String,
    pub(crate) key: Option<String>,
    /// The size of the context in tokens. The reply has to fit in it too.
    pub(crate) context: usize,
    pub(crate) temperature: Option<f64>,
}

// This is not derived, so that the key stays out of logs.
impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spec)
    }
}

impl Model {
    /// Some servers repeat the key in their errors.
    pub(crate) fn redact(&self, text: &str) -> String {
        self.key.as_ref().map_or_else(|| text.to_owned(), |key| text.replace(key, "[key]"))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    #[error("it needs a key: set {0}")]
    NeedsKey(&'static str),
    #[error("{0}")]
    Unresolved(String),
}

/// A provider that is known by name, and so needs no URL.
struct Preset {
    name: &'static str,
    protocol: Protocol,
    url: &'static str,
    /// The variable that holds its key. Only hosted providers have one.
    key_variable: Option<&'static str>,
}

const PRESETS: [Preset; 4] = [
    Preset {
        name: "ollama-cloud",
        protocol: Protocol::Ollama,
        url: "https://ollama.com",
        key_variable: Some("OLLAMA_CLOUD_API_KEY"),
    },
    Preset { name: "ollama", protocol: Protocol::Ollama, url: "http://127.0.0.1:11434", key_variable: None },
    Preset {
        name: "openai",
        protocol: Protocol::Responses,
        url: "https://api.openai.com/v1",
        key_variable: Some("OPENAI_API_KEY"),
    },
    Preset {
        name: "anthropic",
        protocol: Protocol::Anthropic,
        url: "https://api.anthropic.com",
        key_variable: Some("ANTHROPIC_API_KEY"),
    },
];

/// The specs of a failover chain, in order.
pub fn split_chain(chain: &str) -> impl Iterator<Item = &str> {
    chain.split(',').map(str::trim).filter(|spec| !spec.is_empty())
}

/// `providers` is keyed by the name in its variables, such as `OLLAMA_CLOUD`.
pub fn resolve(spec: &str, providers: &BTreeMap<String, ProviderSettings>) -> Result<Model, SpecError> {
    let (provider_name, model_name) = spec.split_once('/').unwrap_or_default();
    if provider_name.is_empty() || model_name.is_empty() {
        return Err(SpecError::Unresolved("a model is written provider/model, such as ollama/qwen3:8b".to_owned()));
    }
    let variable_name = provider_name.to_uppercase().replace(['-', '.'], "_");
    let provider = Provider {
        settings: providers.get(&variable_name).cloned().unwrap_or_default(),
        preset: PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(provider_name)),
        variable_name,
    };
    let url = provider.url()?;
    let protocol = provider.protocol(&url)?;
    let is_ollama_com = url.host_str() == Some("ollama.com");
    let stands_in_for_ollama_com = provider.variable_name == "OLLAMA_CLOUD" && !is_ollama_com;
    let name_in_cloud = hosts::without_cloud_suffix(model_name);
    let name = if is_ollama_com || stands_in_for_ollama_com { name_in_cloud.unwrap_or(model_name) } else { model_name };
    let runs_locally = !provider.is_hosted() && !hosts::is_public(&url) && name_in_cloud.is_none();
    Ok(Model {
        spec: spec.to_owned(),
        name: name.to_owned(),
        name_with_cloud_suffix: (stands_in_for_ollama_com && name != model_name).then(|| model_name.to_owned()),
        protocol,
        url: url.as_str().trim_end_matches('/').to_owned(),
        key: provider.key()?,
        context: provider.context(protocol)?,
        temperature: provider.temperature(runs_locally)?,
    })
}

/// Reads and checks each of a provider's settings, and gives its default if it is not set.
struct Provider {
    /// The provider's name as its variables spell it.
    variable_name: String,
    settings: ProviderSettings,
    preset: Option<&'static Preset>,
}

impl Provider {
    fn must_be(&self, setting: &str, requirement: &str) -> SpecError {
        SpecError::Unresolved(format!("PANSY_LLM_{}_{setting} must be {requirement}", self.variable_name))
    }

    fn key_variable(&self) -> Option<&'static str> {
        self.preset?.key_variable
    }

    fn is_hosted(&self) -> bool {
        self.key_variable().is_some()
    }

    fn url(&self) -> Result<Url, SpecError> {
        let Some(url) = self.settings.url.as_deref().or(self.preset.map(|preset| preset.url)) else {
            let requirement = "set, as that provider is none of ollama-cloud, ollama, openai and anthropic";
            return Err(self.must_be("URL", requirement));
        };
        match Url::parse(url) {
            Ok(url) if matches!(url.scheme(), "http" | "https") && url.query().is_none() => Ok(url),
            _ => Err(self.must_be("URL", "an http or https URL with no query")),
        }
    }

    fn protocol(&self, url: &Url) -> Result<Protocol, SpecError> {
        let Some(name) = &self.settings.protocol else {
            return Ok(match self.preset.map(|preset| preset.protocol) {
                // A proxy in front of OpenAI may have only chat completions.
                Some(Protocol::Responses) if url.host_str() != Some("api.openai.com") => Protocol::OpenAi,
                Some(protocol) => protocol,
                None => Protocol::OpenAi,
            });
        };
        match name.to_lowercase().as_str() {
            "openai" => Ok(Protocol::OpenAi),
            "openai-responses" => Ok(Protocol::Responses),
            "ollama" => Ok(Protocol::Ollama),
            "anthropic" => Ok(Protocol::Anthropic),
            _ => Err(self.must_be("PROTOCOL", "openai, openai-responses, ollama or anthropic")),
        }
    }

    fn key(&self) -> Result<Option<String>, SpecError> {
        match (&self.settings.key, self.key_variable()) {
            (None, Some(variable)) => Err(SpecError::NeedsKey(variable)),
            (Some(key), _) if !key.bytes().all(|byte| byte.is_ascii_graphic()) => {
                Err(self.must_be("KEY", "printable ASCII with no spaces"))
            }
            (key, _) => Ok(key.clone()),
        }
    }

    fn context(&self, protocol: Protocol) -> Result<usize, SpecError> {
        match &self.settings.context {
            Some(text) => match text.parse() {
                Ok(tokens) if tokens >= SMALLEST_CONTEXT => Ok(tokens),
                _ => Err(self.must_be("CONTEXT", "a number of tokens, at least 4096")),
            },
            None if self.is_hosted() => Ok(128_000),
            // A local Ollama sets aside memory for the whole context that it is asked for.
            None if protocol == Protocol::Ollama => Ok(16_384),
            None => Ok(32_768),
        }
    }

    fn temperature(&self, runs_locally: bool) -> Result<Option<f64>, SpecError> {
        match &self.settings.temperature {
            Some(text) if text.eq_ignore_ascii_case("default") => Ok(None),
            Some(text) => match text.parse() {
                Ok(value) if (0.0..=2.0).contains(&value) => Ok(Some(value)),
                _ => Err(self.must_be("TEMPERATURE", "from 0 to 2, or default")),
            },
            // Local servers default to a temperature meant for chat, which makes small models slip on tool calls.
            None if runs_locally => Ok(Some(0.2)),
            // Hosted models are tuned for their own. Some refuse any other, and some loop at a low one.
            None => Ok(None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(name: &str, settings: ProviderSettings) -> BTreeMap<String, ProviderSettings> {
        BTreeMap::from([(name.to_owned(), settings)])
    }

    #[test]
    fn a_spec_splits_at_its_first_slash() {
        let providers = with(
            "MY_HUB",
            ProviderSettings { url: Some("http://127.0.0.1:1/v1/".into()), ..ProviderSettings::default() },
        );
        let model = resolve("my-hub/org/model:7b", &providers).unwrap();
        assert_eq!(
            (model.name.as_str(), model.url.as_str(), model.protocol),
            ("org/model:7b", "http://127.0.0.1:1/v1", Protocol::OpenAi)
        );
    }

    #[test]
    fn hosted_presets_need_their_key_and_local_ollama_none() {
        assert_eq!(resolve("anthropic/x", &BTreeMap::new()).unwrap_err(), SpecError::NeedsKey("ANTHROPIC_API_KEY"));
        assert_eq!(resolve("ollama/x", &BTreeMap::new()).unwrap().protocol, Protocol::Ollama);
        let providers =
            with("OLLAMA_CLOUD", ProviderSettings { key: Some("secret".into()), ..ProviderSettings::default() });
        let model = resolve("ollama-cloud/glm-5.2:cloud", &providers).unwrap();
        assert_eq!(model.url, "https://ollama.com");
        assert!(!format!("{model:?}").contains("secret"));
    }

    fn at(spec: &str, url: Option<&str>) -> Model {
        let settings = ProviderSettings { url: url.map(str::to_owned), key: Some("k".into()), ..Default::default() };
        let provider = spec.split_once('/').unwrap().0.to_uppercase().replace('-', "_");
        resolve(spec, &with(&provider, settings)).unwrap()
    }

    #[test]
    fn only_a_local_ollama_is_sent_the_cloud_suffix() {
        assert_eq!(at("ollama-cloud/glm-5.2:cloud", None).name, "glm-5.2");
        assert_eq!(at("ollama-cloud/gpt-oss:120b-cloud", None).name, "gpt-oss:120b");
        assert_eq!(at("ollama-cloud/word-cloud", None).name, "word-cloud");
        assert_eq!(at("mine/glm-5.2:cloud", Some("https://ollama.com/v1")).name, "glm-5.2");
        assert_eq!(at("ollama/glm-5.2:cloud", None).name, "glm-5.2:cloud");
    }

    #[test]
    fn openai_itself_is_asked_for_responses_and_a_proxy_for_chat_completions() {
        assert_eq!(at("openai/x", None).protocol, Protocol::Responses);
        assert_eq!(at("openai/x", Some("https://proxy.example/v1")).protocol, Protocol::OpenAi);
    }

    #[test]
    fn only_a_model_on_a_private_network_is_sent_a_temperature() {
        for host in ["localhost", "127.0.0.1", "[::1]", "192.168.1.9", "ollama", "host.docker.internal", "shed.lan"] {
            assert_eq!(at("mine/x", Some(&format!("http://{host}:8000/v1"))).temperature, Some(0.2), "{host}");
        }
        assert_eq!(at("mine/x", Some("https://api.models.example/v1")).temperature, None);
        assert_eq!(at("ollama/glm-5.2:cloud", None).temperature, None);
        for (written, sent) in [("default", None), ("0.7", Some(0.7))] {
            let settings = ProviderSettings { temperature: Some(written.into()), ..ProviderSettings::default() };
            assert_eq!(resolve("ollama/x", &with("OLLAMA", settings)).unwrap().temperature, sent);
        }
    }

    #[test]
    fn what_cannot_be_resolved_names_the_setting() {
        assert!(resolve("nowhere/x", &BTreeMap::new()).unwrap_err().to_string().contains("PANSY_LLM_NOWHERE_URL"));
        assert!(resolve("no-slash", &BTreeMap::new()).unwrap_err().to_string().contains("provider/model"));
        let providers =
            with("OLLAMA", ProviderSettings { protocol: Some("smoke".into()), ..ProviderSettings::default() });
        assert!(resolve("ollama/x", &providers).unwrap_err().to_string().contains("PANSY_LLM_OLLAMA_PROTOCOL"));
    }
}
