//! Cells of free text, such as names and notes. A spreadsheet runs a cell that starts with `=` as a formula, so an
//! export guards such text with an apostrophe, which an import takes off again.

use unicode_normalization::UnicodeNormalization;

use super::markers::is_blank;

/// Puts an apostrophe before text that a spreadsheet would run as a formula, or an import would take for blank.
pub fn guard_text(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

/// A cell's text, without any guarding apostrophe. `None` if the cell is blank.
pub fn read_text(cell: &str) -> Option<String> {
    // PostgreSQL cannot store a NUL.
    let cell = String::from_iter(cell.chars().filter(|character| *character != '\0').nfc());
    if is_blank(&cell) {
        return None;
    }
    match cell.strip_prefix('\'') {
        Some(guarded) if needs_guard(guarded) => Some(guarded.to_owned()),
        _ => Some(cell),
    }
}

fn needs_guard(text: &str) -> bool {
    let starts_a_formula = text.trim_start().starts_with(['=', '+', '-', '@', '\'', '＝', '＋', '－', '＠']);
    starts_a_formula || (!text.is_empty() && is_blank(text))
}
