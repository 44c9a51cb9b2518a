//! A file as rows of text, whatever its format.

use super::{delimited, workbook};
use crate::{invalid::Invalid, limits};

/// In all of a file's rows and sheets together.
const MOST_CELLS: usize = 5_000_000;
const MOST_TEXT_BYTES: usize = 64 * 1024 * 1024;
const LARGE_BYTES: u64 = 4 * 1024 * 1024;
/// For a title and a header.
const SPARE_ROWS: usize = 50;

#[derive(Debug, Default)]
pub struct Sheet {
    /// `None` for a text file.
    pub name: Option<String>,
    /// Without those that are empty.
    pub rows: Vec<Row>,
    pub separator: Option<u8>,
    /// The encoding, if it had to be guessed.
    pub guessed_encoding: Option<&'static str>,
}

#[derive(Debug)]
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: usize,
    /// Trimmed.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

pub fn refusal(why: impl Into<String>) -> Invalid {
    Invalid::field("body", why)
}

/// Counts what is read, and stops at the first limit that is passed.
#[derive(Default)]
pub struct Budget {
    /// Whether it keeps nothing.
    only_counts: bool,
    rows: usize,
    cells: usize,
    bytes: usize,
    /// The number of the row that is being read, and its cells so far.
    row: (usize, usize),
}

impl Budget {
    /// A large file is first read only to count, since a cell that is kept takes many times its bytes.
    pub fn spend<T>(bytes: u64, mut read: impl FnMut(Self) -> Result<T, Invalid>) -> Result<T, Invalid> {
        if bytes > LARGE_BYTES {
            read(Self { only_counts: true, ..Self::default() })?;
        }
        read(Self::default())
    }

    /// Row numbers start again.
    pub fn next_sheet(&mut self) {
        (self.rows, self.row) = (0, (0, 0));
    }

    pub fn add(&mut self, rows: &mut Vec<Row>, number: usize, column: usize, text: &str) -> Result<(), Invalid> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}' | '\u{200b}'));
        if text.is_empty() {
            return Ok(());
        } else if column >= limits::IMPORT_COLUMNS {
            return Err(too_many_columns());
        } else if self.row.0 != number {
            (self.rows, self.row) = (self.rows + 1, (number, 0));
            rows.extend((!self.only_counts).then(|| Row { number, cells: Vec::new() }));
        }
        if self.rows > limits::IMPORT_ROWS + SPARE_ROWS {
            return Err(too_many_rows());
        }
        let width = self.row.1.max(column + 1);
        self.cells += width - std::mem::replace(&mut self.row.1, width);
        self.bytes += text.len();
        if let Some(Row { cells, .. }) = rows.last_mut() {
            cells.resize(width, String::new());
            text.clone_into(&mut cells[column]);
        }
        let within = self.cells <= MOST_CELLS && self.bytes <= MOST_TEXT_BYTES;
        within.then_some(()).ok_or_else(|| refusal("must have at most 5,000,000 cells, and 64 MB of text"))
    }
}

pub fn too_many_columns() -> Invalid {
    refusal("must have at most 500 columns")
}

pub fn too_many_rows() -> Invalid {
    refusal("must have at most 200,000 rows: split it")
}

/// `fit` says how much the first rows look like the table that is wanted.
pub fn read(file: &[u8], fit: impl Fn(&[Row]) -> usize) -> Result<Vec<Sheet>, Invalid> {
    let sheets = match file {
        [b'P', b'K', 3, 4, ..] => workbook::read(file)?,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            return Err(refusal("is an old Excel file, or has a password: save it as XLSX or CSV, with none"));
        }
        _ => vec![delimited::read(file, fit)?],
    };
    let filled: Vec<_> = sheets.into_iter().filter(|sheet| !sheet.rows.is_empty()).collect();
    if filled.is_empty() { Err(refusal("is empty")) } else { Ok(filled) }
}

pub fn no_table() -> Invalid {
    refusal("is no table: it must be a CSV, TSV or XLSX file. If it is one, save it again as UTF-8")
}
