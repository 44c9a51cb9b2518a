//! Finding the row that is a table's header. Titles and totals may stand above it, and a table may have none.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    harvest_columns::heads_harvest_columns,
    header_text::{LOOSE_RANK, ParsedHeader},
    sample::first_rows,
};
use crate::files::tables::{TableKind, cells::amount::WrittenAmount, formats::Row, names::PlantPool};

/// The row that a table starts with, by its index.
pub enum TableStart {
    Header(usize),
    /// The table has no header.
    Data(usize),
}

/// How many different fields a row's cells would name as headers.
pub fn count_named_fields(kind: TableKind, row: &Row) -> usize {
    let mut fields = BTreeSet::new();
    for cell in row.filled_cells() {
        // A loose match doesn't count, since a value such as "Hill Seed Company" ends as a header might.
        let meanings = ParsedHeader::parse(kind, cell).meanings;
        if let Some(meaning) = meanings.iter().find(|meaning| meaning.rank < LOOSE_RANK) {
            fields.insert(meaning.field);
        }
    }
    fields.len()
}

/// How much some rows look like this kind of table: the most fields that one of the first rows names.
pub fn header_score(kind: TableKind, rows: &[Row]) -> usize {
    first_rows(rows).iter().map(|row| count_named_fields(kind, row)).max().unwrap_or(0)
}

pub fn find_table_start(kind: TableKind, rows: &[Row], plants: &PlantPool) -> TableStart {
    let rows = first_rows(rows);
    let widest = rows.iter().map(|row| row.filled_cells().count()).max().unwrap_or(0);
    let mut traits = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        traits.push(RowTraits::new(kind, row, rows.get(index + 1), widest, plants));
    }
    let first_wide = traits.iter().position(|row| row.is_wide).unwrap_or(0);
    let first_data = traits.iter().position(|row| row.is_wide && row.may_be_data).unwrap_or(traits.len());

    let best = best_header(&traits, first_data.min(first_wide + 1));
    if let Some(index) = best
        && traits[index].named_fields > 1
    {
        return TableStart::Header(index);
    }
    // A row of crops or of days names few fields, or none.
    if kind == TableKind::Harvests
        && let Some(index) = rows.iter().take(first_data + 1).position(|row| heads_harvest_columns(row, plants))
    {
        return TableStart::Header(index);
    }
    match best {
        Some(index) => TableStart::Header(index),
        None if first_data == first_wide => TableStart::Data(first_wide),
        None => TableStart::Header(first_wide),
    }
}

/// The index of the likeliest header among the rows that name fields. One known word is little to go by, so a row
/// that names only one field must stand at the top, no lower than `last_top_row`.
fn best_header(traits: &[RowTraits], last_top_row: usize) -> Option<usize> {
    let mut candidates = Vec::new();
    for (index, row) in traits.iter().enumerate() {
        // If the row above is data in spite of its known words, then so is this one.
        let continues_data =
            row.may_be_data && index > 0 && traits[index - 1].is_surely_data && traits[index - 1].named_fields > 1;
        let may_be_header = match row.named_fields {
            0 => false,
            1 => !row.may_be_data && index <= last_top_row,
            2 => !row.is_surely_data && !continues_data,
            _ => true,
        };
        if may_be_header {
            candidates.push(index);
        }
    }
    candidates.into_iter().max_by_key(|&index| {
        let row = &traits[index];
        (row.named_fields, !row.may_be_data, row.is_wide, Reverse(index))
    })
}

/// What tells a header from a title or a row of data.
struct RowTraits {
    named_fields: usize,
    /// Whether it fills over half as many cells as the widest row, which a title doesn't.
    is_wide: bool,
    /// Whether it has a crop or a number in it.
    may_be_data: bool,
    /// Whether it has too many of those for a header, whatever its other cells say: "Kale, Seed, Store, 100".
    is_surely_data: bool,
}

impl RowTraits {
    fn new(kind: TableKind, row: &Row, next_row: Option<&Row>, widest: usize, plants: &PlantPool) -> Self {
        let named_fields = count_named_fields(kind, row);
        let filled = row.filled_cells().count();

        let is_a_crop =
            |cell: &String| plants.is_mentioned_in(cell) && ParsedHeader::parse(kind, cell).meanings.is_empty();
        let crop_column = row.cells.iter().position(is_a_crop);
        let has_crop = crop_column.is_some();
        // A crop with another crop under it heads no column.
        let is_over_a_crop = match (crop_column, next_row) {
            (Some(column), Some(next_row)) => plants.is_mentioned_in(next_row.cell(column)),
            _ => false,
        };

        let is_an_amount = |cell: &str| WrittenAmount::parse(cell).is_some();
        let has_number =
            row.filled_cells().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()) || is_an_amount(cell));
        // A year may well head a column.
        let has_amount = row.filled_cells().any(|cell| is_an_amount(cell) && !is_a_year(cell));
        let names_few_fields = named_fields * 2 <= filled;
        Self {
            named_fields,
            is_wide: filled * 2 > widest,
            may_be_data: has_crop || has_number,
            is_surely_data: is_over_a_crop || (names_few_fields && has_number && (has_crop || has_amount)),
        }
    }
}

fn is_a_year(cell: &str) -> bool {
    cell.parse::<u16>().is_ok_and(|year| (1900..2200).contains(&year))
}
