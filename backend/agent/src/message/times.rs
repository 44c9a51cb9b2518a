//! What a message says of when: its days, its repeats, and whether it tells of the past.

use std::ops::Range;

use super::Message;
use crate::{
    day_words::{self, When},
    repeat_words,
};
use domain::{season::task::RepeatUnit, text};

/// With one of these, the day that a message names may not be the day that it asks for.
const SHIFTS_A_DAY: &str = "before after by until till since within vor nach bis avant apres antes despues hasta tot";
const HINTS_AT_A_TIME: &str = "once later soon early earlier late mid start end easter christmas holiday frost day \
    date time week month spring summer autumn fall winter best suggested same on";
/// A message with one of these tells of work that has been done.
const DONE_WORDS: &str = "planted sowed sown seeded transplanted pulled dug cleared lifted harvested picked \
    gepflanzt gesat geerntet seme plantado sembrado geplant gezaaid";
/// A clause with one of these asks for work that is still to do.
const WORK_TO_COME: &str = "sow plant put go goes going will can fill clear ill pencil book";

impl Message {
    /// Whether nothing in it could say when, except for "this year".
    pub fn leaves_the_time_open(&self) -> bool {
        let counts_years = self.days.is_empty() && self.has_any("year season jahr jahren ans annee ano jaar");
        let has_a_year = self.words.iter().any(|word| word.len() == 4 && word.parse::<u32>().is_ok());
        self.days.iter().all(|when| *when == When::THIS_YEAR)
            && !self.has_any(SHIFTS_A_DAY)
            && !self.has_any(HINTS_AT_A_TIME)
            && (!self.has_any("when") || self.has_a_question())
            && !has_a_year
            && !counts_years
            && !self.text.contains(['/', '-'])
    }

    /// How often its one job is to be done, if it says.
    pub fn only_repeat(&self) -> Option<(u32, RepeatUnit)> {
        // In "remind me on Friday to start watering daily", the repeat may be part of the title.
        let may_be_in_the_title = !self.days.is_empty() || self.has_any("twice times");
        match repeat_words::find_all(&self.text)[..] {
            [repeat] if (self.is_one_job() || self.is_only_for("add_task")) && !may_be_in_the_title => Some(repeat),
            _ => None,
        }
    }

    pub fn has_a_plural_weekday(&self) -> bool {
        text::plain_words(&self.text)
            .split(' ')
            .any(|word| word == "weekends" || (word.ends_with("days") && word != "days"))
    }

    /// Whether it has the words for today, or a date that is today's.
    pub fn names_day(&self, is_that_day: impl Fn(When) -> bool) -> bool {
        // "Now do the other bed" goes on to the next job, and says nothing of when.
        let opens_with_now = self.words.first().is_some_and(|word| word == "now" || word == "jetzt");
        self.days.iter().skip(usize::from(opens_with_now)).any(|when| is_that_day(*when))
    }

    /// The day that it asks for, if it plainly names just one.
    pub fn only_day(&self) -> Option<When> {
        let has_day_in_figures = self
            .text
            .as_bytes()
            .windows(3)
            .any(|bytes| bytes[0].is_ascii_digit() && bytes[1] == b'/' && bytes[2].is_ascii_digit());
        match self.days[..] {
            [When::TODAY] => None,
            [when] if !self.has_any(SHIFTS_A_DAY) && self.describing_verb().is_none() && !has_day_in_figures => {
                Some(when)
            }
            _ => None,
        }
    }

    /// Whether the job that names a crop also has the message's one day.
    pub fn gives_its_day_to(&self, crop: &str) -> bool {
        if self.is_only_for("log_harvest") {
            let is_what_it_is_for =
                |index: usize| self.is_word_at(index, "for") && self.has_a_day_in(index..self.words.len());
            let names_it_at_the_start = self.has_a_day_in(0..self.words.len().min(3));
            if names_it_at_the_start || !(0..self.words.len()).any(is_what_it_is_for) {
                return true;
            }
        }
        let job = self.job_with(&text::words(crop)).unwrap_or_default();
        self.clauses().into_iter().any(|clause| self.words[clause.clone()] == job && self.has_a_day_in(clause))
    }

    fn has_a_day_in(&self, words: Range<usize>) -> bool {
        // "Thursday's beans" has lost its apostrophe here.
        let written = self.as_written(words).replace("days", "day");
        !day_words::find_all(&written).is_empty()
    }

    /// The year that a plan is asked for: the only one that it names, or else the first after the word "plan".
    pub fn year_to_plan(&self) -> Option<When> {
        let mut years = self.days.clone();
        // "Last year we ran out of leeks" is no time to plan for.
        years.retain(|when| when.is_a_year() && Some(*when) != day_words::parse("last year"));
        if let [year] = years[..]
            && !self.has_any("until till through by")
        {
            return Some(year);
        }
        if years.len() < 2 {
            return None;
        }
        let lower_case = self.text.to_lowercase();
        let (_, after_plan) = lower_case.split_once("plan ")?;
        day_words::find_all(after_plan).into_iter().find(|when| when.is_a_year())
    }

    pub fn tells_of_the_past(&self) -> bool {
        let done_words = text::words(DONE_WORDS);
        let Some(first) = self.words.iter().position(|word| done_words.contains(word)) else { return false };
        // In "I want it planted" the work is still to do.
        Some(first) != self.describing_verb()
            && !self.has_any("want like need get be should replace change swap instead")
            && !self.dates_work_to_come()
    }

    /// In "I pulled the garlic, so sow kale on 20 June", the day is that of the work that is still to do.
    fn dates_work_to_come(&self) -> bool {
        self.clauses().into_iter().any(|clause| {
            let has_one_of = |list: &str| clause.clone().any(|index| self.is_word_at(index, list));
            has_one_of(WORK_TO_COME)
                && !has_one_of(DONE_WORDS)
                && !has_one_of("i we")
                && self.has_a_day_in(clause.clone())
        })
    }

    /// Where a verb only says which plants are meant, as in "pull the spinach I sowed last week".
    fn describing_verb(&self) -> Option<usize> {
        let is_in = |list: &str, index: usize| text::words(list).contains(&self.words[index]);
        let is_the_verb = |index: usize| {
            is_in("planted sowed sown put bought started", index) && is_in("i we ive weve you", index - 1)
        };
        let index = (3..self.words.len()).find(|index| is_the_verb(*index))?;
        // "Last week I sowed leeks" tells of the sowing itself.
        if day_words::parse(&self.as_written(0..index - 1)).is_some() { None } else { Some(index) }
    }
}
