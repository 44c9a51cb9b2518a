//! The log, which goes to standard error.

use std::io::IsTerminal;

use tracing_subscriber::{EnvFilter, filter::LevelFilter};

pub struct Log {
    pub filter: Option<String>,
    pub json: bool,
}

/// Below these levels, they log the messages that pass through them, with users' text and headers.
const LIBRARIES: &str = "actix_server=warn,actix_http=warn,rmcp=warn,rmcp_actix_web=warn";
/// It logs a malformed request as an error, so any stranger could fill the log. `PANSY_LOG` may turn it back on.
const HTTP_PARSER: &str = "actix_http::h1=off";

impl Log {
    pub fn start(&self, usual: &str) -> Result<(), String> {
        let asked = self.filter.as_deref().unwrap_or(usual);
        // The filter would take it for the name of a module, and log nothing else.
        if let Some(word) = asked.split(',').find(|part| !part.contains('=') && part.parse::<LevelFilter>().is_err()) {
            return Err(format!("PANSY_LOG has {word:?}, which is not off, error, warn, info, debug or trace"));
        }
        let filter = EnvFilter::try_new(format!("{HTTP_PARSER},{asked},{LIBRARIES}"))
            .map_err(|error| format!("PANSY_LOG is not a log filter: {error}"))?;
        let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr).with_target(false);
        // A log on a full disk is lost, and must not take a request with it.
        let log = log.log_internal_errors(false);
        if self.json {
            log.json().flatten_event(true).with_span_list(false).init();
        } else {
            log.with_ansi(std::io::stderr().is_terminal()).init();
        }
        Ok(())
    }
}
