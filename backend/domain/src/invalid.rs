//! Validation that gathers one message for each field at fault.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

use chrono::NaiveDate;

use crate::{limits, text::thousands};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Invalid(pub BTreeMap<String, String>);

impl Invalid {
    pub fn field(field: &str, message: impl Into<String>) -> Self {
        Self(BTreeMap::from([(field.to_owned(), message.into())]))
    }

    /// `Ok` when no check has failed.
    pub fn into_result(self) -> Result<(), Self> {
        if self.0.is_empty() { Ok(()) } else { Err(self) }
    }

    pub fn check(&mut self, field: &str, holds: bool, message: impl Into<String>) {
        if !holds {
            self.0.entry(field.to_owned()).or_insert_with(|| message.into());
        }
    }

    pub fn name(&mut self, field: &str, value: &str) {
        self.check(field, !value.trim().is_empty(), "must not be empty");
        self.check(field, !value.contains(char::is_control), "must be one line, with no control characters");
        self.text(field, value, limits::NAME_CHARS);
    }

    pub fn text(&mut self, field: &str, value: &str, most: usize) {
        self.check(field, value.chars().count() <= most, format!("must be at most {} characters", thousands(most)));
        // PostgreSQL cannot store it.
        self.check(field, !value.contains('\0'), "must not contain a NUL character");
    }

    pub fn range(&mut self, field: &str, value: f64, range: RangeInclusive<f64>) {
        self.check(field, range.contains(&value), format!("must be between {} and {}", range.start(), range.end()));
    }

    pub fn side(&mut self, field: &str, cm: f64) {
        self.check(field, (1.0..=limits::SIDE_CM).contains(&cm), "must be between 1 cm and 2 km");
    }

    pub fn spacing(&mut self, field: &str, cm: f64) {
        let range = limits::MIN_SPACING_CM..=limits::SIDE_CM;
        self.check(field, range.contains(&cm), "must be between 0.5 cm and 2 km");
    }

    pub fn coordinate(&mut self, field: &str, cm: f64) {
        self.check(field, cm.abs() <= 2.0 * limits::SIDE_CM, "must be within 4 km of the origin");
    }

    pub fn day(&mut self, field: &str, day: impl Into<Option<NaiveDate>>) {
        let holds = day.into().is_none_or(|day| (limits::FIRST_DAY..=limits::LAST_DAY).contains(&day));
        self.check(field, holds, "must be in the years 1800 to 2200");
    }

    pub fn link(&mut self, field: &str, value: &str) {
        self.text(field, value, 2_000);
        // The parser drops line breaks and leading spaces, which would then be stored as they came.
        let plain = !value.contains(char::is_control) && value.trim() == value;
        let web = url::Url::parse(value).is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
        self.check(field, plain && web, "must be an http or https link");
    }

    /// Both ends are optional, and the last day is included.
    pub fn period(&mut self, from: Option<NaiveDate>, to: Option<NaiveDate>) {
        self.day("from", from);
        self.day("to", to);
        self.check("to", from.zip(to).is_none_or(|(from, to)| from <= to), "must not be before from");
    }

    pub fn color(&mut self, field: &str, value: &str) {
        let holds =
            value.strip_prefix('#').is_some_and(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
        self.check(field, holds, "must be a colour such as #4c9a3f");
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<_> = self.0.iter().map(|(field, message)| format!("{field}: {message}")).collect();
        f.write_str(&parts.join("; "))
    }
}

impl std::error::Error for Invalid {}
