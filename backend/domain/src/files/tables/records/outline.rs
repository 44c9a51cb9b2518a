//! What can be said of a table before its rows are read.

use crate::{
    files::tables::{
        Field, ImportColumn, ImportReport, TableKind,
        header::{self, Layout},
        sheet::Sheet,
    },
    invalid::Invalid,
    text,
};

const SAMPLES: usize = 3;

pub fn choose_sheet<'a>(kind: TableKind, sheets: &'a [Sheet], asked: Option<&str>) -> Result<&'a Sheet, Invalid> {
    let found = match asked.filter(|name| !name.is_empty()) {
        Some(name) => sheets.iter().find(|sheet| sheet.name.as_deref() == Some(name)),
        None => sheets.iter().rev().max_by_key(|sheet| header::fit(kind, &sheet.rows)),
    };
    found.ok_or_else(|| Invalid::field("sheet", "is no sheet of this file"))
}

pub fn outline(kind: TableKind, sheets: &[Sheet], sheet: &Sheet, layout: &Layout) -> ImportReport {
    let column = |index: usize| {
        let filled = layout.body.iter().take(200).map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
        ImportColumn {
            header: layout.name(index),
            field: layout.fields[index],
            samples: filled.take(SAMPLES).map(|cell| text::shorten(cell, 40)).collect(),
        }
    };
    let above: Vec<_> = layout.above.iter().map(|row| row.number.to_string()).collect();
    let warnings = [
        sheet
            .name
            .as_ref()
            .filter(|_| sheets.len() > 1)
            .map(|name| format!("Only the sheet “{name}” is read, of {}.", sheets.len())),
        sheet
            .guessed_encoding
            .map(|encoding| format!("The file is not UTF-8, and is read as {encoding}: look at the accents.")),
        (!above.is_empty()).then(|| format!("What stands above the table is left out: row {}.", text::list(&above, 8))),
    ];
    ImportReport {
        sheet: sheet.name.clone(),
        sheets: sheets.iter().filter_map(|sheet| sheet.name.clone()).collect(),
        header_row: layout.header.map(|row| row.number),
        fields: kind.fields(),
        columns: (0..layout.width).map(column).collect(),
        warnings: warnings.into_iter().flatten().chain(layout.doubts(kind)).collect(),
        ..ImportReport::default()
    }
}

pub fn lacks(kind: TableKind, layout: &Layout) -> Option<String> {
    let has = |field: Field| {
        let is_spread = layout.spread.iter().any(|spread| field == spread.names || field == Field::Amount);
        is_spread || layout.columns.contains_key(&field)
    };
    let needed = [
        (has(Field::Plant), "the plant"),
        (kind == TableKind::SeedLots || has(Field::Date), "the date"),
        (
            kind != TableKind::Harvests || has(Field::Amount) || has(Field::Ounces) || has(Field::Count),
            "the weight or the count",
        ),
    ];
    let missing: Vec<_> = needed.into_iter().filter(|(has, _)| !has).map(|(_, what)| what).collect();
    (!missing.is_empty()).then(|| format!("No column is known to hold {}. Say which does.", missing.join(", or ")))
}
