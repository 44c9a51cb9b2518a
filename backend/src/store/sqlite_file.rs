//! The SQLite file itself: who may read it, whether it is sound, and whether it is still the one that was opened.
//!
//! SQLite goes on writing to a file that has been deleted or replaced, and reports success.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{
    Db, Error, Result,
    connection::{beside, connect_sqlite},
};

/// Where the file's header holds `PRAGMA user_version`.
const USER_VERSION_OFFSET: u64 = 60;
const FIRST_MARKS_APART: i32 = 4_096;

fn failed(path: &Path, error: io::Error) -> Error {
    Error::Connect(format!("{}: {error}", path.display()))
}

/// For a file that only its owner may read, if it has to be created.
pub(super) fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Creates the database's file if there is none. SQLite would let everyone read it, and gives its side files the same mode.
pub(super) fn create_if_missing(path: &Path) -> Result<()> {
    if !path.exists() {
        private_file().create(true).append(true).open(path).map_err(|error| failed(path, error))?;
    }
    Ok(())
}

/// Takes the files away from other users, if everyone can read them. A mode that an operator chose, such as 0640, stays.
#[cfg(unix)]
pub(super) fn make_private(path: &Path) {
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
pub(super) fn make_private(_: &Path) {}

/// Reads the whole database, and writes nothing: closing a connection that can write would copy a stale log into the file.
pub(super) fn check_sound(path: &Path) -> Result<()> {
    let Ok(path) = path.canonicalize() else { return Ok(()) };
    let has_log = fs::metadata(beside(&path, "wal")).is_ok_and(|log| log.len() > 0);
    let damaged = |fault: String| Error::Damaged { path: path.clone(), fault, has_log };
    let url = url::Url::from_file_path(&path).map_err(|()| Error::Connect(format!("{} is no path", path.display())))?;
    // Before any connection is open, since closing the file would drop SQLite's locks on it.
    let mark_in_file = File::open(&path).and_then(|file| read_mark(&file)).ok();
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

/// Tells whether the database that a server opened is still what its path names.
pub(super) struct Watch {
    path: PathBuf,
    /// Of the file and its log, when they were opened.
    identities: [Option<Identity>; 2],
    state: Mutex<State>,
}

/// Copying a file over the database keeps its identity, so that is told by a mark in its header: a number that starts
/// at random. A write puts the next number in the log, and a checkpoint takes it to the file. So no two checkpoints leave
/// the same mark, and a log's mark is its own file's or the one after.
struct State {
    /// While it is open, SQLite keeps the log's file.
    idle_connection: Option<Db>,
    /// Open for as long as the server runs, since closing any handle on the file would drop SQLite's locks on it.
    file: File,
    mark_in_file: i32,
    /// The same, until a write has put the next in the log.
    logged_mark: i32,
    /// Set once SQLite has met a damaged page.
    is_damaged: bool,
}

/// A file's device and inode.
type Identity = (u64, u64);

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|about| (about.dev(), about.ino()))
}

/// Windows lets no one delete or replace a file that is open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<Identity> {
    None
}

fn identities(path: &Path) -> [Option<Identity>; 2] {
    let log = path.canonicalize().ok().and_then(|real| identity(&beside(&real, "wal")));
    [identity(path), log]
}

fn read_mark(mut file: &File) -> io::Result<i32> {
    let mut bytes = [0; 4];
    file.seek(SeekFrom::Start(USER_VERSION_OFFSET))?;
    file.read_exact(&mut bytes)?;
    Ok(i32::from_be_bytes(bytes))
}

/// Random, and with its low bits clear, which tells it from those that follow it.
fn first_mark() -> Result<i32> {
    let random = getrandom::u32().map_err(|error| Error::Connect(error.to_string()))?;
    Ok((random.cast_signed() | 1).wrapping_mul(FIRST_MARKS_APART))
}

/// Whether a file's own log could hold a mark. A file that no server has marked yet has 0.
fn can_follow(in_file: i32, logged: i32) -> bool {
    logged == in_file || logged == in_file.wrapping_add(1) || (in_file == 0 && logged % FIRST_MARKS_APART == 0)
}

/// The mark as SQLite sees it: the log's, if that has one.
fn logged_mark(db: &mut Db) -> Result<i32> {
    let mark = db.texts("SELECT CAST(user_version AS TEXT) AS text FROM pragma_user_version")?.concat();
    mark.parse().map_err(|_| Error::Unreadable(format!("{mark:?} is no user_version")))
}

impl State {
    fn next_mark(&self) -> i32 {
        self.mark_in_file.wrapping_add(1)
    }
}

impl Watch {
    /// `db` is a connection that it may keep.
    pub fn start(path: &Path, mut db: Db) -> Result<Self> {
        let file = File::open(path).map_err(|error| failed(path, error))?;
        let in_file = || read_mark(&file).map_err(|error| failed(path, error));
        // A new mark for each start, so that a copy from before it is told apart.
        if logged_mark(&mut db)? == in_file()? {
            let mark = match in_file()? {
                0 => first_mark()?,
                mark => mark.wrapping_add(1),
            };
            db.run(&format!("PRAGMA user_version = {mark}"))?;
        }
        db.run("PRAGMA wal_checkpoint(FULL)")?;
        let (mark_in_file, newest_mark) = (in_file()?, logged_mark(&mut db)?);
        let state =
            State { idle_connection: Some(db), file, mark_in_file, logged_mark: newest_mark, is_damaged: false };
        Ok(Self { path: path.to_owned(), identities: identities(path), state: Mutex::new(state) })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn check(&self) -> Result<()> {
        let mut state = self.state();
        let mark = read_mark(&state.file).ok();
        // A checkpoint can bring the next mark to the file before the write that logged it has come back to say so.
        if mark == Some(state.next_mark()) {
            state.logged_mark = state.next_mark();
        }
        if mark == Some(state.logged_mark) {
            state.mark_in_file = state.logged_mark;
        }
        if mark != Some(state.mark_in_file) || identities(&self.path) != self.identities {
            return Err(Error::Replaced(self.path.clone()));
        }
        if state.is_damaged {
            let fault = "a query met a damaged page".to_owned();
            return Err(Error::Damaged { path: self.path.clone(), fault, has_log: false });
        }
        Ok(())
    }

    /// For the start of a write's transaction. Gives the mark that it wrote, if any, for [`Self::committed`].
    pub fn mark(&self, db: &mut Db) -> Result<Option<i32>> {
        let state = self.state();
        if state.logged_mark != state.mark_in_file {
            return Ok(None);
        }
        db.run(&format!("PRAGMA user_version = {}", state.next_mark()))?;
        Ok(Some(state.next_mark()))
    }

    /// A write is acknowledged only if this passes.
    pub fn committed(&self, mark: Option<i32>) -> Result<()> {
        let mut state = self.state();
        state.logged_mark = mark.unwrap_or(state.logged_mark);
        drop(state);
        self.check()
    }

    pub fn note_damage(&self) {
        self.state().is_damaged = true;
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        // The last connection to close copies the log into the file, which would ruin one that was put in its place.
        if self.check().is_err() {
            std::mem::forget(self.state().idle_connection.take());
        }
    }
}
