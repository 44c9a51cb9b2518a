//! Amounts as people jot them down: `2 lb 4 oz`, `~20`, `24–30`, `1½ packets`, `€3,45`.

use super::{normal_form::normalise, number::WrittenNumber, unit::Unit};
use crate::{
    plan::geometry::tidy,
    records::seed::SeedUnit,
    units::{OUNCE_GRAMS, POUND_GRAMS},
};

/// Before a number, these say that it is a guess. Each comes before any other that it starts with.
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

/// With a larger denominator, as in 4/2026, it is more likely a date than a fraction.
const LARGEST_DENOMINATOR: u16 = 16;
/// Nothing in a garden comes to this much, in any unit.
const TOO_LARGE: f64 = 1e18;

/// A number with its unit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Amount {
    pub value: f64,
    /// `None` for a bare number.
    pub unit: Option<Unit>,
}

/// An amount in one of the units that seed lots are kept in.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SeedAmount {
    pub quantity: f64,
    pub unit: SeedUnit,
}

impl Amount {
    /// `None` unless each of its numbers can be read in only one way.
    pub fn parse(text: &str) -> Option<Self> {
        WrittenAmount::parse(text)?.amount(Unit::parse, |number| number.value(None))
    }

    /// `None` unless it is a weight.
    pub fn grams(self) -> Option<f64> {
        match self.unit? {
            Unit::Weight(unit_grams) => Some(tidy(self.value * unit_grams)),
            _ => None,
        }
    }

    /// Pounds become ounces, and metric weights become grams.
    pub fn as_seed(self) -> Option<SeedAmount> {
        let seed = match self.unit? {
            Unit::Piece => SeedAmount { quantity: self.value, unit: SeedUnit::Seeds },
            Unit::Packet => SeedAmount { quantity: self.value, unit: SeedUnit::Packets },
            Unit::Weight(unit_grams @ (OUNCE_GRAMS | POUND_GRAMS)) => {
                SeedAmount { quantity: tidy(self.value * unit_grams / OUNCE_GRAMS), unit: SeedUnit::Ounces }
            }
            Unit::Weight(_) => SeedAmount { quantity: self.grams()?, unit: SeedUnit::Grams },
            Unit::Length(_) | Unit::Percent => return None,
        };
        Some(seed)
    }

    /// Adds an amount in a smaller unit of the same kind, as 4 oz to 2 lb. `None` for any other unit.
    fn plus_smaller(self, other: Self) -> Option<Self> {
        match (self.unit?, other.unit?) {
            (Unit::Weight(large), Unit::Weight(small)) | (Unit::Length(large), Unit::Length(small))
                if small < large =>
            {
                Some(Self { value: self.value + other.value * small / large, unit: self.unit })
            }
            _ => None,
        }
    }
}

/// An amount that has been taken apart, but whose decimal marks and units are not yet read.
#[derive(Debug, Clone, PartialEq)]
pub struct WrittenAmount {
    /// `2 lb 4 oz` has two.
    parts: Vec<Part>,
    /// Whether it is a guess or a range. A range counts as its lower end.
    pub is_rough: bool,
}

#[derive(Debug, Clone, PartialEq)]
struct Part {
    figure: Figure,
    /// The text between this figure and the next, which is usually its unit. It may be empty.
    word: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Figure {
    Decimal(WrittenNumber),
    Fraction(f64),
}

impl WrittenAmount {
    pub fn parse(cell: &str) -> Option<Self> {
        let normal = normalise(cell);
        let without_currency = normal.trim_matches(|c: char| "$€£¥ ".contains(c));
        let exact = without_signs_of_guessing(without_currency);
        let mut is_rough = exact != without_currency;
        let mut parts: Vec<Part> = Vec::new();
        let mut rest = exact.trim();
        while !rest.is_empty() {
            let (digits, after_digits) = rest.split_at(length_of_figure(rest));
            let figure = Figure::parse(digits)?;
            let next_figure = after_digits.find(|c: char| c.is_ascii_digit()).unwrap_or(after_digits.len());
            let word = after_digits[..next_figure].trim();
            rest = &after_digits[next_figure..];

            if let Some(lower_end) = parts.last_mut()
                && (lower_end.word == "-" || lower_end.word == "to")
            {
                // This figure is the upper end of a range, of which only the unit is kept.
                lower_end.word = word.to_owned();
                is_rough = true;
            } else {
                is_rough |= word.starts_with('+');
                parts.push(Part { figure, word: word.trim_start_matches('+').trim().to_owned() });
            }
        }
        if parts.is_empty() { None } else { Some(Self { parts, is_rough }) }
    }

    /// Its numbers that aren't fractions, which may show what the file's decimal mark is.
    pub fn decimal_numbers(&self) -> impl Iterator<Item = WrittenNumber> + '_ {
        self.parts.iter().filter_map(|part| match part.figure {
            Figure::Decimal(number) => Some(number),
            Figure::Fraction(_) => None,
        })
    }

    /// Reads it, with the given ways to read a unit and a number. Several parts add up in the first one's unit, if
    /// all are weights or all are lengths.
    pub fn amount(
        &self,
        read_unit: impl Fn(&str) -> Option<Unit>,
        read_number: impl Fn(WrittenNumber) -> Option<f64>,
    ) -> Option<Amount> {
        let mut total: Option<Amount> = None;
        for part in &self.parts {
            let value = match part.figure {
                Figure::Decimal(number) => read_number(number)?,
                Figure::Fraction(value) => value,
            };
            let unit = if part.word.is_empty() { None } else { Some(read_unit(&part.word)?) };
            let amount = Amount { value, unit };
            total = match total {
                Some(so_far) => Some(so_far.plus_smaller(amount)?),
                None => Some(amount),
            };
        }
        // Parts that are each in range may not be once they are added up, or turned into grams.
        total.filter(|total| total.value < TOO_LARGE)
    }
}

fn without_signs_of_guessing(text: &str) -> &str {
    let after_rough_word = ROUGH_WORDS.iter().find_map(|word| text.strip_prefix(word));
    after_rough_word.unwrap_or(text).trim_end_matches('?')
}

/// How many bytes at the start of a text belong to one figure, such as `1 200.5`, `1 1/2` or `2.5e+01`.
fn length_of_figure(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let is_sign = |at: usize| matches!(bytes.get(at), Some(b'+' | b'-'));
    for (at, byte) in bytes.iter().enumerate() {
        let belongs = match byte {
            b'0'..=b'9' => true,
            b'.' | b',' | b'/' | b' ' => is_digit(at + 1),
            // The Swiss group thousands with an apostrophe, which otherwise means feet.
            b'\'' => is_digit(at + 1) && is_digit(at + 2) && is_digit(at + 3),
            b'e' => at > 0 && (is_digit(at + 1) || (is_sign(at + 1) && is_digit(at + 2))),
            b'+' | b'-' => at > 0 && bytes[at - 1] == b'e',
            _ => false,
        };
        if !belongs {
            return at;
        }
    }
    bytes.len()
}

impl Figure {
    fn parse(digits: &str) -> Option<Self> {
        if digits.is_empty() {
            return None;
        }
        let Some((before_slash, denominator)) = digits.split_once('/') else {
            return Some(Self::Decimal(WrittenNumber::parse(digits)));
        };
        let (whole, numerator) = before_slash.split_once(' ').unwrap_or(("0", before_slash));
        let whole: u16 = whole.parse().ok()?;
        let numerator: u16 = numerator.parse().ok()?;
        let denominator: u16 = denominator.parse().ok()?;
        if numerator >= denominator || denominator > LARGEST_DENOMINATOR {
            return None;
        }
        Some(Self::Fraction(f64::from(whole) + f64::from(numerator) / f64::from(denominator)))
    }
}
