//! Gathering a file's cells into rows as they are read, and refusing the file as soon as it passes a limit on size.

use super::{
    refusals::{refuse_file, too_many_columns, too_many_rows},
    sheet::Row,
};
use crate::{invalid::Invalid, limits};

/// These two limits are on all of a file's sheets together.
const MOST_CELLS: usize = 5_000_000;
const MOST_TEXT_BYTES: usize = 64 * 1024 * 1024;
/// A file with more is first read only to be measured.
const LARGE_FILE_BYTES: u64 = 4 * 1024 * 1024;
/// Rows that are allowed beyond the limit, for a title and a header.
const SPARE_ROWS: usize = 50;

/// Runs `read` with a collector. A kept cell takes many times its bytes, so a large file is read twice: first with a
/// collector that keeps nothing, which refuses a file that is too large before it has taken much memory.
pub fn read_within_limits<T>(file_bytes: u64, read: impl Fn(RowCollector) -> Result<T, Invalid>) -> Result<T, Invalid> {
    if file_bytes > LARGE_FILE_BYTES {
        read(RowCollector { only_measures: true, ..RowCollector::default() })?;
    }
    read(RowCollector::default())
}

#[derive(Default)]
pub struct RowCollector {
    only_measures: bool,
    cells_in_file: usize,
    text_bytes_in_file: usize,
    sheet: SheetSoFar,
}

#[derive(Default)]
struct SheetSoFar {
    /// It stays empty if the collector only measures.
    rows: Vec<Row>,
    row_count: usize,
    last_row_number: usize,
    last_row_width: usize,
}

impl RowCollector {
    /// Cells must come row by row. Rows are numbered from 1, and columns from 0.
    pub fn add_cell(&mut self, row_number: usize, column: usize, text: &str) -> Result<(), Invalid> {
        let text = text.trim_matches(is_invisible);
        if text.is_empty() {
            return Ok(());
        }
        if column >= limits::IMPORT_COLUMNS {
            return Err(too_many_columns());
        }
        if row_number != self.sheet.last_row_number {
            self.start_row(row_number)?;
        }

        // The empty cells before a filled one are kept too, so they count.
        let width = self.sheet.last_row_width.max(column + 1);
        self.cells_in_file += width - self.sheet.last_row_width;
        self.sheet.last_row_width = width;
        self.text_bytes_in_file += text.len();
        if self.cells_in_file > MOST_CELLS || self.text_bytes_in_file > MOST_TEXT_BYTES {
            return Err(refuse_file("must have at most 5,000,000 cells, and 64 MB of text"));
        }

        if let Some(row) = self.sheet.rows.last_mut() {
            row.cells.resize(width, String::new());
            row.cells[column] = text.to_owned();
        }
        Ok(())
    }

    fn start_row(&mut self, number: usize) -> Result<(), Invalid> {
        self.sheet.row_count += 1;
        if self.sheet.row_count > limits::IMPORT_ROWS + SPARE_ROWS {
            return Err(too_many_rows());
        }
        self.sheet.last_row_number = number;
        self.sheet.last_row_width = 0;
        if !self.only_measures {
            self.sheet.rows.push(Row { number, cells: Vec::new() });
        }
        Ok(())
    }

    /// Gives the row that was just read empty cells at its end, up to a width. An empty row stays left out.
    pub fn pad_row(&mut self, row_number: usize, width: usize) {
        if let Some(row) = self.sheet.rows.last_mut()
            && row.number == row_number
        {
            row.cells.resize(width.min(limits::IMPORT_COLUMNS), String::new());
        }
    }

    /// How many rows of the present sheet have anything in them.
    pub fn row_count(&self) -> usize {
        self.sheet.row_count
    }

    /// Hands over the present sheet's rows. The next cell starts another sheet.
    pub fn finish_sheet(&mut self) -> Vec<Row> {
        std::mem::take(&mut self.sheet).rows
    }
}

/// Spaces, and the NUL, byte-order mark and zero-width space that come along with pasted text.
fn is_invisible(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\0' | '\u{feff}' | '\u{200b}')
}
