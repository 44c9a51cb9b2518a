//! What a tool returns: one text for the model, and one for people.

use serde_json::json;

use super::{MOST_LINES, view::Group};
use crate::escape::as_data;
use domain::{
    assistant::chat::StepEffect, findings::warning::Warning, ids::ChangeSetId, invalid::Invalid, text, units::Units,
};
use service::Written;

/// Why a call did nothing.
#[derive(Debug)]
pub enum Mistake {
    /// People are shown the first line. Any later line says what to do instead, and only the model is shown it.
    Worded(String),
    /// Faults in fields, which are kept as data until the garden's units are known.
    Invalid(Invalid),
}

impl Mistake {
    pub fn new(why: impl Into<String>) -> Self {
        Self::Worded(why.into())
    }

    /// Adds what the model should do instead.
    pub(super) fn with_advice(self, advice: &str) -> Self {
        match self {
            Self::Worded(why) => Self::Worded(format!("{why}\n{advice}")),
            invalid => invalid,
        }
    }

    /// Words any bounds on lengths and weights in these units.
    pub(super) fn in_units(self, units: Units) -> Self {
        match self {
            Self::Invalid(invalid) => Self::Worded(invalid.in_words(units)),
            worded => worded,
        }
    }
}

impl From<service::Error> for Mistake {
    fn from(error: service::Error) -> Self {
        error.log();
        match error {
            service::Error::Invalid(invalid) => Self::Invalid(invalid),
            service::Error::RevertConflicts(ref conflicts) => {
                let messages: Vec<_> =
                    conflicts.iter().take(MOST_LINES).map(|conflict| conflict.message.as_str()).collect();
                Self::new(format!("{error} {}\nThe user can choose what to keep in History.", messages.join(" ")))
            }
            _ => Self::new(error.to_string()),
        }
    }
}

pub struct Output {
    pub ok: bool,
    /// What the model is shown.
    pub content: String,
    /// What people are shown.
    pub summary: String,
    pub change_set: Option<ChangeSetId>,
    pub change_count: usize,
    pub effect: StepEffect,
    /// The warnings that `summary` ends with.
    pub warnings: Vec<Warning>,
    /// Whether it put something where there was free room, so that the same call again would add one more.
    pub took_new_room: bool,
    /// The group of tools that it brings into view.
    pub opened_group: Option<Group>,
}

impl Output {
    pub fn failed(mistake: Mistake) -> Self {
        let why = match mistake {
            Mistake::Worded(why) => why,
            Mistake::Invalid(invalid) => invalid.to_string(),
        };
        let why = text::shorten(&why, 1_500);
        let content = as_data(&json!({ "error": why.replace('\n', " "), "changed": "nothing" }));
        Self { ok: false, ..Self::answer(why.lines().next().unwrap_or_default(), content) }
    }

    /// A result that wrote nothing to the garden's history.
    pub(super) fn answer(summary: impl Into<String>, content: String) -> Self {
        Self {
            ok: true,
            content,
            summary: summary.into(),
            change_set: None,
            change_count: 0,
            effect: StepEffect::Read,
            warnings: Vec::new(),
            took_new_room: false,
            opened_group: None,
        }
    }

    /// The result of a write that is outside the garden's history, such as a new kind of plant.
    pub(super) fn saved(summary: impl Into<String>, content: String) -> Self {
        Self { effect: StepEffect::Changed, ..Self::answer(summary, content) }
    }

    /// The result of a write that found nothing to do.
    pub(super) fn unchanged(why: String) -> Self {
        Self::answer(why.clone(), as_data(&json!({ "changed": "nothing", "why": why })))
    }

    /// The result of a write, told in the words of its change set.
    pub(super) fn written<T>(written: &Written<T>, warnings: &[Warning]) -> Self {
        if written.change_set.is_none() {
            return Self::unchanged("It was like that already.".to_owned());
        }
        let mut done: Vec<_> =
            written.changes.iter().map(|change| format!("{}.", change.text.trim_end_matches('.'))).collect();
        // The last says what was planted, which matters most.
        if done.len() > MOST_LINES {
            let more = done.len() - MOST_LINES;
            done.splice(MOST_LINES - 1..done.len() - 1, [format!("And {more} more changes.")]);
        }
        let warnings = &warnings[warnings.len().saturating_sub(MOST_LINES)..];
        let warning_messages: Vec<_> = warnings.iter().map(|warning| warning.message.clone()).collect();
        let mut content = json!({ "done": done.join(" ") });
        if !warnings.is_empty() {
            content["warning"] = warning_messages.join(" ").into();
        }
        Self {
            change_set: written.change_set,
            change_count: written.changes.len(),
            warnings: warnings.to_vec(),
            ..Self::saved([done, warning_messages].concat().join(" "), as_data(&content))
        }
    }

    /// Tells of a write in other words than its change set's, which may be too many or too few.
    pub(super) fn told_as(self, done: &str) -> Self {
        let field = if self.change_set.is_some() { "done" } else { "nothingChanged" };
        Self { summary: done.to_owned(), content: as_data(&json!({ field: done })), ..self }
    }

    pub(super) fn with_took_new_room(self, took_new_room: bool) -> Self {
        Self { took_new_room, ..self }
    }

    /// Adds to the content, which must be a JSON object, what the model should do next.
    pub(crate) fn with_next_step(mut self, step: &str) -> Self {
        self.content.pop();
        self.content.push_str(&format!(",\"then\":{}}}", as_data(&step)));
        self
    }

    /// Adds the id of what was made to the content, which must be a JSON object.
    pub(super) fn with_id(mut self, id: impl std::fmt::Display) -> Self {
        // This replaces the closing brace, so that the id comes after the other fields.
        self.content.pop();
        self.content.push_str(&format!(",\"id\":{id}}}"));
        self
    }
}
