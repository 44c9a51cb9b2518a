//! What an import's report can say of a table before its rows are read: its sheets, its columns, and doubts about them.

use std::collections::BTreeSet;

use crate::{
    files::tables::{
        Field, ImportColumn, ImportReport, TableKind, cells,
        columns::{TableLayout, count_named_fields, fields_of},
        formats::Sheet,
    },
    text,
};

const EXAMPLES_PER_COLUMN: usize = 3;
const ROWS_SEARCHED_FOR_EXAMPLES: usize = 200;

/// `sheet` is the one of `sheets` that is read.
pub fn start_report(kind: TableKind, sheets: &[Sheet], sheet: &Sheet, layout: &TableLayout) -> ImportReport {
    ImportReport {
        sheet: sheet.name.clone(),
        sheets: sheets.iter().filter_map(|sheet| sheet.name.clone()).collect(),
        header_row: layout.header.map(|row| row.number),
        fields: fields_of(kind),
        columns: (0..layout.width).map(|column| describe_column(layout, column)).collect(),
        warnings: warnings(kind, sheets.len(), sheet, layout),
        ..ImportReport::default()
    }
}

fn describe_column(layout: &TableLayout, column: usize) -> ImportColumn {
    let cells = layout.body.iter().take(ROWS_SEARCHED_FOR_EXAMPLES).map(|row| row.cell(column));
    let examples = cells.filter(|cell| !cell.is_empty()).take(EXAMPLES_PER_COLUMN);
    ImportColumn {
        header: layout.column_name(column),
        field: layout.field_of(column),
        samples: examples.map(|cell| text::shorten(cell, 40)).collect(),
    }
}

/// Whatever was guessed or is left out, for a person to look at.
fn warnings(kind: TableKind, sheet_count: usize, sheet: &Sheet, layout: &TableLayout) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(name) = &sheet.name
        && sheet_count > 1
    {
        warnings.push(format!("Only the sheet “{name}” is read, of {sheet_count}."));
    }
    if let Some(encoding) = sheet.guessed_encoding {
        warnings.push(format!("The file is not UTF-8, and is read as {encoding}: look at the accents."));
    }
    if !layout.above.is_empty() {
        let numbers: Vec<String> = layout.above.iter().map(|row| row.number.to_string()).collect();
        warnings.push(format!("What stands above the table is left out: row {}.", text::list(&numbers, 8)));
    }
    if let Some(header) = layout.header
        && layout.harvest_columns.is_empty()
        && count_named_fields(kind, header) == 0
    {
        warnings.push(format!("Row {} is taken for the header, though it names no known column.", header.number));
    }
    let unread = unread_columns(layout);
    if !unread.is_empty() {
        let names: Vec<String> = unread.into_iter().map(|column| format!("“{}”", layout.column_name(column))).collect();
        warnings.push(format!("These columns are not read: {}.", names.join(", ")));
    }
    warnings
}

/// The columns that have something in them, but no field.
fn unread_columns(layout: &TableLayout) -> BTreeSet<usize> {
    let mut unread = BTreeSet::new();
    for row in layout.body {
        for (column, cell) in row.cells.iter().enumerate() {
            if layout.field_of(column).is_none() && !cells::is_blank(cell) {
                unread.insert(column);
            }
        }
    }
    unread
}

/// A sentence that names the columns which this kind of table needs but lacks. `None` if it has them all.
pub fn describe_missing_columns(kind: TableKind, layout: &TableLayout) -> Option<String> {
    // A column for one crop or one day gives the amount, and its header gives that crop or day.
    let has = |field: Field| {
        layout.column_by_field.contains_key(&field)
            || layout.harvest_columns.iter().any(|column| field == Field::Amount || field == column.label_field)
    };
    let mut missing = Vec::new();
    if !has(Field::Plant) {
        missing.push("the plant");
    }
    if kind != TableKind::SeedLots && !has(Field::Date) {
        missing.push("the date");
    }
    if kind == TableKind::Harvests && !has(Field::Amount) && !has(Field::Ounces) && !has(Field::Count) {
        missing.push("the weight or the count");
    }
    if missing.is_empty() {
        return None;
    }
    Some(format!("No column is known to hold {}. Say which does.", missing.join(", or ")))
}
