//! What one cell says: a number, an amount, a day, or text.

pub mod amount;
pub mod date;
pub mod number;
#[cfg(test)]
mod properties;

use unicode_normalization::UnicodeNormalization;

/// The ways in which people write that they have nothing to say.
pub fn is_blank(cell: &str) -> bool {
    let words = ["na", "n/a", "n.a.", "#n/a", "null", "none", "unknown", "tbd"];
    cell.chars().all(|c| "-–—/? ".contains(c)) || words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// In lower case, with full-width digits, fractions and dashes made plain.
fn fold(cell: &str) -> String {
    let spaced = cell.chars().flat_map(|c| [matches!(c, '¼'..='¾' | '⅐'..='⅞').then_some(' '), Some(c)]).flatten();
    let plain = |c: char| match c {
        '–' | '—' | '−' | '‐' => '-',
        '⁄' => '/',
        '’' | '′' => '\'',
        '”' | '“' => '"',
        c => c,
    };
    spaced.nfkc().flat_map(char::to_lowercase).map(plain).collect::<String>().trim().replace("''", "\"")
}

fn needs_guard(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@', '\'', '＝', '＋', '－', '＠'])
        || (!text.is_empty() && is_blank(text))
}

/// With an apostrophe before what a spreadsheet would run as a formula, or an import take for empty.
pub fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

/// A cell's text, with any such apostrophe taken off again. `None` if it is blank.
pub fn text(cell: &str) -> Option<String> {
    let text = cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell);
    (!is_blank(cell)).then(|| text.nfc().filter(|c| *c != '\0').collect())
}
