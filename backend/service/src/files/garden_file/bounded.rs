//! Reads JSON in which no one row can take much memory to parse.

use std::io::{self, Read};

/// Room for the longest note, and the most points, however they are written.
const ROW_BYTES: usize = 8 * 1024 * 1024;
/// Inside the file's one object, and one of its lists.
const DEPTH_OF_ROWS: usize = 2;

pub struct Bounded<R> {
    inner: R,
    depth: usize,
    in_text: bool,
    escaped: bool,
    in_row: usize,
}

impl<R> Bounded<R> {
    pub fn new(inner: R) -> Self {
        Self { inner, depth: 0, in_text: false, escaped: false, in_row: 0 }
    }
}

impl<R: Read> Read for Bounded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        for byte in &buffer[..count] {
            self.in_row += 1;
            match (byte, self.in_text) {
                _ if self.escaped => self.escaped = false,
                (b'"', _) => self.in_text = !self.in_text,
                (b'\\', true) => self.escaped = true,
                (b'[' | b'{', false) => self.depth += 1,
                (b']' | b'}', false) => self.depth = self.depth.saturating_sub(1),
                (b',', false) if self.depth <= DEPTH_OF_ROWS => self.in_row = 0,
                _ => {}
            }
        }
        if self.in_row > ROW_BYTES { Err(io::Error::other("it has a row of more than 8 MB")) } else { Ok(count) }
    }
}
