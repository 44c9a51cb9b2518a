//! Evening out the many ways to type the same number, unit or date, before it is parsed.

use unicode_normalization::UnicodeNormalization;

/// The cell in lower case and trimmed, with plain digits, dashes and quotes, and with `1½` as `1 1/2`.
pub(super) fn normalise(cell: &str) -> String {
    // Without a space before the fraction, `1½` would become `11/2`.
    let mut spaced = String::with_capacity(cell.len());
    for character in cell.chars() {
        if matches!(character, '¼'..='¾' | '⅐'..='⅞') {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let plain: String = spaced.nfkc().flat_map(char::to_lowercase).map(plain_punctuation).collect();
    // Inches are often typed as two apostrophes.
    plain.trim().replace("''", "\"")
}

fn plain_punctuation(character: char) -> char {
    match character {
        '–' | '—' | '−' | '‐' => '-',
        '⁄' => '/',
        '’' | '′' => '\'',
        '”' | '“' => '"',
        other => other,
    }
}
