//! Lengths are stored in centimetres; these are the words for them in either system.

const INCH_CM: f64 = 2.54;
pub const POUND_GRAMS: f64 = 453.592_37;
pub const OUNCE_GRAMS: f64 = POUND_GRAMS / 16.0;

text_enum! {
    /// How a garden's lengths are shown. The API always carries centimetres.
    #[derive(Default)]
    Units { #[default] Metric = "metric", Imperial = "imperial" }
}

impl Units {
    pub fn length(self, cm: f64) -> String {
        let sign = if cm <= -0.1 { "-" } else { "" };
        let cm = cm.abs();
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        match self {
            Self::Metric if cm < 100.0 => format!("{sign}{} cm", tenths(cm)),
            Self::Metric => format!("{sign}{} m", cm.round() / 100.0),
            Self::Imperial => {
                // Rounded before it is split, so that 35.999 in is 3 ft and never 2 ft 12 in.
                let inches = tenths(cm / INCH_CM);
                match ((inches / 12.0).floor(), tenths(inches % 12.0)) {
                    (feet, _) if feet < 2.0 => format!("{sign}{inches} in"),
                    (feet, 0.0) => format!("{sign}{feet} ft"),
                    (feet, rest) => format!("{sign}{feet} ft {rest} in"),
                }
            }
        }
    }

    pub fn size(self, width_cm: f64, height_cm: f64) -> String {
        format!("{} x {}", self.length(width_cm), self.length(height_cm))
    }

    pub fn weight(self, grams: f64) -> String {
        let rounded = |value: f64| (value * 100.0).round() / 100.0;
        match self {
            Self::Metric if grams < 1000.0 => format!("{} g", rounded(grams)),
            Self::Metric => format!("{} kg", rounded(grams / 1000.0)),
            Self::Imperial if grams < POUND_GRAMS => format!("{} oz", rounded(grams / OUNCE_GRAMS)),
            Self::Imperial => format!("{} lb", rounded(grams / POUND_GRAMS)),
        }
    }

    /// Reads `4'-6"`, `4 ft. 6 in.`, `4½ ft`, `1,2m` or `120 cm` as centimetres. Every number needs a unit.
    pub fn parse_length(text: &str) -> Option<f64> {
        let text = with_plain_fractions(&text.trim().to_lowercase());
        let (sign, mut rest) = text.strip_prefix('-').map_or((1.0, text.as_str()), |rest| (-1.0, rest));
        let mut total = None;
        while !rest.is_empty() {
            let (number, tail) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && !"., /".contains(c))?);
            let (unit, tail) = tail.split_at(tail.find(|c: char| c.is_ascii_digit()).unwrap_or(tail.len()));
            let factor = match unit.trim_end_matches([' ', '.', '-', ',']) {
                "mm" => 0.1,
                "cm" | "centimetres" | "centimeters" => 1.0,
                "m" | "metre" | "metres" | "meter" | "meters" => 100.0,
                "in" | "inch" | "inches" | "\"" | "″" | "”" | "''" => INCH_CM,
                "ft" | "foot" | "feet" | "'" | "′" | "’" => 12.0 * INCH_CM,
                "yd" | "yard" | "yards" => 36.0 * INCH_CM,
                _ => return None,
            };
            // In "4 ft .5 in" the point belongs to the next number.
            if unit.ends_with(" .") {
                return None;
            }
            *total.get_or_insert(0.0) += parse_number(number)? * factor;
            rest = tail;
        }
        total.map(|cm| sign * crate::plan::geometry::tidy(cm))
    }
}

/// "4½" as "4 1/2".
fn with_plain_fractions(text: &str) -> String {
    let mut plain = text.to_owned();
    for (sign, fraction) in [('½', " 1/2"), ('¼', " 1/4"), ('¾', " 3/4"), ('⅓', " 1/3"), ('⅔', " 2/3"), ('⅛', " 1/8")]
    {
        plain = plain.replace(sign, fraction);
    }
    plain
}

/// "4", "4.5", "4,5", "1/2" or "4 1/2".
fn parse_number(text: &str) -> Option<f64> {
    let fraction = |text: &str| {
        let (above, below) = text.split_once('/')?;
        Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok().filter(|below| *below > 0.0)?)
    };
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [whole, part] => Some(whole.parse::<f64>().ok()? + fraction(part)?),
        [part] if part.contains('/') => fraction(part),
        // "1,200" could be a decimal comma or a thousands mark.
        [number] if number.split_once(',').is_some_and(|(_, after)| after.len() == 3) => None,
        [number] => number.replace(',', ".").parse().ok(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_read_as_a_gardener_says_them() {
        assert_eq!(Units::Imperial.size(121.92, 243.84), "4 ft x 8 ft");
        assert_eq!(Units::Imperial.length(35.999 * 2.54), "3 ft");
        assert_eq!(Units::Imperial.length(137.16), "4 ft 6 in");
        assert_eq!(Units::Imperial.length(45.72), "18 in");
        assert_eq!(Units::Metric.size(7.5, 121.92), "7.5 cm x 1.22 m");
    }

    #[test]
    fn typed_lengths_are_understood_or_refused() {
        for (text, cm) in
            [("4'", 121.92), ("4 ft 6 in", 137.16), ("54\"", 137.16), ("1,2m", 120.0), ("-120 CM", -120.0)]
        {
            assert_eq!(Units::parse_length(text), Some(cm), "{text}");
        }
        for text in ["4'-6\"", "4 ft. 6 in.", "4½ ft", "4 1/2 feet", "4’ 6”", "1½ yd"] {
            assert_eq!(Units::parse_length(text), Some(137.16), "{text}");
        }
        for text in ["", "4", "1 200 cm", "1/0 in", "ft", "4 ft 6", "1,200 cm", "1.2.3 m", "four feet"] {
            assert_eq!(Units::parse_length(text), None, "{text}");
        }
    }
}
