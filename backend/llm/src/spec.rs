//! From `provider/model` and the providers' settings to something that can be called.

use std::{collections::BTreeMap, fmt};

use url::Url;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    OpenAi,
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
    pub(crate) name: String,
    pub(crate) protocol: Protocol,
    pub(crate) url: String,
    pub(crate) key: Option<String>,
    /// In tokens, the reply's included.
    pub(crate) context: usize,
    pub(crate) temperature: Option<f64>,
}

// By hand, to keep the key out of logs.
impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spec)
    }
}

impl Model {
    pub(crate) fn max_output(&self) -> usize {
        (self.context / 4).min(8_192)
    }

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

struct Preset {
    name: &'static str,
    protocol: Protocol,
    url: &'static str,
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
        protocol: Protocol::OpenAi,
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
    let (provider, name) =
        spec.split_once('/').filter(|(provider, name)| !provider.is_empty() && !name.is_empty()).ok_or_else(|| {
            SpecError::Unresolved("a model is written provider/model, such as ollama/qwen3:8b".to_owned())
        })?;
    let variable = provider.to_uppercase().replace(['-', '.'], "_");
    let wrong =
        |setting: &str, must: &str| SpecError::Unresolved(format!("PANSY_LLM_{variable}_{setting} must be {must}"));
    let settings = providers.get(&variable).cloned().unwrap_or_default();
    let preset = PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(provider));

    let url = settings.url.as_deref().or(preset.map(|preset| preset.url));
    let url =
        url.ok_or_else(|| wrong("URL", "set, as that provider is none of ollama-cloud, ollama, openai and anthropic"))?;
    if !Url::parse(url).is_ok_and(|url| matches!(url.scheme(), "http" | "https") && url.query().is_none()) {
        return Err(wrong("URL", "an http or https URL with no query"));
    }
    let protocol = match settings.protocol.map(|name| name.to_lowercase()).as_deref() {
        None => preset.map_or(Protocol::OpenAi, |preset| preset.protocol),
        Some("openai") => Protocol::OpenAi,
        Some("ollama") => Protocol::Ollama,
        Some("anthropic") => Protocol::Anthropic,
        Some(_) => return Err(wrong("PROTOCOL", "openai, ollama or anthropic")),
    };
    let hosted = preset.and_then(|preset| preset.key_variable);
    match (&settings.key, hosted) {
        (None, Some(variable)) => return Err(SpecError::NeedsKey(variable)),
        (Some(key), _) if !key.bytes().all(|byte| byte.is_ascii_graphic()) => {
            return Err(wrong("KEY", "printable ASCII with no spaces"));
        }
        _ => {}
    }
    let context = match settings.context {
        Some(text) => text
            .parse()
            .ok()
            .filter(|tokens| *tokens >= 4_096)
            .ok_or_else(|| wrong("CONTEXT", "a number of tokens, at least 4096"))?,
        // A local Ollama sets aside memory for all that it is asked for.
        None if hosted.is_none() && protocol == Protocol::Ollama => 16_384,
        None if hosted.is_none() => 32_768,
        None => 128_000,
    };
    let temperature = match settings.temperature {
        Some(text) => Some(
            text.parse()
                .ok()
                .filter(|value| (0.0..=2.0).contains(value))
                .ok_or_else(|| wrong("TEMPERATURE", "from 0 to 2"))?,
        ),
        // Local servers default to a temperature meant for chat, which makes small models slip on tool calls.
        None => hosted.is_none().then_some(0.2),
    };
    let url = url.trim_end_matches('/').to_owned();
    Ok(Model { spec: spec.to_owned(), name: name.to_owned(), protocol, url, key: settings.key, context, temperature })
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

    #[test]
    fn what_cannot_be_resolved_names_the_setting() {
        assert!(resolve("nowhere/x", &BTreeMap::new()).unwrap_err().to_string().contains("PANSY_LLM_NOWHERE_URL"));
        assert!(resolve("no-slash", &BTreeMap::new()).unwrap_err().to_string().contains("provider/model"));
        let providers =
            with("OLLAMA", ProviderSettings { protocol: Some("smoke".into()), ..ProviderSettings::default() });
        assert!(resolve("ollama/x", &providers).unwrap_err().to_string().contains("PANSY_LLM_OLLAMA_PROTOCOL"));
    }
}
