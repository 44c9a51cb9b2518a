//! Cells that are no values: blanks, errors, ticks, links and the labels of totals.

/// What people and programs write to say that they have nothing to say.
const BLANK_WORDS: &[&str] = &[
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

const FLAG_WORDS: &[&str] = &[
    "true", "false", "yes", "no", "y", "n", "t", "f", "x", "✓", "✔", "wahr", "falsch", "ja", "nein", "nee", "vrai",
    "faux", "oui", "non", "si", "sí",
];

const TOTAL_WORDS: &[&str] = &[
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

/// Whether a cell is empty, or has only dashes or a word such as "n/a".
pub fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| "-–—/? ".contains(c)) || BLANK_WORDS.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether it is what a spreadsheet shows for a formula that failed, such as `#REF!` or `#NAME?`.
pub fn is_error(cell: &str) -> bool {
    cell.starts_with('#') && cell.ends_with(['!', '?']) && !cell.contains(char::is_lowercase)
}

/// Whether it is a yes or a no, as a tick box is exported.
pub fn is_flag(cell: &str) -> bool {
    FLAG_WORDS.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether a word is a web address, with or without its `https://`.
pub fn is_link(word: &str) -> bool {
    if word.contains("://") || word.starts_with("www.") {
        return true;
    }
    // "example.com/kale".
    let Some((host, _path)) = word.split_once('/') else { return false };
    let Some((name, ending)) = host.rsplit_once('.') else { return false };
    name.len() > 2 && (2..=3).contains(&ending.len()) && ending.chars().all(|c| c.is_ascii_lowercase())
}

/// Whether a cell starts or ends with a word such as "total".
pub fn is_total(cell: &str) -> bool {
    let label = cell.trim_end_matches(':').to_lowercase();
    let first_word = label.split([' ', '_']).next().unwrap_or_default();
    let last_word = label.rsplit([' ', '_']).next().unwrap_or_default();
    TOTAL_WORDS.contains(&first_word) || TOTAL_WORDS.contains(&last_word)
}

pub fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}
