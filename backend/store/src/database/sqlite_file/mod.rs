//! The SQLite file itself: who may read it, whether it is sound, and whether it is still the one that was opened.

mod mark;
mod watch;

use std::{
    fs::{self, File, OpenOptions},
    io,
    path::Path,
};

use super::connection::{beside, connect_sqlite};
use crate::{Error, Result};
use mark::{Header, can_follow, logged_mark};

pub(crate) use watch::Watch;

fn failed(path: &Path, error: io::Error) -> Error {
    Error::Connect(format!("{}: {error}", path.display()))
}

/// For a file that only its owner may read, if it has to be created.
pub(crate) fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Creates the database's file if there is none. SQLite would let everyone read it, and gives its side files the same mode.
pub(crate) fn create_if_missing(path: &Path) -> Result<()> {
    if !path.exists() {
        private_file().create(true).append(true).open(path).map_err(|error| failed(path, error))?;
    }
    Ok(())
}

/// Takes the files away from other users, if everyone can read them. A mode that an operator chose, such as 0640, stays.
#[cfg(unix)]
pub(crate) fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    for file in [beside(&path, "wal"), beside(&path, "shm"), beside(&path, "lock"), path] {
        let is_public = fs::metadata(&file).is_ok_and(|about| about.permissions().mode() & 0o007 != 0);
        if is_public && let Err(error) = fs::set_permissions(&file, fs::Permissions::from_mode(0o600)) {
            tracing::warn!(%error, "everyone on this machine can read {}", file.display());
        }
    }
}

#[cfg(not(unix))]
pub(crate) fn make_private(_: &Path) {}

/// Reads the whole database, and writes nothing: closing a connection that can write would copy a stale log into the file.
pub(crate) fn check_sound(path: &Path) -> Result<()> {
    let Ok(path) = path.canonicalize() else { return Ok(()) };
    let has_log = fs::metadata(beside(&path, "wal")).is_ok_and(|log| log.len() > 0);
    let damaged = |fault: String| Error::Damaged { path: path.clone(), fault, has_log };
    let url = url::Url::from_file_path(&path).map_err(|()| Error::Connect(format!("{} is no path", path.display())))?;
    // Before any connection is open, since closing the file would drop SQLite's locks on it.
    let mark_in_file = File::open(&path).and_then(|file| Header::read(&file)).ok().map(|header| header.mark());
    let find_fault = || -> Result<Option<String>> {
        let mut db = connect_sqlite(Path::new(&format!("{url}?mode=ro")), "PRAGMA busy_timeout = 10000;")?;
        let newest_mark = logged_mark(&mut db)?;
        if mark_in_file.is_some_and(|mark| !can_follow(mark, newest_mark)) {
            return Ok(Some("its -wal file belongs to another copy".to_owned()));
        }
        // A stale log can leave every page sound and the indexes at odds with them. Only the slower check sees that.
        let check = if has_log { "integrity_check" } else { "quick_check" };
        let verdict = db.texts(&format!("SELECT {check} AS text FROM pragma_{check} LIMIT 1"))?.concat();
        Ok((verdict != "ok").then(|| verdict.replace('\n', " ")))
    };
    match find_fault() {
        Ok(None) => Ok(()),
        Ok(Some(fault)) => Err(damaged(fault)),
        Err(error) if error.is_damage() => Err(damaged(error.to_string())),
        Err(error) => Err(error),
    }
}
