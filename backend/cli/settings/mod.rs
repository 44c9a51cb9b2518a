//! The settings. They all come from environment variables, which are read once, at the start, and only in this module.

mod access;
mod assistant;
mod outside;
mod variables;

use std::path::Path;

use ipnet::IpNet;
use url::Url;

use crate::log::Log;
use auth::oidc;
use service::{Location, Policy};
use variables::Variables;
use workers::Outside;

pub use assistant::{Assistant, ConfiguredModel};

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
  PANSY_ADMIN_CONTACT           Whom the sign-in page says to ask for help, such as Sam at sam@example.com

Weather and reminders:
  PANSY_WEATHER_URL             The root of an Open-Meteo API, or off [https://api.open-meteo.com]
  PANSY_WEATHER_KEY             A customer's key, which makes the default https://customer-api.open-meteo.com
  PANSY_SMTP_URL                smtps://user:password@host, or smtp:// for STARTTLS; add ?tls=off for neither
  PANSY_SMTP_FROM               The sender, such as Pansy <pansy@example.com>
  PANSY_SMTP_PER_HOUR           The most emails to send in an hour [500]
  PANSY_NTFY_URL                The root of an ntfy server
  PANSY_NTFY_TOKEN              Its access token, if publishing needs one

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
  PANSY_LLM_<NAME>_PROTOCOL     openai, openai-responses, ollama or anthropic [openai]
  PANSY_LLM_<NAME>_CONTEXT      Its context in tokens [128000 hosted, 16384 local Ollama, else 32768]
  PANSY_LLM_<NAME>_TEMPERATURE  0 to 2, or default for the provider's own [0.2 on a private network, else default]";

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
    pub outside: Outside,
    /// Whether the operator has chosen the weather service, and not left it to the default.
    pub names_weather_service: bool,
    pub admin_contact: Option<String>,
    /// An error in the assistant's settings only turns the assistant off, so it is kept here rather than returned.
    pub assistant: Result<Assistant, String>,
}

impl Settings {
    pub fn from_env() -> Result<Self, String> {
        let variables = &Variables::from_env();
        Ok(Self {
            listen: variables.text("PANSY_LISTEN", "127.0.0.1:8080"),
            database: read_database(variables)?,
            base_url: read_base_url(variables)?,
            policy: access::read_policy(variables)?,
            cors_origins: access::read_cors_origins(variables)?,
            trusted_proxies: access::read_trusted_proxies(variables)?,
            oidc: access::read_oidc(variables)?,
            log: read_log(variables)?,
            metrics_listen: variables.get("PANSY_METRICS_LISTEN"),
            outside: outside::read_outside(variables)?,
            names_weather_service: variables.get("PANSY_WEATHER_URL").or(variables.get("PANSY_WEATHER_KEY")).is_some(),
            admin_contact: variables.get("PANSY_ADMIN_CONTACT"),
            assistant: assistant::read_assistant(variables),
        })
    }
}

fn read_database(variables: &Variables) -> Result<Location, String> {
    let value = variables.text("PANSY_DATABASE", "pansy.db");
    if value.starts_with("postgres://") || value.starts_with("postgresql://") {
        return Ok(Location::Postgres(value));
    }
    // Without this check, a SQLite file would be made and named after a mistyped URL or a connection string.
    let looks_like_url = value.contains(":/") && !Path::new(&value).is_absolute();
    if looks_like_url || value.contains('=') || value == ":memory:" {
        // The value is not quoted, because it may hold a password.
        return Err("PANSY_DATABASE must be a file's path or a postgres:// URL".to_owned());
    }
    Ok(Location::Sqlite(value.into()))
}

fn read_base_url(variables: &Variables) -> Result<Option<Url>, String> {
    let Some(text) = variables.get("PANSY_BASE_URL") else { return Ok(None) };
    parse_root(&text).map(Some).ok_or_else(|| format!("PANSY_BASE_URL must be an http or https URL, not {text:?}"))
}

/// A web address that paths can be added to: it ends in `/`, and has no query.
fn parse_root(text: &str) -> Option<Url> {
    let url = Url::parse(&format!("{}/", text.trim_end_matches('/'))).ok()?;
    let is_a_root = matches!(url.scheme(), "http" | "https") && url.query().is_none() && url.fragment().is_none();
    if is_a_root { Some(url) } else { None }
}

fn read_log(variables: &Variables) -> Result<Log, String> {
    let json = match variables.get("PANSY_LOG_FORMAT").as_deref() {
        None | Some("text") => false,
        Some("json") => true,
        Some(other) => return Err(format!("PANSY_LOG_FORMAT must be text or json, not {other:?}")),
    };
    Ok(Log { filter: variables.get("PANSY_LOG"), json })
}
