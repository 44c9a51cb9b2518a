//! What an import's report can say of a table before its rows are read: its sheets, its columns, and doubts about them.

use std::collections::BTreeSet;

use crate::{
    files::tables::{
        Field, ImportColumn, ImportReport, TableKind, cells,
        columns::{TableLayout, count_named_fields, fields_of},
        formats::Sheet,
    },
    findings::{import::ImportWarningDetails, subjects::keep_first},
    text,
};

/// A warning about rows names this many of them, and counts the rest.
pub(super) const MOST_ROWS_IN_A_WARNING: usize = 8;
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
        warning_details: warnings(kind, sheets.len(), sheet, layout),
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
fn warnings(kind: TableKind, sheet_count: usize, sheet: &Sheet, layout: &TableLayout) -> Vec<ImportWarningDetails> {
    let mut warnings = Vec::new();
    if let Some(name) = &sheet.name
        && sheet_count > 1
    {
        warnings.push(ImportWarningDetails::OneSheetRead { sheet: name.clone(), sheet_count });
    }
    if let Some(encoding) = sheet.guessed_encoding {
        warnings.push(ImportWarningDetails::EncodingGuessed { encoding: encoding.to_owned() });
    }
    if !layout.above.is_empty() {
        let mut rows = layout.above.iter().map(|row| row.number).collect();
        let more_count = keep_first(&mut rows, MOST_ROWS_IN_A_WARNING);
        warnings.push(ImportWarningDetails::RowsAboveTableLeftOut { rows, more_count });
    }
    if let Some(header) = layout.header
        && layout.harvest_columns.is_empty()
        && count_named_fields(kind, header) == 0
    {
        warnings.push(ImportWarningDetails::HeaderGuessed { row: header.number });
    }
    let unread = unread_columns(layout);
    if !unread.is_empty() {
        let headers = unread.into_iter().map(|column| layout.column_name(column)).collect();
        warnings.push(ImportWarningDetails::ColumnsNotRead { headers });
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

/// The fields that this kind of table needs, but has no column for.
pub fn missing_columns(kind: TableKind, layout: &TableLayout) -> Vec<Field> {
    // A column for one crop or one day gives the amount, and its header gives that crop or day.
    let has = |field: Field| {
        layout.column_by_field.contains_key(&field)
            || layout.harvest_columns.iter().any(|column| field == Field::Amount || field == column.label_field)
    };
    let mut missing = Vec::new();
    if !has(Field::Plant) {
        missing.push(Field::Plant);
    }
    if kind != TableKind::SeedLots && !has(Field::Date) {
        missing.push(Field::Date);
    }
    if kind == TableKind::Harvests && !has(Field::Amount) && !has(Field::Ounces) && !has(Field::Count) {
        missing.push(Field::Amount);
    }
    missing
}
