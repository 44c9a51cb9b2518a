//! Lengths are stored in centimetres and weights in grams. This writes them in a garden's units, and reads lengths.
//! The web app does both too, and the tables in `tests/cases` hold the two to each other.

use unicode_normalization::UnicodeNormalization;

use crate::{
    plan::geometry::tidy,
    text::{counted, thousands},
};

pub const INCH_CM: f64 = 2.54;
pub const FOOT_CM: f64 = 30.48;
const MILE_KM: f64 = 1.609_344;
pub const POUND_GRAMS: f64 = 453.592_37;
pub const OUNCE_GRAMS: f64 = POUND_GRAMS / 16.0;
/// A wider spacing is given in feet.
const MOST_INCHES_IN_SPACING: f64 = 36.0;

text_enum! {
    /// How a garden's lengths are shown. The API always carries centimetres.
    #[derive(Default)]
    Units { #[default] Metric = "metric", Imperial = "imperial" }
}

impl Units {
    /// "45 cm", "1.22 m", "6 in" or "4 ft 6 in".
    pub fn length(self, cm: f64) -> String {
        let in_words = match self {
            Self::Metric => metric_length,
            Self::Imperial => imperial_length,
        };
        let words = in_words(cm.abs());
        let rounds_to_zero = words == in_words(0.0);
        if cm < 0.0 && !rounds_to_zero { format!("-{words}") } else { words }
    }

    /// A plant's spacing or depth, as a seed packet would give it: "45 cm", "18 in" or "5 ft".
    pub fn spacing(self, cm: f64) -> String {
        if self == Self::Metric {
            return self.length(cm);
        }
        let inches = round(round_inches(cm / INCH_CM), 2);
        if inches <= MOST_INCHES_IN_SPACING { format!("{inches} in") } else { self.length(inches * INCH_CM) }
    }

    pub fn size(self, width_cm: f64, height_cm: f64) -> String {
        format!("{} x {}", self.length(width_cm), self.length(height_cm))
    }

    /// "2.5 m²" or "27 sq ft". It is rounded up, so that it is never nothing.
    pub fn area(self, cm2: f64) -> String {
        match self {
            Self::Metric if cm2 < 100_000.0 => format!("{} m²", (cm2 / 1_000.0).ceil() / 10.0),
            Self::Metric => format!("{} m²", thousands((cm2 / 10_000.0).ceil())),
            Self::Imperial => format!("{} sq ft", thousands((cm2 / FOOT_CM.powi(2)).ceil())),
        }
    }

    /// "12 km" or "7 miles".
    pub fn distance(self, km: f64) -> String {
        match self {
            Self::Metric => format!("{} km", thousands(km.round())),
            Self::Imperial => counted((km / MILE_KM).round() as usize, "mile"),
        }
    }

    /// "-4 °C" or "25 °F".
    pub fn temperature(self, celsius: f64) -> String {
        match self {
            Self::Metric => format!("{} °C", celsius.round() as i32),
            Self::Imperial => format!("{} °F", (celsius * 1.8 + 32.0).round() as i32),
        }
    }

    /// "25 mm" or "1.0 in".
    pub fn rain(self, mm: f64) -> String {
        match self {
            Self::Metric => format!("{mm:.0} mm"),
            Self::Imperial => format!("{:.1} in", (mm / 25.4).max(0.1)),
        }
    }

    /// "350 g", "1.2 kg", "12 oz" or "2 lb 4 oz".
    pub fn weight(self, grams: f64) -> String {
        match self {
            Self::Metric if round(grams, 2) < 1000.0 => format!("{} g", round(grams, 2)),
            Self::Metric => format!("{} kg", round(grams / 1000.0, 2)),
            Self::Imperial => imperial_weight(grams),
        }
    }

    /// Reads `4'-6"`, `4 ft. 6 in.`, `4½ ft`, `1,2m` or `120 cm` as centimetres. Every number needs a unit.
    pub fn parse_length(text: &str) -> Option<f64> {
        let text = with_plain_marks(&text.trim().to_lowercase());
        let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
        let mut rest = text.strip_prefix('-').unwrap_or(&text);
        let mut total_cm = 0.0;
        let mut previous_unit_cm = f64::INFINITY;
        loop {
            let part = LengthPart::read(rest)?;
            // The units must get smaller. "3 ft - 4 ft" is a range, and not 7 ft.
            if part.unit_cm >= previous_unit_cm {
                return None;
            }
            total_cm += part.number * part.unit_cm;
            if part.rest.is_empty() {
                return Some(sign * tidy(total_cm)).filter(|cm| cm.is_finite());
            }
            previous_unit_cm = part.unit_cm;
            rest = part.rest;
        }
    }
}

fn round(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (value * scale).round() / scale
}

fn metric_length(cm: f64) -> String {
    if round(cm, 1) < 100.0 { format!("{} cm", round(cm, 1)) } else { format!("{} m", cm.round() / 100.0) }
}

/// The catalog is in round centimetres, and 45 cm stands for 18 in. What was typed in inches stays.
fn round_inches(inches: f64) -> f64 {
    let was_typed_in_inches = (inches * 20.0 - (inches * 20.0).round()).abs() < 0.001;
    if was_typed_in_inches {
        return inches;
    }
    let slack = (inches * 0.025).max(0.2);
    for step in [12.0, 6.0, 1.0, 0.5, 0.25] {
        let rounded = (inches / step).round() * step;
        if rounded > 0.0 && (rounded - inches).abs() <= slack {
            return rounded;
        }
    }
    inches.round()
}

fn imperial_length(cm: f64) -> String {
    // It is rounded before it is split, so that 35.999 in is 3 ft and never 2 ft 12 in.
    let all_inches = round(cm / INCH_CM, 1);
    in_two_units(all_inches, "in", 12.0, "ft")
}

fn imperial_weight(grams: f64) -> String {
    if grams >= 20.0 * POUND_GRAMS {
        return format!("{} lb", round(grams / POUND_GRAMS, 1));
    }
    let decimals = if grams < OUNCE_GRAMS { 2 } else { 1 };
    in_two_units(round(grams / OUNCE_GRAMS, decimals), "oz", 16.0, "lb")
}

/// Writes an amount of a small unit as "4 ft 6 in", and leaves out a part that is zero.
fn in_two_units(amount: f64, small_unit: &str, small_in_large: f64, large_unit: &str) -> String {
    let large = (amount / small_in_large).floor();
    let small = round(amount % small_in_large, 2);
    if large == 0.0 {
        format!("{small} {small_unit}")
    } else if small == 0.0 {
        format!("{large} {large_unit}")
    } else {
        format!("{large} {large_unit} {small} {small_unit}")
    }
}

/// One number and its unit, such as the "4 ft" of "4 ft 6 in".
struct LengthPart<'a> {
    number: f64,
    unit_cm: f64,
    /// The text from the next number on.
    rest: &'a str,
}

impl<'a> LengthPart<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let (number, after_number) = split_while(text, |c| c.is_ascii_digit() || "., /-".contains(c));
        let (unit, after_unit) = split_while(after_number, |c| c.is_alphabetic() || "'\"".contains(c));
        let (mut joint, rest) = split_while(after_unit, |c| !c.is_ascii_digit());
        let unit_cm = unit_in_cm(unit)?;

        // A point straight after a word ends an abbreviation. Any other may be the next number's, which is unclear.
        if unit.ends_with(char::is_alphabetic) {
            joint = joint.strip_prefix('.').unwrap_or(joint);
        }
        let is_well_joined = match joint.trim() {
            "" | "," => true,
            "and" | ", and" => !rest.is_empty(),
            // Builders write 4'-6". After any other unit a hyphen means a range.
            "-" => unit_cm == FOOT_CM && !rest.is_empty(),
            _ => false,
        };
        if !is_well_joined {
            return None;
        }
        Some(Self { number: parse_number(number)?, unit_cm, rest })
    }
}

/// Splits a text at the first character that does not belong.
fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

fn unit_in_cm(unit: &str) -> Option<f64> {
    Some(match unit {
        "mm" | "millimetre" | "millimetres" | "millimeter" | "millimeters" => 0.1,
        "cm" | "centimetre" | "centimetres" | "centimeter" | "centimeters" => 1.0,
        "m" | "metre" | "metres" | "meter" | "meters" => 100.0,
        "km" | "kilometre" | "kilometres" | "kilometer" | "kilometers" => 100_000.0,
        "in" | "ins" | "inch" | "inches" | "\"" | "''" => INCH_CM,
        "ft" | "foot" | "feet" | "'" => FOOT_CM,
        "yd" | "yds" | "yard" | "yards" => 3.0 * FOOT_CM,
        _ => return None,
    })
}

/// Gives one spelling to what keyboards and word processors write in many: `4½′` becomes `4 1/2'`.
fn with_plain_marks(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        match c {
            '¼'..='¾' | '⅐'..='⅞' => {
                let fraction: String = c.nfkc().collect();
                plain.push(' ');
                plain.push_str(&fraction.replace('⁄', "/"));
            }
            '′' | '’' => plain.push('\''),
            '″' | '”' => plain.push('"'),
            '–' | '−' => plain.push('-'),
            _ => plain.push(c),
        }
    }
    plain
}

/// Reads "4", "4.5", "4,5", "1/2", "4 1/2" or "4-1/2".
fn parse_number(text: &str) -> Option<f64> {
    if text.trim_start().starts_with('-') {
        return None;
    }
    let pieces: Vec<_> = text.split([' ', '-']).filter(|piece| !piece.is_empty()).collect();
    match pieces[..] {
        [whole, fraction] => Some(whole.parse::<f64>().ok()? + parse_fraction(fraction)?),
        [fraction] if fraction.contains('/') => parse_fraction(fraction),
        // The comma of "1,200" could be a decimal mark or a thousands mark.
        [number] if number.split_once(',').is_some_and(|(_, after)| after.len() == 3) => None,
        [number] => number.replace(',', ".").parse().ok(),
        _ => None,
    }
}

fn parse_fraction(text: &str) -> Option<f64> {
    let (above, below) = text.split_once('/')?;
    let above: f64 = above.parse().ok()?;
    let below: f64 = below.parse().ok()?;
    if below > 0.0 { Some(above / below) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_two_lengths() {
        assert_eq!(Units::Imperial.size(121.92, 243.84), "4 ft x 8 ft");
        assert_eq!(Units::Metric.size(7.5, 121.92), "7.5 cm x 1.22 m");
    }

    #[test]
    fn a_length_may_be_negative() {
        assert_eq!(Units::parse_length("-120 CM"), Some(-120.0));
        assert_eq!(Units::parse_length("--120 cm"), None);
    }

    #[test]
    fn a_length_too_large_for_a_number_is_refused() {
        assert_eq!(Units::parse_length(&format!("4 ft {} in", "6".repeat(307))), None);
    }

    /// The web app reads these, since it knows the field and the user's language.
    #[test]
    fn a_length_that_takes_context_to_read_is_refused() {
        for text in ["4", "4 ft 6", "1 200 cm", "1,200 cm", "4 ft .5 in", "4'.5\""] {
            assert_eq!(Units::parse_length(text), None, "{text}");
        }
    }
}
