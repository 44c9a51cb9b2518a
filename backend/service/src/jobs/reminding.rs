//! The jobs that decide who is due a reminder, and queue a message for each.

use chrono::TimeDelta;

use super::Claim;
use crate::{
    Result, Service,
    queue::{self, AT_ONCE},
    season::weather::weather_of,
};
use domain::{
    ids::{GardenId, UserId},
    jobs::{Job, Message, Subscriber},
    plan::garden::Garden,
    reminders::told::waking_day,
};
use store::{Db, history::stored_record::StoredRecord, jobs, reminders};

/// A new forecast is checked at once. This catches what has been planted since, and alerts that have come near.
const ALERTS_INTERVAL: TimeDelta = TimeDelta::hours(1);

pub(super) fn check_alerts(service: &Service, claim: &Claim, garden: GardenId) -> Result<()> {
    let now = service.now();
    let with_news = service.store.read(|db| subscribers_with_news(service, db, garden))?;
    claim.finish(service, |db, pending| {
        let Some(subscribers) = with_news else { return Ok(()) };
        for to in subscribers {
            queue::schedule(db, pending, &Job::Send(Message::Alerts { to }), AT_ONCE + TimeDelta::seconds(1))?;
        }
        Ok(jobs::schedule_unless_queued(db, &Job::CheckAlerts(garden), now + ALERTS_INTERVAL)?)
    })
}

/// `None` if the garden needs no more checking, because it has no forecast or nobody wants its alerts.
fn subscribers_with_news(service: &Service, db: &mut Db, id: GardenId) -> Result<Option<Vec<Subscriber>>> {
    let mut subscribers = Vec::new();
    for (user, chosen) in reminders::in_garden(db, id)? {
        for channel in chosen.channels() {
            if chosen.alerts && service.outlets().has(channel) {
                subscribers.push(Subscriber { garden: id, user, channel });
            }
        }
    }
    let Some(garden) = Garden::load(db, id.0)? else { return Ok(None) };
    if subscribers.is_empty() || !garden.weather {
        return Ok(None);
    }
    let alerts = weather_of(service, db, &garden)?.alerts;
    let mut with_news = Vec::new();
    for subscriber in subscribers {
        if !reminders::told(db, subscriber)?.news(&alerts, waking_day(&garden, service.now())).is_empty() {
            with_news.push(subscriber);
        }
    }
    Ok(Some(with_news))
}

/// One transaction queues this week's messages and next week's start, so each week has one list.
pub(super) fn start_weekly_list(service: &Service, claim: &Claim, garden: GardenId, user: UserId) -> Result<()> {
    let now = service.now();
    claim.finish(service, |db, pending| {
        let Some(garden) = Garden::load(db, garden.0)? else { return Ok(()) };
        let chosen = reminders::get(db, garden.id, user)?;
        for channel in chosen.channels() {
            if service.outlets().has(channel) {
                let to = Subscriber { garden: garden.id, user, channel };
                queue::schedule(db, pending, &Job::Send(Message::WeeklyList { to, due_at: claim.0.run_at() }), now)?;
            }
        }
        queue::schedule_weekly_list(db, pending, &garden, (user, chosen), now)
    })
}
