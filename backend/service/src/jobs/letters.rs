//! Writes each kind of message, from how things stand when it is sent. One that is no longer wanted or true is `None`.

use chrono::{DateTime, Days, TimeDelta, Utc};

use crate::{
    Error, Result, Service,
    reminders::channels::{self, Outgoing},
    season::{tasks::with_agenda, weather::weather_of},
};
use auth::secret;
use domain::{
    accounts::mailed_link::LinkPurpose,
    ids::{InvitationId, UserId},
    jobs::{Message, Subscriber},
    plan::garden::Garden,
    reminders::{
        Channel, Reminders,
        letter::Letter,
        told::{Told, waking_day},
    },
    wording::letters,
};
use store::{
    Db,
    accounts::{invitations, mailed_links, users},
    history::stored_record::StoredRecord,
    reminders,
};

/// A list that is later than this is dropped, since most of its week has gone.
const LATEST_WEEKLY_LIST: TimeDelta = TimeDelta::days(3);

/// A message, with what has to be stored if it is sent.
pub(super) struct Draft {
    pub outgoing: Outgoing,
    /// The secret link in it.
    pub link: Option<NewLink>,
    /// For alerts: all that the subscriber will then have been told.
    pub told: Option<(Subscriber, Told)>,
}

pub(super) struct NewLink {
    token: String,
    user: UserId,
    purpose: LinkPurpose,
}

impl NewLink {
    fn new(user: UserId, purpose: LinkPurpose) -> Result<Self> {
        Ok(Self { token: secret::generate().map_err(Error::internal)?, user, purpose })
    }

    fn url(&self, service: &Service) -> String {
        let page = match self.purpose {
            LinkPurpose::ConfirmEmail { .. } => "confirm-email?token=",
            LinkPurpose::ResetPassword { .. } => "reset-password?token=",
            LinkPurpose::Unsubscribe { .. } => "unsubscribe?token=",
            LinkPurpose::Invitation { .. } => "register?invite=",
        };
        service.outlets().link(&format!("{page}{}", self.token))
    }

    pub fn store(&self, db: &mut Db, now: DateTime<Utc>) -> Result<()> {
        Ok(mailed_links::insert(db, &secret::hash(&self.token), self.user, &self.purpose, now)?)
    }
}

pub(super) fn draft(service: &Service, db: &mut Db, message: &Message) -> Result<Option<Draft>> {
    match message {
        Message::Alerts { to } => alerts(service, db, *to),
        Message::WeeklyList { to, due_at } => weekly_list(service, db, *to, *due_at),
        Message::Confirmation { user } => confirmation(service, db, *user),
        Message::PasswordReset { email } => password_reset(service, db, email),
        Message::Invitation { id, email } => invitation(service, db, *id, email),
    }
}

/// The subscriber's garden, if they are still a member and still want this reminder by this channel.
fn garden_of(db: &mut Db, to: Subscriber, is_wanted: fn(Reminders) -> bool) -> Result<Option<Garden>> {
    let chosen = reminders::get(db, to.garden, to.user)?;
    if is_wanted(chosen) && chosen.channels().contains(&to.channel) {
        Ok(Garden::load(db, to.garden.0)?)
    } else {
        Ok(None)
    }
}

fn this_week_url(service: &Service, garden: &Garden) -> String {
    service.outlets().link(&format!("gardens/{}/week", garden.id))
}

fn reminder(
    service: &Service,
    db: &mut Db,
    to: Subscriber,
    letter: Letter,
    told: Option<Told>,
) -> Result<Option<Draft>> {
    let Some(address) = channels::address(db, to.user, to.channel)? else { return Ok(None) };
    let link = match to.channel {
        Channel::Email => Some(NewLink::new(to.user, LinkPurpose::Unsubscribe { garden_id: to.garden })?),
        Channel::Ntfy => None,
    };
    let unsubscribe_url = link.as_ref().map(|link| link.url(service));
    let outgoing = Outgoing { channel: to.channel, to: address, letter, unsubscribe_url };
    Ok(Some(Draft { outgoing, link, told: told.map(|told| (to, told)) }))
}

fn alerts(service: &Service, db: &mut Db, to: Subscriber) -> Result<Option<Draft>> {
    let Some(garden) = garden_of(db, to, |chosen| chosen.alerts)? else { return Ok(None) };
    let today = waking_day(&garden, service.now());
    let weather = weather_of(service, db, &garden)?;
    let told = reminders::told(db, to)?;
    let news = told.news(&weather.alerts, today);
    if news.is_empty() {
        return Ok(None);
    }
    let letter = letters::alerts(&garden, &news, &weather, this_week_url(service, &garden));
    reminder(service, db, to, letter, Some(told.with(&news, today)))
}

fn weekly_list(service: &Service, db: &mut Db, to: Subscriber, due_at: DateTime<Utc>) -> Result<Option<Draft>> {
    let Some(garden) = garden_of(db, to, |chosen| chosen.weekly)? else { return Ok(None) };
    if service.now() - due_at > LATEST_WEEKLY_LIST {
        return Ok(None);
    }
    let today = garden.today(service.now());
    let mut todos = with_agenda(db, &garden, today, today, |agenda| agenda.between(today, today + Days::new(6)))?;
    todos.retain(|todo| !todo.done);
    let weather = weather_of(service, db, &garden)?;
    let letter = letters::weekly_list(&garden, today, &todos, &weather, this_week_url(service, &garden));
    reminder(service, db, to, letter, None)
}

fn email_with_link(to: &str, letter: Letter, link: NewLink) -> Option<Draft> {
    let outgoing = Outgoing { channel: Channel::Email, to: to.to_owned(), letter, unsubscribe_url: None };
    Some(Draft { outgoing, link: Some(link), told: None })
}

fn confirmation(service: &Service, db: &mut Db, id: UserId) -> Result<Option<Draft>> {
    let unconfirmed = users::get(db, id)?.filter(|user| !user.email_confirmed);
    let Some(email) = unconfirmed.and_then(|user| user.email) else { return Ok(None) };
    let link = NewLink::new(id, LinkPurpose::ConfirmEmail { email: email.clone() })?;
    Ok(email_with_link(&email, letters::confirmation(link.url(service)), link))
}

/// An account with no password gets none this way, which would get round the identity provider.
fn password_reset(service: &Service, db: &mut Db, email: &str) -> Result<Option<Draft>> {
    let holder = users::by_email(db, email)?.filter(|user| user.email_confirmed && user.has_password);
    let Some(user) = holder else { return Ok(None) };
    let link = NewLink::new(user.id, LinkPurpose::ResetPassword { email: email.to_owned() })?;
    Ok(email_with_link(email, letters::password_reset(link.url(service)), link))
}

fn invitation(service: &Service, db: &mut Db, id: InvitationId, email: &str) -> Result<Option<Draft>> {
    let Some(invitation) = invitations::get(db, id, service.now())? else { return Ok(None) };
    let Some(inviter) = users::get(db, invitation.created_by)? else { return Ok(None) };
    let garden_name = match invitation.garden_id {
        Some(garden) => Garden::load(db, garden.0)?.map(|garden| garden.name),
        None => None,
    };
    let link = NewLink::new(inviter.id, LinkPurpose::Invitation { id })?;
    let last_day = invitation.expires_at.date_naive();
    let letter = letters::invitation(&inviter.display_name, garden_name.as_deref(), last_day, link.url(service));
    Ok(email_with_link(email, letter, link))
}
