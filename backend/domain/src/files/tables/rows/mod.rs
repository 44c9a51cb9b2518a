//! Reading a file's rows as seed lots, plantings or harvests. Every row is either read or reported.

mod body;
mod crop_above;
mod fault;
mod harvests;
mod notation;
mod outline;
mod plant_name;
mod plantings;
mod reader;
mod seed_lots;

use chrono::NaiveDate;

use super::{
    Choices, Field, ImportReport, TableKind,
    cells::unit::Unit,
    columns::{TableLayout, header_score},
    formats::{self, Sheet, refusals},
    names::{PlantMatcher, PlantPool},
};
use crate::{findings::import::ImportWarningDetails, invalid::Invalid, limits};
use notation::Notation;
use reader::TableContext;

pub use body::ReadRows;
pub use harvests::HarvestRow;
pub use plantings::{PlantingEnd, PlantingRow};

/// All that was read from a file. Nothing of it is stored yet.
pub struct TableContents {
    pub rows: ReadRows,
    /// The plants that the rows refer to, with those that are still to be created.
    pub plants: PlantPool,
    pub report: ImportReport,
    /// The fields that the rows need, but that have no column. If there are any, no row has been read.
    pub missing_columns: Vec<Field>,
}

pub fn read_table(
    kind: TableKind,
    file: &[u8],
    choices: &Choices,
    today: NaiveDate,
    plants: PlantPool,
) -> Result<TableContents, Invalid> {
    let chosen_unit = parse_chosen_unit(choices)?;
    let mut matcher = PlantMatcher::new(plants);
    if let Some(matches) = &choices.matches
        && !matches.is_empty()
    {
        matcher.set_corrections(matches)?;
    }
    let sheets = formats::read_sheets(file, |rows| header_score(kind, rows))?;
    let sheet = choose_sheet(kind, &sheets, choices.sheet.as_deref().unwrap_or_default())?;
    let layout = TableLayout::find(kind, &sheet.rows, choices.columns.as_deref(), &matcher.plants)?;
    check_is_a_table(sheet, &layout)?;

    let mut report = outline::start_report(kind, &sheets, sheet, &layout);
    let missing_columns = outline::missing_columns(kind, &layout);
    if !missing_columns.is_empty() {
        report.warning_details.push(ImportWarningDetails::ColumnsMissing { fields: missing_columns.clone() });
    }
    let notation = Notation::settle(sheet, &layout, choices, today, &mut report);

    let mut rows = ReadRows::default();
    if missing_columns.is_empty() {
        let table = TableContext { kind, sheet, layout: &layout, notation, choices, chosen_unit, today };
        rows = body::read_body(&table, &mut matcher, &mut report)?;
        matcher.move_into_report(&mut report);
    }
    report.imported = rows.count();
    Ok(TableContents { rows, plants: matcher.plants, report, missing_columns })
}

fn parse_chosen_unit(choices: &Choices) -> Result<Option<Unit>, Invalid> {
    let Some(text) = &choices.unit else { return Ok(None) };
    match Unit::parse(text) {
        Some(unit) => Ok(Some(unit)),
        None => Err(Invalid::field("unit", "must be a unit, such as g or lb")),
    }
}

/// The sheet of that name. With an empty name, the first of those whose header fits best.
fn choose_sheet<'a>(kind: TableKind, sheets: &'a [Sheet], name: &str) -> Result<&'a Sheet, Invalid> {
    let found = if name.is_empty() {
        // Of equal ones, `max_by_key` takes the last.
        sheets.iter().rev().max_by_key(|sheet| header_score(kind, &sheet.rows))
    } else {
        sheets.iter().find(|sheet| sheet.name.as_deref() == Some(name))
    };
    found.ok_or_else(|| Invalid::field("sheet", "is no sheet of this file"))
}

fn check_is_a_table(sheet: &Sheet, layout: &TableLayout) -> Result<(), Invalid> {
    // Any text can be split into rows. If no crops were found in it, it must at least have a table's shape.
    let has_crops = layout.column_by_field.contains_key(&Field::Plant) || !layout.harvest_columns.is_empty();
    let is_json_or_markup = sheet.rows[0].cell(0).starts_with(['{', '<', '[']);
    let full_rows = layout.body.iter().filter(|row| row.cells.len() * 2 > layout.width).count();
    let has_even_rows = full_rows * 4 > layout.body.len() * 3;
    let has_shape_of_table = layout.width >= 2 && !is_json_or_markup && has_even_rows;

    if sheet.is_text_file() && !has_crops && !has_shape_of_table {
        Err(refusals::not_a_table())
    } else if layout.body.len() > limits::IMPORT_ROWS {
        Err(refusals::too_many_rows())
    } else if layout.body.is_empty() {
        Err(refusals::refuse_file("has a header, but no rows under it"))
    } else {
        Ok(())
    }
}
