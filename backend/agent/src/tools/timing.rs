//! Works out which day a call is for, from its argument, the user's own words and the crop's season.

use chrono::{Datelike, NaiveDate};

use super::{Context, Name, arguments::Day};
use crate::day_words::{Calendar, Period, Tense, When};
use domain::{
    findings::warning::{Warning, WarningDetails},
    ids::ObjectId,
    plants::plant::Plant,
    wording::warning::warning_message,
};

/// With one of these, the day in a message may be when the crop is wanted, and not when it goes in.
const ABOUT_THE_HARVEST: &str = "ready ripe harvest pick eat";

/// The time that a call asks for.
#[derive(Debug, Clone, Copy)]
pub struct AskedTime {
    when: When,
    pub period: Period,
    /// The day within the period that the model chose, if it did.
    models_day: Option<NaiveDate>,
}

impl AskedTime {
    fn day(self) -> NaiveDate {
        self.models_day.unwrap_or(self.period.first)
    }
}

impl Context<'_> {
    fn calendar(&self) -> Calendar {
        Calendar { today: self.plan.today, is_southern: self.plan.garden.garden.is_southern() }
    }

    pub fn period(&self, day: Day, tense: Tense) -> Period {
        day.0.period(self.calendar(), tense)
    }

    /// The day that an argument stands for, as the model gave it. `None` if it was left out.
    pub fn day(&self, day: Option<Day>) -> Option<NaiveDate> {
        day.map(|day| self.period(day, Tense::Future).first)
    }

    /// The day of something that has happened, such as a harvest. `None` is today.
    pub fn past_day(&self, day: Option<Day>) -> Option<NaiveDate> {
        // A day to come is what a note is about, as in "frost is due tomorrow", and not when it was written.
        let said = self.message.only_day().filter(|when| self.period(Day(*when), Tense::Future).last < self.plan.today);
        let said = said.or(self.message.only_day().filter(|_| self.message.tells_of_the_past()));
        self.choose_time(day, said, Tense::Past).map(AskedTime::day)
    }

    /// [`Self::past_day`] for a harvest. In a message of several sentences, the day that stands with the crop is its own.
    pub fn harvest_day(&self, day: Option<Day>, crop: &Name) -> Option<NaiveDate> {
        let said = self.message.only_day().filter(|_| day.is_none() && self.message.gives_its_day_to(&crop.text));
        let said = said.filter(|when| self.period(Day(*when), Tense::Past).last < self.plan.today);
        self.past_day(said.map(Day).or(day))
    }

    /// The day of a call that may be a plan or a record, as "clear" and "I cleared" are.
    pub fn asked_day(&self, day: Option<Day>) -> Option<NaiveDate> {
        self.choose_time(day, self.message.only_day(), self.tense()).map(AskedTime::day)
    }

    /// A task is to come, whatever else its message tells of.
    pub fn task_day(&self, day: Option<Day>) -> Option<NaiveDate> {
        let said =
            self.message.only_day().filter(|when| self.period(Day(*when), Tense::Future).last >= self.plan.today);
        // In "order seed for next year", the year is the seed's.
        self.choose_time(day, said.filter(|when| !when.is_a_year()), Tense::Future).map(AskedTime::day)
    }

    fn tense(&self) -> Tense {
        if self.message.tells_of_the_past() { Tense::Past } else { Tense::Future }
    }

    /// `said` is the day in the user's message. Models miscount weekdays and mistake the year, so it counts for more
    /// than a date that the model worked out.
    fn choose_time(&self, argument: Option<Day>, said: Option<When>, tense: Tense) -> Option<AskedTime> {
        let time = |when: When| AskedTime { when, period: when.period(self.calendar(), tense), models_day: None };
        let given = argument.map(|Day(when)| when);
        let Some(said) = said else { return given.map(time) };
        let is_today = given.is_none_or(|when| when == When::TODAY || when == When::On(self.plan.today));
        // In a message of two jobs, the day may belong to the other one.
        if is_today {
            let is_its_own = self.message.is_one_job() || self.message.is_only_for("add_task");
            return if is_its_own { Some(time(said)) } else { given.map(time) };
        }
        let Some(When::On(day)) = given else { return given.map(time) };
        let asked = time(said);
        // People differ on which week "next Friday" is in.
        let is_a_week_later = matches!(said, When::Weekday(weekday, _) if day.weekday() == weekday)
            && (day - asked.period.first).num_days() == 7
            && tense == Tense::Future;
        // A plan for one year may well reach into the next.
        if is_a_week_later || (said.is_a_year() && day > asked.period.last) {
            return Some(time(When::On(day)));
        }
        Some(AskedTime { models_day: Some(day).filter(|day| asked.period.contains(*day)), ..asked })
    }

    /// [`Self::time_to_plant`] for one crop. If the message is about that and names no time, any day was made up.
    pub fn time_to_plant_crop(&self, day: Option<Day>, crop: &Name) -> Option<AskedTime> {
        let message = self.message;
        let is_one_job = message.is_one_job() || message.has_a_question();
        let is_made_up = message.is_about(&crop.text) && is_one_job && message.leaves_the_time_open();
        // In a message of several sentences, the day that stands with the crop is its own.
        let is_its_own = day.is_none() && message.gives_its_day_to(&crop.text) && !message.has_any(ABOUT_THE_HARVEST);
        let said = message.only_day().filter(|_| is_its_own && !is_one_job).map(Day);
        self.time_to_plant(if is_made_up { None } else { day.or(said) })
    }

    /// When something is to be planted. `None` if the user has left that open.
    pub fn time_to_plant(&self, day: Option<Day>) -> Option<AskedTime> {
        let today = self.plan.today;
        let said = self.message.only_day().filter(|_| !self.message.has_any(ABOUT_THE_HARVEST));
        let asked = self.choose_time(day, said, self.tense());
        let is_today = |when: When| when.period(self.calendar(), Tense::Future) == Period::one_day(today);
        let user_means_today = self.message.names_day(is_today) || self.message.tells_of_the_past();
        match asked {
            Some(asked) if asked.when == When::THIS_YEAR && asked.models_day.is_none() => None,
            // A model fills in today's date when it was given none. A program that sends it means it.
            Some(asked) if is_today(asked.when) && self.actor.is_in_a_turn() && !user_means_today => None,
            None if user_means_today => self.choose_time(Some(Day(When::TODAY)), None, Tense::Future),
            asked => asked,
        }
    }

    /// The day on which a plant goes into a bed. One day that was asked for is obeyed. In a longer time, or with none,
    /// it is the plant's first day in season.
    pub fn planting_day(&self, asked: Option<AskedTime>, plant: &Plant, bed: ObjectId) -> NaiveDate {
        let first_good_day = |from| self.plan.almanac().in_bed(bed, from).first_good_day(plant, from);
        let Some(AskedTime { when, period, models_day }) = asked else { return first_good_day(self.plan.today) };
        if let Some(day) = models_day
            && first_good_day(day) == day
        {
            return day;
        }
        let good_day = first_good_day(period.first);
        if period.contains(good_day) || when.is_a_year() { good_day } else { period.first }
    }

    /// Says that a planting with no day of its own has to wait for its season, if it does.
    pub fn wait_warning(&self, plant: &Plant, bed: ObjectId, planted_on: NaiveDate) -> Option<Warning> {
        if planted_on == self.plan.today || self.planting_day(None, plant, bed) == self.plan.today {
            return None;
        }
        let details = WarningDetails::WaitsForSeason { plant_name: plant.name.clone(), planted_on };
        Some(Warning { message: warning_message(&details, self.plan.garden.garden.units), details })
    }
}
