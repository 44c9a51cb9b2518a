//! Counters for rate limits, which all the servers on a database share.

use chrono::{DateTime, NaiveDateTime, TimeDelta, Utc};
use diesel::prelude::*;

use crate::{Db, Result, schema::rate_counts};

/// Counts one more use. Returns the uses so far, and when the count starts again, which is a `period` after its first.
pub fn count_use(db: &mut Db, key: &str, period: TimeDelta, now: DateTime<Utc>) -> Result<(i32, DateTime<Utc>)> {
    let expired = rate_counts::table.find(key).filter(rate_counts::expires_at.le(now.naive_utc()));
    each!(db, |c| diesel::delete(expired).execute(c))?;
    let first =
        (rate_counts::key.eq(key), rate_counts::uses.eq(1), rate_counts::expires_at.eq((now + period).naive_utc()));
    let upsert = diesel::insert_into(rate_counts::table)
        .values(first)
        .on_conflict(rate_counts::key)
        .do_update()
        .set(rate_counts::uses.eq(rate_counts::uses + 1))
        .returning((rate_counts::uses, rate_counts::expires_at));
    let (uses, expires_at): (i32, NaiveDateTime) = each!(db, |c| upsert.get_result(c))?;
    Ok((uses, expires_at.and_utc()))
}

pub fn take_back_use(db: &mut Db, key: &str) -> Result<()> {
    let counted = rate_counts::table.find(key).filter(rate_counts::uses.gt(0));
    each!(db, |c| diesel::update(counted).set(rate_counts::uses.eq(rate_counts::uses - 1)).execute(c))?;
    Ok(())
}

pub fn delete_expired(db: &mut Db, now: DateTime<Utc>) -> Result<()> {
    each!(db, |c| diesel::delete(rate_counts::table.filter(rate_counts::expires_at.le(now.naive_utc()))).execute(c))?;
    Ok(())
}
