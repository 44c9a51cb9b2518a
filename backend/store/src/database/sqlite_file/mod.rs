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
use mark::{Header, log_belongs_to_file, logged_mark};

pub(crate) use watch::Watch;

fn file_error(path: &Path, error: io::Error) -> Error {
    Error::Connect(format!("{}: {error}", path.display()))
}

/// Options for opening a file. If that creates the file, only its owner may read it.
pub(crate) fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Creates the database's file if there is none. If SQLite created it, everyone could read it. SQLite gives its side
/// files the same permissions as this one.
pub(crate) fn create_if_missing(path: &Path) -> Result<()> {
    if !path.exists() {
        private_file().create(true).append(true).open(path).map_err(|error| file_error(path, error))?;
    }
    Ok(())
}

/// Makes the database's files private if everyone can read them. A mode that an operator chose, such as 0640, stays.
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

/// Reads the whole database, and fails if it is damaged. A file that is not there yet is sound.
pub(crate) fn check_sound(path: &Path) -> Result<()> {
    let Ok(path) = path.canonicalize() else { return Ok(()) };
    let has_log = fs::metadata(beside(&path, "wal")).is_ok_and(|log| log.len() > 0);
    match find_fault(&path, has_log) {
        Ok(None) => Ok(()),
        Ok(Some(fault)) => Err(Error::Damaged { path, fault, has_log }),
        Err(error) if error.is_damage() => Err(Error::Damaged { path, fault: error.to_string(), has_log }),
        Err(error) => Err(error),
    }
}

/// What is wrong with a database, in words, if anything is.
fn find_fault(path: &Path, has_log: bool) -> Result<Option<String>> {
    let url = url::Url::from_file_path(path).map_err(|()| Error::Connect(format!("{} is no path", path.display())))?;
    // The header is read before any connection is open, since closing the file would drop SQLite's locks on it.
    let header = File::open(path).and_then(|file| Header::read(&file));
    // The connection is read-only, since closing one that can write would copy another database's log into the file.
    let mut db = connect_sqlite(Path::new(&format!("{url}?mode=ro")), "PRAGMA busy_timeout = 10000;")?;
    let newest_mark = logged_mark(&mut db)?;
    if header.is_ok_and(|header| !log_belongs_to_file(header.mark(), newest_mark)) {
        return Ok(Some("its -wal file belongs to another copy".to_owned()));
    }
    // A stale log can leave every page sound and the indexes at odds with them. Only the slower check sees that.
    let check = if has_log { "integrity_check" } else { "quick_check" };
    let verdict = db.texts(&format!("SELECT {check} AS text FROM pragma_{check} LIMIT 1"))?.concat();
    if verdict == "ok" { Ok(None) } else { Ok(Some(verdict.replace('\n', " "))) }
}
