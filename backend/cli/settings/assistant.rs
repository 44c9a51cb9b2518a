//! The assistant's settings.

use std::{collections::BTreeMap, time::Duration};

use super::Variables;
use agent::Bounds;
use llm::{Chain, Model, ProviderSettings, SpecError};

const DEFAULT_MODEL: &str = "ollama-cloud/glm-5.2:cloud";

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

impl Variables {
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

    pub(super) fn assistant(&self) -> Result<Assistant, String> {
        let enabled = self.switch("PANSY_AGENT_ENABLED")?;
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
