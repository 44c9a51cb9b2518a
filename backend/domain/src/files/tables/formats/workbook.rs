//! Reading an XLSX workbook as text. Its numbers and dates are written out in forms that can be read only one way.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::{
    collector::{RowCollector, read_within_limits},
    refusals::damaged_workbook,
    sheet::Sheet,
    workbook_size::unpacked_size,
};
use crate::{files::tables::cells::number::write_unambiguously, invalid::Invalid};

pub fn read(file: &[u8]) -> Result<Vec<Sheet>, Invalid> {
    read_within_limits(unpacked_size(file)?, |collector| read_worksheets(file, collector))
}

/// Charts, which a workbook also lists as sheets, are left out.
fn read_worksheets(file: &[u8], mut collector: RowCollector) -> Result<Vec<Sheet>, Invalid> {
    let mut book = Xlsx::new(Cursor::new(file)).map_err(|_| damaged_workbook())?;
    let worksheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = worksheets.map(|sheet| sheet.name.clone()).collect();
    if names.is_empty() {
        return Err(damaged_workbook());
    }
    let mut sheets = Vec::new();
    for name in names {
        // It is read cell by cell, since one stray cell far away would make the sheet's whole range enormous.
        let mut cells = book.worksheet_cells_reader(&name).map_err(|_| damaged_workbook())?;
        while let Some(cell) = cells.next_cell().map_err(|_| damaged_workbook())? {
            let (row_index, column) = cell.get_position();
            collector.add_cell(row_index as usize + 1, column as usize, &cell_text(cell.get_value()))?;
        }
        sheets.push(Sheet { name: Some(name), rows: collector.finish_sheet(), ..Sheet::default() });
    }
    Ok(sheets)
}

fn cell_text(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => write_unambiguously(*number),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(when) => match when.as_datetime() {
            Some(moment) => moment.date().to_string(),
            None => when.as_f64().to_string(),
        },
        DataRef::Error(error) => error.to_string(),
    }
}
