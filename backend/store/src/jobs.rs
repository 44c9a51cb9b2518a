//! The table of background jobs. A worker takes a job by leasing it, and another can take it once that lease has lapsed.

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;

use crate::{Db, Result, schema::jobs};
use domain::jobs::{Job, Lane};

/// A job as it stood when it was read.
#[derive(Debug, Clone, Queryable)]
pub struct QueuedJob {
    /// A newer server may have queued a job that this one can't read.
    json: String,
    run_at: NaiveDateTime,
    pub attempts: i32,
    requests: i64,
    leased_until: Option<NaiveDateTime>,
}

impl QueuedJob {
    pub fn job(&self) -> Result<Job> {
        Ok(serde_json::from_str(&self.json)?)
    }

    pub fn run_at(&self) -> DateTime<Utc> {
        self.run_at.and_utc()
    }
}

macro_rules! insert_job {
    ($job:expr, $run_at:expr) => {
        diesel::insert_into(jobs::table).values((
            jobs::job.eq(serde_json::to_string($job)?),
            jobs::lane.eq($job.lane().as_str()),
            jobs::run_at.eq($run_at.naive_utc()),
            jobs::attempts.eq(0),
            jobs::requests.eq(1),
        ))
    };
}

/// The job's row, as long as its lease is still this worker's.
macro_rules! still_leased {
    ($leased:expr) => {
        jobs::table.find(&$leased.json).filter(jobs::leased_until.eq($leased.leased_until))
    };
}

/// Queues a job, or moves it to this time if it is queued already.
pub fn schedule(db: &mut Db, job: &Job, run_at: DateTime<Utc>) -> Result<()> {
    let anew = (jobs::run_at.eq(run_at.naive_utc()), jobs::attempts.eq(0), jobs::requests.eq(jobs::requests + 1));
    let upsert = insert_job!(job, run_at).on_conflict(jobs::job).do_update().set(anew);
    each!(db, |c| upsert.execute(c))?;
    Ok(())
}

/// Queues a job. If it is queued already, it keeps its time.
pub fn schedule_unless_queued(db: &mut Db, job: &Job, run_at: DateTime<Utc>) -> Result<()> {
    let insert = insert_job!(job, run_at).on_conflict_do_nothing();
    each!(db, |c| insert.execute(c))?;
    Ok(())
}

pub fn cancel(db: &mut Db, job: &Job) -> Result<()> {
    let json = serde_json::to_string(job)?;
    each!(db, |c| diesel::delete(jobs::table.find(&json)).execute(c))?;
    Ok(())
}

/// The lane's soonest job that no worker has. It may not be due yet.
pub fn soonest(db: &mut Db, lane: Lane, now: DateTime<Utc>) -> Result<Option<QueuedJob>> {
    let query = jobs::table
        .filter(jobs::lane.eq(lane.as_str()))
        .filter(jobs::leased_until.is_null().or(jobs::leased_until.le(now.naive_utc())))
        .order(jobs::run_at)
        .select((jobs::job, jobs::run_at, jobs::attempts, jobs::requests, jobs::leased_until));
    Ok(each!(db, |c| query.first(c)).optional()?)
}

/// Takes a job, and counts an attempt. `None` if another worker has taken it, or it has moved, since it was read.
pub fn lease(db: &mut Db, seen: QueuedJob, now: DateTime<Utc>, until: DateTime<Utc>) -> Result<Option<QueuedJob>> {
    let unchanged = jobs::table
        .find(&seen.json)
        .filter(jobs::requests.eq(seen.requests).and(jobs::run_at.eq(seen.run_at)))
        .filter(jobs::leased_until.is_null().or(jobs::leased_until.le(now.naive_utc())));
    let attempts = seen.attempts.saturating_add(1);
    let leased_until = Some(until.naive_utc());
    let update = diesel::update(unchanged).set((jobs::leased_until.eq(leased_until), jobs::attempts.eq(attempts)));
    if each!(db, |c| update.execute(c))? == 0 {
        return Ok(None);
    }
    Ok(Some(QueuedJob { attempts, leased_until, ..seen }))
}

/// Extends a lease, if it is still this worker's.
pub fn renew(db: &mut Db, leased: &QueuedJob, until: DateTime<Utc>) -> Result<QueuedJob> {
    let leased_until = Some(until.naive_utc());
    each!(db, |c| diesel::update(still_leased!(leased)).set(jobs::leased_until.eq(leased_until)).execute(c))?;
    Ok(QueuedJob { leased_until, ..leased.clone() })
}

/// Deletes a job that is done, unless it was asked for again while it ran. Returns whether this worker still had it.
pub fn finish(db: &mut Db, leased: &QueuedJob) -> Result<bool> {
    let done = still_leased!(leased).filter(jobs::requests.eq(leased.requests));
    Ok(each!(db, |c| diesel::delete(done).execute(c))? > 0 || release(db, leased)?)
}

/// Gives a job back, to run at a later time. If it was asked for again while it ran, that request's time stands.
pub fn put_off(db: &mut Db, leased: &QueuedJob, run_at: DateTime<Utc>, attempts: i32) -> Result<()> {
    let unchanged = still_leased!(leased).filter(jobs::requests.eq(leased.requests));
    let update = diesel::update(unchanged).set((jobs::run_at.eq(run_at.naive_utc()), jobs::attempts.eq(attempts)));
    each!(db, |c| update.execute(c))?;
    release(db, leased)?;
    Ok(())
}

fn release(db: &mut Db, leased: &QueuedJob) -> Result<bool> {
    let update = diesel::update(still_leased!(leased)).set(jobs::leased_until.eq(None::<NaiveDateTime>));
    Ok(each!(db, |c| update.execute(c))? > 0)
}

pub fn release_all(db: &mut Db) -> Result<()> {
    let update = diesel::update(jobs::table.filter(jobs::leased_until.is_not_null()));
    each!(db, |c| update.set(jobs::leased_until.eq(None::<NaiveDateTime>)).execute(c))?;
    Ok(())
}

pub fn count(db: &mut Db, lane: Lane) -> Result<i64> {
    Ok(each!(db, |c| jobs::table.filter(jobs::lane.eq(lane.as_str())).count().get_result(c))?)
}
