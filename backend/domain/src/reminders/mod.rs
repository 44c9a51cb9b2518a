//! Reminders: what a member has chosen to be told about a garden, when, and by which channel.

pub mod letter;
pub mod told;

use chrono::{DateTime, Datelike, TimeZone, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use utoipa::ToSchema;

use crate::invalid::Invalid;

text_enum! { Channel { Email = "email", Ntfy = "ntfy" } }

text_enum! {
    Weekday {
        Monday = "monday", Tuesday = "tuesday", Wednesday = "wednesday", Thursday = "thursday", Friday = "friday",
        Saturday = "saturday", Sunday = "sunday",
    }
}

/// One member's choices for one garden. Nothing is sent until they choose something to get, and a way to get it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct Reminders {
    /// Whether they get a weekly list of what to do.
    pub weekly: bool,
    pub weekday: Weekday,
    /// From 0 to 23, in the garden's time zone.
    pub hour: i32,
    /// Whether they get weather alerts. These need the garden's `weather`.
    pub alerts: bool,
    pub email: bool,
    pub ntfy: bool,
}

impl Default for Reminders {
    fn default() -> Self {
        Self { weekly: false, weekday: Weekday::Friday, hour: 8, alerts: false, email: false, ntfy: false }
    }
}

patch!(RemindersPatch for Reminders { weekly: bool, weekday: Weekday, hour: i32, alerts: bool, email: bool, ntfy: bool });

impl Reminders {
    pub fn patched(mut self, patch: RemindersPatch) -> Result<Self, Invalid> {
        patch.assign(&mut self);
        let mut invalid = Invalid::default();
        invalid.range("hour", self.hour.into(), 0.0..=23.0);
        invalid.into_result()?;
        Ok(self)
    }

    pub fn channels(self) -> Vec<Channel> {
        let mut channels = Vec::new();
        if self.email {
            channels.push(Channel::Email);
        }
        if self.ntfy {
            channels.push(Channel::Ntfy);
        }
        channels
    }

    /// When the first weekly list after a moment is due, or `None` if they get none. An hour that the clocks skip gives
    /// way to the next, and of one that they repeat, the first counts.
    pub fn next_weekly(self, zone: Tz, after: DateTime<Utc>) -> Option<DateTime<Utc>> {
        if !self.weekly || self.channels().is_empty() {
            return None;
        }
        let days = after.with_timezone(&zone).date_naive().iter_days().take(15);
        for day in days.filter(|day| day.weekday().num_days_from_monday() == self.weekday as u32) {
            let chosen = day.and_hms_opt(self.hour.unsigned_abs(), 0, 0)?;
            let mut hours = (0..=24).map(|later| chosen + chrono::TimeDelta::hours(later));
            let due = hours.find_map(|time| zone.from_local_datetime(&time).earliest())?.to_utc();
            if due > after {
                return Some(due);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(zone: &str, weekday: Weekday, hour: i32, after: &str) -> String {
        let reminders = Reminders { weekly: true, email: true, weekday, hour, ..Reminders::default() };
        reminders.next_weekly(zone.parse().unwrap(), after.parse().unwrap()).unwrap().format("%m-%d %H:%M").to_string()
    }

    #[test]
    fn the_weekly_list_keeps_its_local_hour_when_the_clocks_change() {
        assert_eq!(next("Europe/London", Weekday::Friday, 8, "2027-03-26T07:59:59Z"), "03-26 08:00");
        assert_eq!(next("Europe/London", Weekday::Friday, 8, "2027-03-26T08:00:00Z"), "04-02 07:00");
        assert_eq!(next("Australia/Sydney", Weekday::Monday, 7, "2027-03-28T20:00:00Z"), "04-04 21:00");
        assert_eq!(next("Asia/Kolkata", Weekday::Sunday, 0, "2027-01-01T00:00:00Z"), "01-02 18:30");
    }

    #[test]
    fn an_hour_that_is_skipped_or_repeated_gives_one_list() {
        assert_eq!(next("America/New_York", Weekday::Sunday, 2, "2027-03-13T00:00:00Z"), "03-14 07:00");
        assert_eq!(next("America/New_York", Weekday::Sunday, 1, "2027-11-06T00:00:00Z"), "11-07 05:00");
        assert_eq!(next("America/New_York", Weekday::Sunday, 1, "2027-11-07T05:00:00Z"), "11-14 06:00");
    }

    #[test]
    fn with_no_channel_there_is_no_weekly_list() {
        assert_eq!(Reminders { weekly: true, ..Reminders::default() }.next_weekly(Tz::UTC, DateTime::UNIX_EPOCH), None);
    }
}
