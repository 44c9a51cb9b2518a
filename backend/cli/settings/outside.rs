//! Reads the settings for the services that Pansy calls: the forecast, email and ntfy.

use url::Url;

use super::variables::Variables;
use workers::{Outside, mail::Mailer, ntfy::Ntfy, open_meteo::OpenMeteo};

const FREE_WEATHER: &str = "https://api.open-meteo.com";
/// Open-Meteo takes keys only here.
const CUSTOMERS_WEATHER: &str = "https://customer-api.open-meteo.com";

pub fn read_outside(variables: &Variables) -> Result<Outside, String> {
    Ok(Outside { weather: read_weather(variables)?, mailer: read_mailer(variables)?, ntfy: read_ntfy(variables)? })
}

fn read_weather(variables: &Variables) -> Result<Option<OpenMeteo>, String> {
    let key = variables.get("PANSY_WEATHER_KEY");
    let root = variables.text("PANSY_WEATHER_URL", if key.is_some() { CUSTOMERS_WEATHER } else { FREE_WEATHER });
    if root.eq_ignore_ascii_case("off") {
        return Ok(None);
    }
    Ok(Some(OpenMeteo { root: root_url("PANSY_WEATHER_URL", &root)?, key }))
}

fn read_mailer(variables: &Variables) -> Result<Option<Mailer>, String> {
    let most_per_hour = variables.number("PANSY_SMTP_PER_HOUR", 1..=1_000_000, 500)?;
    match (variables.get("PANSY_SMTP_URL"), variables.get("PANSY_SMTP_FROM")) {
        (None, None) => Ok(None),
        (Some(url), Some(from)) => Ok(Some(Mailer::new(&url, &from, most_per_hour)?)),
        _ => Err("PANSY_SMTP_URL and PANSY_SMTP_FROM must be set together".to_owned()),
    }
}

fn read_ntfy(variables: &Variables) -> Result<Option<Ntfy>, String> {
    let Some(root) = variables.get("PANSY_NTFY_URL") else { return Ok(None) };
    Ok(Some(Ntfy { root: root_url("PANSY_NTFY_URL", &root)?, token: variables.get("PANSY_NTFY_TOKEN") }))
}

/// Users are shown these addresses, so none may hold a password. For that reason too, the error doesn't quote it.
fn root_url(variable: &str, text: &str) -> Result<Url, String> {
    match super::parse_root(text) {
        Some(url) if url.username().is_empty() && url.password().is_none() => Ok(url),
        _ => Err(format!("{variable} must be a server's http or https address, with no query and no password")),
    }
}
