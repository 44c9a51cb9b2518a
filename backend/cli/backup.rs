//! `pansy backup` and `pansy restore`.

use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use chrono::{SubsecRound, Utc};

use crate::{Failure, signals};
use domain::text;
use service::{
    Location,
    files::backup::{self, Stage},
};

pub async fn back_up(database: Location, file: PathBuf) -> Result<(), Failure> {
    // Through a link, and not over it.
    let file = file.canonicalize().unwrap_or(file);
    run(&file.with_file_name("."), move |scratch, meter| {
        let size = backup::back_up(&database, &file, scratch, Utc::now().trunc_subsecs(0), meter)
            .map_err(|error| format!("cannot back up to {}: {error}", file.display()))?;
        Ok(format!("Wrote {} ({}).", file.display(), megabytes(size)))
    })
    .await
}

pub async fn restore(database: Location, file: PathBuf) -> Result<(), Failure> {
    run(&std::env::temp_dir(), move |scratch, meter| {
        let made = backup::restore(&database, &file, scratch, meter)
            .map_err(|error| format!("cannot restore {}: {error}. Nothing was restored.", file.display()))?;
        Ok(format!("Restored the backup of {made}."))
    })
    .await
}

/// The work gets a scratch folder inside `folder`. It holds a copy of everything, so Ctrl-C removes it too.
async fn run(
    folder: &Path,
    work: impl FnOnce(&Path, backup::Progress) -> Result<String, String> + Send + 'static,
) -> Result<(), Failure> {
    let told_to_stop = signals::stop()?;
    let scratch = tempfile::Builder::new().prefix(".pansy-backup-").tempdir_in(folder);
    let scratch = scratch.map_err(|error| format!("cannot write in {}: {error}", folder.display()))?;
    let path = scratch.path().to_owned();
    let work = tokio::task::spawn_blocking(move || {
        let mut meter = Meter { in_place: std::io::stderr().is_terminal(), shown: None };
        work(&path, &mut |stage, done, total| meter.show(stage, done, total))
    });
    tokio::select! {
        done = work => println!("{}", done.map_err(|error| error.to_string())??),
        () = told_to_stop => {
            drop(scratch);
            eprintln!("\npansy: stopped before the end");
            std::process::exit(1);
        }
    }
    Ok(())
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", (bytes as f64 / 1e5).ceil() / 10.0)
}

/// One line that moves on a terminal, and a line every few seconds in a log.
struct Meter {
    in_place: bool,
    shown: Option<(Stage, Instant, bool)>,
}

impl Meter {
    fn show(&mut self, stage: Stage, done: u64, total: u64) {
        let (pause, finished) = (Duration::from_millis(if self.in_place { 100 } else { 5_000 }), done >= total);
        let too_soon =
            |(last, at, ended): (Stage, Instant, bool)| last == stage && (ended || !finished && at.elapsed() < pause);
        if self.shown.is_some_and(too_soon) {
            return;
        }
        self.shown = Some((stage, Instant::now(), finished));
        let amount = match stage {
            Stage::Copying => format!("{} of {} rows", text::thousands(done as usize), text::thousands(total as usize)),
            Stage::Packing | Stage::Checking => format!("{} of {}", megabytes(done), megabytes(total)),
        };
        let end = if self.in_place && !finished { '\r' } else { '\n' };
        eprint!("{stage:?}: {amount} ({}%){end}", 100 * done / total.max(1));
    }
}

impl Drop for Meter {
    /// So that an error doesn't overwrite half a line.
    fn drop(&mut self) {
        if self.in_place && self.shown.is_some_and(|(_, _, ended)| !ended) {
            eprintln!();
        }
    }
}
