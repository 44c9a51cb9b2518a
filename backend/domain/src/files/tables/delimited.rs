//! CSV and its kin, with whatever separator.

use std::collections::HashMap;

use encoding_rs::UTF_8;

use super::{
    encoding::decode,
    sheet::{Budget, Row, Sheet, no_table, refusal, too_many_columns},
};
use crate::{invalid::Invalid, limits};

/// Of equally good ones, the last is taken.
const SEPARATORS: [u8; 4] = *b"|\t;,";
const SAMPLE_ROWS: usize = 60;
const SAMPLE_BYTES: usize = 256 * 1024;
/// A spreadsheet may write this many empty cells after the last that is filled.
const WIDEST_SHEET: usize = 16_384;

pub fn read(file: &[u8], fit: impl Fn(&[Row]) -> usize) -> Result<Sheet, Invalid> {
    let (text, encoding, malformed) = decode(file);
    if !is_text(&text) {
        return Err(no_table());
    } else if malformed {
        return Err(refusal(format!("is not all {}: save it again as UTF-8", encoding.name())));
    }
    // UTF-16, which is known by its byte-order mark, has UTF-8 for its output encoding.
    let guessed_encoding = (encoding.output_encoding() != UTF_8).then_some(encoding.name());
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Excel's hint, which it doesn't show as a row.
    let told = text.lines().next().and_then(|line| line.trim_matches('"').strip_prefix("sep=")?.bytes().next());
    if told.is_some() {
        text.drain(..text.find('\n').map_or(text.len(), |end| end + 1));
    }
    let merit = |separator: &u8| {
        let rows = parse(&text, *separator, SAMPLE_ROWS, Budget::default()).ok()?;
        let mut widths = HashMap::<_, usize>::new();
        rows.iter().filter(|row| row.cells.len() > 1).for_each(|row| *widths.entry(row.cells.len()).or_default() += 1);
        Some((fit(&rows), widths.into_iter().map(|(width, rows)| (rows, width)).max()))
    };
    // An open quote is reported, and not got round by choosing a separator that hides it.
    let heading = text.lines().take(SAMPLE_ROWS).collect::<Vec<_>>().join("\n");
    let occurs: Vec<_> = SEPARATORS.into_iter().filter(|separator| heading.as_bytes().contains(separator)).collect();
    let separator = told.or_else(|| occurs.into_iter().max_by_key(merit)).unwrap_or(b',');
    let rows = Budget::spend(text.len() as u64, |budget| parse(&text, separator, usize::MAX, budget))?;
    Ok(Sheet { name: None, rows, separator: Some(separator), guessed_encoding })
}

/// A picture or a PDF decodes to something too, but not to anything that a person wrote.
fn is_text(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    !start.starts_with("%PDF") && controls * 16 <= start.chars().count()
}

fn parse(text: &str, separator: u8, most: usize, mut budget: Budget) -> Result<Vec<Row>, Invalid> {
    let text = if most < usize::MAX { &text[..text.floor_char_boundary(SAMPLE_BYTES)] } else { text };
    let text = without_padding(text, separator.into())?;
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut number, mut start) = (0, 0);
    while rows.len() < most && reader.read_record(&mut record).map_err(|_| no_table())? {
        let end = reader.position().byte() as usize;
        let raw = &text[std::mem::replace(&mut start, end)..end];
        number += 1 + raw.bytes().take_while(|byte| *byte == b'\n').count();
        // Or the rows after it would vanish into one cell.
        let is_open =
            |cell: &str| cell.trim_end().contains('\n') && !raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        let is_ditto = |cell: &str| {
            let mark = char::from(separator);
            cell.starts_with(['\n', mark]) && cell.ends_with(['\n', mark]) && cell.contains('\n') && cell.contains(mark)
        };
        if most == usize::MAX && record.iter().any(|cell| is_open(cell) || is_ditto(cell)) {
            return Err(refusal(format!(
                "has a quote in row {number} that is not closed there: if it is a ditto mark, write the value out"
            )));
        }
        for (column, cell) in record.iter().enumerate() {
            budget.add(&mut rows, number, column, cell)?;
        }
        // A header's empty cells at the end still count as columns.
        if let Some(row) = rows.last_mut().filter(|row| row.number == number && number <= SAMPLE_ROWS) {
            row.cells.resize(record.len().min(limits::IMPORT_COLUMNS), String::new());
        }
    }
    Ok(rows)
}

/// Drops spaces at the start of a cell, after which the parser would take a quote as text. It refuses a row
/// that is too wide for the parser to hold.
fn without_padding(text: &str, separator: char) -> Result<String, Invalid> {
    let mut column = 0;
    let (mut kept, mut quoted, mut at_start, mut just_closed) = (String::with_capacity(text.len()), false, true, false);
    for c in text.chars() {
        if at_start && c == ' ' && c != separator {
            continue;
        }
        let toggles = c == '"' && (quoted || at_start || just_closed);
        (quoted, just_closed) = (quoted != toggles, toggles && quoted);
        at_start = !quoted && (c == separator || c == '\n');
        if at_start {
            column = if c == separator { column + 1 } else { 0 };
        }
        if column > WIDEST_SHEET {
            return Err(too_many_columns());
        }
        kept.push(c);
    }
    Ok(kept)
}
