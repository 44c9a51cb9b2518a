//! Background jobs: every kind of work that the server does by itself, and when one that failed is tried again.
//!
//! A job holds only ids. What it sends is worked out when it runs, so it holds no secret and is never out of date.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use crate::{
    ids::{GardenId, InvitationId, UserId},
    reminders::Channel,
    weather::forecast::Spot,
};

const FIRST_WAIT: TimeDelta = TimeDelta::seconds(5);
const LONGEST_WAIT: TimeDelta = TimeDelta::minutes(30);
/// With those waits, this is about a day.
const MOST_ATTEMPTS_TO_SEND: i32 = 55;

text_enum! {
    /// Each lane has a worker of its own, so a slow mail server holds up neither ntfy nor the forecast.
    Lane { Database = "database", Weather = "weather", Email = "email", Ntfy = "ntfy" }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Deletes what has expired.
    Sweep,
    FetchForecast(Spot),
    /// Finds the members for whom a garden has a new alert.
    CheckAlerts(GardenId),
    /// It is due at a member's chosen hour, and queues their list for each channel.
    StartWeeklyList(GardenId, UserId),
    Send(Message),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Message {
    Alerts {
        to: Subscriber,
    },
    WeeklyList {
        to: Subscriber,
        due_at: DateTime<Utc>,
    },
    Confirmation {
        user: UserId,
    },
    /// The address may belong to no account.
    PasswordReset {
        email: String,
    },
    Invitation {
        id: InvitationId,
        email: String,
    },
}

/// One member of one garden, by one channel.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Subscriber {
    pub garden: GardenId,
    pub user: UserId,
    pub channel: Channel,
}

impl Message {
    /// Of the messages that are waiting, those of the lowest rank go first. Someone is waiting for those of rank 0.
    pub fn rank(&self) -> i32 {
        match self {
            Self::PasswordReset { .. } | Self::Confirmation { .. } => 0,
            Self::Alerts { .. } => 1,
            Self::Invitation { .. } | Self::WeeklyList { .. } => 2,
        }
    }
}

impl Job {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Sweep | Self::CheckAlerts(_) | Self::StartWeeklyList(..) => Lane::Database,
            Self::FetchForecast(_) => Lane::Weather,
            Self::Send(Message::Alerts { to } | Message::WeeklyList { to, .. }) if to.channel == Channel::Ntfy => {
                Lane::Ntfy
            }
            Self::Send(_) => Lane::Email,
        }
    }

    /// How long to wait after so many attempts have failed, or `None` to give up. Only a message is ever given up.
    pub fn wait_after(&self, attempts: i32) -> Option<TimeDelta> {
        if matches!(self, Self::Send(_)) && attempts >= MOST_ATTEMPTS_TO_SEND {
            return None;
        }
        Some((FIRST_WAIT * (1 << (attempts - 1).clamp(0, 16))).min(LONGEST_WAIT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_tried_for_about_a_day_and_other_jobs_for_ever() {
        let message = Job::Send(Message::Confirmation { user: UserId(1) });
        let waits = Vec::from_iter((1..).map_while(|attempts| message.wait_after(attempts)));
        assert_eq!(waits[..3].iter().map(TimeDelta::num_seconds).collect::<Vec<_>>(), [5, 10, 20]);
        assert_eq!(waits.iter().sum::<TimeDelta>().num_hours(), 23);
        assert_eq!(Job::Sweep.wait_after(i32::MAX), Some(LONGEST_WAIT));
    }
}
