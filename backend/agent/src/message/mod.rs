//! What the user's own words say. A model fills in arguments that nobody asked for, so the tools check its calls
//! against the message. Words are only ever read where their meaning is plain: in any doubt, the call stands.

mod intent;

use crate::day_words::{self, When};
use domain::text;

pub use intent::Intent;

/// Common words of the five languages whose other words are known here.
const KNOWN_LANGUAGE: &str = "the my me and of in for please remind with is it \
    der die das und mich mir im ein le la les et du des moi el los las y del en het de een";
/// With one of these, the day that a message names may not be the day that it asks for.
const SHIFTS_A_DAY: &str = "before after by until till since within vor nach bis avant apres antes despues hasta tot";
const JOINS_TWO_JOBS: &str = "and then also plus und dann et puis y luego en";
/// A message with one of these tells of work that has been done.
const DONE_WORDS: &str = "planted sowed sown seeded transplanted pulled dug cleared lifted harvested picked \
    gepflanzt gesat geerntet seme plantado sembrado geplant gezaaid";

/// The message of a turn. An MCP client sends none, and then nothing is known.
#[derive(Debug, Default)]
pub struct Message {
    pub intent: Intent,
    text: String,
    /// As `text::words` gives them.
    words: Vec<String>,
    days: Vec<When>,
}

impl Message {
    /// `answered` is the user's message before this one, if the assistant only asked a question back. The two
    /// together are then the request.
    pub fn from_user(message: &str, answered: Option<&str>) -> Self {
        let intent = intent::read(message, answered.is_some());
        let text = match answered {
            Some(earlier) => format!("{earlier}\n{message}"),
            None => message.to_owned(),
        };
        Self { intent, words: text::words(&text), days: day_words::find_all(&text), text }
    }

    /// A goal loop's continuation has no message. Its goal stands for many calls, so only its year is read.
    pub fn from_goal(goal: &str) -> Self {
        let mut days = day_words::find_all(goal);
        days.retain(|when| when.is_a_year() || *when == When::TODAY);
        Self { days, ..Self::default() }
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Whether it has one of the words of a list, whatever their case, accents or plural endings.
    pub fn has_any(&self, list: &str) -> bool {
        text::words(list).iter().any(|word| self.words.contains(word))
    }

    /// Whether it has all the words of a name, in a row.
    pub fn mentions(&self, name: &str) -> bool {
        let name = text::words(name);
        !name.is_empty() && self.words.windows(name.len()).any(|words| words == name)
    }

    pub fn has_a_number(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
    }

    pub fn has_a_plural_weekday(&self) -> bool {
        text::plain_words(&self.text)
            .split(' ')
            .any(|word| word == "weekends" || (word.ends_with("days") && word != "days"))
    }

    /// Whether a call about `subject` was plainly made from these words, so that what they leave out was not asked
    /// for. That is not so for "yes, do that", or in a language whose words are not known here.
    pub fn is_about(&self, subject: &str) -> bool {
        let common_words = text::words(KNOWN_LANGUAGE);
        let mut subject_words = text::words(subject);
        subject_words.retain(|word| !common_words.contains(word));
        self.has_any(KNOWN_LANGUAGE) && subject_words.iter().any(|word| self.words.contains(word))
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
            [when] if !self.has_any(SHIFTS_A_DAY) && !has_day_in_figures => Some(when),
            _ => None,
        }
    }

    pub fn is_one_job(&self) -> bool {
        !self.has_any(JOINS_TWO_JOBS) && !self.text.trim().contains([';', '\n'])
    }

    pub fn tells_of_the_past(&self) -> bool {
        // In "I want it planted" the work is still to do.
        self.has_any(DONE_WORDS) && !self.has_any("want like need get be should replace change swap instead")
    }
}
