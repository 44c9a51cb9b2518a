//! Numbers with either decimal mark, and with thousands grouped.

text_enum! { DecimalMark { Point = "point", Comma = "comma" } }

/// What some digits and marks come to, with each decimal mark.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Readings {
    point: Option<f64>,
    comma: Option<f64>,
}

impl Readings {
    pub fn of(digits: &str) -> Self {
        Self { point: read(digits, '.', ','), comma: read(digits, ',', '.') }
    }

    /// The mark that it must have been written with.
    pub fn evidence(self) -> Option<DecimalMark> {
        match (self.point, self.comma) {
            (Some(_), None) => Some(DecimalMark::Point),
            (None, Some(_)) => Some(DecimalMark::Comma),
            _ => None,
        }
    }

    /// As `1,250` is.
    pub fn is_ambiguous(self) -> bool {
        self.point.zip(self.comma).is_some_and(|(point, comma)| point != comma)
    }

    /// The mark only settles what is ambiguous. With none, that can't be read.
    pub fn value(self, mark: Option<DecimalMark>) -> Option<f64> {
        match mark {
            _ if !self.is_ambiguous() => self.point.or(self.comma),
            Some(DecimalMark::Point) => self.point,
            Some(DecimalMark::Comma) => self.comma,
            None => None,
        }
    }

    /// For what is counted, where `1.250` can only be grouped.
    pub fn whole(self) -> Option<f64> {
        self.point.into_iter().chain(self.comma).reduce(f64::max)
    }
}

fn read(digits: &str, mark: char, group: char) -> Option<f64> {
    let (mantissa, exponent) = digits.split_once('e').unwrap_or((digits, "0"));
    let (whole, fraction) = mantissa.split_once(mark).unwrap_or((mantissa, ""));
    let all_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let groups: Vec<_> = whole.split([group, ' ', '\'']).collect();
    let well_grouped = match groups[..] {
        [first, ref rest @ ..] if !rest.is_empty() => {
            mantissa == digits
                && (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == 3)
        }
        _ => true,
    };
    let whole = groups.concat();
    let readable = well_grouped && all_digits(&whole) && all_digits(fraction) && whole.len() + fraction.len() > 0;
    format!("0{whole}.{fraction}e{exponent}").parse().ok().filter(|value: &f64| readable && value.is_finite())
}

/// A number that can be read only one way: `1.25`, and `1.2340` for what might be grouped.
pub fn plainly(number: f64) -> String {
    let digits = number.to_string();
    if Readings::of(&digits).is_ambiguous() { digits + "0" } else { digits }
}
