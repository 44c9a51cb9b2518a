//! Alerts: the days on which frost, heat or a dry spell would harm something that is in the ground.

use std::collections::{BTreeMap, HashMap};

use chrono::{DateTime, Days, Months, NaiveDate, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    exposure::Exposure,
    forecast::{Forecast, WeatherDay},
};
use crate::{
    findings::weather::{AlertDetails, CropAtRisk},
    ids::{ObjectId, PlantId, PlantingId},
    plan::object::{GardenObject, ObjectKind},
    plants::plant::LifeCycle,
    season::agenda::Agenda,
    wording::weather::{alert_message, alert_title},
};

/// Once the soil has lost this much more than has fallen, shallow roots run short of water.
const DRY_SHORTFALL_MM: f64 = 25.0;
/// Nobody need water if this much falls on the two days after.
const RELIEVING_RAIN_MM: f64 = 10.0;
/// After this long, a perennial in the ground finds its own water.
const WELL_ROOTED_AFTER: Months = Months::new(24);

text_enum! { AlertKind { Frost = "frost", Heat = "heat", Dry = "dry" } }

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = WeatherAlert)]
pub struct Alert {
    pub kind: AlertKind,
    /// For a frost, the morning on which its night ends. For a dry spell, the day by which to water.
    pub date: NaiveDate,
    /// The plantings in the ground that it would harm. There is always at least one.
    pub planting_ids: Vec<PlantingId>,
    pub details: AlertDetails,
    /// Such as "Frost tonight, down to -2 °C".
    pub title: String,
    /// What to do, and for which plants.
    pub message: String,
    /// Unlike a planting's id, these stay the same when some of a patch is pulled.
    #[serde(skip)]
    pub crops: Vec<(ObjectId, PlantId)>,
}

/// Every alert that is still to come, by day.
pub fn find_alerts(agenda: &Agenda, forecast: &Forecast, now: DateTime<Utc>) -> Vec<Alert> {
    let beds = HashMap::from_iter(agenda.objects.iter().map(|object| (object.id, object)));
    let mut exposures = Vec::new();
    for &(planting, plant) in agenda.plantings {
        exposures.push(Exposure::new(planting, plant, &agenda.almanac));
    }
    let today = forecast.today(now);
    let watch = Watch { agenda, beds, exposures, today };

    let mut alerts = Vec::new();
    for day in forecast.days_from(forecast.next_morning(now)) {
        alerts.extend(watch.frost(day));
    }
    for day in forecast.days_from(today) {
        alerts.extend(watch.heat(day));
    }
    alerts.extend(watch.dry_spell(forecast));
    alerts.sort_by_key(|alert| alert.date);
    alerts
}

struct Watch<'a> {
    agenda: &'a Agenda<'a>,
    beds: HashMap<ObjectId, &'a GardenObject>,
    exposures: Vec<Exposure<'a>>,
    /// At the spot.
    today: NaiveDate,
}

impl Watch<'_> {
    fn frost(&self, day: &WeatherDay) -> Option<Alert> {
        let details = AlertDetails::Frost { low_c: day.low_c?, ground_low_c: day.ground_low_c? };
        let evening = day.date - Days::new(1);
        self.alert(details, day.date, evening, |exposure| {
            exposure.is_frosted(day, exposure.planting.planted_on) || exposure.loses_blossom(day)
        })
    }

    fn heat(&self, day: &WeatherDay) -> Option<Alert> {
        self.alert(AlertDetails::Heat { high_c: day.high_c? }, day.date, day.date, |exposure| {
            exposure.is_overheated(day)
        })
    }

    /// Beds under a roof get no rain in any weather, so they are left out.
    fn dry_spell(&self, forecast: &Forecast) -> Option<Alert> {
        let (date, shortfall_mm) = first_dry_day(forecast, self.today)?;
        self.alert(AlertDetails::Dry { shortfall_mm: shortfall_mm.round() }, date, date, |exposure| {
            let Exposure { planting, plant, .. } = exposure;
            let is_in_a_pot = self.beds.get(&planting.object_id).is_some_and(|bed| bed.kind == ObjectKind::Container);
            let is_well_rooted =
                plant.life_cycle == LifeCycle::Perennial && planting.planted_on + WELL_ROOTED_AFTER <= date;
            !exposure.has_roof(date) && (is_in_a_pot || !is_well_rooted)
        })
    }

    /// `None` if nothing that is in the ground on `growing_on` is harmed.
    fn alert(
        &self,
        details: AlertDetails,
        date: NaiveDate,
        growing_on: NaiveDate,
        is_harmed: impl Fn(&Exposure) -> bool,
    ) -> Option<Alert> {
        let mut planting_ids = Vec::new();
        let mut crops = BTreeMap::new();
        for exposure in &self.exposures {
            let Exposure { planting, plant, .. } = exposure;
            if let Some(bed) = self.beds.get(&planting.object_id)
                && bed.stands_on(growing_on)
                && exposure.is_in_the_ground(growing_on)
                && is_harmed(exposure)
            {
                planting_ids.push(planting.id);
                let crop = CropAtRisk {
                    plant_name: &plant.name,
                    object_name: &bed.name,
                    is_in_a_pot: bed.kind == ObjectKind::Container,
                    has_roof: exposure.has_roof(growing_on),
                };
                crops.insert((bed.id, plant.id), crop);
            }
        }
        if planting_ids.is_empty() {
            return None;
        }
        let units = self.agenda.almanac.units;
        Some(Alert {
            kind: details.kind(),
            date,
            planting_ids,
            title: alert_title(&details, date, self.today, units),
            message: alert_message(&details, &Vec::from_iter(crops.values().copied()), units),
            details,
            crops: crops.into_keys().collect(),
        })
    }
}

impl AlertDetails {
    fn kind(&self) -> AlertKind {
        match self {
            Self::Frost { .. } => AlertKind::Frost,
            Self::Heat { .. } => AlertKind::Heat,
            Self::Dry { .. } => AlertKind::Dry,
        }
    }
}

/// The first day from today on with dry soil and no good rain just ahead, and how much water the soil then lacks. The
/// soil is taken to be full at the start of the past week, and after any day that has no figures.
fn first_dry_day(forecast: &Forecast, today: NaiveDate) -> Option<(NaiveDate, f64)> {
    let mut shortfall_mm: f64 = 0.0;
    for (index, day) in forecast.days.iter().enumerate() {
        shortfall_mm = match (day.evaporation_mm, day.rain_mm) {
            (Some(lost), Some(fallen)) => (shortfall_mm + lost - fallen).max(0.0),
            _ => 0.0,
        };
        let rain_ahead_mm: f64 = forecast.days[index + 1..].iter().take(2).filter_map(|day| day.rain_mm).sum();
        if day.date >= today && shortfall_mm >= DRY_SHORTFALL_MM && rain_ahead_mm < RELIEVING_RAIN_MM {
            return Some((day.date, shortfall_mm));
        }
    }
    None
}
