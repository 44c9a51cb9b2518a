//! Settings: environment variables, read once, here alone.

mod access;
mod assistant;

use std::{collections::BTreeMap, ops::RangeInclusive};

use ipnet::IpNet;
use url::Url;

use crate::log::Log;
use auth::oidc;
use service::{Location, Policy};

pub use assistant::Assistant;

pub const HELP: &str = "\
Settings (environment variables):
  PANSY_LISTEN                  Address and port [127.0.0.1:8080]
  PANSY_DATABASE                A SQLite file, or a postgres:// URL [pansy.db]
  PANSY_BASE_URL                Where users reach the server [from the listen address]
  PANSY_REGISTRATION            invite, open or closed [invite]
  PANSY_LOCAL_AUTH              Whether passwords are accepted [true]
  PANSY_CORS_ORIGINS            Other origins whose pages may call the API, with commas
  PANSY_TRUSTED_PROXIES         Addresses or ranges whose X-Forwarded-For is believed, with commas
  PANSY_LOG                     A log filter, such as debug [info]
  PANSY_LOG_FORMAT              text or json [text]
  PANSY_METRICS_LISTEN          An address and port for Prometheus's /metrics [off]

OpenID Connect:
  PANSY_OIDC_ISSUER             Exactly as the provider writes it
  PANSY_OIDC_CLIENT_ID
  PANSY_OIDC_CLIENT_SECRET      Unset for a public client
  PANSY_OIDC_CLIENT_AUTH        basic or post [basic]
  PANSY_OIDC_DISCOVERY_URL      Where this server reaches the provider [the issuer]
  PANSY_OIDC_AUDIENCE           The audience of access tokens sent as bearers [the client id]
  PANSY_OIDC_SCOPES             [openid profile email]
  PANSY_OIDC_ALLOWED_GROUPS     Only these may enter, and they need no invitation; with commas
  PANSY_OIDC_GROUPS_CLAIM       [groups]
  PANSY_OIDC_ADMIT_ALL          Whether all of the provider's users get an account with no invitation [false]
  PANSY_OIDC_NAME               For the sign-in button [single sign-on]

The assistant:
  PANSY_AGENT_MODEL             provider/model; commas make a failover chain [ollama-cloud/glm-5.2:cloud]
  PANSY_AGENT_ENABLED           true or false [on when some model has its key, or needs none]
  PANSY_AGENT_MAX_STEPS         Model calls in one turn [24]
  PANSY_AGENT_TIMEOUT_SECS      The length of one turn [240]
  PANSY_AGENT_STALL_SECS        How long a model may send nothing [half the timeout, and at least 30]
  OLLAMA_CLOUD_API_KEY          The key of the preset ollama-cloud; the preset ollama is local and needs none
  OPENAI_API_KEY                The key of the preset openai
  ANTHROPIC_API_KEY             The key of the preset anthropic
  PANSY_LLM_<NAME>_URL          Defines the provider <name>, or overrides a preset
  PANSY_LLM_<NAME>_KEY          Its key
  PANSY_LLM_<NAME>_PROTOCOL     openai, ollama or anthropic [openai]
  PANSY_LLM_<NAME>_CONTEXT      Its context in tokens [128000 hosted, 16384 local Ollama, else 32768]
  PANSY_LLM_<NAME>_TEMPERATURE  0 to 2 [the provider's own if hosted, else 0.2]";

pub struct Settings {
    pub listen: String,
    pub database: Location,
    /// Its path ends in `/`.
    pub base_url: Option<Url>,
    pub policy: Policy,
    pub cors_origins: Vec<String>,
    pub trusted_proxies: Vec<IpNet>,
    pub oidc: Option<oidc::Settings>,
    pub log: Log,
    pub metrics_listen: Option<String>,
    /// An error here never stops the planner.
    pub assistant: Result<Assistant, String>,
}

/// A variable that is set but empty counts as unset, as Compose files leave them.
struct Variables(BTreeMap<String, String>);

impl Variables {
    fn get(&self, name: &str) -> Option<String> {
        self.0.get(name).cloned()
    }

    /// On unless it is turned off.
    fn switch(&self, name: &str) -> Result<bool, String> {
        match self.get(name).map(|text| text.to_lowercase()).as_deref() {
            None | Some("true" | "1" | "yes" | "on") => Ok(true),
            Some("false" | "0" | "no" | "off") => Ok(false),
            Some(other) => Err(format!("{name} must be true or false, not {other:?}")),
        }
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

    fn log(&self) -> Result<Log, String> {
        let json = match self.get("PANSY_LOG_FORMAT").as_deref() {
            None | Some("text") => false,
            Some("json") => true,
            Some(other) => return Err(format!("PANSY_LOG_FORMAT must be text or json, not {other:?}")),
        };
        Ok(Log { filter: self.get("PANSY_LOG"), json })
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
}

impl Settings {
    pub fn from_env() -> Result<Self, String> {
        let all = std::env::vars_os()
            .map(|(name, value)| (name.to_string_lossy().into_owned(), value.to_string_lossy().trim().to_owned()));
        let variables = Variables(all.filter(|(_, value)| !value.is_empty()).collect());
        Ok(Self {
            listen: variables.get("PANSY_LISTEN").unwrap_or_else(|| "127.0.0.1:8080".to_owned()),
            database: variables.database()?,
            base_url: variables.base_url()?,
            policy: variables.policy()?,
            cors_origins: variables.cors_origins()?,
            trusted_proxies: variables.trusted_proxies()?,
            oidc: variables.oidc()?,
            log: variables.log()?,
            metrics_listen: variables.get("PANSY_METRICS_LISTEN"),
            assistant: variables.assistant(),
        })
    }
}
