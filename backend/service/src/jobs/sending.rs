//! The job that sends one message. It ends only after the message was accepted, so a crash loses none.

use chrono::TimeDelta;

use super::{Claim, Next, letters};
use crate::{
    Result, Service,
    rate_limit::{RateLimit, all_email},
    reminders::channels::Outgoing,
};
use domain::{
    jobs::{Message, Subscriber},
    reminders::{Channel, told::Told},
};
use store::{Db, jobs, plan::gardens};

/// So that one user's many gardens can't use up the whole server's email.
const REMINDERS_TO_USER: RateLimit = RateLimit { name: "reminders", most: 30, period: TimeDelta::hours(1) };
/// So that nobody can be flooded with confirmations and invitations, from however many accounts.
const UNASKED_TO_ADDRESS: RateLimit = RateLimit { name: "unasked", most: 10, period: TimeDelta::days(1) };

/// What to store once a message has been sent, or to take back if it has not.
pub struct Delivery {
    counted: Vec<(RateLimit, String)>,
    told: Option<(Subscriber, Told)>,
}

pub(super) fn begin_sending(service: &Service, claim: Claim, message: &Message) -> Result<Next> {
    // Writing a reminder loads a whole plan, so it is done before the write, which others wait for.
    let Some(draft) = service.store.read(|db| letters::draft(service, db, message))? else {
        claim.finish(service, |_, _| Ok(()))?;
        return Ok(Next::LookAgain);
    };
    let now = service.now();
    let limits = limits_on(service, message, &draft.outgoing);
    service.write(|db, _| {
        for (index, (limit, whose)) in limits.iter().enumerate() {
            if let Some(later) = limit.count(db, whose, now)? {
                take_back(db, &limits[..=index])?;
                return claim.wait_until(db, later + TimeDelta::seconds(message.rank().into()));
            }
        }
        if let Some(link) = &draft.link {
            link.store(db, now)?;
        }
        Ok(Next::Send(claim, Box::new(draft.outgoing), Delivery { counted: limits, told: draft.told }))
    })
}

/// Each limit that a message counts against, with whose count that is.
fn limits_on(service: &Service, message: &Message, outgoing: &Outgoing) -> Vec<(RateLimit, String)> {
    let mut limits = Vec::new();
    match message {
        Message::Alerts { .. } | Message::WeeklyList { .. } => limits.push((REMINDERS_TO_USER, outgoing.to.clone())),
        Message::Confirmation { .. } | Message::Invitation { .. } => {
            limits.push((UNASKED_TO_ADDRESS, outgoing.to.clone()))
        }
        Message::PasswordReset { .. } => {}
    }
    if let (Channel::Email, Some(most)) = (outgoing.channel, service.outlets().emails_per_hour) {
        // A fifth of the hour's email is kept for what can't wait.
        if matches!(message, Message::WeeklyList { .. } | Message::Invitation { .. }) {
            limits.push((RateLimit { name: "unhurried emails", ..all_email(most - most / 5) }, String::new()));
        }
        limits.push((all_email(most), String::new()));
    }
    limits
}

fn take_back(db: &mut Db, counted: &[(RateLimit, String)]) -> Result<()> {
    for (limit, whose) in counted {
        limit.take_back(db, whose)?;
    }
    Ok(())
}

/// A message that was not accepted is tried again, unless its address was refused for good.
pub fn report_unsent(service: &Service, claim: &Claim, delivery: &Delivery, is_final: bool) -> Result<()> {
    if is_final {
        return claim.finish(service, |_, _| Ok(()));
    }
    service.write(|db, _| {
        take_back(db, &delivery.counted)?;
        claim.fail(db, service.now())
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
