//! A reader for `garden.json` that fails once any one row of a list is too long, so that no row takes much memory to
//! parse. It follows only enough of JSON's syntax to see where each row ends.

use std::io::{self, Read};

/// Room for the longest note and the most points, however they are written.
const MOST_ROW_BYTES: usize = 8 * 1024 * 1024;
/// A row is inside the file's one object, and inside one of its lists.
const DEPTH_OF_ROWS: usize = 2;

pub struct Bounded<R> {
    inner: R,
    /// How many brackets and braces are open.
    depth: usize,
    is_in_string: bool,
    is_after_backslash: bool,
    bytes_in_row: usize,
}

impl<R> Bounded<R> {
    pub fn new(inner: R) -> Self {
        Self { inner, depth: 0, is_in_string: false, is_after_backslash: false, bytes_in_row: 0 }
    }

    fn follow(&mut self, byte: u8) {
        self.bytes_in_row += 1;
        if self.is_after_backslash {
            self.is_after_backslash = false;
        } else if self.is_in_string {
            self.is_after_backslash = byte == b'\\';
            self.is_in_string = byte != b'"';
        } else {
            match byte {
                b'"' => self.is_in_string = true,
                b'[' | b'{' => self.depth += 1,
                b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                b',' if self.depth <= DEPTH_OF_ROWS => self.bytes_in_row = 0,
                _ => {}
            }
        }
    }
}

impl<R: Read> Read for Bounded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        for byte in &buffer[..count] {
            self.follow(*byte);
        }
        if self.bytes_in_row > MOST_ROW_BYTES {
            return Err(io::Error::other("it has a row of more than 8 MB"));
        }
        Ok(count)
    }
}
