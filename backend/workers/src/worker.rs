//! The loop of a worker: take the lane's next job, run its errand, and report back.

use std::{sync::Arc, time::Duration};

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    Outside,
    failure::{Failure, FailureKind},
};
use domain::{jobs::Lane, weather::forecast::Spot};
use metrics::METRICS;
use service::{
    Handle, Result,
    jobs::{self, Claim, Delivery, Next},
    reminders::channels::Outgoing,
};

/// How often an idle worker looks for jobs that another server has queued or dropped.
const LOOK_INTERVAL: Duration = Duration::from_secs(5);
/// So that a long queue leaves the database to the gardeners most of the time.
const PAUSE_BETWEEN_JOBS: Duration = Duration::from_millis(10);
const PAUSE_BETWEEN_FETCHES: Duration = Duration::from_millis(100);
/// While the weather service fails, the pause doubles up to this, whichever spot is next.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// ntfy takes one message in this time from a server that has used up its burst.
const PAUSE_AFTER_RATE_LIMIT: Duration = Duration::from_secs(5);
/// A mail server may be slow to say that it has taken a message. Giving up early would send it twice.
const LONGEST_SENDING: Duration = Duration::from_secs(120);

/// This server's workers: one for each lane that it can serve.
pub struct Workers {
    tasks: TaskTracker,
    stop: CancellationToken,
}

impl Workers {
    pub async fn start(service: &Handle, outside: &Arc<Outside>) -> Result<Self> {
        service.call(jobs::start_jobs).await?;
        let workers = Self { tasks: TaskTracker::new(), stop: CancellationToken::new() };
        for (lane, can_serve) in [
            (Lane::Database, true),
            (Lane::Weather, outside.weather.is_some()),
            (Lane::Email, outside.mailer.is_some()),
            (Lane::Ntfy, outside.ntfy.is_some()),
        ] {
            if can_serve {
                let worker =
                    Worker { service: service.clone(), outside: outside.clone(), lane, pause: PAUSE_BETWEEN_JOBS };
                workers.tasks.spawn(worker.run(workers.stop.clone()));
            }
        }
        workers.tasks.close();
        Ok(workers)
    }

    /// Lets each worker finish the job that it has, so that a message which is being sent is not sent again.
    pub async fn stop(&self) {
        self.stop.cancel();
        self.tasks.wait().await;
    }
}

struct Worker {
    service: Handle,
    outside: Arc<Outside>,
    lane: Lane,
    /// How long it waits after a job, even if another is due.
    pause: Duration,
}

impl Worker {
    async fn run(mut self, stop: CancellationToken) {
        let mut new_jobs = self.service.watch_for_jobs();
        while !stop.is_cancelled() {
            new_jobs.mark_unchanged();
            let rest = self.take_one().await.unwrap_or_else(|error| {
                error.log();
                Some(LOOK_INTERVAL)
            });
            tokio::select! {
                () = stop.cancelled() => {}
                () = tokio::time::sleep(rest.unwrap_or(self.pause)) => {}
                _ = new_jobs.changed(), if rest.is_some() => {}
            }
        }
    }

    /// Does one job. If none is due, it returns how long to rest.
    async fn take_one(&mut self) -> Result<Option<Duration>> {
        let lane = self.lane;
        match self.service.call(move |service| jobs::take_next(service, lane)).await? {
            Next::Rest(until_due) => return Ok(Some(until_due.unwrap_or(LOOK_INTERVAL).min(LOOK_INTERVAL))),
            Next::LookAgain => self.pause = PAUSE_BETWEEN_JOBS,
            Next::Fetch(claim, spot) => self.fetch(claim, spot).await?,
            Next::Send(claim, outgoing, delivery) => self.send(claim, &outgoing, delivery).await?,
        }
        Ok(None)
    }

    async fn fetch(&mut self, mut claim: Claim, spot: Spot) -> Result<()> {
        let Some(weather) = &self.outside.weather else { return Ok(()) };
        let fetched = self.run_errand(&mut claim, weather.fetch(&spot)).await;
        self.pause = match &fetched {
            Ok(_) => PAUSE_BETWEEN_FETCHES,
            Err(Failure { kind: FailureKind::RateLimit, .. }) => LONGEST_PAUSE,
            Err(_) => (self.pause * 2).clamp(PAUSE_BETWEEN_FETCHES, LONGEST_PAUSE),
        };
        let fetched = fetched.map_err(|failure| failure.why);
        self.service.call(move |service| jobs::report_forecast(service, &claim, spot, fetched)).await
    }

    async fn send(&mut self, mut claim: Claim, outgoing: &Outgoing, delivery: Delivery) -> Result<()> {
        let sent = self.run_errand(&mut claim, self.outside.send(outgoing, LONGEST_SENDING)).await;
        let failure = sent.err().map(|failure| failure.kind);
        self.pause = if failure == Some(FailureKind::RateLimit) { PAUSE_AFTER_RATE_LIMIT } else { PAUSE_BETWEEN_JOBS };
        let report = move |service: &_| match failure {
            None => jobs::report_sent(service, &claim, &delivery),
            Some(kind) => jobs::report_unsent(service, &claim, &delivery, kind == FailureKind::BadAddress),
        };
        self.service.call(report).await
    }

    /// Keeps the job's lease for as long as its errand takes, and logs and counts how that ends.
    async fn run_errand<T>(
        &self,
        claim: &mut Claim,
        errand: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let mut errand = std::pin::pin!(errand);
        let outcome = loop {
            if let Ok(outcome) = tokio::time::timeout(jobs::RENEW_EVERY, &mut errand).await {
                break outcome;
            }
            let held = claim.clone();
            match self.service.call(move |service| jobs::renew(service, &held)).await {
                Ok(renewed) => *claim = renewed,
                Err(error) => error.log(),
            }
        };
        let label = if outcome.is_ok() { "done" } else { "failed" };
        METRICS.errands.get_or_create(&[("lane", self.lane.to_string()), ("outcome", label.to_owned())]).inc();
        if let Err(failure) = &outcome {
            tracing::warn!(lane = %self.lane, "a job has failed: {}", failure.why);
        }
        outcome
    }
}
