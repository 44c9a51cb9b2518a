//! A member's own reminders for a garden. They are no part of the garden, so they are not in its history.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::channels;
use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
    queue,
};
use auth::secret;
use domain::{
    accounts::mailed_link::LinkPurpose,
    ids::GardenId,
    jobs::Job,
    plan::garden::{Garden, Role},
    reminders::{Channel, Reminders, RemindersPatch},
};
use store::{accounts::mailed_links, reminders};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RemindersView {
    #[serde(flatten)]
    reminders: Reminders,
    /// `null` unless `weekly` and a channel are on.
    #[schema(required)]
    next_weekly_at: Option<DateTime<Utc>>,
}

fn view(service: &Service, garden: &Garden, reminders: Reminders) -> RemindersView {
    RemindersView { reminders, next_weekly_at: reminders.next_weekly(garden.zone(), service.now()) }
}

pub fn reminders(service: &Service, actor: Actor, garden: GardenId) -> Result<RemindersView> {
    service.store.read(|db| {
        let garden = access::to_read(db, actor, Target::Garden(garden))?.0.garden;
        Ok(view(service, &garden, reminders::get(db, garden.id, actor.user)?))
    })
}

pub fn update_reminders(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    patch: RemindersPatch,
) -> Result<RemindersView> {
    service.write(|db, pending| {
        store::accounts::users::lock(db)?;
        let garden = access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?.garden;
        let before = reminders::get(db, garden.id, actor.user)?;
        let after = before.patched(patch)?;
        for (channel, was_on, is_on) in
            [(Channel::Email, before.email, after.email), (Channel::Ntfy, before.ntfy, after.ntfy)]
        {
            if is_on && !was_on {
                channels::open_address(service, db, actor.user, channel)?;
            }
        }
        reminders::set(db, garden.id, actor.user, after)?;

        let now = service.now();
        // Otherwise a list that is due, and not yet sent, would move to next week.
        if after.next_weekly(garden.zone(), now) != before.next_weekly(garden.zone(), now) {
            queue::schedule_weekly_list(db, pending, &garden, (actor.user, after), now)?;
        }
        if after.alerts {
            queue::schedule(db, pending, &Job::CheckAlerts(garden.id), now)?;
        }
        Ok(view(service, &garden, after))
    })
}

/// Stops one garden's email for whoever was sent this link. It needs no sign-in, and can be used again.
pub fn unsubscribe(service: &Service, token: &str) -> Result<()> {
    let link = service.store.read(|db| mailed_links::by_hash(db, &secret::hash(token), service.now()))?;
    let Some((user, LinkPurpose::Unsubscribe { garden_id })) = link else {
        let why = "This link has expired. Use the one in a newer email, or sign in and change the garden's reminders.";
        return Err(Error::forbidden("invalid_link", why));
    };
    service.write(|db, _| Ok(reminders::stop_email(db, garden_id, user)?))
}
