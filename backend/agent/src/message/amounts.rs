//! The numbers of a message: its weights, lengths and counts.

use super::Message;
use domain::text;

const SMALL_NUMBERS: [&str; 13] = [
    "no",
    "one single",
    "two couple pair",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve dozen",
];
const LARGER_NUMBERS: &str = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty \
    seventy eighty ninety hundred thousand half quarter";
const WEIGHT_UNITS: &str =
    "g gr gram gramm gramme gramo kg kilo kilogram kilogramm lb lbs pound pfund pond livre libra oz ounce";
/// Each comes before any other that it ends with.
const WEIGHTS_IN_WORDS: [(&str, f64); 7] = [
    ("three quarters of a", 0.75),
    ("quarter of a", 0.25),
    ("half a", 0.5),
    ("an even", 1.0),
    ("one", 1.0),
    ("an", 1.0),
    ("a", 1.0),
];
const LENGTH_UNITS: &str = "cm m metre meter centimetre centimeter ft foot feet inch inches";
pub const SEED_WORDS: &str = "seed packet pack sachet";
/// How many words may stand between a number and what it counts: "30 runner bean seeds".
const MOST_WORDS_BETWEEN: usize = 3;

/// The one weight that it has, in figures: "1.8 kg", and "0.5 kilo" for "half a kilo".
pub(super) fn weight(message: &Message) -> Option<String> {
    let units = text::words(WEIGHT_UNITS);
    let places = Vec::from_iter((0..message.words.len()).filter(|index| units.contains(&message.words[*index])));
    let [unit] = places[..] else { return only_measure(message, WEIGHT_UNITS) };
    if message.has_any_digit() {
        return only_measure(message, WEIGHT_UNITS);
    }
    let before = format!(" {}", message.as_written(0..unit));
    let is_said = |(words, _): &(&str, f64)| before.ends_with(&format!(" {words}"));
    let in_words = WEIGHTS_IN_WORDS.into_iter().find(is_said).map(|(_, number)| number);
    let mut number = in_words.or(message.number_before(unit).map(|(number, _)| number as f64))?;
    if message.has_a_phrase("and a quarter|third|a half kilo|a half pound") {
        return None;
    }
    if message.has_a_phrase("and a half") {
        number += 0.5;
    }
    Some(format!("{number} {}", message.whole_words[unit]))
}

pub(super) fn length(message: &Message) -> Option<String> {
    only_measure(message, LENGTH_UNITS)
}

fn only_measure(message: &Message, units: &str) -> Option<String> {
    let units = text::words(units);
    let words = Vec::from_iter(message.text.split_whitespace().map(|word| word.trim_end_matches([',', '.', '!', ')'])));
    let mut found = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let unit_start = word.find(|c: char| !c.is_ascii_digit() && !".,".contains(c)).unwrap_or(word.len());
        let (figure, mut unit) = word.split_at(unit_start);
        if unit.is_empty() {
            unit = words.get(index + 1).unwrap_or(&"");
        }
        if figure.starts_with(char::is_numeric) && matches!(&text::words(unit)[..], [name] if units.contains(name)) {
            found.push(format!("{figure} {unit}"));
        }
    }
    if found.len() == 1 { found.pop() } else { None }
}

/// The number that stands before the message's one crop, with at most one word between: "nine baby beets".
pub(super) fn count_of_crop(message: &Message) -> Option<usize> {
    let [crop] = message.crop_mentions()[..] else { return None };
    let start = crop.words.start;
    let before_its_adjective = || {
        let adjective = start.checked_sub(1)?;
        let is_another_word =
            message.is_word_at(adjective, "of for the in and") || is_a_unit(&message.words[adjective]);
        if is_another_word || !message.days.is_empty() && message.has_any_digit() {
            return None;
        }
        message.number_before(adjective)
    };
    let (count, _) = message.number_before(start).or_else(before_its_adjective)?;
    Some(count)
}

fn is_a_unit(word: &String) -> bool {
    text::words(&format!("{WEIGHT_UNITS} {LENGTH_UNITS} {SEED_WORDS} bunch row bag box punnet")).contains(word)
}

/// How many packets or seeds there are, and which of the two.
pub(super) fn seed(message: &Message) -> Option<(usize, &'static str)> {
    for (names, unit) in [("packet packets pack packs sachet sachets", "packets"), ("seeds", "seeds")] {
        for index in (0..message.words.len()).filter(|index| message.is_word_at(*index, names)) {
            if unit == "packets" && message.is_word_before(index, "a one") {
                return Some((1, unit));
            }
            for end in (index.saturating_sub(MOST_WORDS_BETWEEN)..=index).rev() {
                if let Some((number, _)) = message.number_before(end)
                    && (end == index || !is_a_unit(&message.words[end]))
                {
                    return Some((number, unit));
                }
            }
        }
    }
    None
}

impl Message {
    /// Whether it has this number, in figures or as an English word.
    pub fn has_number(&self, number: usize) -> bool {
        let without_commas = self.text.replace(',', "");
        let in_figures = without_commas.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.parse() == Ok(number));
        in_figures || SMALL_NUMBERS.get(number).is_some_and(|words| self.has_any(words))
    }

    /// The number that ends just before one of its words, in figures or in English, with the words before that.
    pub fn number_before(&self, index: usize) -> Option<(usize, &[String])> {
        let before = &self.words[..index];
        for (phrase, number) in
            [("half a dozen", 6), ("half dozen", 6), ("a dozen", 12), ("couple of", 2), ("pair of", 2)]
        {
            if let Some(rest) = before.strip_suffix(&text::words(phrase)[..]) {
                return Some((number, rest));
            }
        }
        let (last, rest) = before.split_last()?;
        // In "make that one kale" and "three dozen leeks", the last word is not the number.
        let in_words = SMALL_NUMBERS.iter().position(|words| text::words(words).contains(last));
        let in_words = in_words.filter(|number| (2..12).contains(number));
        // "Twenty four" and "1,200" are more than their last word.
        let is_part_of_a_number = rest.last().is_some_and(|word| word.ends_with("ti") || word.parse::<usize>().is_ok());
        let number = last.parse().ok().or(in_words).filter(|number| *number > 0 && !is_part_of_a_number)?;
        Some((number, rest))
    }

    /// Whether it has a word for a weight, which may be joined to its number.
    pub fn has_a_weight(&self) -> bool {
        let units = text::words(WEIGHT_UNITS);
        self.words.iter().any(|word| units.iter().any(|unit| unit == word.trim_start_matches(char::is_numeric)))
    }

    /// Whether it has this number, and not as part of a weight.
    pub fn has_count(&self, number: usize) -> bool {
        let units = text::words(WEIGHT_UNITS);
        let pieces = Vec::from_iter(self.text.split_whitespace());
        for (index, piece) in pieces.iter().enumerate() {
            let piece = piece.trim_matches(|c: char| !c.is_alphanumeric()).trim_matches('x').replace(',', "");
            let in_words = SMALL_NUMBERS
                .get(number)
                .is_some_and(|words| words.split(' ').any(|word| piece.eq_ignore_ascii_case(word)));
            let next = text::words(pieces.get(index + 1).unwrap_or(&""));
            if (in_words || piece.parse() == Ok(number)) && !next.iter().any(|word| units.contains(word)) {
                return true;
            }
        }
        false
    }

    pub fn has_any_digit(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
    }

    /// Whether it has a number of any kind, in figures or in English.
    pub fn has_any_number(&self) -> bool {
        self.has_any_digit()
            || self.has_any(LARGER_NUMBERS)
            || SMALL_NUMBERS[1..].iter().any(|words| self.has_any(words))
    }
}
