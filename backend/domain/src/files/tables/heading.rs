//! What a column's header says that it holds.

use std::{collections::HashSet, sync::LazyLock};

use super::{Field, TableKind, cells::amount::Unit, columns::Claim};
use crate::text::words;

/// The rank of a unit alone, such as "Grams", taken for the amount.
const UNIT_ALONE: usize = 90;
/// Added to the rank of a known header that has only padding round it: "Estimated seed count".
pub const PADDED: usize = 100;
/// Added to the rank of a known header that ends a longer one: "Preferred supplier".
pub const LOOSE: usize = 300;

fn set_of(list: &str) -> HashSet<String> {
    words(list).into_iter().collect()
}

/// Words that don't change what a header means.
static PADDING: LazyLock<HashSet<String>> = LazyLock::new(|| {
    set_of(
        "total net actual estimated est approx approximate current available my our the of in on at value name label \
         seed crop plant vegetable purchase en english de du des la le del el van der am op fr es nl \
         restant restante unitaire d'achat compra gesamt totaal totale graines semences semillas saatgut zaad",
    )
});

/// Padding in a table of harvests alone: elsewhere, a "Harvest date" is not the date.
static HARVEST_PADDING: LazyLock<HashSet<String>> = LazyLock::new(|| {
    set_of("harvest harvested picked fresh récolte récolté récoltée cosecha cosechado cosechada ernte oogst")
});

/// With one of these, a header means something else than its last word: "Shipping cost", "Sowing date".
static CHANGES_THE_MEANING: LazyLock<HashSet<String>> = LazyLock::new(|| {
    set_of(
        "per no not is has shipping delivery postage tax image photo picture light heat water rain tare waste \
         expected planned projected potential target goal average avg min max first last next previous \
         sow sown sowing seeding planted planting transplant germination order expiry modified updated sale sold",
    )
});

/// A header, taken apart.
#[derive(Debug, Default)]
pub struct Heading {
    pub claims: Vec<Claim>,
    pub unit: Option<Unit>,
}

impl Heading {
    pub fn read(kind: TableKind, header: &str) -> Self {
        if header.len() > 80 || header == "#" {
            return Self::default();
        }
        let spaced = spaced_out(header);
        let whole = words(&spaced);
        let last = spaced.split_whitespace().rfind(|word| word.contains(char::is_alphabetic)).unwrap_or_default();
        let unit = kind.unit_reader()(last);
        // "Weight (kg)", "weight_g", "Weight in grams", and "Date (dd/mm/yy)".
        let mut name = match spaced.split_once(['(', '[']) {
            Some((before, _)) => words(before),
            None => whole[..whole.len().saturating_sub(unit.is_some().into())].to_vec(),
        };
        name.pop_if(|word| word == "in");

        let mut claims = kind.claims(&whole);
        for claim in kind.claims(&name) {
            if claims.iter().all(|other| other.field != claim.field) {
                claims.push(claim);
            }
        }
        if claims.is_empty() && header.contains('/') {
            claims = of_alternatives(kind, header);
        }
        // The "count" of "Estimated seed count" is a unit, but also what says most.
        if claims.is_empty() && unit == Some(Unit::Piece) && !spaced.contains(['(', '[']) {
            claims = within(kind, &whole);
        }
        if claims.is_empty() {
            claims = within(kind, &name);
        }
        claims.retain(|claim| claim.field != Field::Germination || !header.to_lowercase().contains("day"));

        // An "x" is more often a tick in a row than the header of a count.
        let counts_seed =
            kind == TableKind::SeedLots && matches!(unit, Some(Unit::Piece | Unit::Packet)) && last.len() > 1;
        let is_an_amount = kind != TableKind::Plantings && (counts_seed || matches!(unit, Some(Unit::Weight(_))));
        if is_an_amount && whole.len() == 1 {
            claims.push(Claim { field: Field::Amount, rank: UNIT_ALONE });
        } else if is_an_amount && name.iter().all(|word| is_padding(kind, word)) {
            claims.push(Claim { field: Field::Amount, rank: PADDED + UNIT_ALONE });
        }
        Self { claims, unit }
    }

    pub fn rank(&self, field: Field) -> Option<usize> {
        self.claims.iter().find(|claim| claim.field == field).map(|claim| claim.rank)
    }
}

/// With its words apart, however they were joined, and its signs as words.
fn spaced_out(header: &str) -> String {
    let mut spaced = String::new();
    let mut before = ' ';
    for c in header.chars() {
        match c {
            '/' => spaced.push_str(" per "),
            '#' => spaced.push_str(" number "),
            '$' | '€' | '£' if spaced.trim().is_empty() => spaced.push_str("cost "),
            '$' | '€' | '£' => {}
            '_' | '(' | '[' | '-' => spaced.extend([' ', c, ' ']),
            c if c.is_uppercase() && before.is_lowercase() => spaced.extend([' ', c]),
            c => spaced.push(c),
        }
        before = c;
    }
    spaced
}

fn is_padding(kind: TableKind, word: &str) -> bool {
    PADDING.contains(word) || (kind == TableKind::Harvests && HARVEST_PADDING.contains(word))
}

/// Any kind of price is a price, but a planting has many kinds of date, and a harvest has one.
fn may_be_loose(kind: TableKind, field: Field) -> bool {
    match field {
        Field::Variety | Field::Vendor | Field::Link | Field::Cost | Field::Notes => true,
        Field::Date | Field::Amount => kind == TableKind::Harvests,
        _ => false,
    }
}

/// What "Bed / Area" means: whatever each of its parts does.
fn of_alternatives(kind: TableKind, header: &str) -> Vec<Claim> {
    let mut parts = header.split('/').map(|part| kind.claims(&words(part)));
    let mut shared = parts.next().unwrap_or_default();
    for claims in parts {
        shared.retain(|claim| claims.iter().any(|other| other.field == claim.field));
    }
    shared
}

/// What a header means that has a known one among its words. The longest such wins, and then the last.
fn within(kind: TableKind, header: &[String]) -> Vec<Claim> {
    for length in (1..header.len()).rev() {
        for start in (0..=header.len() - length).rev() {
            let (before, rest) = header.split_at(start);
            let (known, after) = rest.split_at(length);
            // A "Plant number" tells which plant, and not how many.
            let is_an_id = known == ["number"] && before.iter().any(|word| word != "total");
            if is_an_id || !after.iter().all(|word| is_padding(kind, word)) {
                continue;
            }
            // "Cosecha" heads an amount by itself, but in "Fecha de cosecha" it only pads the date.
            let only_pads = known.iter().all(|word| is_padding(kind, word));
            let mut claims = kind.claims(known);
            let penalty = if before.iter().all(|word| is_padding(kind, word)) {
                PADDED
            } else if only_pads || before.iter().any(|word| CHANGES_THE_MEANING.contains(word)) {
                continue;
            } else {
                claims.retain(|claim| may_be_loose(kind, claim.field));
                LOOSE
            };
            if !claims.is_empty() {
                return claims.into_iter().map(|claim| Claim { rank: claim.rank + penalty, ..claim }).collect();
            }
        }
    }
    Vec::new()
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
            assert_eq!(Heading::read(kind, header).claims.first().map(|claim| claim.field), field, "{header}");
        }
    }
}
