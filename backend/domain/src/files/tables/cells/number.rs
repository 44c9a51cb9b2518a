//! Numbers with a point or a comma for the decimal mark, and with their thousands grouped. `1,250` can be read in two
//! ways, so a number keeps both readings until the rest of its column shows which is meant.

text_enum! { DecimalMark { Point = "point", Comma = "comma" } }

/// What some digits and marks come to with each decimal mark. A reading is `None` if the digits don't allow it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct WrittenNumber {
    with_point: Option<f64>,
    with_comma: Option<f64>,
}

impl WrittenNumber {
    pub fn parse(digits: &str) -> Self {
        Self { with_point: parse_with_marks(digits, '.', ','), with_comma: parse_with_marks(digits, ',', '.') }
    }

    /// The mark that it must have been written with, if only one is possible.
    pub fn implied_mark(self) -> Option<DecimalMark> {
        match (self.with_point, self.with_comma) {
            (Some(_), None) => Some(DecimalMark::Point),
            (None, Some(_)) => Some(DecimalMark::Comma),
            _ => None,
        }
    }

    /// Whether the two marks give two different values, as they do for `1,250`.
    pub fn is_ambiguous(self) -> bool {
        matches!((self.with_point, self.with_comma), (Some(one), Some(other)) if one != other)
    }

    /// `mark` matters only to an ambiguous number, which can't be read without one.
    pub fn value(self, mark: Option<DecimalMark>) -> Option<f64> {
        if !self.is_ambiguous() {
            return self.with_point.or(self.with_comma);
        }
        match mark? {
            DecimalMark::Point => self.with_point,
            DecimalMark::Comma => self.with_comma,
        }
    }

    /// The larger reading, for things that are counted: `1.250` plants can only be over a thousand.
    pub fn value_as_count(self) -> Option<f64> {
        match (self.with_point, self.with_comma) {
            (Some(one), Some(other)) => Some(one.max(other)),
            (one, other) => one.or(other),
        }
    }
}

fn parse_with_marks(digits: &str, decimal_mark: char, group_mark: char) -> Option<f64> {
    let (mantissa, exponent) = digits.split_once('e').unwrap_or((digits, "0"));
    let (whole, fraction) = mantissa.split_once(decimal_mark).unwrap_or((mantissa, ""));
    let groups: Vec<&str> = whole.split([group_mark, ' ', '\'']).collect();
    let has_exponent = mantissa != digits;
    if groups.len() > 1 && (has_exponent || !are_thousands(&groups)) {
        return None;
    }
    let whole = groups.concat();
    let has_only_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    if !has_only_digits || (whole.is_empty() && fraction.is_empty()) {
        return None;
    }
    let value: f64 = format!("0{whole}.{fraction}e{exponent}").parse().ok()?;
    if value.is_finite() { Some(value) } else { None }
}

/// Whether groups of digits are such as `12,345,678` has.
fn are_thousands(groups: &[&str]) -> bool {
    let [first, rest @ ..] = groups else { return false };
    (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3)
}

/// Writes a number so that it can be read only one way. 1.234 might be over a thousand, so it is written `1.2340`.
pub fn write_unambiguously(number: f64) -> String {
    let digits = number.to_string();
    if WrittenNumber::parse(&digits).is_ambiguous() { digits + "0" } else { digits }
}
