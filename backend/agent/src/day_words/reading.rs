//! Finds the phrases for days in a text.

use chrono::NaiveDate;

use super::{
    When, Which,
    vocabulary::{self, count, day_of_month, month, season, weekday, year},
};
use domain::season::calendar::LEAP_YEAR;

/// Words that may stand around a phrase in an argument, and add nothing to it.
const PADDING: &str = "on in from by until for the am le el la op de morning afternoon evening";
/// A season is a time only before one of these, or at the end. Before a noun it is a crop: "spring onions".
const AFTER_A_SEASON: &str = "and then please with for in on to i we so too instead";

struct Phrase {
    when: When,
    word_count: usize,
}

/// Reads a text that is one phrase for a day, and nothing else.
pub fn parse(text: &str) -> Option<When> {
    // Of an instant, such as 2027-05-31T09:00:00Z, only the day counts.
    if let Some(Ok(day)) = text.trim().split('T').next().map(str::parse) {
        return Some(When::On(day));
    }
    let words = vocabulary::english_words(text);
    let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
    words.retain(|word| !PADDING.split(' ').any(|padding| padding == *word));
    // An argument is known to be a time, so "June" means what "in June" does.
    words.insert(0, "in");
    for rest in [&words[..], &words[1..]] {
        if let Some(phrase) = read_phrase(rest)
            && phrase.word_count == rest.len()
        {
            return Some(phrase.when);
        }
    }
    None
}

/// Every phrase for a day in a message, in order.
pub fn find_all(message: &str) -> Vec<When> {
    // "Next year's veg" and "yesterday's beans" name a time too.
    let message = message.replace('’', "'").replace("year's", "year").replace("day's", "day");
    let words = vocabulary::english_words(&message);
    let words: Vec<&str> = words.iter().map(String::as_str).filter(|word| *word != "the").collect();
    let mut found = Vec::new();
    let mut position = 0;
    while position < words.len() {
        match read_phrase(&words[position..]) {
            Some(phrase) => {
                found.push(phrase.when);
                position += phrase.word_count;
            }
            None => position += 1,
        }
    }
    found
}

/// The phrase that `words` begin with, if they do.
fn read_phrase(words: &[&str]) -> Option<Phrase> {
    read_date(words).or_else(|| read_weekday(words)).or_else(|| read_distance(words)).or_else(|| read_stretch(words))
}

fn phrase(when: When, word_count: usize) -> Option<Phrase> {
    Some(Phrase { when, word_count })
}

fn which(word: &str) -> Option<Which> {
    match word {
        "this" => Some(Which::This),
        "next" => Some(Which::Next),
        "last" => Some(Which::Last),
        _ => None,
    }
}

/// How many weeks or years away "this", "next" or "last" is.
fn steps_away(word: &str) -> Option<i32> {
    match which(word)? {
        Which::This => Some(0),
        Which::Next => Some(1),
        Which::Last => Some(-1),
    }
}

/// "2027-06-01", "1 June", "Friday 1st of June 2028" or "June 1".
fn read_date(words: &[&str]) -> Option<Phrase> {
    let word = |index: usize| words.get(index).copied().unwrap_or_default();
    if weekday(word(0)).is_some() {
        let date = read_date(&words[1..])?;
        return phrase(date.when, date.word_count + 1);
    }
    if let (Some(year), Ok(month), Ok(day)) = (year(word(0)), word(1).parse(), word(2).parse()) {
        return phrase(When::On(NaiveDate::from_ymd_opt(year, month, day)?), 3);
    }
    let (day, month, word_count) = if let Some(month) = month(word(0)) {
        (day_of_month(word(1))?, month, 2)
    } else if matches!(word(1), "of" | "de") {
        (day_of_month(word(0))?, month(word(2))?, 3)
    } else {
        (day_of_month(word(0))?, month(word(1))?, 2)
    };
    match year(word(word_count)) {
        Some(year) => phrase(When::On(NaiveDate::from_ymd_opt(year, month, day)?), word_count + 1),
        None => {
            NaiveDate::from_ymd_opt(LEAP_YEAR, month, day)?;
            phrase(When::DayOfYear { month, day }, word_count)
        }
    }
}

/// "Friday", "next Friday", "Friday 21st", "vendredi prochain" or "Friday next week".
fn read_weekday(words: &[&str]) -> Option<Phrase> {
    let word = |index: usize| words.get(index).copied().unwrap_or_default();
    if let (Some(which), Some(weekday)) = (which(word(0)), weekday(word(1))) {
        return phrase(When::Weekday(weekday, which), 2);
    }
    let weekday = weekday(word(0))?;
    if let Some(day) = day_of_month(word(1)).filter(|_| word(1).ends_with(char::is_alphabetic)) {
        return phrase(When::WeekdayOfMonth(weekday, day), 2);
    }
    if let (Some(weeks), "week") = (steps_away(word(1)), word(2)) {
        return phrase(When::WeekdayWeeksAway(weekday, weeks.into()), 3);
    }
    match which(word(1)) {
        Some(which) if words.len() == 2 => phrase(When::Weekday(weekday, which), 2),
        _ => phrase(When::Weekday(weekday, Which::This), 1),
    }
}

/// "Tomorrow", "in two weeks", "3 days ago" or "next week".
fn read_distance(words: &[&str]) -> Option<Phrase> {
    let (steps, unit, word_count) = match *words {
        ["today", ..] => (0, "day", 1),
        ["tomorrow", ..] => (1, "day", 1),
        ["overmorrow", ..] => (2, "day", 1),
        ["yesterday", ..] => (-1, "day", 1),
        [number, unit, "ago", ..] => (-(count(number)? as i32), unit, 3),
        [number, unit, "from", "today", ..] => (count(number)? as i32, unit, 4),
        // An argument has had its "from" taken out.
        [number, unit, "today"] => (count(number)? as i32, unit, 3),
        ["in", number, unit, "time", ..] => (count(number)? as i32, unit, 4),
        ["in", number, unit, ..] => (count(number)? as i32, unit, 3),
        [which, unit @ ("week" | "month"), ..] | [unit @ ("week" | "month"), which, ..] => {
            (steps_away(which)?, unit, 2)
        }
        _ => return None,
    };
    match unit {
        "day" => phrase(When::DaysAway(steps.into()), word_count),
        "week" => phrase(When::DaysAway(i64::from(steps) * 7), word_count),
        "month" => phrase(When::MonthsAway(steps), word_count),
        _ => None,
    }
}

/// "In June", "next spring", "this year" or "in 2028".
fn read_stretch(words: &[&str]) -> Option<Phrase> {
    let word = |index: usize| words.get(index).copied().unwrap_or_default();
    if let (Some(year), "year" | "plan") = (year(word(0)), word(1)) {
        return phrase(When::Year(year), 2);
    }
    if let [which, "year", ..] | ["year", which, ..] = *words {
        return phrase(When::YearsAway(steps_away(which)?), 2);
    }
    if matches!(word(0), "in" | "for" | "from" | "plan")
        && let Some(year) = year(word(1))
        && read_date(&words[1..]).is_none()
    {
        return phrase(When::Year(year), 2);
    }
    if let (Some(month), "sowing" | "planting") = (month(word(0)), word(1)) {
        return phrase(When::Month { month, which: Which::This }, 1);
    }
    // "May" and "spring" are times only after a word that says so.
    let which = if matches!(word(0), "in" | "from" | "come" | "during") { Which::This } else { which(word(0))? };
    if let Some(month) = month(word(1))
        && read_date(&words[1..]).is_none()
    {
        return match year(word(2)) {
            Some(year) => phrase(When::MonthOfYear { month, year }, 3),
            None => phrase(When::Month { month, which }, 2),
        };
    }
    let is_a_time = words.len() == 2 || AFTER_A_SEASON.split(' ').any(|after| after == word(2));
    if is_a_time { phrase(When::Season { first_month: season(word(1))?, which }, 2) } else { None }
}
