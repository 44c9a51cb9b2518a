//! What one cell says: a number, an amount, a day, or text.

pub mod amount;
pub mod date;
pub mod number;
#[cfg(test)]
mod properties;

use unicode_normalization::UnicodeNormalization;

/// The ways in which people write that they have nothing to say.
pub fn is_blank(cell: &str) -> bool {
    let words = [
        "na",
        "n/a",
        "n.a.",
        "#n/a",
        "null",
        "none",
        "unknown",
        "tbd",
        "nan",
        "<na>",
        "nil",
        "undefined",
        "(blank)",
        "(null)",
        "\\N",
        "k.a.",
        "unbekannt",
        "inconnu",
        "inconnue",
        "desconocido",
        "desconocida",
        "onbekend",
        "n.v.t.",
    ];
    cell.chars().all(|c| "-–—/? ".contains(c)) || words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// What a spreadsheet shows for a formula that failed, such as `#REF!` or `#NAME?`.
pub fn is_error(cell: &str) -> bool {
    cell.starts_with('#') && cell.ends_with(['!', '?']) && !cell.contains(char::is_lowercase)
}

/// A yes or a no, as a tick box is exported.
pub fn is_flag(cell: &str) -> bool {
    let words = [
        "true", "false", "yes", "no", "y", "n", "t", "f", "x", "✓", "✔", "wahr", "falsch", "ja", "nein", "nee", "vrai",
        "faux", "oui", "non", "si", "sí",
    ];
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_link(word: &str) -> bool {
    let host = word.split_once('/').map_or("", |(host, _)| host);
    let has_a_domain = host.rsplit_once('.').is_some_and(|(name, ending)| {
        name.len() > 2 && (2..=3).contains(&ending.len()) && ending.chars().all(|c| c.is_ascii_lowercase())
    });
    word.contains("://") || word.starts_with("www.") || has_a_domain
}

/// Whether it starts or ends with a word such as "total".
pub fn is_total(cell: &str) -> bool {
    let totals = [
        "total",
        "totals",
        "subtotal",
        "sum",
        "average",
        "summe",
        "gesamt",
        "insgesamt",
        "totaal",
        "totaux",
        "somme",
        "suma",
    ];
    let cell = cell.trim_end_matches(':').to_lowercase();
    let ends = [cell.split([' ', '_']).next(), cell.rsplit([' ', '_']).next()];
    ends.into_iter().flatten().any(|word| totals.contains(&word))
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
