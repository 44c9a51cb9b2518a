//! Days as people and spreadsheets write them. `04/05/2026` can be read in two ways, so a date keeps both readings
//! until the rest of its column shows which is meant.

use std::ops::Range;

use chrono::{Datelike, Days, NaiveDate, Weekday};

use super::normal_form::normalise;
use crate::limits;

text_enum! { DateOrder { DayFirst = "dmy", MonthFirst = "mdy" } }

/// In English, German, French, Spanish and Dutch.
const MONTHS: [&[&str]; 12] = [
    &["january", "januar", "jänner", "janvier", "enero", "januari"],
    &["february", "februar", "février", "fevrier", "febrero", "februari"],
    &["march", "märz", "maerz", "mrz", "mars", "marzo", "maart", "mrt"],
    &["april", "avril", "abril"],
    &["may", "mai", "mayo", "mei"],
    &["june", "juni", "juin", "junio"],
    &["july", "juli", "juillet", "julio"],
    &["august", "août", "aout", "agosto", "augustus"],
    &["september", "septembre", "septiembre"],
    &["october", "oktober", "octobre", "octubre"],
    &["november", "novembre", "noviembre"],
    &["december", "dezember", "décembre", "decembre", "diciembre"],
];
const WORDS_FOR_WEEK: [&str; 10] = ["w", "wk", "week", "cw", "kw", "woche", "s", "sem", "semaine", "semana"];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// As in "2nd" and the French "1er".
const ORDINAL_ENDINGS: [&str; 5] = ["st", "nd", "rd", "th", "er"];
/// A month or a weekday may be cut to this many letters.
const SHORTEST_ABBREVIATION: usize = 3;
/// A spreadsheet keeps a date as its serial number: the count of days since this one.
const SERIAL_ZERO: NaiveDate = NaiveDate::from_ymd_opt(1899, 12, 30).unwrap();
/// The serial numbers that are taken for dates, which are those of 1927 to 2119.
const SERIALS: Range<u32> = 10_000..80_000;
/// A two-digit year is taken to be at most this far ahead.
const YEARS_AHEAD: i32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WrittenDate {
    Day(NaiveDate),
    /// Only a week, a month or a year was written, and this is its first day.
    Rough(NaiveDate),
    /// The day and the month are both numbers, before the year. A reading is `None` if there is no such day.
    Numeric {
        day_first: Option<NaiveDate>,
        month_first: Option<NaiveDate>,
    },
}

impl WrittenDate {
    /// `this_year` settles the century of a two-digit year.
    pub fn parse(cell: &str, this_year: i32) -> Option<Self> {
        let normal = normalise(cell);
        let text = without_time(&normal);
        if let Some(week) = parse_week(text) {
            return Some(week);
        }
        let parts = DateParts::split(text)?;
        match parts.named_month {
            Some(month) => from_month_and_numbers(month, &parts.numbers, this_year),
            None => from_numbers(&parts.numbers, this_year),
        }
    }

    /// The order that it must have been written in, if only one is possible.
    pub fn implied_order(self) -> Option<DateOrder> {
        match self {
            Self::Numeric { month_first: None, .. } => Some(DateOrder::DayFirst),
            Self::Numeric { day_first: None, .. } => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    /// Whether the two orders give two different days.
    pub fn is_ambiguous(self) -> bool {
        matches!(self, Self::Numeric { day_first: Some(one), month_first: Some(other) } if one != other)
    }

    /// `order` matters only to an ambiguous date, which can't be read without one.
    pub fn day(self, order: Option<DateOrder>) -> Option<NaiveDate> {
        match self {
            Self::Day(day) | Self::Rough(day) => Some(day),
            Self::Numeric { day_first, month_first } if !self.is_ambiguous() => day_first.or(month_first),
            Self::Numeric { day_first, month_first } => match order? {
                DateOrder::DayFirst => day_first,
                DateOrder::MonthFirst => month_first,
            },
        }
    }
}

/// A date's numbers in the order that they were written, and its month if that was given by name.
struct DateParts {
    numbers: Vec<Number>,
    named_month: Option<u32>,
}

#[derive(Clone, Copy)]
struct Number {
    value: u32,
    /// How many digits it was written with, which tells a year from a day.
    digits: usize,
}

impl DateParts {
    /// `None` if the text has a word that no date has. A weekday is passed over.
    fn split(text: &str) -> Option<Self> {
        let mut parts = Self { numbers: Vec::new(), named_month: None };
        for word in text.split(|c: char| " ,./-'年月日".contains(c)) {
            if matches!(word, "" | "of" | "de") {
                continue;
            }
            let digits = ORDINAL_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
            if !digits.starts_with('+')
                && let Ok(value) = digits.parse()
            {
                parts.numbers.push(Number { value, digits: digits.len() });
            } else if parts.named_month.is_none()
                && let Some(month) = month_called(word)
            {
                parts.named_month = Some(month);
            } else if !WEEKDAYS.iter().any(|weekday| stands_for(word, weekday)) {
                return None;
            }
        }
        Some(parts)
    }
}

fn from_month_and_numbers(month: u32, numbers: &[Number], this_year: i32) -> Option<WrittenDate> {
    match *numbers {
        [year, day] if year.digits == 4 => make_day(year, month, day.value, this_year).map(WrittenDate::Day),
        [day, year] => make_day(year, month, day.value, this_year).map(WrittenDate::Day),
        [year] if year.digits == 4 => make_day(year, month, 1, this_year).map(WrittenDate::Rough),
        _ => None,
    }
}

fn from_numbers(numbers: &[Number], this_year: i32) -> Option<WrittenDate> {
    match *numbers {
        [year, month, day] if year.digits == 4 => {
            make_day(year, month.value, day.value, this_year).map(WrittenDate::Day)
        }
        [first, second, year] => {
            let day_first = make_day(year, second.value, first.value, this_year);
            let month_first = make_day(year, first.value, second.value, this_year);
            if day_first.is_none() && month_first.is_none() {
                return None;
            }
            Some(WrittenDate::Numeric { day_first, month_first })
        }
        [month, year] if month.digits <= 2 && year.digits == 4 => {
            make_day(year, month.value, 1, this_year).map(WrittenDate::Rough)
        }
        [year, month] if year.digits == 4 && month.digits <= 2 => {
            make_day(year, month.value, 1, this_year).map(WrittenDate::Rough)
        }
        [year] if year.digits == 4 => make_day(year, 1, 1, this_year).map(WrittenDate::Rough),
        // `20260421`.
        [Number { value, digits: 8 }] => {
            let year = Number { value: value / 10_000, digits: 4 };
            make_day(year, value / 100 % 100, value % 100, this_year).map(WrittenDate::Day)
        }
        // A second number is the fraction of the day, as in `43988.5`.
        [serial] | [serial, _] if serial.digits == 5 && SERIALS.contains(&serial.value) => {
            Some(WrittenDate::Day(SERIAL_ZERO + Days::new(serial.value.into())))
        }
        _ => None,
    }
}

/// `None` if there is no such day, or it is outside the years that can be stored.
fn make_day(written_year: Number, month: u32, day: u32, this_year: i32) -> Option<NaiveDate> {
    let mut year = i32::try_from(written_year.value).ok()?;
    if written_year.digits == 2 {
        let latest = this_year + YEARS_AHEAD;
        year = latest - (latest - year).rem_euclid(100);
    }
    NaiveDate::from_ymd_opt(year, month, day).filter(can_be_stored)
}

fn can_be_stored(day: &NaiveDate) -> bool {
    (limits::FIRST_DAY..=limits::LAST_DAY).contains(day)
}

/// A numbered week, as ISO 8601 counts them: `2026-W22`, `KW 22/2026`, `week 22, 2026`. `2026-W22-3` is a Wednesday.
fn parse_week(text: &str) -> Option<WrittenDate> {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty() && *word != "of");
    let first_word = words.next()?;
    if !WORDS_FOR_WEEK.contains(&first_word) || words.next().is_some() {
        return None;
    }
    match runs_of_digits(text)[..] {
        [year, week] if year.len() == 4 => monday_of_week(year, week).map(WrittenDate::Rough),
        [week, year] if year.len() == 4 => monday_of_week(year, week).map(WrittenDate::Rough),
        [year, week, weekday] if year.len() == 4 => {
            let weekday: u64 = weekday.parse().ok()?;
            if !(1..=7).contains(&weekday) {
                return None;
            }
            Some(WrittenDate::Day(monday_of_week(year, week)? + Days::new(weekday - 1)))
        }
        _ => None,
    }
}

fn monday_of_week(year: &str, week: &str) -> Option<NaiveDate> {
    NaiveDate::from_isoywd_opt(year.parse().ok()?, week.parse().ok()?, Weekday::Mon).filter(can_be_stored)
}

fn runs_of_digits(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

/// The month, counted from 1, that a word stands for. `None` if it could be two, as "jui" could be juin or juillet.
fn month_called(word: &str) -> Option<u32> {
    let mut found = None;
    for (month, names) in (1..).zip(MONTHS) {
        if names.iter().any(|name| stands_for(word, name)) {
            if found.is_some() {
                return None;
            }
            found = Some(month);
        }
    }
    found
}

fn stands_for(word: &str, name: &str) -> bool {
    word.len() >= SHORTEST_ABBREVIATION && name.starts_with(word)
}

/// Cuts off a time of day. The day is taken as it is written, whatever the hour and the zone.
fn without_time(text: &str) -> &str {
    let Some((before_colon, _)) = text.split_once(':') else { return text };
    let before_hour = before_colon.trim_end_matches(|c: char| c.is_ascii_digit());
    // ISO 8601 puts a "T" between the day and the hour.
    match before_hour.strip_suffix('t') {
        Some(day) if day.ends_with(|c: char| c.is_ascii_digit()) => day,
        _ => before_hour,
    }
}

/// The year in a cell that holds a day, a month, a year, or several years.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WrittenYear {
    /// Of several, the earliest.
    pub year: i32,
    /// Whether the cell says something less exact, such as `2023; 2024` or `before 2023`.
    pub is_rough: bool,
}

impl WrittenYear {
    pub fn parse(cell: &str, this_year: i32) -> Option<Self> {
        if let Some(date) = WrittenDate::parse(cell, this_year) {
            // Either order gives the same year.
            return Some(Self { year: date.day(Some(DateOrder::DayFirst))?.year(), is_rough: false });
        }
        let normal = normalise(cell);
        let mut years = Vec::new();
        for digits in runs_of_digits(&normal) {
            if digits.len() == 4
                && let Ok(year @ 1800..=2200) = digits.parse::<i32>()
            {
                years.push(year);
            }
        }
        let is_rough = years.len() > 1 || !normal.starts_with(|c: char| c.is_ascii_digit());
        Some(Self { year: years.into_iter().min()?, is_rough })
    }
}
