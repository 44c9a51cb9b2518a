//! Reads the assistant's settings: its chain of models, their providers, and the limits on a turn.

use std::{collections::BTreeMap, time::Duration};

use super::variables::Variables;
use agent::Bounds;
use llm::{Chain, Model, ProviderSettings, SpecError};

const DEFAULT_MODEL: &str = "ollama-cloud/glm-5.2:cloud";

pub struct Assistant {
    pub enabled: bool,
    /// In the order in which they are tried.
    pub models: Vec<ConfiguredModel>,
    pub bounds: Bounds,
    /// How long a model may send nothing before it counts as failed.
    pub stall: Duration,
}

/// One entry of `PANSY_AGENT_MODEL`.
pub struct ConfiguredModel {
    /// As the operator wrote it: `provider/model`.
    pub spec: String,
    pub resolved: Result<Model, SpecError>,
}

impl Assistant {
    /// A model that only lacks its key is passed over. A mistyped one is an error, since failing
    /// over would hide it.
    pub fn chain(&self) -> Result<Chain, String> {
        let mut usable = Vec::new();
        let mut keyless = Vec::new();
        for ConfiguredModel { spec, resolved } in &self.models {
            match resolved {
                Ok(model) => usable.push(model.clone()),
                Err(error @ SpecError::NeedsKey(_)) => keyless.push(format!("{spec} can't be used, as {error}")),
                Err(error) => return Err(format!("{spec} in PANSY_AGENT_MODEL can't be resolved: {error}")),
            }
        }
        if usable.is_empty() {
            return Err(keyless.join("; "));
        }
        for why in keyless {
            tracing::warn!("{why}");
        }
        Chain::new(usable, self.stall)
            .map_err(|error| format!("no HTTPS client can be made; are CA certificates installed? ({error})"))
    }
}

/// The providers that the variables define, keyed by the `<NAME>` in `PANSY_LLM_<NAME>_URL` and its like.
fn read_providers(variables: &Variables) -> BTreeMap<String, ProviderSettings> {
    let mut providers = BTreeMap::<String, ProviderSettings>::new();
    for preset in ["OLLAMA_CLOUD", "OPENAI", "ANTHROPIC"] {
        providers.entry(preset.to_owned()).or_default().key = variables.get(&format!("{preset}_API_KEY"));
    }
    for (variable, value) in &variables.values {
        let Some(name_and_setting) = variable.strip_prefix("PANSY_LLM_") else { continue };
        let Some((name, setting)) = name_and_setting.rsplit_once('_') else { continue };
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

pub fn read_assistant(variables: &Variables) -> Result<Assistant, String> {
    let enabled = variables.boolean("PANSY_AGENT_ENABLED", true)?;
    let providers = read_providers(variables);
    let mut models = Vec::new();
    for spec in llm::split_chain(&variables.text("PANSY_AGENT_MODEL", DEFAULT_MODEL)) {
        models.push(ConfiguredModel { spec: spec.to_owned(), resolved: llm::resolve(spec, &providers) });
    }
    if models.is_empty() {
        return Err("PANSY_AGENT_MODEL names no model".to_owned());
    }
    let timeout = variables.number("PANSY_AGENT_TIMEOUT_SECS", 1..=86_400, 240)?;
    // Giving up on a silent model after half the turn leaves the next model in the chain time to answer.
    let stall = variables.number("PANSY_AGENT_STALL_SECS", 1..=86_400, (timeout / 2).max(30))?;
    let bounds = Bounds {
        max_steps: variables.number("PANSY_AGENT_MAX_STEPS", 1..=1_000, 24)?,
        timeout: Duration::from_secs(timeout.into()),
    };
    Ok(Assistant { enabled, models, bounds, stall: Duration::from_secs(stall.into()) })
}
