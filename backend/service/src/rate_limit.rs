//! Limits on how often Pansy calls on the outside world. The counts are in the database, so they hold across servers.

use chrono::{DateTime, TimeDelta, Utc};

use crate::{Error, Result};
use auth::secret;
use store::{Db, rate_counts};

/// The limit on all of a server's email.
pub(crate) fn all_email(most: u32) -> RateLimit {
    RateLimit { name: "emails", most, period: TimeDelta::hours(1) }
}

#[derive(Clone, Copy)]
pub(crate) struct RateLimit {
    pub name: &'static str,
    pub most: u32,
    pub period: TimeDelta,
}

impl RateLimit {
    /// Counts one use by someone. If that is over the limit, it returns the time at which there is room again.
    pub fn count(self, db: &mut Db, whose: impl ToString, now: DateTime<Utc>) -> Result<Option<DateTime<Utc>>> {
        let (uses, starts_again) = rate_counts::count_use(db, &self.key(whose), self.period, now)?;
        Ok(if uses.unsigned_abs() > self.most { Some(starts_again) } else { None })
    }

    /// For a use that was counted, and then did not happen.
    pub fn take_back(self, db: &mut Db, whose: impl ToString) -> Result<()> {
        Ok(rate_counts::take_back_use(db, &self.key(whose))?)
    }

    /// It is hashed, since `whose` may be a stranger's email address.
    fn key(self, whose: impl ToString) -> String {
        format!("{} {}", self.name, secret::hash(&whose.to_string()))
    }

    /// Counts one message that a request asks for, and refuses the request if that is over the limit.
    pub fn check(self, db: &mut Db, whose: impl ToString, now: DateTime<Utc>) -> Result<()> {
        match self.count(db, whose, now)? {
            Some(until) => Err(Error::TooManyMessages { seconds: (until - now).num_seconds().unsigned_abs() + 1 }),
            None => Ok(()),
        }
    }
}
