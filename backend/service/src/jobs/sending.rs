//! The job that sends one message. It ends only after the message was accepted, so a crash loses none.

use chrono::TimeDelta;

use super::{Claim, Next, letters};
use crate::{Result, Service, rate_limit::RateLimit};
use domain::{
    jobs::{Message, Subscriber},
    reminders::{Channel, told::Told},
};
use store::{jobs, plan::gardens};

/// So that one user's many gardens can't use up the whole server's email.
const REMINDERS_TO_USER: RateLimit = RateLimit { name: "reminders", most: 30, period: TimeDelta::hours(1) };
/// So that nobody can be flooded with confirmations and invitations, from however many accounts.
const UNASKED_TO_ADDRESS: RateLimit = RateLimit { name: "unasked", most: 10, period: TimeDelta::days(1) };

/// What to store once a message has been sent.
pub struct Delivery {
    told: Option<(Subscriber, Told)>,
}

pub(super) fn begin_sending(service: &Service, claim: Claim, message: &Message) -> Result<Next> {
    // Writing a reminder loads a whole plan, so it is done before the write, which others wait for.
    let Some(draft) = service.store.read(|db| letters::draft(service, db, message))? else {
        claim.finish(service, |_, _| Ok(()))?;
        return Ok(Next::LookAgain);
    };
    let now = service.now();
    let mut limits = Vec::new();
    // A message that is tried again has been counted for its reader already.
    match message {
        _ if claim.0.attempts > 1 => {}
        Message::Alerts { .. } | Message::WeeklyList { .. } => {
            limits.push((REMINDERS_TO_USER, draft.outgoing.to.clone()))
        }
        Message::Confirmation { .. } | Message::Invitation { .. } => {
            limits.push((UNASKED_TO_ADDRESS, draft.outgoing.to.clone()))
        }
        Message::PasswordReset { .. } => {}
    }
    if let (Channel::Email, Some(most)) = (draft.outgoing.channel, service.outlets().emails_per_hour) {
        limits.push((RateLimit { name: "emails", most, period: TimeDelta::hours(1) }, String::new()));
    }
    service.write(|db, _| {
        for (limit, whose) in limits {
            if let Some(later) = limit.count(db, whose, now)? {
                return claim.wait_until(db, later);
            }
        }
        if let Some(link) = &draft.link {
            link.store(db, now)?;
        }
        Ok(Next::Send(claim, Box::new(draft.outgoing), Delivery { told: draft.told }))
    })
}

pub fn report_sent(service: &Service, claim: &Claim, delivery: &Delivery) -> Result<()> {
    service.write(|db, _| {
        if let Some((to, told)) = &delivery.told {
            // The lock keeps them from being removed from the garden between the look and the write.
            gardens::lock(db, to.garden)?;
            if gardens::seen_by(db, to.garden, to.user)?.is_some() {
                store::reminders::set_told(db, *to, told)?;
            }
        }
        jobs::finish(db, &claim.0)?;
        Ok(())
    })
}
