//! Reading the text of one column's header: which fields it may mean, and which unit it names. Each meaning has a
//! rank, and the lowest is the surest: an exact match, then one with padding round it, then a loose one.

use std::{collections::HashSet, sync::LazyLock};

use super::known_headers::{HeaderMeaning, exact_meanings, has_field};
use crate::{
    files::tables::{Field, TableKind, cells::unit::Unit},
    text::words,
};

/// The rank of a header that is only a unit, such as "Grams", as the header of the amount.
const UNIT_ALONE_RANK: usize = 90;
/// Added to the rank of a known header that has only padding round it: "Estimated seed count".
pub const PADDED_RANK: usize = 100;
/// Added to the rank of a known header that ends a longer one: "Preferred supplier".
pub const LOOSE_RANK: usize = 300;
/// A longer text is a title or a remark.
const LONGEST_HEADER_BYTES: usize = 80;

fn word_set(list: &str) -> HashSet<String> {
    words(list).into_iter().collect()
}

/// Padding is the words that don't change what a header means.
static PADDING: LazyLock<HashSet<String>> = LazyLock::new(|| {
    word_set(
        "total net actual estimated est approx approximate current available my our the of in on at value name label \
         seed crop plant vegetable purchase en english de du des la le del el van der am op fr es nl \
         restant restante unitaire d'achat compra gesamt totaal totale graines semences semillas saatgut zaad",
    )
});

/// Padding in a table of harvests alone: elsewhere, a "Harvest date" is not the date.
static HARVEST_PADDING: LazyLock<HashSet<String>> = LazyLock::new(|| {
    word_set("harvest harvested picked fresh récolte récolté récoltée cosecha cosechado cosechada ernte oogst")
});

/// With one of these, a header means something other than its last word: "Shipping cost", "Sowing date".
static CHANGES_THE_MEANING: LazyLock<HashSet<String>> = LazyLock::new(|| {
    word_set(
        "per no not is has shipping delivery postage tax image photo picture light heat water rain tare waste \
         expected planned projected potential target goal average avg min max first last next previous \
         sow sown sowing seeding planted planting transplant germination order expiry modified updated sale sold",
    )
});

#[derive(Debug, Default)]
pub struct ParsedHeader {
    /// Empty if it names no known field.
    pub meanings: Vec<HeaderMeaning>,
    pub unit: Option<Unit>,
}

impl ParsedHeader {
    pub fn parse(kind: TableKind, header: &str) -> Self {
        if header.len() > LONGEST_HEADER_BYTES || header == "#" {
            return Self::default();
        }
        let parts = HeaderParts::split(kind, header);
        let mut meanings = find_meanings(kind, header, &parts);
        // "Germination (days)" is not a rate.
        if header.to_lowercase().contains("day") {
            meanings.retain(|meaning| meaning.field != Field::Germination);
        }
        if let Some(rank) = rank_as_bare_unit(kind, &parts) {
            meanings.push(HeaderMeaning { field: Field::Amount, rank });
        }
        Self { meanings, unit: parts.unit }
    }

    /// `None` if the header can't mean this field.
    pub fn rank_as(&self, field: Field) -> Option<usize> {
        self.meanings.iter().find(|meaning| meaning.field == field).map(|meaning| meaning.rank)
    }
}

/// A header, taken apart.
struct HeaderParts {
    all_words: Vec<String>,
    /// The words before any unit or bracket: "weight" of "Weight (kg)", "weight_g" and "Weight in grams".
    name_words: Vec<String>,
    has_brackets: bool,
    /// As it was written.
    last_word: String,
    /// The last word as a unit.
    unit: Option<Unit>,
}

impl HeaderParts {
    fn split(kind: TableKind, header: &str) -> Self {
        let spaced = space_out(header);
        let all_words = words(&spaced);
        let last_word = spaced.split_whitespace().rfind(|word| word.contains(char::is_alphabetic)).unwrap_or_default();
        let unit = kind.parse_unit(last_word);
        let bracket = spaced.find(['(', '[']);

        let mut name_words = all_words.clone();
        if let Some(bracket) = bracket {
            name_words = words(&spaced[..bracket]);
        } else if unit.is_some() {
            name_words.pop();
        }
        name_words.pop_if(|word| word == "in");
        Self { all_words, name_words, has_brackets: bracket.is_some(), last_word: last_word.to_owned(), unit }
    }
}

/// Puts spaces between a header's words, however they were joined, and writes its signs as words.
fn space_out(header: &str) -> String {
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in header.chars() {
        match character {
            '/' => spaced.push_str(" per "),
            '#' => spaced.push_str(" number "),
            '$' | '€' | '£' if spaced.trim().is_empty() => spaced.push_str("cost "),
            '$' | '€' | '£' => {}
            '_' | '(' | '[' | '-' => spaced.extend([' ', character, ' ']),
            _ if character.is_uppercase() && previous.is_lowercase() => spaced.extend([' ', character]),
            _ => spaced.push(character),
        }
        previous = character;
    }
    spaced
}

/// Tries the surest ways first, and stops at the first that gives anything.
fn find_meanings(kind: TableKind, header: &str, parts: &HeaderParts) -> Vec<HeaderMeaning> {
    let mut meanings = exact_meanings(kind, &parts.all_words);
    for meaning in exact_meanings(kind, &parts.name_words) {
        if !has_field(&meanings, meaning.field) {
            meanings.push(meaning);
        }
    }
    if meanings.is_empty() && header.contains('/') {
        meanings = meanings_of_alternatives(kind, header);
    }
    // The "count" of "Estimated seed count" is a unit, but it is also the word that says most.
    if meanings.is_empty() && parts.unit == Some(Unit::Piece) && !parts.has_brackets {
        meanings = meanings_among_words(kind, &parts.all_words);
    }
    if meanings.is_empty() {
        meanings = meanings_among_words(kind, &parts.name_words);
    }
    meanings
}

/// A header that only names a unit, such as "Grams" or "Total packets", heads the amount. Gives how sure that is.
fn rank_as_bare_unit(kind: TableKind, parts: &HeaderParts) -> Option<usize> {
    let is_unit_of_amount = match parts.unit? {
        Unit::Weight(_) => kind != TableKind::Plantings,
        // An "x" is more often a tick in a row than the header of a count.
        Unit::Piece | Unit::Packet => kind == TableKind::SeedLots && parts.last_word.len() > 1,
        Unit::Length(_) | Unit::Percent => false,
    };
    if is_unit_of_amount && parts.all_words.len() == 1 {
        Some(UNIT_ALONE_RANK)
    } else if is_unit_of_amount && is_all_padding(kind, &parts.name_words) {
        Some(PADDED_RANK + UNIT_ALONE_RANK)
    } else {
        None
    }
}

fn is_all_padding(kind: TableKind, words: &[String]) -> bool {
    words.iter().all(|word| PADDING.contains(word) || (kind == TableKind::Harvests && HARVEST_PADDING.contains(word)))
}

/// "Bed / Area" means whatever each of its parts does.
fn meanings_of_alternatives(kind: TableKind, header: &str) -> Vec<HeaderMeaning> {
    let mut alternatives = header.split('/').map(|part| exact_meanings(kind, &words(part)));
    let mut shared = alternatives.next().unwrap_or_default();
    for meanings in alternatives {
        shared.retain(|meaning| has_field(&meanings, meaning.field));
    }
    shared
}

/// The meanings of a known header that stands among other words. The longest such header wins, and then the last.
fn meanings_among_words(kind: TableKind, words: &[String]) -> Vec<HeaderMeaning> {
    for length in (1..words.len()).rev() {
        for start in (0..=words.len() - length).rev() {
            let end = start + length;
            let meanings = meanings_in_context(kind, &words[..start], &words[start..end], &words[end..]);
            if !meanings.is_empty() {
                return meanings;
            }
        }
    }
    Vec::new()
}

/// What `core` means as a header, given the words before and after it.
fn meanings_in_context(kind: TableKind, before: &[String], core: &[String], after: &[String]) -> Vec<HeaderMeaning> {
    // A "Plant number" tells which plant, and not how many.
    let is_an_id = core == ["number"] && before.iter().any(|word| word != "total");
    if is_an_id || !is_all_padding(kind, after) {
        return Vec::new();
    }
    let mut meanings = exact_meanings(kind, core);
    let mut added_rank = PADDED_RANK;
    if !is_all_padding(kind, before) {
        // "Cosecha" heads an amount by itself, but in "Fecha de cosecha" it only pads the date.
        if is_all_padding(kind, core) || before.iter().any(|word| CHANGES_THE_MEANING.contains(word)) {
            return Vec::new();
        }
        meanings.retain(|meaning| may_match_loosely(kind, meaning.field));
        added_rank = LOOSE_RANK;
    }
    for meaning in &mut meanings {
        meaning.rank += added_rank;
    }
    meanings
}

/// Whether unknown words may stand before the field's header. Any kind of price is the price, and any date of a
/// harvest is its date, but a planting has many kinds of date.
fn may_match_loosely(kind: TableKind, field: Field) -> bool {
    match field {
        Field::Variety | Field::Vendor | Field::Link | Field::Cost | Field::Notes => true,
        Field::Date | Field::Amount => kind == TableKind::Harvests,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_known_header_is_found_among_other_words() {
        for (kind, header, field) in [
            (TableKind::Harvests, "harvest_wt_oz", Some(Field::Amount)),
            (TableKind::Harvests, "Quantity value", Some(Field::Amount)),
            (TableKind::Harvests, "Quantity unit", Some(Field::Unit)),
            (TableKind::Harvests, "Poids récolté (kg)", Some(Field::Amount)),
            (TableKind::Harvests, "Fecha de cosecha", Some(Field::Date)),
            (TableKind::Harvests, "Marketable weight kg", Some(Field::Amount)),
            (TableKind::Harvests, "Log date", Some(Field::Date)),
            (TableKind::Plantings, "Bed / Area", Some(Field::Bed)),
            (TableKind::SeedLots, "Année d'achat", Some(Field::Year)),
            (TableKind::Harvests, "Sowing date", None),
            (TableKind::Harvests, "Expected yield", None),
            (TableKind::SeedLots, "Common name EN", Some(Field::Plant)),
            (TableKind::SeedLots, "Estimated seed count", Some(Field::Amount)),
            (TableKind::SeedLots, "Preferred supplier", Some(Field::Vendor)),
            (TableKind::SeedLots, "Total price", Some(Field::Cost)),
            (TableKind::SeedLots, "Shipping cost", None),
            (TableKind::SeedLots, "Latin name", None),
            (TableKind::Plantings, "garden_name", Some(Field::Bed)),
            (TableKind::Plantings, "Harvest date", None),
            (TableKind::Plantings, "Plant number", None),
        ] {
            let meanings = ParsedHeader::parse(kind, header).meanings;
            assert_eq!(meanings.first().map(|meaning| meaning.field), field, "{header}");
        }
    }
}
