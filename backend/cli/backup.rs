//! `pansy backup` writes the whole database to one file, and `pansy restore` fills an empty database from such a file.

use std::path::{Path, PathBuf};

use chrono::{SubsecRound, Utc};

use crate::{
    Failure,
    progress::{ProgressMeter, megabytes},
    signals,
};
use service::{Location, files::backup};

pub async fn back_up(database: Location, file: PathBuf) -> Result<(), Failure> {
    // If the path is a symbolic link, the backup replaces the file that it points to, not the link.
    let file = file.canonicalize().unwrap_or(file);
    let folder = file.with_file_name(".");
    run_with_scratch_folder(&folder, move |scratch, progress| {
        let size = backup::back_up(&database, &file, scratch, Utc::now().trunc_subsecs(0), progress)
            .map_err(|error| format!("cannot back up to {}: {error}", file.display()))?;
        Ok(format!("Wrote {} ({}).", file.display(), megabytes(size)))
    })
    .await
}

pub async fn restore(database: Location, file: PathBuf) -> Result<(), Failure> {
    run_with_scratch_folder(&std::env::temp_dir(), move |scratch, progress| {
        let made_at = backup::restore(&database, &file, scratch, progress)
            .map_err(|error| format!("cannot restore {}: {error}. Nothing was restored.", file.display()))?;
        Ok(format!("Restored the backup of {made_at}."))
    })
    .await
}

/// Runs `work` with a temporary folder inside `folder`, and prints the sentence that it returns. The temporary folder
/// holds a copy of everyone's data, so it is removed after Ctrl-C too.
async fn run_with_scratch_folder(
    folder: &Path,
    work: impl FnOnce(&Path, backup::Progress) -> Result<String, String> + Send + 'static,
) -> Result<(), Failure> {
    let told_to_stop = signals::stop()?;
    let scratch = tempfile::Builder::new().prefix(".pansy-backup-").tempdir_in(folder);
    let scratch = scratch.map_err(|error| format!("cannot write in {}: {error}", folder.display()))?;
    let path = scratch.path().to_owned();
    let work = tokio::task::spawn_blocking(move || {
        let mut meter = ProgressMeter::for_stderr();
        work(&path, &mut |stage, done, total| meter.show(stage, done, total))
    });
    tokio::select! {
        joined = work => {
            let outcome = joined.map_err(|panic| panic.to_string())?;
            println!("{}", outcome?);
        }
        () = told_to_stop => {
            // `exit` runs no destructors, so the folder must be removed first.
            drop(scratch);
            eprintln!("\npansy: stopped before the end");
            std::process::exit(1);
        }
    }
    Ok(())
}
