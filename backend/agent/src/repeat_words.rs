//! Reads how often a task comes round: "weekly", "every 3 days", "every other week".

use crate::day_words::count;
use domain::{season::task::RepeatUnit, text};

/// Each repeat that a text names, as how many of which unit lie between two turns.
pub fn find_all(said: &str) -> Vec<(u32, RepeatUnit)> {
    let plain = text::plain_words(said);
    let words = Vec::from_iter(plain.split(' '));
    Vec::from_iter((0..words.len()).filter_map(|index| read(&words[index..])))
}

/// The repeat that `words` begin with, if they do.
fn read(words: &[&str]) -> Option<(u32, RepeatUnit)> {
    match *words {
        ["daily", ..] => Some((1, RepeatUnit::Day)),
        ["weekly", ..] => Some((1, RepeatUnit::Week)),
        ["fortnightly", ..] | ["every" | "each", "fortnight", ..] => Some((2, RepeatUnit::Week)),
        ["monthly", ..] => Some((1, RepeatUnit::Month)),
        ["yearly" | "annually", ..] => Some((1, RepeatUnit::Year)),
        ["every" | "each", name, ..] | ["once", "a", name, ..] if unit(name).is_some() => Some((1, unit(name)?)),
        ["every", "other" | "second", name, ..] => Some((2, unit(name)?)),
        ["every", number, name, ..] => Some((count(number)?, unit(name)?)),
        _ => None,
    }
}

fn unit(word: &str) -> Option<RepeatUnit> {
    match word {
        "day" | "days" => Some(RepeatUnit::Day),
        "week" | "weeks" => Some(RepeatUnit::Week),
        "month" | "months" => Some(RepeatUnit::Month),
        "year" | "years" => Some(RepeatUnit::Year),
        _ => None,
    }
}
