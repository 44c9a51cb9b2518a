//! Runs background jobs, as far as that can be done in the database. A worker claims a job here. If the job needs the
//! outside world, the worker is given an errand, runs it with no transaction open, and reports back.

mod forecasts;
mod letters;
mod reminding;
mod sending;

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};

use crate::{Result, Service, idempotency, queue, reminders::channels::Outgoing, signals::PendingEvents};
use domain::{
    jobs::{Job, Lane},
    weather::forecast::Spot,
};
use store::{
    Db,
    jobs::{self, QueuedJob},
};

pub use forecasts::report_forecast;
pub use sending::{Delivery, report_sent, report_unsent};

/// A worker renews its lease this often while an errand runs, so the lease lapses only if the worker has died.
pub const RENEW_EVERY: Duration = Duration::from_secs(8);
const LEASE: TimeDelta = TimeDelta::seconds(30);
const SWEEP_INTERVAL: TimeDelta = TimeDelta::hours(1);

/// A job that this worker has leased.
#[derive(Clone)]
pub struct Claim(QueuedJob);

/// What a worker is to do next.
pub enum Next {
    /// Nothing is due. The lane's soonest job, if it has one, is due after this long.
    Rest(Option<Duration>),
    /// A job was dealt with, or another worker took it.
    LookAgain,
    Fetch(Claim, Spot),
    Send(Claim, Box<Outgoing>, Delivery),
}

/// For a server that is starting.
pub fn start_jobs(service: &Service) -> Result<()> {
    service.write(|db, pending| {
        // No other server can be using this database, so any lease is from one that was killed.
        if !service.store.is_shared() {
            jobs::release_all(db)?;
        }
        queue::schedule(db, pending, &Job::Sweep, service.now())
    })
}

pub fn take_next(service: &Service, lane: Lane) -> Result<Next> {
    let now = service.now();
    let Some(seen) = service.store.read(|db| jobs::soonest(db, lane, now))? else { return Ok(Next::Rest(None)) };
    if seen.run_at() > now {
        return Ok(Next::Rest((seen.run_at() - now).to_std().ok()));
    }
    // The lease starts once it is this write's turn, which may be a while coming.
    let leased = service.write(|db, _| Ok(jobs::lease(db, seen, service.now(), service.now() + LEASE)?))?;
    let Some(leased) = leased else { return Ok(Next::LookAgain) };
    let claim = Claim(leased);
    match begin(service, claim.clone()) {
        Ok(next) => Ok(next),
        Err(error) => {
            error.log();
            service.write(|db, _| claim.fail(db, service.now()))?;
            Ok(Next::LookAgain)
        }
    }
}

/// Returns the claim to use from now on.
pub fn renew(service: &Service, claim: &Claim) -> Result<Claim> {
    service.write(|db, _| Ok(Claim(jobs::renew(db, &claim.0, service.now() + LEASE)?)))
}

fn begin(service: &Service, claim: Claim) -> Result<Next> {
    match claim.0.job()? {
        Job::Sweep => sweep(service, &claim)?,
        Job::CheckAlerts(garden) => reminding::check_alerts(service, &claim, garden)?,
        Job::StartWeeklyList(garden, user) => reminding::start_weekly_list(service, &claim, garden, user)?,
        Job::FetchForecast(spot) => return forecasts::begin_fetch(service, claim, spot),
        Job::Send(message) => return sending::begin_sending(service, claim, &message),
    }
    Ok(Next::LookAgain)
}

impl Claim {
    /// Puts the job off, for longer each time, or gives it up.
    fn fail(&self, db: &mut Db, now: DateTime<Utc>) -> Result<()> {
        let Self(leased) = self;
        // A job that can't be read is left for the newer server that queued it.
        match leased.job().unwrap_or(Job::Sweep).wait_after(leased.attempts) {
            Some(wait) => jobs::put_off(db, leased, now + wait, leased.attempts)?,
            None => {
                tracing::warn!("a message is given up, after failing for a day");
                jobs::finish(db, leased)?;
            }
        }
        Ok(())
    }

    /// Waiting for a rate limit counts as no attempt.
    fn wait_until(&self, db: &mut Db, time: DateTime<Utc>) -> Result<Next> {
        jobs::put_off(db, &self.0, time, self.0.attempts - 1)?;
        Ok(Next::LookAgain)
    }

    /// Ends the job, and runs `work` in the same transaction. If the lease has passed to another worker, it does neither.
    fn finish(&self, service: &Service, work: impl FnOnce(&mut Db, &mut PendingEvents) -> Result<()>) -> Result<()> {
        service.write(|db, pending| if jobs::finish(db, &self.0)? { work(db, pending) } else { Ok(()) })
    }
}

fn sweep(service: &Service, claim: &Claim) -> Result<()> {
    idempotency::sweep_keys(service)?;
    let now = service.now();
    claim.finish(service, |db, _| {
        store::rate_counts::delete_expired(db, now)?;
        store::accounts::mailed_links::delete_expired(db, now)?;
        Ok(jobs::schedule_unless_queued(db, &Job::Sweep, now + SWEEP_INTERVAL)?)
    })
}
