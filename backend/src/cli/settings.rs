//! Settings: environment variables, read once, here alone.

use std::{collections::BTreeMap, ops::RangeInclusive, time::Duration};

use url::Url;

use crate::{
    agent::Bounds,
    domain::user::Registration,
    llm::{self, Chain, Model, ProviderSettings, SpecError},
    service::Location,
};

pub const HELP: &str = "\
Settings (environment variables):
  PANSY_LISTEN                  Address and port [127.0.0.1:8080]
  PANSY_DATABASE                A SQLite file, or a postgres:// URL [pansy.db]
  PANSY_BASE_URL                Where users reach the server [from the listen address]
  PANSY_REGISTRATION            invite, open or closed [invite]
  PANSY_LOG                     A log filter, such as debug [info]

The assistant:
  PANSY_AGENT_MODEL             provider/model; commas make a failover chain [ollama-cloud/glm-5.2:cloud]
  PANSY_AGENT_ENABLED           true or false [on when some model has its key, or needs none]
  PANSY_AGENT_MAX_STEPS         Model calls in one turn [24]
  PANSY_AGENT_TIMEOUT_SECS      The length of one turn [240]
  PANSY_AGENT_STALL_SECS        How long a model may send nothing [half the timeout]
  OLLAMA_CLOUD_API_KEY          The key of the preset ollama-cloud; the preset ollama is local and needs none
  OPENAI_API_KEY                The key of the preset openai
  ANTHROPIC_API_KEY             The key of the preset anthropic
  PANSY_LLM_<NAME>_URL          Defines the provider <name>, or overrides a preset
  PANSY_LLM_<NAME>_KEY          Its key
  PANSY_LLM_<NAME>_PROTOCOL     openai, ollama or anthropic [openai]
  PANSY_LLM_<NAME>_CONTEXT      Its context in tokens [128000 hosted, 16384 local Ollama, else 32768]
  PANSY_LLM_<NAME>_TEMPERATURE  0 to 2 [the provider's own if hosted, else 0.2]";

const DEFAULT_MODEL: &str = "ollama-cloud/glm-5.2:cloud";

pub struct Settings {
    pub listen: String,
    pub database: Location,
    /// Its path ends in `/`.
    pub base_url: Option<Url>,
    pub registration: Registration,
    pub log: Option<String>,
    /// An error here never stops the planner.
    pub assistant: Result<Assistant, String>,
}

pub struct Assistant {
    pub enabled: bool,
    /// Each spec of the chain, and what it resolves to.
    pub models: Vec<(String, Result<Model, SpecError>)>,
    pub bounds: Bounds,
    pub stall: Duration,
}

impl Assistant {
    /// A model that only lacks its key is passed over. A mistyped one is an error, since failing
    /// over would hide it.
    pub fn chain(&self) -> Result<Chain, String> {
        let (mut usable, mut keyless) = (Vec::new(), Vec::new());
        for (spec, resolved) in &self.models {
            match resolved {
                Ok(model) => usable.push(model.clone()),
                Err(error @ SpecError::NeedsKey(_)) => keyless.push(format!("{spec} can't be used, as {error}")),
                Err(error) => return Err(format!("{spec} in PANSY_AGENT_MODEL can't be resolved: {error}")),
            }
        }
        if usable.is_empty() {
            return Err(keyless.join("; "));
        }
        keyless.iter().for_each(|why| tracing::warn!("{why}"));
        Chain::new(usable, self.stall)
            .map_err(|error| format!("no HTTPS client can be made; are CA certificates installed? ({error})"))
    }
}

/// A variable that is set but empty counts as unset, as Compose files leave them.
struct Variables(BTreeMap<String, String>);

impl Variables {
    fn get(&self, name: &str) -> Option<String> {
        self.0.get(name).cloned()
    }

    fn number(&self, name: &str, range: RangeInclusive<u32>, default: u32) -> Result<u32, String> {
        let Some(text) = self.get(name) else { return Ok(default) };
        let wrong = || format!("{name} must be a whole number from {} to {}, not {text:?}", range.start(), range.end());
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(wrong)
    }

    fn database(&self) -> Result<Location, String> {
        let value = self.get("PANSY_DATABASE").unwrap_or_else(|| "pansy.db".to_owned());
        if value.starts_with("postgres://") || value.starts_with("postgresql://") {
            Ok(Location::Postgres(value))
        } else if value.contains(":/") && !std::path::Path::new(&value).is_absolute()
            || value.contains('=')
            || value == ":memory:"
        {
            // Or a file would be made, named after a mistyped URL. The value may hold a password.
            Err("PANSY_DATABASE must be a file's path or a postgres:// URL".to_owned())
        } else {
            Ok(Location::Sqlite(value.into()))
        }
    }

    fn base_url(&self) -> Result<Option<Url>, String> {
        let read = |text: String| {
            let url = Url::parse(&format!("{}/", text.trim_end_matches('/'))).ok();
            url.filter(|url| {
                matches!(url.scheme(), "http" | "https") && url.query().is_none() && url.fragment().is_none()
            })
            .ok_or_else(|| format!("PANSY_BASE_URL must be an http or https URL, not {text:?}"))
        };
        self.get("PANSY_BASE_URL").map(read).transpose()
    }

    fn providers(&self) -> BTreeMap<String, ProviderSettings> {
        let mut providers = BTreeMap::<String, ProviderSettings>::new();
        for preset in ["OLLAMA_CLOUD", "OPENAI", "ANTHROPIC"] {
            providers.entry(preset.to_owned()).or_default().key = self.get(&format!("{preset}_API_KEY"));
        }
        for (variable, value) in &self.0 {
            let Some((name, setting)) = variable.strip_prefix("PANSY_LLM_").and_then(|rest| rest.rsplit_once('_'))
            else {
                continue;
            };
            let provider = providers.entry(name.to_owned()).or_default();
            let slot = match setting {
                "URL" => &mut provider.url,
                "KEY" => &mut provider.key,
                "PROTOCOL" => &mut provider.protocol,
                "CONTEXT" => &mut provider.context,
                "TEMPERATURE" => &mut provider.temperature,
                _ => continue,
            };
            *slot = Some(value.clone());
        }
        providers
    }

    fn assistant(&self) -> Result<Assistant, String> {
        let enabled = match self.get("PANSY_AGENT_ENABLED").map(|text| text.to_lowercase()).as_deref() {
            None | Some("true" | "1" | "yes" | "on") => true,
            Some("false" | "0" | "no" | "off") => false,
            Some(other) => return Err(format!("PANSY_AGENT_ENABLED must be true or false, not {other:?}")),
        };
        let (chain, providers) =
            (self.get("PANSY_AGENT_MODEL").unwrap_or_else(|| DEFAULT_MODEL.to_owned()), self.providers());
        let models: Vec<_> =
            llm::split_chain(&chain).map(|spec| (spec.to_owned(), llm::resolve(spec, &providers))).collect();
        if models.is_empty() {
            return Err("PANSY_AGENT_MODEL names no model".to_owned());
        }
        let timeout = self.number("PANSY_AGENT_TIMEOUT_SECS", 1..=86_400, 240)?;
        // Half leaves the next model in the chain time to answer.
        let stall = self.number("PANSY_AGENT_STALL_SECS", 1..=86_400, (timeout / 2).max(30))?;
        let bounds = Bounds {
            max_steps: self.number("PANSY_AGENT_MAX_STEPS", 1..=1_000, 24)?,
            timeout: Duration::from_secs(timeout.into()),
        };
        Ok(Assistant { enabled, models, bounds, stall: Duration::from_secs(stall.into()) })
    }
}

impl Settings {
    pub fn from_env() -> Result<Self, String> {
        let all = std::env::vars_os()
            .map(|(name, value)| (name.to_string_lossy().into_owned(), value.to_string_lossy().trim().to_owned()));
        let variables = Variables(all.filter(|(_, value)| !value.is_empty()).collect());
        let registration = variables.get("PANSY_REGISTRATION").map_or(Ok(Registration::Invite), |text| text.parse());
        Ok(Self {
            listen: variables.get("PANSY_LISTEN").unwrap_or_else(|| "127.0.0.1:8080".to_owned()),
            database: variables.database()?,
            base_url: variables.base_url()?,
            registration: registration.map_err(|error| format!("PANSY_REGISTRATION: {error}"))?,
            log: variables.get("PANSY_LOG"),
            assistant: variables.assistant(),
        })
    }
}
