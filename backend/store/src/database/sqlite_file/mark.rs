//! A number in the file's header, by which copies of a database are told apart. It starts at random. A write puts the
//! next number in the log, and a checkpoint takes it to the file. So no two checkpoints leave the same header, and a
//! log's mark is its own file's or the one after.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
};

use crate::{Db, Error, Result};

/// Where the file's header holds `PRAGMA user_version`.
const USER_VERSION_OFFSET: usize = 60;
const FIRST_MARKS_APART: i32 = 4_096;

/// The first bytes of the database's file.
#[derive(PartialEq, Eq)]
pub struct Header([u8; 100]);

impl Header {
    pub fn read(file: &File) -> io::Result<Self> {
        read_at(file, 0).map(Self)
    }

    pub fn mark(&self) -> i32 {
        i32::from_be_bytes(std::array::from_fn(|index| self.0[USER_VERSION_OFFSET + index]))
    }
}

pub fn read_at<const BYTES: usize>(mut file: &File, offset: u64) -> io::Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// Random, and with its low bits clear, which tells it from those that follow it.
pub fn first_mark() -> Result<i32> {
    let random = getrandom::u32().map_err(|error| Error::Connect(error.to_string()))?;
    Ok((random.cast_signed() | 1).wrapping_mul(FIRST_MARKS_APART))
}

/// Whether a file's own log could hold a mark. A file that no server has marked yet has 0.
pub fn can_follow(in_file: i32, logged: i32) -> bool {
    logged == in_file || logged == in_file.wrapping_add(1) || (in_file == 0 && logged % FIRST_MARKS_APART == 0)
}

/// The mark as SQLite sees it: the log's, if that has one.
pub fn logged_mark(db: &mut Db) -> Result<i32> {
    let mark = db.texts("SELECT CAST(user_version AS TEXT) AS text FROM pragma_user_version")?.concat();
    mark.parse().map_err(|_| Error::Unreadable(format!("{mark:?} is no user_version")))
}
