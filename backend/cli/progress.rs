//! Shows how far a backup or a restore has got: on a terminal as one line that is redrawn, and in a log as a new line
//! every few seconds.

use std::{
    io::IsTerminal,
    time::{Duration, Instant},
};

use domain::text;
use service::files::backup::Stage;

const PAUSE_ON_TERMINAL: Duration = Duration::from_millis(100);
const PAUSE_IN_LOG: Duration = Duration::from_secs(5);

pub struct ProgressMeter {
    on_terminal: bool,
    last_line: Option<ShownLine>,
}

#[derive(Clone, Copy)]
struct ShownLine {
    stage: Stage,
    shown_at: Instant,
    /// Whether it showed its stage at 100%.
    finished: bool,
}

impl ProgressMeter {
    pub fn for_stderr() -> Self {
        Self { on_terminal: std::io::stderr().is_terminal(), last_line: None }
    }

    pub fn show(&mut self, stage: Stage, done: u64, total: u64) {
        let finished = done >= total;
        if !self.is_worth_showing(stage, finished) {
            return;
        }
        self.last_line = Some(ShownLine { stage, shown_at: Instant::now(), finished });
        let amount = match stage {
            Stage::Copying => format!("{} of {} rows", text::thousands(done as usize), text::thousands(total as usize)),
            Stage::Packing | Stage::Checking => format!("{} of {}", megabytes(done), megabytes(total)),
        };
        let percent = 100 * done / total.max(1);
        let line_end = if self.on_terminal && !finished { '\r' } else { '\n' };
        eprint!("{stage:?}: {amount} ({percent}%){line_end}");
    }

    /// A stage's start and its end are each shown once. In between, a line is shown only after a pause.
    fn is_worth_showing(&self, stage: Stage, finished: bool) -> bool {
        let Some(last) = self.last_line else { return true };
        if last.stage != stage {
            return true;
        }
        if last.finished {
            return false;
        }
        let pause = if self.on_terminal { PAUSE_ON_TERMINAL } else { PAUSE_IN_LOG };
        finished || last.shown_at.elapsed() >= pause
    }
}

impl Drop for ProgressMeter {
    /// Ends an unfinished line, so that an error message doesn't overwrite half of it.
    fn drop(&mut self) {
        if self.on_terminal && self.last_line.is_some_and(|line| !line.finished) {
            eprintln!();
        }
    }
}

/// Rounded up to a tenth, so that a small file is not "0.0 MB".
pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", (bytes as f64 / 1e5).ceil() / 10.0)
}
