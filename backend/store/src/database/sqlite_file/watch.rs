//! SQLite goes on writing to a file that has been deleted or replaced, and reports success. This notices.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{
    failed,
    mark::{Header, first_mark, logged_mark, read_at},
};
use crate::{Db, Error, Result, database::connection::beside};

/// Tells whether the database that a server opened is still what its path names.
pub struct Watch {
    path: PathBuf,
    log: PathBuf,
    /// Of the file and its log, when they were opened.
    identities: [Option<Identity>; 2],
    state: Mutex<State>,
}

/// Copying a file over the database keeps its identity, so that is told by its header, which only a checkpoint may change.
struct State {
    /// While it is open, SQLite keeps the `-wal` and `-shm` files.
    idle_connection: Option<Db>,
    /// These two are open for as long as the server runs, since closing any handle on a file drops SQLite's locks on it.
    file: File,
    index: File,
    /// As they were at the last check.
    header: Header,
    checkpoints: Checkpoints,
    /// The header's, until a write has put the next in the log.
    logged_mark: i32,
    /// Set once the file has been written over.
    is_overwritten: bool,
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

/// How far checkpoints have come, from the `-shm` file, whose format is in SQLite's page on the WAL-mode files.
#[derive(PartialEq, Eq)]
struct Checkpoints {
    /// It changes whenever the log starts afresh.
    salt: [u8; 8],
    frames_copied: [u8; 4],
    frames_attempted: [u8; 4],
}

impl Checkpoints {
    fn read(index: &File) -> io::Result<Self> {
        Ok(Self {
            salt: read_at(index, 32)?,
            frames_copied: read_at(index, 96)?,
            frames_attempted: read_at(index, 128)?,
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

    /// Whether the file's header is as it was, or as a checkpoint has left it.
    fn follow_checkpoints(&mut self) -> io::Result<bool> {
        // Read on both sides of the header, so that a checkpoint that runs meanwhile is seen now or the next time.
        let before = Checkpoints::read(&self.index)?;
        let header = Header::read(&self.file)?;
        if header != self.header {
            let after = Checkpoints::read(&self.index)?;
            let has_checkpointed = after != self.checkpoints || after.is_one_under_way();
            // The next mark can reach the file before the write that logged it has come back to say so.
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
    /// `db` is a connection that it may keep.
    pub fn start(path: &Path, mut db: Db) -> Result<Self> {
        let unreadable = |error| failed(path, error);
        let real_path = path.canonicalize().map_err(unreadable)?;
        let file = File::open(path).map_err(unreadable)?;
        // A new mark for each start, so that a copy from before it is told apart.
        let old_mark = Header::read(&file).map_err(unreadable)?.mark();
        if logged_mark(&mut db)? == old_mark {
            let mark = if old_mark == 0 { first_mark()? } else { old_mark.wrapping_add(1) };
            db.run(&format!("PRAGMA user_version = {mark}"))?;
        }
        db.run("PRAGMA wal_checkpoint(FULL)")?;
        let index = File::open(beside(&real_path, "shm")).map_err(unreadable)?;
        let state = State {
            checkpoints: Checkpoints::read(&index).map_err(unreadable)?,
            header: Header::read(&file).map_err(unreadable)?,
            logged_mark: logged_mark(&mut db)?,
            idle_connection: Some(db),
            file,
            index,
            is_overwritten: false,
            is_damaged: false,
        };
        let log = beside(&real_path, "wal");
        let identities = [identity(path), identity(&log)];
        Ok(Self { path: path.to_owned(), log, identities, state: Mutex::new(state) })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn check(&self) -> Result<()> {
        let mut state = self.state();
        state.is_overwritten |= !state.follow_checkpoints().unwrap_or(false);
        if state.is_overwritten || [identity(&self.path), identity(&self.log)] != self.identities {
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
        if state.logged_mark != state.header.mark() {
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
