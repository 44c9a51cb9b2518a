//! Reading CSV and other delimited text. The separator is guessed from the first rows.

use std::collections::HashMap;

use encoding_rs::UTF_8;

use super::{
    collector::{RowCollector, read_within_limits},
    encoding::{Decoded, decode},
    refusals::{not_a_table, refuse_file, too_many_columns},
    sheet::{Row, Sheet},
};
use crate::invalid::Invalid;

/// Of equally good ones, the last is taken.
const SEPARATORS: [u8; 4] = *b"|\t;,";
/// How much of the start of a file is looked at to guess about it.
const SAMPLE_ROWS: usize = 60;
const SAMPLE_BYTES: usize = 256 * 1024;
/// A spreadsheet may write this many empty cells after the last that is filled.
const WIDEST_SHEET: usize = 16_384;

/// `header_score` says how much some rows look like the table that is wanted.
pub fn read(file: &[u8], header_score: impl Fn(&[Row]) -> usize) -> Result<Sheet, Invalid> {
    let Decoded { text, encoding, is_malformed } = decode(file);
    if !looks_like_text(&text) {
        return Err(not_a_table());
    }
    if is_malformed {
        return Err(refuse_file(format!("is not all {}: save it again as UTF-8", encoding.name())));
    }
    // UTF-16 is known by its byte-order mark, so it is no guess either. Its output encoding is UTF-8.
    let guessed_encoding = if encoding.output_encoding() == UTF_8 { None } else { Some(encoding.name()) };

    let whole_text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (separator, table) = match declared_separator(&whole_text) {
        Some(separator) => (separator, after_first_line(&whole_text)),
        None => (guess_separator(&whole_text, header_score), whole_text.as_str()),
    };
    let rows = read_within_limits(table.len() as u64, |collector| parse(table, separator, Extent::Whole, collector))?;
    Ok(Sheet { name: None, rows, separator: Some(separator), guessed_encoding })
}

fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// A picture or a PDF decodes to something too, but it is full of control characters.
fn looks_like_text(text: &str) -> bool {
    let start = sample(text);
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    !start.starts_with("%PDF") && controls * 16 <= start.chars().count()
}

/// Excel takes a first line such as `sep=;` for the separator, and doesn't show it as a row.
fn declared_separator(text: &str) -> Option<u8> {
    let first_line = text.lines().next()?;
    first_line.trim_matches('"').strip_prefix("sep=")?.bytes().next()
}

fn after_first_line(text: &str) -> &str {
    text.split_once('\n').map_or("", |(_, rest)| rest)
}

/// How well a separator splits the first rows. Scores compare field by field, and the greater is the better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SeparatorScore {
    header_score: usize,
    rows_of_commonest_width: usize,
    commonest_width: usize,
}

fn guess_separator(text: &str, header_score: impl Fn(&[Row]) -> usize) -> u8 {
    // Only a separator that occurs is tried. Another could hide an open quote, which should be reported.
    let occurs = |separator: &u8| text.lines().take(SAMPLE_ROWS).any(|line| line.as_bytes().contains(separator));
    let candidates = SEPARATORS.into_iter().filter(occurs);
    candidates.max_by_key(|separator| score_separator(text, *separator, &header_score)).unwrap_or(b',')
}

/// `None`, which is the worst score, if the first rows can't be read with this separator.
fn score_separator(text: &str, separator: u8, header_score: impl Fn(&[Row]) -> usize) -> Option<SeparatorScore> {
    let rows = parse(sample(text), separator, Extent::FirstRows, RowCollector::default()).ok()?;
    let mut rows_by_width: HashMap<usize, usize> = HashMap::new();
    for row in &rows {
        if row.cells.len() > 1 {
            *rows_by_width.entry(row.cells.len()).or_default() += 1;
        }
    }
    let commonest = rows_by_width.into_iter().max_by_key(|&(width, row_count)| (row_count, width));
    let (commonest_width, rows_of_commonest_width) = commonest.unwrap_or_default();
    Some(SeparatorScore { header_score: header_score(&rows), rows_of_commonest_width, commonest_width })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// The text may be cut off anywhere, so an open quote is no fault.
    FirstRows,
    Whole,
}

fn parse(text: &str, separator: u8, extent: Extent, mut collector: RowCollector) -> Result<Vec<Row>, Invalid> {
    let text = without_leading_spaces(text, separator.into())?;
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut cells = csv::StringRecord::new();
    let mut row_number = 0;
    let mut row_start = 0;
    while reader.read_record(&mut cells).map_err(|_| not_a_table())? {
        let row_end = reader.position().byte() as usize;
        let raw_row = &text[row_start..row_end];
        row_start = row_end;
        // The parser skips empty lines, but a spreadsheet numbers them.
        let empty_lines = raw_row.bytes().take_while(|byte| *byte == b'\n').count();
        row_number += empty_lines + 1;

        if extent == Extent::Whole && cells.iter().any(|cell| swallows_rows(cell, raw_row, separator.into())) {
            return Err(refuse_file(format!(
                "has a quote in row {row_number} that is not closed there: if it is a ditto mark, write the value out"
            )));
        }
        for (column, cell) in cells.iter().enumerate() {
            collector.add_cell(row_number, column, cell)?;
        }
        // One of the first rows is the header, whose empty cells at the end still count as columns.
        if row_number <= SAMPLE_ROWS {
            collector.pad_row(row_number, cells.len());
        }
        if extent == Extent::FirstRows && collector.row_count() >= SAMPLE_ROWS {
            break;
        }
    }
    Ok(collector.finish_sheet())
}

/// Whether a stray quote has made one cell of the rows after it, which would then vanish from the import.
fn swallows_rows(cell: &str, raw_row: &str, separator: char) -> bool {
    let is_never_closed =
        cell.trim_end().contains('\n') && !raw_row.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    // A lone quote for "as above" is closed by the next such mark, so the cell starts and ends where others do.
    let cell_ends = ['\n', separator];
    let is_between_ditto_marks =
        cell.starts_with(cell_ends) && cell.ends_with(cell_ends) && cell.contains('\n') && cell.contains(separator);
    is_never_closed || is_between_ditto_marks
}

/// Drops the spaces at the start of each cell, because the parser would take a quote after them as text. It also
/// refuses an enormously wide row, which the parser would hold whole.
fn without_leading_spaces(text: &str, separator: char) -> Result<String, Invalid> {
    let mut kept = String::with_capacity(text.len());
    let mut column = 0;
    let mut at_cell_start = true;
    let mut in_quotes = false;
    let mut after_closing_quote = false;
    for character in text.chars() {
        if at_cell_start && character == ' ' && separator != ' ' {
            continue;
        }
        // A doubled quote closes the quotes and opens them again. A quote in the middle of plain text does neither.
        let opens_or_closes = character == '"' && (in_quotes || at_cell_start || after_closing_quote);
        after_closing_quote = opens_or_closes && in_quotes;
        if opens_or_closes {
            in_quotes = !in_quotes;
        }
        at_cell_start = !in_quotes && (character == separator || character == '\n');
        if at_cell_start {
            column = if character == separator { column + 1 } else { 0 };
        }
        if column > WIDEST_SHEET {
            return Err(too_many_columns());
        }
        kept.push(character);
    }
    Ok(kept)
}
