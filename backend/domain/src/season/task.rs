//! A gardener's own task, one-off or repeating.

use chrono::{Days, Months, NaiveDate};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::agenda::NAGS_FOR;
use crate::{
    ids::{GardenId, ObjectId, TaskId},
    invalid::Invalid,
    limits,
};

/// Ten years of a daily task. Older ticks are forgotten.
const DONE_DAYS_KEPT: usize = 3_660;

text_enum! { RepeatUnit { Day = "day", Week = "week", Month = "month", Year = "year" } }

/// Counted from the first day, so a task for the 31st falls on the last day of a shorter month.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    pub every: u32,
    pub unit: RepeatUnit,
    /// The last day on which it may fall.
    pub until: Option<NaiveDate>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub id: TaskId,
    pub garden_id: GardenId,
    pub title: String,
    pub notes: String,
    #[schema(required)]
    pub object_id: Option<ObjectId>,
    /// The first time, if it repeats.
    pub due_on: NaiveDate,
    #[schema(required)]
    pub repeat: Option<Repeat>,
    /// The due days that are ticked off.
    pub done_days: Vec<NaiveDate>,
}

#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewTask {
    pub title: String,
    pub notes: Option<String>,
    pub object_id: Option<ObjectId>,
    /// Today by default.
    pub due_on: Option<NaiveDate>,
    pub repeat: Option<Repeat>,
}

patch!(TaskPatch for Task {
    title: String,
    notes: String,
    object_id: Option<ObjectId>,
    due_on: NaiveDate,
    repeat: Option<Repeat>,
});

impl Task {
    pub fn new(garden_id: GardenId, today: NaiveDate, new: NewTask) -> Result<Self, Invalid> {
        let NewTask { title, notes, object_id, due_on, repeat } = new;
        let (notes, due_on) = (notes.unwrap_or_default(), due_on.unwrap_or(today));
        Self { id: TaskId::default(), garden_id, title, notes, object_id, due_on, repeat, done_days: Vec::new() }
            .checked()
    }

    pub fn patched(&self, patch: TaskPatch) -> Result<Self, Invalid> {
        let mut next = self.clone();
        patch.assign(&mut next);
        if self.repeat.is_none() && next.repeat.is_none() && self.is_done(self.due_on) {
            next.done_days = vec![next.due_on];
        }
        next.checked()
    }

    pub fn checked(self) -> Result<Self, Invalid> {
        let mut invalid = Invalid::default();
        // Unlike a name, it may run to a second line.
        invalid.name("title", &self.title.replace(['\r', '\n'], " "));
        invalid.text("notes", &self.notes, limits::NOTE_CHARS);
        invalid.day("dueOn", self.due_on);
        invalid.check(
            "doneDays",
            self.done_days.len() <= DONE_DAYS_KEPT && self.done_days.is_sorted(),
            "are out of order",
        );
        if let Some(Repeat { every, until, .. }) = self.repeat {
            invalid.range("repeat.every", every.into(), 1.0..=366.0);
            invalid.day("repeat.until", until);
            invalid.check("repeat.until", until.is_none_or(|last| last >= self.due_on), "must not be before it is due");
        }
        invalid.into_result().map(|()| self)
    }

    /// The days on which it falls due, from one day on.
    pub fn days(&self, from: NaiveDate) -> impl Iterator<Item = NaiveDate> + '_ {
        let Repeat { every, unit, until } =
            self.repeat.unwrap_or(Repeat { every: 1, unit: RepeatUnit::Day, until: Some(self.due_on) });
        let (longest, days, months) = match unit {
            RepeatUnit::Day => (1, 1, 0),
            RepeatUnit::Week => (7, 7, 0),
            RepeatUnit::Month => (31, 0, 1),
            RepeatUnit::Year => (366, 0, 12),
        };
        let surely_past = u32::try_from((from - self.due_on).num_days()).unwrap_or(0) / (longest * every);
        let nth = move |n: u32| self.due_on + Days::new((n * every * days).into()) + Months::new(n * every * months);
        let last = until.unwrap_or(limits::LAST_DAY);
        (surely_past..).map(nth).take_while(move |day| *day <= last).filter(move |day| *day >= from)
    }

    /// Which repeat it is, when the work is done on a day: the one due that day, or else the last that was missed. If
    /// that is ticked already, or is too old to be listed as overdue, the nearer of it and the next. `None` if the task doesn't repeat.
    pub fn repeat_done_on(&self, day: NaiveDate) -> Option<NaiveDate> {
        self.repeat?;
        let last = self.days(self.due_on).take_while(|due| *due <= day).last();
        let next = self.days(day + Days::new(1)).next();
        match (last, next) {
            (Some(last), Some(next)) if (self.is_done(last) || day - last > NAGS_FOR) && next - day < day - last => {
                Some(next)
            }
            _ => last.or(next),
        }
    }

    pub fn is_done(&self, due: NaiveDate) -> bool {
        self.done_days.binary_search(&due).is_ok()
    }

    pub fn marked(&self, due: NaiveDate, done: bool) -> Self {
        let mut done_days: Vec<_> = self.done_days.iter().copied().filter(|day| *day != due).collect();
        done_days.extend(done.then_some(due));
        done_days.sort();
        done_days.drain(..done_days.len().saturating_sub(DONE_DAYS_KEPT));
        Self { done_days, ..self.clone() }
    }

    pub fn label(&self) -> String {
        format!("“{}”", crate::text::summary(&self.title))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::day;

    fn days(first: &str, every: u32, unit: RepeatUnit, from: &str) -> Vec<String> {
        let new =
            NewTask { title: "Feed".into(), repeat: Some(Repeat { every, unit, until: None }), ..NewTask::default() };
        Task::new(GardenId(1), day(first), new).unwrap().days(day(from)).take(3).map(|day| day.to_string()).collect()
    }

    #[test]
    fn a_day_that_a_month_lacks_is_its_last_and_does_not_drift() {
        assert_eq!(days("2027-01-31", 1, RepeatUnit::Month, "2028-02-01"), ["2028-02-29", "2028-03-31", "2028-04-30"]);
        assert_eq!(days("2024-02-29", 1, RepeatUnit::Year, "2027-01-01"), ["2027-02-28", "2028-02-29", "2029-02-28"]);
        assert_eq!(days("1900-01-01", 2, RepeatUnit::Week, "2027-01-01"), ["2027-01-11", "2027-01-25", "2027-02-08"]);
    }
}
