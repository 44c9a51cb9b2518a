//! Measuring an XLSX workbook before it is opened. It is a zip archive of XML parts, so a small file can unpack to
//! enough to exhaust the server's memory.

use std::io::{self, Cursor, Read};

use super::refusals::{damaged_workbook, refuse_file};
use crate::invalid::Invalid;

const MOST_UNPACKED_BYTES: u64 = 256 * 1024 * 1024;
/// Sheets are read cell by cell, but the texts that they share are held in memory whole.
const MOST_SHARED_TEXT_BYTES: u64 = 32 * 1024 * 1024;
/// An index is a part that lists styles or sheets. It is held in memory too, where it takes many times its size.
const MOST_INDEX_BYTES: u64 = 2 * 1024 * 1024;
const USUAL_INDEXES: [&str; 4] = ["styles.xml", "theme1.xml", "workbook.xml", "workbook.xml.rels"];
/// The part that says where the list of sheets is.
const ROOT: &str = "_rels/.rels";

/// How many bytes the workbook unpacks to, or a refusal if it or one of its parts is too large.
pub fn unpacked_size(file: &[u8]) -> Result<u64, Invalid> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(|_| damaged_workbook())?;
    let names: Vec<String> = archive.file_names_raw().map(comparable).collect();
    let mut root = Vec::new();
    if let Some(position) = names.iter().rposition(|name| name == ROOT) {
        let part = archive.by_index(position).map_err(|_| damaged_workbook())?;
        part.take(MOST_INDEX_BYTES).read_to_end(&mut root).map_err(|_| damaged_workbook())?;
    }
    let parts = Parts { names, root_text: comparable(&root) };

    let mut total = 0;
    for (position, name) in parts.names.iter().enumerate() {
        let bytes_left = MOST_UNPACKED_BYTES - total;
        let part = archive.by_index(position).map_err(|_| damaged_workbook())?;
        parts.check_size(name, part.size(), bytes_left)?;
        // The size that the archive states may be untrue, so the part is also unpacked and counted.
        let size = io::copy(&mut part.take(bytes_left + 1), &mut io::sink()).map_err(|_| damaged_workbook())?;
        parts.check_size(name, size, bytes_left)?;
        total += size;
    }
    Ok(total)
}

/// The names of parts are compared in lower case, and with either kind of slash.
fn comparable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).to_ascii_lowercase().replace('\\', "/")
}

/// What the archive holds.
struct Parts {
    names: Vec<String>,
    /// The XML of the `ROOT` part.
    root_text: String,
}

impl Parts {
    fn check_size(&self, name: &str, size: u64, bytes_left: u64) -> Result<(), Invalid> {
        if size > MOST_INDEX_BYTES && self.is_index(name) {
            Err(refuse_file("must have at most 2 MB of styles, or of names of sheets: save it as CSV"))
        } else if size > MOST_SHARED_TEXT_BYTES && name.ends_with("sharedstrings.xml") {
            Err(refuse_file("must hold at most 32 MB of text"))
        } else if size > bytes_left {
            Err(refuse_file("must unpack to at most 256 MB"))
        } else {
            Ok(())
        }
    }

    /// The list of sheets may have any name. It is a part that the root names and that has a `.rels` part of its own,
    /// which is an index as well.
    fn is_index(&self, name: &str) -> bool {
        if USUAL_INDEXES.iter().any(|index| name.ends_with(index)) {
            return true;
        }
        let file_name = name.rsplit('/').next().unwrap_or(name);
        let part = file_name.strip_suffix(".rels").unwrap_or(file_name);
        // With an XML escape in it, the root could name any part.
        let root_may_name_it = self.root_text.contains(part) || self.root_text.contains('&');
        let its_links = format!("{part}.rels");
        root_may_name_it && self.names.iter().any(|other| other.ends_with(&its_links))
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
        let padding = vec![b' '; MOST_INDEX_BYTES as usize + 1];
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
