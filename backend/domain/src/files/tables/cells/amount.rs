//! Amounts as people jot them down: `2 lb 4 oz`, `~20`, `24–30`, `1½ packets`, `€3,45`.

use std::{collections::HashSet, sync::LazyLock};

use super::{
    fold,
    number::{DecimalMark, Readings},
};
use crate::{
    plan::geometry::tidy,
    records::seed::SeedUnit,
    text::words,
    units::{OUNCE_GRAMS, POUND_GRAMS, Units},
};

const ROUGH_WORDS: [&str; 19] = [
    "approximately",
    "approx.",
    "approx",
    "about",
    "around",
    "circa",
    "ca.",
    "ca ",
    "c.",
    "at least",
    "over",
    "~",
    "≈",
    ">=",
    "<=",
    ">",
    "<",
    "≥",
    "≤",
];

/// What a harvest is counted in, where a bare count would lose something: 6 bunches of kale are not 6 kales.
static MEASURES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let all = "bunch bu bch bundle head hd ear cob stem stalk sprig leaf leaves root pod bulb clove tuber plant bouquet \
        pint pt quart qt gallon gal cup litre liter l bushel peck dozen doz handful bowl basket punnet clamshell box bag \
        sack bucket crate case flat tray tote bin tub jar pack packet \
        bund bündel kopf köpfe kolben stange stangen knolle knollen schale schalen korb körbe kiste kisten eimer beutel \
        handvoll botte tête pied épi barquette panier cagette caisse seau seaux poignée \
        manojo atado ramo cabeza mazorca cesta caja bolsa cubo bandeja puñado litro \
        bos bossen bosje krop kroppen struik struiken bakje mand manden kist emmer zak zakken handvol";
    words(all).into_iter().collect()
});

/// "Bunches" or "half pints", but not "kg box" or "per plant", where the number is no count.
pub fn is_measure(unit: &str) -> bool {
    let all = words(unit);
    let weighs = unit.split_whitespace().any(|word| word == "per" || matches!(Unit::of(word), Some(Unit::Weight(_))));
    all.last().is_some_and(|word| MEASURES.contains(word)) && !weighs
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Unit {
    /// So many grams.
    Weight(f64),
    /// So many centimetres.
    Length(f64),
    Piece,
    Packet,
    Percent,
}

impl Unit {
    pub fn of(word: &str) -> Option<Self> {
        let word = fold(word);
        let word = word.trim_matches(|c: char| "()[]. ".contains(c));
        let singular = word.strip_suffix('s').unwrap_or(word);
        Some(match singular {
            "mg" => Self::Weight(0.001),
            "g" | "gr" | "gm" | "gram" | "gramm" | "gramme" | "gramo" => Self::Weight(1.0),
            "kg" | "kilo" | "kilogram" | "kilogramme" | "kilogramm" | "kilogramo" => Self::Weight(1000.0),
            "oz" | "ounce" => Self::Weight(OUNCE_GRAMS),
            "lb" | "pound" => Self::Weight(POUND_GRAMS),
            "packet" | "pack" | "pkt" | "pk" | "package" | "sachet" | "paquet" | "paquete" | "sobre" | "tüte"
            | "tüten" | "päckchen" | "zakje" => Self::Packet,
            "%" | "percent" => Self::Percent,
            "count" | "ct" | "each" | "ea" | "x" | "pc" | "piece" | "item" | "seed" | "plant" | "seedling" | "bulb"
            | "clove" | "tuber" | "set" | "head" | "fruit" | "ear" | "stem" | "graine" | "pièce" | "stück" | "stk"
            | "samen" | "korn" | "semilla" | "pieza" | "stuk" | "zaden" => Self::Piece,
            _ if word.contains(|c: char| c.is_ascii_digit()) => return None,
            _ => Self::Length(Units::parse_length(&format!("1 {word}"))?),
        })
    }

    /// As `of`, but bunches, baskets and the like are counted.
    pub fn of_harvest(word: &str) -> Option<Self> {
        let is_a_unit = ["unit", "units", "unité", "unités", "unidad", "unidades"].contains(&fold(word).as_str());
        match Self::of(word) {
            None | Some(Self::Packet) if is_a_unit || is_measure(word) => Some(Self::Piece),
            other => other,
        }
    }
}

/// Numbers, each with the word after it.
#[derive(Debug, Clone, PartialEq)]
pub struct Jotted {
    parts: Vec<(Figure, String)>,
    /// It is a guess or a range. A range counts as its lower end.
    pub rough: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Figure {
    Digits(Readings),
    Fraction(f64),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Amount {
    pub value: f64,
    /// `None` for a bare number.
    pub unit: Option<Unit>,
}

impl Jotted {
    pub fn parse(cell: &str) -> Option<Self> {
        let folded = fold(cell);
        let bare = folded.trim_matches(|c: char| "$€£¥ ".contains(c));
        let exact = ROUGH_WORDS.iter().find_map(|word| bare.strip_prefix(word)).unwrap_or(bare).trim_end_matches('?');
        let (mut rest, mut parts, mut rough) = (exact.trim(), Vec::<(Figure, String)>::new(), exact != bare);
        while !rest.is_empty() {
            let (figure, tail) = figure(rest)?;
            let (word, tail) = tail.split_at(tail.find(|c: char| c.is_ascii_digit()).unwrap_or(tail.len()));
            let word = word.trim();
            match parts.last_mut() {
                // The upper end of a range lends the lower its unit.
                Some((_, between)) if between == "-" || between == "to" => (*between, rough) = (word.to_owned(), true),
                _ => {
                    rough |= word.starts_with('+');
                    parts.push((figure, word.trim_start_matches('+').trim().to_owned()));
                }
            }
            rest = tail;
        }
        (!parts.is_empty()).then_some(Self { parts, rough })
    }

    pub fn readings(&self) -> impl Iterator<Item = Readings> + '_ {
        self.parts
            .iter()
            .filter_map(|(figure, _)| if let Figure::Digits(readings) = figure { Some(*readings) } else { None })
    }

    /// Several parts add up, in the first one's unit, if all are weights or all lengths.
    pub fn amount(&self, number: impl Fn(Readings) -> Option<f64>) -> Option<Amount> {
        self.amount_in(Unit::of, number)
    }

    /// As `amount`, with another way to read the units.
    pub fn amount_in(
        &self,
        unit_of: fn(&str) -> Option<Unit>,
        number: impl Fn(Readings) -> Option<f64>,
    ) -> Option<Amount> {
        let mut parts = self.parts.iter().map(|(figure, word)| {
            let value = match figure {
                Figure::Digits(readings) => number(*readings)?,
                Figure::Fraction(value) => *value,
            };
            Some(Amount { value, unit: if word.is_empty() { None } else { Some(unit_of(word)?) } })
        });
        let first = parts.next()??;
        parts.try_fold(first, |sum, part| match (sum.unit?, part?.unit?) {
            (Unit::Weight(large), Unit::Weight(small)) | (Unit::Length(large), Unit::Length(small))
                if small < large =>
            {
                Some(Amount { value: sum.value + part?.value * small / large, ..sum })
            }
            _ => None,
        })
    }
}

/// The number at the start of a text, and what follows it.
fn figure(text: &str) -> Option<(Figure, &str)> {
    let bytes = text.as_bytes();
    let digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let in_number = |at: usize| match bytes[at] {
        b'0'..=b'9' => true,
        b'.' | b',' | b'/' | b' ' => digit(at + 1),
        b'\'' => (1..=3).all(|next| digit(at + next)),
        b'e' => at > 0 && (digit(at + 1) || (matches!(bytes.get(at + 1), Some(b'+' | b'-')) && digit(at + 2))),
        b'+' | b'-' => at > 0 && bytes[at - 1] == b'e',
        _ => false,
    };
    let (digits, rest) = text.split_at((0..bytes.len()).find(|at| !in_number(*at)).unwrap_or(bytes.len()));
    let Some((above, below)) = digits.split_once('/') else {
        return (!digits.is_empty()).then(|| (Figure::Digits(Readings::of(digits)), rest));
    };
    let (whole, above) = above.split_once(' ').unwrap_or(("0", above));
    let [whole, above, below] = [whole, above, below].map(|digits| digits.parse::<u16>().ok().map(f64::from));
    // Anything else, such as 4/2026, is more likely a date.
    let proper = above? < below? && below? <= 16.0;
    proper.then_some((Figure::Fraction(whole? + above? / below?), rest))
}

impl Amount {
    /// One whose numbers can each be read only one way.
    pub fn parse(text: &str) -> Option<Self> {
        Jotted::parse(text)?.amount(|readings| readings.value(None::<DecimalMark>))
    }

    pub fn grams(self) -> Option<f64> {
        if let Some(Unit::Weight(grams)) = self.unit { Some(tidy(self.value * grams)) } else { None }
    }

    pub fn of_seed(self) -> Option<(f64, SeedUnit)> {
        match self.unit? {
            Unit::Piece => Some((self.value, SeedUnit::Seeds)),
            Unit::Packet => Some((self.value, SeedUnit::Packets)),
            Unit::Weight(grams @ (OUNCE_GRAMS | POUND_GRAMS)) => {
                Some((tidy(self.value * grams / OUNCE_GRAMS), SeedUnit::Ounces))
            }
            Unit::Weight(_) => Some((self.grams()?, SeedUnit::Grams)),
            Unit::Length(_) | Unit::Percent => None,
        }
    }
}
