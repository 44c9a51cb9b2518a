//! A member's secret link to a garden's tasks, for their calendar.

use chrono::{DateTime, Duration, Utc};

use super::tasks::with_agenda;
use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
};
use auth::secret;
use domain::{ids::GardenId, plan::garden::Role, season::ical};
use store::season::calendar_feeds;

const BEHIND: Duration = Duration::days(90);
const AHEAD: Duration = Duration::days(550);
/// With many daily tasks, the feed looks less far ahead so as to stay under this.
const MOST_REPEATS: usize = 10_000;

/// When the caller's feed was made, if they have one.
pub fn calendar_feed(service: &Service, actor: Actor, garden: GardenId) -> Result<Option<DateTime<Utc>>> {
    service.store.read(|db| {
        access::to_read(db, actor, Target::Garden(garden))?;
        Ok(calendar_feeds::created_at(db, garden, actor.user)?)
    })
}

/// Gives its secret. The caller's earlier feed stops working.
pub fn create_calendar_feed(service: &Service, actor: Actor, garden: GardenId) -> Result<String> {
    service.store.write(|db| {
        access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
        let token = secret::generate().map_err(Error::internal)?;
        calendar_feeds::delete(db, garden, actor.user)?;
        calendar_feeds::insert(db, garden, actor.user, &secret::hash(&token), service.now())?;
        Ok(token)
    })
}

pub fn revoke_calendar_feed(service: &Service, actor: Actor, garden: GardenId) -> Result<()> {
    service.store.write(|db| {
        access::to_write(db, actor, Target::Garden(garden), Role::Viewer)?;
        Ok(calendar_feeds::delete(db, garden, actor.user)?)
    })
}

/// As iCalendar. `server` keeps its ids apart from those of other servers.
pub fn calendar(service: &Service, token: &str, server: &str) -> Result<String> {
    service.store.read(|db| {
        let whose = calendar_feeds::by_hash(db, &secret::hash(token))?;
        let seen = whose.map(|(garden, user)| store::plan::gardens::seen_by(db, garden, user)).transpose()?.flatten();
        let garden = seen.ok_or(Error::NotFound("calendar feed"))?.0.garden;
        let today = garden.today(service.now());
        let todos = with_agenda(db, &garden, today, today - BEHIND, |agenda| {
            let mut periods = (0..8).map(|halved| (today - BEHIND / (1 << halved), today + AHEAD / (1 << halved)));
            let (from, to) =
                periods.find(|(from, to)| agenda.size(*from, *to) <= MOST_REPEATS).unwrap_or((today, today));
            agenda.between(from, to)
        })?;
        Ok(ical::feed(&garden.name, &todos, server, service.now()))
    })
}
