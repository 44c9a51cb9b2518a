//! Which alerts are news to a member. Each is sent once, and again only if it gets worse.

use chrono::{DateTime, Days, NaiveDate, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use crate::{
    findings::weather::AlertDetails,
    ids::{ObjectId, PlantId},
    plan::garden::Garden,
    weather::alerts::{Alert, AlertKind},
};

/// An alert that is further off may well come to nothing, and there is no need to act on it yet.
const SENT_AHEAD: Days = Days::new(3);
/// A frost or a heat is worse if it has moved by this much.
const WORSE_BY_C: f64 = 2.0;
/// A dry or a hot spell that goes on is sent again after this many days.
const SPELL_DAYS: u64 = 7;

/// The day from which alerts count as near. It turns at eight in the morning, so that a frost which is still days off
/// wakes nobody at midnight.
pub fn waking_day(garden: &Garden, now: DateTime<Utc>) -> NaiveDate {
    garden.today(now - TimeDelta::hours(8))
}

/// The alerts that one member has been sent by one channel.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Told(Vec<ToldAlert>);

#[derive(Debug, Clone, Serialize, Deserialize)]
struct ToldAlert {
    kind: AlertKind,
    date: NaiveDate,
    details: AlertDetails,
    crops: Vec<(ObjectId, PlantId)>,
}

impl ToldAlert {
    /// Whether it told of the same night or the same spell as `alert`, which is one of `alerts`.
    fn is_about(&self, alert: &Alert, alerts: &[Alert], today: NaiveDate) -> bool {
        if self.kind != alert.kind || (self.date - alert.date).num_days().unsigned_abs() >= SPELL_DAYS {
            return false;
        }
        match self.kind {
            AlertKind::Frost => self.date == alert.date,
            // A dry spell's day moves with each forecast.
            AlertKind::Dry => true,
            // A cool day ends a hot spell. Today is left out, since it may be over at the garden.
            AlertKind::Heat => {
                let is_hot = |day| alerts.iter().any(|other| other.kind == AlertKind::Heat && other.date == day);
                let mut days_between = self.date.max(today).iter_days().skip(1).take_while(|day| *day < alert.date);
                self.date <= alert.date && days_between.all(is_hot)
            }
        }
    }

    fn was_much_milder_than(&self, alert: &Alert) -> bool {
        match (&self.details, &alert.details) {
            (AlertDetails::Frost { low_c: told, .. }, AlertDetails::Frost { low_c, .. }) => told - low_c >= WORSE_BY_C,
            (AlertDetails::Heat { high_c: told }, AlertDetails::Heat { high_c }) => high_c - told >= WORSE_BY_C,
            _ => false,
        }
    }
}

impl Told {
    /// The alerts that are near, and that are new, much worse than all that was sent, or harm a crop not yet named.
    pub fn news<'a>(&self, alerts: &'a [Alert], today: NaiveDate) -> Vec<&'a Alert> {
        let mut news = Vec::new();
        for alert in alerts.iter().filter(|alert| alert.date <= today + SENT_AHEAD) {
            let earlier = Vec::from_iter(self.0.iter().filter(|told| told.is_about(alert, alerts, today)));
            let was_named = |crop| earlier.iter().any(|told| told.crops.binary_search(crop).is_ok());
            if earlier.iter().all(|told| told.was_much_milder_than(alert)) || !alert.crops.iter().all(was_named) {
                news.push(alert);
            }
        }
        news
    }

    /// Adds what is being sent, and forgets what is long past.
    pub fn with(mut self, sent: &[&Alert], today: NaiveDate) -> Self {
        self.0.retain(|told| told.date + Days::new(SPELL_DAYS) >= today);
        for Alert { kind, date, details, crops, .. } in sent {
            self.0.push(ToldAlert { kind: *kind, date: *date, details: details.clone(), crops: crops.clone() });
        }
        self
    }
}
