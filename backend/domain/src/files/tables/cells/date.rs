//! Days as people and spreadsheets write them.

use chrono::{Datelike, Days, NaiveDate, Weekday};

use super::fold;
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
/// Spreadsheets count days from here. The range is 1927 to 2119.
const SERIAL_ZERO: NaiveDate = NaiveDate::from_ymd_opt(1899, 12, 30).unwrap();
const SERIALS: std::ops::Range<u32> = 10_000..80_000;
/// A two-digit year is taken to be at most this far ahead.
const YEARS_AHEAD: i32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Written {
    Day(NaiveDate),
    /// Only a week, a month or a year, taken as its first day.
    Rough(NaiveDate),
    /// Day and month are both numbers, before the year.
    Numeric {
        day_first: Option<NaiveDate>,
        month_first: Option<NaiveDate>,
    },
}

impl Written {
    pub fn parse(cell: &str, this_year: i32) -> Option<Self> {
        let folded = fold(cell);
        let text = without_time(&folded);
        if let Some(week) = Self::week(text) {
            return Some(week);
        }
        let is_name = |word: &str, name: &&str| word.len() >= 3 && name.starts_with(word);
        let (mut numbers, mut month) = (Vec::new(), None);
        for word in text.split(|c: char| " ,./-'年月日".contains(c)).filter(|word| !matches!(*word, "" | "of" | "de"))
        {
            let digits = ["st", "nd", "rd", "th", "er"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word);
            if let Some(number) = digits.parse::<u32>().ok().filter(|_| !digits.starts_with('+')) {
                numbers.push((number, digits.len()));
            } else if let Some(number) = month_called(word).filter(|_| month.is_none()) {
                month = Some(number);
            } else if !WEEKDAYS.iter().any(|name| is_name(word, name)) {
                return None;
            }
        }
        let day = |(year, digits): (u32, usize), month: u32, day: u32| {
            let latest = this_year + YEARS_AHEAD;
            let year = i32::try_from(year).ok()?;
            let year = if digits == 2 { latest - (latest - year).rem_euclid(100) } else { year };
            NaiveDate::from_ymd_opt(year, month, day).filter(|day| (limits::FIRST_DAY..=limits::LAST_DAY).contains(day))
        };
        match (month, &numbers[..]) {
            (Some(month), &[year @ (_, 4), (date, _)] | &[(date, _), year]) => day(year, month, date).map(Self::Day),
            (Some(month), &[year @ (_, 4)])
            | (None, &[(month, ..=2), year @ (_, 4)] | &[year @ (_, 4), (month, ..=2)]) => {
                day(year, month, 1).map(Self::Rough)
            }
            (None, &[year @ (_, 4), (month, _), (date, _)]) => day(year, month, date).map(Self::Day),
            (None, &[(a, _), (b, _), year]) => {
                let (day_first, month_first) = (day(year, b, a), day(year, a, b));
                day_first.or(month_first).map(|_| Self::Numeric { day_first, month_first })
            }
            (None, &[(packed, 8)]) => day((packed / 10_000, 4), packed / 100 % 100, packed % 100).map(Self::Day),
            (None, &[year @ (_, 4)]) => day(year, 1, 1).map(Self::Rough),
            (None, &[(serial, 5), ref fraction @ ..]) if SERIALS.contains(&serial) && fraction.len() <= 1 => {
                Some(Self::Day(SERIAL_ZERO + Days::new(serial.into())))
            }
            _ => None,
        }
    }

    /// A numbered week, as ISO 8601 counts them: `2026-W22`, `KW 22/2026`, `week 22, 2026`. `2026-W22-3` is a Wednesday.
    fn week(text: &str) -> Option<Self> {
        let mut letters = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty() && *word != "of");
        if !WORDS_FOR_WEEK.contains(&letters.next()?) || letters.next().is_some() {
            return None;
        }
        let numbers: Vec<&str> =
            text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
        let (year, week, weekday) = match numbers[..] {
            [year, week] if year.len() == 4 => (year, week, None),
            [week, year] if year.len() == 4 => (year, week, None),
            [year, week, weekday] if year.len() == 4 => (year, week, Some(weekday.parse::<u64>().ok()?)),
            _ => return None,
        };
        let monday = NaiveDate::from_isoywd_opt(year.parse().ok()?, week.parse().ok()?, Weekday::Mon)?;
        match weekday {
            _ if !(limits::FIRST_DAY..=limits::LAST_DAY).contains(&monday) => None,
            None => Some(Self::Rough(monday)),
            Some(weekday @ 1..=7) => Some(Self::Day(monday + Days::new(weekday - 1))),
            Some(_) => None,
        }
    }

    /// The order that it must have been written in.
    pub fn evidence(self) -> Option<DateOrder> {
        match self {
            Self::Numeric { month_first: None, .. } => Some(DateOrder::DayFirst),
            Self::Numeric { day_first: None, .. } => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    pub fn is_ambiguous(self) -> bool {
        matches!(self, Self::Numeric { day_first: Some(a), month_first: Some(b) } if a != b)
    }

    /// The order only settles what is ambiguous. With none, that can't be read.
    pub fn day(self, order: Option<DateOrder>) -> Option<NaiveDate> {
        match self {
            Self::Day(day) | Self::Rough(day) => Some(day),
            Self::Numeric { day_first, month_first } if !self.is_ambiguous() => day_first.or(month_first),
            Self::Numeric { day_first, month_first } => {
                if order? == DateOrder::DayFirst {
                    day_first
                } else {
                    month_first
                }
            }
        }
    }
}

/// The month, from 1, that a name or three or more of its first letters stand for.
fn month_called(word: &str) -> Option<u32> {
    if word.len() < 3 {
        return None;
    }
    let mut found = (1_u32..).zip(MONTHS).filter(|(_, names)| names.iter().any(|name| name.starts_with(word)));
    let (number, _) = found.next()?;
    // "Jui" could be juin or juillet.
    found.next().is_none().then_some(number)
}

/// The day is taken as it is written, whatever the hour and the zone.
fn without_time(text: &str) -> &str {
    let Some((before, _)) = text.split_once(':') else { return text };
    let before = before.trim_end_matches(|c: char| c.is_ascii_digit());
    before.strip_suffix('t').filter(|day| day.ends_with(|c: char| c.is_ascii_digit())).unwrap_or(before)
}

/// The year of a day, a month or a year. Of several, as in `2023; 2024`, the earliest, and that there were more.
pub fn year(cell: &str, this_year: i32) -> Option<(i32, bool)> {
    if let Some(written) = Written::parse(cell, this_year) {
        return Some((written.day(Some(DateOrder::DayFirst))?.year(), false));
    }
    let folded = fold(cell);
    let years = folded
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| digits.len() == 4)
        .filter_map(|digits| digits.parse().ok());
    let years: Vec<i32> = years.filter(|year| (1800..=2200).contains(year)).collect();
    Some((*years.iter().min()?, years.len() > 1 || !folded.starts_with(|c: char| c.is_ascii_digit())))
}
