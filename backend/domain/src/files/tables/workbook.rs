//! XLSX workbooks. Numbers and dates are written out in forms that can be read only one way.

use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};

use super::sheet::{Budget, Sheet, refusal};
use crate::invalid::Invalid;

const UNPACKED_BYTES: u64 = 256 * 1024 * 1024;
/// Sheets are read cell by cell, but the texts that they share are held whole.
const SHARED_TEXT_BYTES: u64 = 32 * 1024 * 1024;
/// So are its styles and its lists of sheets, which take many times their size.
const INDEX_BYTES: u64 = 2 * 1024 * 1024;
const INDEXES: [&str; 4] = ["styles.xml", "theme1.xml", "workbook.xml", "workbook.xml.rels"];
/// The part that says where the list of sheets is.
const ROOT: &str = "_rels/.rels";

fn unreadable() -> Invalid {
    refusal("is damaged, or no XLSX workbook: save it as XLSX or CSV")
}

pub fn read(file: &[u8]) -> Result<Vec<Sheet>, Invalid> {
    Budget::spend(unpacked_size(file)?, |budget| sheets(file, budget))
}

fn sheets(file: &[u8], mut budget: Budget) -> Result<Vec<Sheet>, Invalid> {
    let mut book = Xlsx::new(Cursor::new(file)).map_err(|_| unreadable())?;
    let mut sheets = Vec::new();
    let tables = book.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for name in tables.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        // Cell by cell, since one stray cell far away would make a whole range enormous.
        let (mut cells, mut rows) = (book.worksheet_cells_reader(&name).map_err(|_| unreadable())?, Vec::new());
        while let Some(cell) = cells.next_cell().map_err(|_| unreadable())? {
            let (row, column) = cell.get_position();
            budget.add(&mut rows, row as usize + 1, column as usize, &text(cell.get_value()))?;
        }
        budget.next_sheet();
        sheets.push(Sheet { name: Some(name), rows, ..Sheet::default() });
    }
    if sheets.is_empty() { Err(unreadable()) } else { Ok(sheets) }
}

/// Counted, since what the archive says of itself may be untrue.
fn unpacked_size(file: &[u8]) -> Result<u64, Invalid> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(|_| unreadable())?;
    let names: Vec<_> = archive.file_names_raw().map(folded).collect();
    let mut root = Vec::new();
    if let Some(index) = names.iter().rposition(|name| name == ROOT) {
        let entry = archive.by_index(index).map_err(|_| unreadable())?;
        entry.take(INDEX_BYTES).read_to_end(&mut root).map_err(|_| unreadable())?;
    }
    let (root, mut left) = (folded(&root), UNPACKED_BYTES);
    for (index, name) in names.iter().enumerate() {
        let within_limits = |size: u64| {
            if size > INDEX_BYTES && is_index(name, &names, &root) {
                Err(refusal("must have at most 2 MB of styles, or of names of sheets: save it as CSV"))
            } else if size > SHARED_TEXT_BYTES && name.ends_with("sharedstrings.xml") {
                Err(refusal("must hold at most 32 MB of text"))
            } else if size > left {
                Err(refusal("must unpack to at most 256 MB"))
            } else {
                Ok(())
            }
        };
        let entry = archive.by_index(index).map_err(|_| unreadable())?;
        within_limits(entry.size())?;
        let size = std::io::copy(&mut entry.take(left + 1), &mut std::io::sink()).map_err(|_| unreadable())?;
        within_limits(size)?;
        left -= size;
    }
    Ok(UNPACKED_BYTES - left)
}

/// As the names of parts are compared.
fn folded(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).to_ascii_lowercase().replace('\\', "/")
}

/// The list of sheets may have any name: it is a part that `root` names, with a `.rels` part of its own. Where
/// `root` has an XML escape, it may name any part.
fn is_index(name: &str, names: &[String], root: &str) -> bool {
    let end = name.rsplit('/').next().unwrap_or(name);
    let part = end.strip_suffix(".rels").unwrap_or(end);
    let links = format!("{part}.rels");
    INDEXES.iter().any(|index| name.ends_with(index))
        || ((root.contains(part) || root.contains('&')) && names.iter().any(|other| other.ends_with(&links)))
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => super::cells::number::plainly(*number),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(when) => when.as_datetime().map_or(when.as_f64().to_string(), |when| when.date().to_string()),
        DataRef::Error(error) => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    const SHEET: &str = "xl/worksheets/sheet1.xml";
    const SHEET_LINKS: &str = "xl/worksheets/_rels/sheet1.xml.rels";
    const THUMBNAIL: &str = "docProps/thumbnail.wmf";

    /// Whether a workbook is refused for the size of one part. `target` is how its root names `list`.
    fn is_capped(target: &str, [list, links]: [&str; 2], large: &str) -> bool {
        let root = format!(
            r#"<Relationships><Relationship Target="{target}"/><Relationship Target="{THUMBNAIL}"/></Relationships>"#
        );
        let padding = vec![b' '; INDEX_BYTES as usize + 1];
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in [ROOT, list, links, SHEET, SHEET_LINKS, THUMBNAIL] {
            archive.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
            archive.write_all(if name == ROOT { root.as_bytes() } else { &[] }).unwrap();
            archive.write_all(if name == large { padding.as_slice() } else { &[] }).unwrap();
        }
        let size = unpacked_size(&archive.finish().unwrap().into_inner());
        size.is_err_and(|invalid| invalid.to_string().contains("most 2 MB"))
    }

    #[test]
    fn an_index_is_capped_under_any_name() {
        for (target, parts) in [
            ("xl/workbook.xml", ["xl/workbook.xml", "xl/_rels/workbook.xml.rels"]),
            ("/xl/Book.bin", ["xl/book.BIN", "xl/_rels/book.bin.rels"]),
            ("xl/b&#111;ok.xml", ["xl/book.xml", "xl/_rels/book.xml.rels"]),
            ("xl/worksheets/book.xml", ["xl/worksheets/book.xml", "xl/worksheets/_rels/book.xml.rels"]),
        ] {
            for large in [ROOT, parts[0], parts[1]] {
                assert!(is_capped(target, parts, large), "{large}");
            }
        }
    }

    #[test]
    fn a_sheet_its_links_and_a_thumbnail_are_no_indexes() {
        for large in [SHEET, SHEET_LINKS, THUMBNAIL] {
            assert!(!is_capped("xl/book.xml", ["xl/book.xml", "xl/_rels/book.xml.rels"], large), "{large}");
        }
    }
}
