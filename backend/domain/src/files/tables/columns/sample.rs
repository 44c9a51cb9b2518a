//! A column's header and first cells, and what they suggest that it holds.

use std::collections::BTreeSet;

use super::header_text::ParsedHeader;
use crate::files::tables::{
    Field, TableKind,
    cells::{self, date::WrittenDate},
    formats::Row,
    names::PlantPool,
};

/// How far down a header may be, and how many rows under it are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 40;

pub fn first_rows(rows: &[Row]) -> &[Row] {
    &rows[..rows.len().min(SAMPLE_ROWS)]
}

pub fn is_a_date(cell: &str) -> bool {
    // The present year only settles a century, so any will do here.
    WrittenDate::parse(cell, 2000).is_some()
}

pub struct ColumnSample<'a> {
    /// Empty if the table has no header.
    pub header_text: &'a str,
    pub header: ParsedHeader,
    /// The sampled cells that aren't blank.
    pub values: Vec<&'a str>,
    /// How many rows were sampled.
    pub row_count: usize,
}

impl<'a> ColumnSample<'a> {
    pub fn new(kind: TableKind, column: usize, header_row: Option<&'a Row>, rows: &'a [Row]) -> Self {
        let header_text = header_row.map_or("", |row| row.cell(column));
        let values = rows.iter().map(|row| row.cell(column)).filter(|cell| !cells::is_blank(cell)).collect();
        Self { header_text, header: ParsedHeader::parse(kind, header_text), values, row_count: rows.len() }
    }

    /// Whether at least half of its values pass a test. That is so in a column with no values.
    pub fn is_mostly(&self, passes: impl Fn(&str) -> bool) -> bool {
        self.values.iter().filter(|cell| passes(cell)).count() * 2 >= self.values.len()
    }

    pub fn count_crops(&self, plants: &PlantPool) -> usize {
        self.values.iter().filter(|cell| plants.is_mentioned_in(cell)).count()
    }

    /// Whether it holds names rather than numbers or dates.
    pub fn holds_names(&self, plants: &PlantPool) -> bool {
        self.is_mostly(|cell| !cells::has_digit(cell) || plants.is_mentioned_in(cell))
    }

    /// Whether its values are of the type that a field needs. Anything will do as text.
    pub fn looks_like(&self, field: Field) -> bool {
        if field.is_date() {
            self.is_mostly(is_a_date)
        } else if field.is_number() {
            self.is_mostly(cells::has_digit)
        } else {
            true
        }
    }

    /// Whether it only says yes or no, where a field needs dates or numbers. "Finished" may head the days on which
    /// crops finished, or only say whether they have.
    pub fn holds_flags_instead_of(&self, field: Field) -> bool {
        if self.values.is_empty() || !(field.is_date() || field.is_number()) {
            return false;
        }
        self.values.iter().all(|cell| cells::is_flag(cell) || (field.is_date() && matches!(*cell, "0" | "1")))
    }

    /// Whether it only counts up by one from row to row.
    pub fn numbers_the_rows(&self) -> bool {
        let numbers: Vec<u32> = self.values.iter().map_while(|cell| cell.parse().ok()).collect();
        let counts_up = numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        numbers.len() > 3 && numbers.len() == self.row_count && counts_up
    }

    /// Whether most rows have a value of their own.
    pub fn is_varied(&self) -> bool {
        let different: BTreeSet<&str> = self.values.iter().copied().collect();
        self.row_count > 1 && different.len() * 2 > self.row_count
    }
}
