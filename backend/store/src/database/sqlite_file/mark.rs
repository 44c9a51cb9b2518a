//! The mark: a number in a SQLite file's header that tells one copy of a database from another.
//!
//! SQLite writes to a log, the `-wal` file, and now and then a checkpoint copies the log into the main file. The mark
//! is kept in `PRAGMA user_version`, and starts at random. The first write after a checkpoint puts the next number in
//! the log, and the next checkpoint takes it to the file. So an older copy of the file has another mark, and a log
//! belongs to a file only if its mark is the file's or the one after.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
};

use crate::{Db, Error, Result};

/// Where the file's header holds `PRAGMA user_version`.
const USER_VERSION_OFFSET: usize = 60;
/// Every first mark is a multiple of this, which tells it from most of the marks that follow it.
const FIRST_MARKS_APART: i32 = 4_096;

/// The first bytes of the database's file.
#[derive(PartialEq, Eq)]
pub struct Header {
    bytes: [u8; 100],
}

impl Header {
    pub fn read(file: &File) -> io::Result<Self> {
        Ok(Self { bytes: read_at(file, 0)? })
    }

    pub fn mark(&self) -> i32 {
        i32::from_be_bytes(std::array::from_fn(|index| self.bytes[USER_VERSION_OFFSET + index]))
    }
}

/// Reads a few bytes from the middle of a file.
pub fn read_at<const BYTES: usize>(mut file: &File, offset: u64) -> io::Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// A random mark for a file that has none yet.
pub fn first_mark() -> Result<i32> {
    let random = getrandom::u32().map_err(|error| Error::Connect(error.to_string()))?;
    // An odd factor keeps the mark from being 0, which means that there is none.
    Ok((random.cast_signed() | 1).wrapping_mul(FIRST_MARKS_APART))
}

/// Whether a log with the mark `logged` can belong to a file with the mark `in_file`.
pub fn log_belongs_to_file(in_file: i32, logged: i32) -> bool {
    let is_being_marked_for_first_time = in_file == 0 && logged % FIRST_MARKS_APART == 0;
    logged == in_file || logged == in_file.wrapping_add(1) || is_being_marked_for_first_time
}

/// The mark as SQLite sees it: the log's if that has one, and otherwise the file's.
pub fn logged_mark(db: &mut Db) -> Result<i32> {
    let mark = db.texts("SELECT CAST(user_version AS TEXT) AS text FROM pragma_user_version")?.concat();
    mark.parse().map_err(|_| Error::Unreadable(format!("{mark:?} is no user_version")))
}
