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
/// A dry spell's day moves on with each forecast, so all its days within this many count as one spell.
const DRY_SPELL_DAYS: u64 = 7;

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
    fn is_about(&self, alert: &Alert) -> bool {
        let most_days_apart = if self.kind == AlertKind::Dry { DRY_SPELL_DAYS - 1 } else { 0 };
        self.kind == alert.kind && (self.date - alert.date).num_days().unsigned_abs() <= most_days_apart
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
            let earlier = Vec::from_iter(self.0.iter().filter(|told| told.is_about(alert)));
            let was_named = |crop| earlier.iter().any(|told| told.crops.binary_search(crop).is_ok());
            if earlier.iter().all(|told| told.was_much_milder_than(alert)) || !alert.crops.iter().all(was_named) {
                news.push(alert);
            }
        }
        news
    }

    /// Adds what is being sent, and forgets what is long past.
    pub fn with(mut self, sent: &[&Alert], today: NaiveDate) -> Self {
        self.0.retain(|told| told.date + Days::new(DRY_SPELL_DAYS) >= today);
        for Alert { kind, date, details, crops, .. } in sent {
            self.0.push(ToldAlert { kind: *kind, date: *date, details: details.clone(), crops: crops.clone() });
        }
        self
    }
}
