//! Notices when a running server's SQLite file is deleted or replaced. SQLite itself would go on writing, and report
//! success for writes that are lost.
//!
//! A file that is deleted, or has another moved into its place, gets a new identity on the disk. A file that is copied
//! over keeps its identity, so its header is watched too. Only a checkpoint, which copies SQLite's log into the file,
//! may change the header, and it must leave a mark there that this server wrote.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{
    file_error,
    mark::{Header, first_mark, logged_mark, read_at},
};
use crate::{Db, Error, Result, database::connection::beside};

/// Tells whether the database that a server opened is still what its path names.
pub struct Watch {
    path: PathBuf,
    log: PathBuf,
    /// The identities that the two had when they were opened.
    file_identity: Option<Identity>,
    log_identity: Option<Identity>,
    state: Mutex<State>,
}

struct State {
    /// While this is open, SQLite doesn't delete the `-wal` and `-shm` files.
    idle_connection: Option<Db>,
    /// The database, and its `-shm` file. They stay open for as long as the server runs, since closing any handle on a
    /// file drops SQLite's locks on it.
    file: File,
    shm_file: File,
    /// The header and the checkpoints as they were at the last check.
    header: Header,
    checkpoints: Checkpoints,
    /// The newest mark that has been committed. It is the header's, until a write has put the next one in the log.
    logged_mark: i32,
    /// Set once another file has been copied over this one.
    is_overwritten: bool,
    /// Set once SQLite has met a damaged page.
    is_damaged: bool,
}

/// What a file is known by on its disk, whatever its name.
#[derive(PartialEq, Eq)]
struct Identity {
    device: u64,
    inode: u64,
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    let metadata = fs::metadata(path).ok()?;
    Some(Identity { device: metadata.dev(), inode: metadata.ino() })
}

/// Windows lets no one delete or replace a file that is open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<Identity> {
    None
}

/// How far checkpoints have come. It is read from the `-shm` file, at the offsets that SQLite's page "WAL-mode File
/// Format" gives. A frame is one page of the log.
#[derive(PartialEq, Eq)]
struct Checkpoints {
    /// It changes whenever the log starts afresh.
    salt: [u8; 8],
    frames_copied: [u8; 4],
    frames_attempted: [u8; 4],
}

impl Checkpoints {
    fn read(shm_file: &File) -> io::Result<Self> {
        Ok(Self {
            salt: read_at(shm_file, 32)?,
            frames_copied: read_at(shm_file, 96)?,
            frames_attempted: read_at(shm_file, 128)?,
        })
    }

    fn is_one_under_way(&self) -> bool {
        self.frames_copied != self.frames_attempted
    }
}

impl State {
    fn next_mark(&self) -> i32 {
        self.header.mark().wrapping_add(1)
    }

    /// Takes note of any checkpoint since the last call. Returns `false` if the header has changed in another way.
    fn follow_checkpoints(&mut self) -> io::Result<bool> {
        // These are read before the header and again after it, so that a checkpoint that runs meanwhile isn't missed.
        let before = Checkpoints::read(&self.shm_file)?;
        let header = Header::read(&self.file)?;
        if header != self.header {
            let after = Checkpoints::read(&self.shm_file)?;
            let has_checkpointed = after != self.checkpoints || after.is_one_under_way();
            // A commit can run a checkpoint, so the next mark may be in the file before `logged_mark` is updated.
            let has_own_mark = [self.header.mark(), self.logged_mark, self.next_mark()].contains(&header.mark());
            if !has_checkpointed || !has_own_mark {
                return Ok(false);
            }
            if header.mark() != self.header.mark() {
                self.logged_mark = header.mark();
            }
            self.header = header;
        }
        self.checkpoints = before;
        Ok(true)
    }
}

impl Watch {
    /// Starts to watch a database. `db` is a connection to it, which the watch keeps.
    pub fn start(path: &Path, mut db: Db) -> Result<Self> {
        let unreadable = |error| file_error(path, error);
        let real_path = path.canonicalize().map_err(unreadable)?;
        let file = File::open(path).map_err(unreadable)?;
        // Each start makes a new mark, so that a copy from before it is told apart. After a crash the log may have one.
        let old_mark = Header::read(&file).map_err(unreadable)?.mark();
        if logged_mark(&mut db)? == old_mark {
            let mark = if old_mark == 0 { first_mark()? } else { old_mark.wrapping_add(1) };
            db.run(&format!("PRAGMA user_version = {mark}"))?;
        }
        db.run("PRAGMA wal_checkpoint(FULL)")?;
        let shm_file = File::open(beside(&real_path, "shm")).map_err(unreadable)?;
        let state = State {
            checkpoints: Checkpoints::read(&shm_file).map_err(unreadable)?,
            header: Header::read(&file).map_err(unreadable)?,
            logged_mark: logged_mark(&mut db)?,
            idle_connection: Some(db),
            file,
            shm_file,
            is_overwritten: false,
            is_damaged: false,
        };
        let log = beside(&real_path, "wal");
        Ok(Self {
            path: path.to_owned(),
            file_identity: identity(path),
            log_identity: identity(&log),
            log,
            state: Mutex::new(state),
        })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Fails if the file or its log has been deleted, replaced or found damaged.
    pub fn check(&self) -> Result<()> {
        let mut state = self.state();
        let is_header_ours = state.follow_checkpoints().unwrap_or(false);
        if !is_header_ours {
            state.is_overwritten = true;
        }
        let is_replaced = identity(&self.path) != self.file_identity || identity(&self.log) != self.log_identity;
        if state.is_overwritten || is_replaced {
            return Err(Error::Replaced(self.path.clone()));
        }
        if state.is_damaged {
            let fault = "a query met a damaged page".to_owned();
            return Err(Error::Damaged { path: self.path.clone(), fault, has_log: false });
        }
        Ok(())
    }

    /// Writes the next mark and returns it, unless the log has it already. Every write's transaction begins with this.
    pub fn write_next_mark(&self, db: &mut Db) -> Result<Option<i32>> {
        let state = self.state();
        if state.logged_mark != state.header.mark() {
            return Ok(None);
        }
        db.run(&format!("PRAGMA user_version = {}", state.next_mark()))?;
        Ok(Some(state.next_mark()))
    }

    /// A write is acknowledged only if this passes. `written_mark` is what [`Self::write_next_mark`] returned for it.
    pub fn check_after_commit(&self, written_mark: Option<i32>) -> Result<()> {
        if let Some(mark) = written_mark {
            self.state().logged_mark = mark;
        }
        self.check()
    }

    pub fn note_damage(&self) {
        self.state().is_damaged = true;
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        // The last connection to close copies the log into the file, which would ruin one that was put in its place.
        // So this connection is never closed.
        if self.check().is_err() {
            std::mem::forget(self.state().idle_connection.take());
        }
    }
}
