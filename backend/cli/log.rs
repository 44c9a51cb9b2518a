//! Sets up the log, which goes to standard error as text or as JSON.

use std::io::IsTerminal;

use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    layer::SubscriberExt,
    util::SubscriberInitExt,
};

pub struct Log {
    /// `PANSY_LOG`, if it is set.
    pub filter: Option<String>,
    pub json: bool,
}

/// At lower levels these libraries log whole messages, with users' text and headers. `PANSY_LOG` can't override this.
const LIBRARIES: &str = "actix_server=warn,actix_http=warn,rmcp=warn,rmcp_actix_web=warn";
/// The HTTP parser logs each malformed request as an error, so any stranger could fill the log. `PANSY_LOG` may turn
/// it back on.
const HTTP_PARSER: &str = "actix_http::h1=off";

impl Log {
    pub fn start(&self, default_level: &str) -> Result<(), String> {
        let asked = self.filter.as_deref().unwrap_or(default_level);
        for part in asked.split(',') {
            // The filter would take a mistyped level for the name of a module, and then log nothing else.
            if !part.contains('=') && part.parse::<LevelFilter>().is_err() {
                return Err(format!("PANSY_LOG has {part:?}, which is not off, error, warn, info, debug or trace"));
            }
        }
        let filter: Targets = format!("{HTTP_PARSER},{asked},{LIBRARIES}")
            .parse()
            .map_err(|error| format!("PANSY_LOG is not a log filter: {error}"))?;
        let log = tracing_subscriber::registry().with(filter);
        let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
        // If the log is on a full disk, its lines are dropped in silence, so that no request fails because of it.
        let lines = lines.log_internal_errors(false);
        if self.json {
            log.with(lines.json().flatten_event(true).with_span_list(false)).init();
        } else {
            log.with(lines.with_ansi(std::io::stderr().is_terminal())).init();
        }
        Ok(())
    }
}
