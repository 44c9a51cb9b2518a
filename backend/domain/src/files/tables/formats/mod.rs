//! Turning a file into sheets of text, whether it is an XLSX workbook or delimited text such as CSV.

mod collector;
mod delimited;
mod encoding;
pub mod refusals;
mod sheet;
mod workbook;
mod workbook_size;

use crate::invalid::Invalid;
use refusals::refuse_file;

pub use sheet::{Row, Sheet};

/// An XLSX workbook is a zip archive.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// The container of an XLS file, and of an XLSX file that has a password.
const OLD_OFFICE_SIGNATURE: &[u8] = &[0xD0, 0xCF, 0x11, 0xE0];

/// The file's sheets that have anything in them, of which there is at least one. `header_score` says how much some
/// rows look like the table that is wanted, which helps to choose a text file's separator.
pub fn read_sheets(file: &[u8], header_score: impl Fn(&[Row]) -> usize) -> Result<Vec<Sheet>, Invalid> {
    if file.starts_with(OLD_OFFICE_SIGNATURE) {
        return Err(refuse_file("is an old Excel file, or has a password: save it as XLSX or CSV, with none"));
    }
    let mut sheets = if file.starts_with(ZIP_SIGNATURE) {
        workbook::read(file)?
    } else {
        vec![delimited::read(file, header_score)?]
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.is_empty() {
        return Err(refuse_file("is empty"));
    }
    Ok(sheets)
}
