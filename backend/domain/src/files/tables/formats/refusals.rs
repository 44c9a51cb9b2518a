//! The reasons for which an imported file is refused as a whole. Each is an error of the request's `body`.

use crate::invalid::Invalid;

/// `why` completes a sentence about the file, such as "is empty".
pub fn refuse_file(why: impl Into<String>) -> Invalid {
    Invalid::field("body", why)
}

pub fn too_many_columns() -> Invalid {
    refuse_file("must have at most 500 columns")
}

pub fn too_many_rows() -> Invalid {
    refuse_file("must have at most 200,000 rows: split it")
}

pub fn not_a_table() -> Invalid {
    refuse_file("is no table: it must be a CSV, TSV or XLSX file. If it is one, save it again as UTF-8")
}

pub fn damaged_workbook() -> Invalid {
    refuse_file("is damaged, or no XLSX workbook: save it as XLSX or CSV")
}
