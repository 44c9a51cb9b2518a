//! Days as people say them: "tomorrow", "next Friday", "3 March", "in spring". Small models can't count days, so they
//! pass the words on, and the calendar is worked out here.

mod reading;
#[cfg(test)]
mod tests;
mod vocabulary;

use chrono::{Datelike, Days, Duration, Months, NaiveDate, Weekday};

pub use reading::{find_all, parse};
pub use vocabulary::count;

/// A day or a stretch of days, before it is known which day today is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum When {
    On(NaiveDate),
    /// Today is 0, and yesterday is -1.
    DaysAway(i64),
    MonthsAway(i32),
    Weekday(Weekday, Which),
    /// "Friday next week". A week begins on Monday.
    WeekdayWeeksAway(Weekday, i64),
    /// "Friday the 21st".
    WeekdayOfMonth(Weekday, u32),
    DayOfYear {
        month: u32,
        day: u32,
    },
    Month {
        month: u32,
        which: Which,
    },
    MonthOfYear {
        month: u32,
        year: i32,
    },
    /// `first_month` is the season's first in the northern hemisphere.
    Season {
        first_month: u32,
        which: Which,
    },
    /// This year is 0.
    YearsAway(i32),
    Year(i32),
}

/// Which of the Fridays, the Junes or the springs is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Which {
    /// The present one, or else the nearest in the direction of the [`Tense`].
    This,
    Next,
    Last,
}

/// A task on "Friday" is to come, and a harvest on "Friday" is past.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    Future,
    Past,
}

/// What words are read against.
#[derive(Debug, Clone, Copy)]
pub struct Calendar {
    pub today: NaiveDate,
    pub is_southern: bool,
}

/// The days that some words stand for. For one day, `first` and `last` are the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Period {
    pub first: NaiveDate,
    pub last: NaiveDate,
}

impl Period {
    pub fn one_day(day: NaiveDate) -> Self {
        Self { first: day, last: day }
    }

    fn months(year: i32, first_month: u32, count: u32) -> Option<Self> {
        let first = NaiveDate::from_ymd_opt(year, first_month, 1)?;
        Some(Self { first, last: first + Months::new(count) - Days::new(1) })
    }

    pub fn contains(self, day: NaiveDate) -> bool {
        (self.first..=self.last).contains(&day)
    }
}

impl When {
    pub const TODAY: Self = Self::DaysAway(0);
    pub const THIS_YEAR: Self = Self::YearsAway(0);

    pub fn is_a_year(self) -> bool {
        matches!(self, Self::YearsAway(_) | Self::Year(_))
    }

    /// A period that has already begun starts today.
    pub fn period(self, calendar: Calendar, tense: Tense) -> Period {
        let today = calendar.today;
        let period = self.whole_period(calendar, tense).unwrap_or(Period::one_day(today));
        if period.contains(today) { Period { first: today, ..period } } else { period }
    }

    fn whole_period(self, calendar: Calendar, tense: Tense) -> Option<Period> {
        let today = calendar.today;
        // Every date comes round within eight years, even 29 February.
        let years = today.year() - 8..=today.year() + 8;
        match self {
            Self::On(day) => Some(Period::one_day(day)),
            Self::DaysAway(days) => Some(Period::one_day(today + Duration::days(days))),
            Self::MonthsAway(count) => {
                let months = Months::new(count.unsigned_abs());
                Some(Period::one_day(if count < 0 { today - months } else { today + months }))
            }
            Self::Weekday(weekday, which) => {
                let days = (-7..=7).map(|offset| today + Duration::days(offset));
                let on_that_weekday = days.filter(|day| day.weekday() == weekday);
                choose(on_that_weekday.map(Period::one_day), which, tense, today)
            }
            Self::WeekdayWeeksAway(weekday, weeks) => {
                let monday = today.week(Weekday::Mon).first_day() + Duration::weeks(weeks);
                Some(Period::one_day(monday + Days::new(weekday.num_days_from_monday().into())))
            }
            Self::WeekdayOfMonth(weekday, number) => {
                // A date falls on each weekday within 14 months, or within 20 for the 31st.
                let days = (-620..=620).map(|offset| today + Duration::days(offset));
                let on_both = days.filter(|day| day.day() == number && day.weekday() == weekday);
                choose(on_both.map(Period::one_day), Which::This, tense, today)
            }
            Self::DayOfYear { month, day } => {
                let days = years.filter_map(|year| NaiveDate::from_ymd_opt(year, month, day));
                choose(days.map(Period::one_day), Which::This, tense, today)
            }
            Self::Month { month, which } => {
                choose(years.filter_map(|year| Period::months(year, month, 1)), which, tense, today)
            }
            Self::MonthOfYear { month, year } => Period::months(year, month, 1),
            Self::Season { first_month, which } => {
                let month = if calendar.is_southern { (first_month + 5) % 12 + 1 } else { first_month };
                choose(years.filter_map(|year| Period::months(year, month, 3)), which, tense, today)
            }
            Self::YearsAway(count) => Period::months(today.year() + count, 1, 12),
            Self::Year(year) => Period::months(year, 1, 12),
        }
    }
}

/// `periods` are in order, and lie on both sides of today.
fn choose(
    mut periods: impl DoubleEndedIterator<Item = Period>,
    which: Which,
    tense: Tense,
    today: NaiveDate,
) -> Option<Period> {
    match (which, tense) {
        (Which::Next, _) => periods.find(|period| period.first > today),
        (Which::Last, _) => periods.rfind(|period| period.last < today),
        (Which::This, Tense::Future) => periods.find(|period| period.last >= today),
        (Which::This, Tense::Past) => periods.rfind(|period| period.first <= today),
    }
}
