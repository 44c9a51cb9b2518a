//! Why a plant may do badly in a place, at a time: rotation, frost, sun and seed.

use std::{
    cell::RefCell,
    collections::{HashMap, hash_map::Entry},
};

use chrono::{Datelike, Months, NaiveDate};

use super::{
    Check, CheckKind, PlantingWithPlant,
    rotation::{self, Past},
};
use crate::{
    ids::ObjectId,
    plan::{
        garden::Garden,
        geometry::Point,
        object::GardenObject,
        planting::Planting,
        sun::{
            Sky,
            exposure::{Daylight, Skyline},
        },
    },
    plants::plant::{Frost, LifeCycle, Plant},
    records::seed::needs::Need,
    season::calendar::{self, Almanac, SHOULDER},
    text,
};

pub use super::rotation::remembered_from;

/// A bed may fall this many hours short without a warning.
const SUN_SLACK: f64 = 0.5;

/// A bed's direct sun on the day that matters most to a crop.
#[derive(Debug, Clone, Copy)]
pub struct Sunshine {
    pub day: NaiveDate,
    pub hours: f64,
    pub daylight_hours: f64,
}

/// A day's sun, and the hours of the beds that have been asked about.
type KnownDay = (Daylight, HashMap<ObjectId, f64>);

pub struct Adviser<'a> {
    pub almanac: Almanac,
    objects: HashMap<ObjectId, &'a GardenObject>,
    past: Past<'a>,
    sky: Option<Sky>,
    skyline: Skyline<'a>,
    days: RefCell<HashMap<NaiveDate, KnownDay>>,
}

impl<'a> Adviser<'a> {
    /// `objects` are all that ever stood, and `history` what grew in the ground that will be asked about.
    pub fn new(
        garden: &Garden,
        today: NaiveDate,
        objects: &'a [GardenObject],
        history: &[PlantingWithPlant<'a>],
    ) -> Self {
        let (almanac, sky) = (Almanac::for_garden(garden, today), Sky::over(garden));
        let by_id: HashMap<_, _> = objects.iter().map(|object| (object.id, object)).collect();
        let past =
            Past::new(history.iter().filter_map(|patch| Some((*patch, *by_id.get(&patch.0.object_id)?))), almanac);
        Self { almanac, objects: by_id, past, sky, skyline: Skyline::new(objects), days: RefCell::default() }
    }

    /// `need` is what the plan lacks of this plant.
    pub fn review(&self, (planting, plant): PlantingWithPlant, need: Option<&Need>) -> Vec<Check> {
        let Some(bed) = self.objects.get(&planting.object_id) else { return Vec::new() };
        let date = planting.planted_on;
        // Once it has stood for a year, there is nothing to be done about what came before.
        let is_news = date + Months::new(12) > self.almanac.today;
        let rotation = is_news.then(|| self.rotation(plant, bed, date, &rotation::ground(planting, bed))).flatten();
        let seed = need.filter(|need| need.runs_out_at == Some(planting.id)).map(|need| {
            let (short, plants) = (text::thousands(need.plants_short), text::thousands(need.plants));
            format!("There is no seed for {short} of the {plants} × {} that are still to sow.", plant.name)
        });
        [
            (CheckKind::Rotation, rotation),
            (CheckKind::Frost, self.frost(plant, bed, date)),
            (CheckKind::Sun, self.shade(plant, bed, date)),
            (CheckKind::Seed, seed),
        ]
        .into_iter()
        .filter_map(|(kind, message)| Some(Check::warning(kind, message?, bed, Some(planting))))
        .collect()
    }

    pub fn rotation(&self, plant: &Plant, bed: &GardenObject, date: NaiveDate, ground: &[Point]) -> Option<String> {
        let (earlier, end) = self.past.relative(plant, date, ground)?;
        Some(format!(
            "{} in {} follows {} of the same family ({}), there until {}. Rest the ground from that family for three \
             years, or its pests and diseases build up.",
            plant.name,
            bed.name,
            earlier.name,
            plant.family.as_deref()?,
            end.format("%b %Y"),
        ))
    }

    pub fn frost(&self, plant: &Plant, bed: &GardenObject, date: NaiveDate) -> Option<String> {
        let (season, hardiness, today) = (self.almanac.season_at(date)?, plant.frost?, self.almanac.today);
        let what = format!("{} in {}", plant.name, bed.name);
        let message = if date < season.last {
            let (date, last) = (text::day(date), text::day(season.last));
            (hardiness == Frost::Tender && today < season.last)
                .then(|| format!("{what} goes out on {date}, before the last frost on {last}, and frost kills it."))
        } else {
            let ripe = date + plant.days_to_mature();
            let deadline = if hardiness == Frost::Tender { season.first } else { season.first + SHOULDER };
            let meant_to_stand = plant.life_cycle == LifeCycle::Perennial
                || (hardiness == Frost::Hardy && (plant.sowing.sow_autumn.is_some() || calendar::counts_winter(plant)))
                || (hardiness != Frost::Tender && self.almanac.next_planting_day(plant, date) == Some(date));
            let (when, first) = (text::day(ripe), text::day(season.first));
            (ripe > deadline && plant.days_to_maturity.is_some() && !meant_to_stand && today < deadline)
                .then(|| format!("{what} won't be ready until {when}, after the first frost on {first}."))
        };
        message.filter(|_| !self.skyline.shelters(bed, date))
    }

    /// In the middle of the month in which the crop is half grown; for a perennial, at midsummer.
    pub fn sunshine(&self, plant: &Plant, bed: &GardenObject, date: NaiveDate) -> Option<Sunshine> {
        let sky = self.sky?;
        let day = if plant.life_cycle == LifeCycle::Perennial {
            NaiveDate::from_ymd_opt(date.max(self.almanac.today).year(), if sky.is_southern() { 12 } else { 6 }, 15)?
        } else {
            // A crop that stands through the winter does most of its growing after it.
            let ripe = self.almanac.ripe(plant, date);
            (ripe - ((ripe - date) / 2).min(chrono::Duration::days(60))).with_day(15)?
        };
        let mut days = self.days.borrow_mut();
        let (daylight, beds) = match days.entry(day) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert((Daylight::new(sky, day), HashMap::new())),
        };
        let hours = *beds.entry(bed.id).or_insert_with(|| self.skyline.hours_in(bed, daylight));
        Some(Sunshine { day, hours, daylight_hours: daylight.hours() })
    }

    /// Short winter days are not the bed's fault, so only shade is warned of.
    pub fn shade(&self, plant: &Plant, bed: &GardenObject, date: NaiveDate) -> Option<String> {
        let (needed, Sunshine { day, hours, daylight_hours }) = (plant.sun?.hours(), self.sunshine(plant, bed, date)?);
        (hours + SUN_SLACK < needed.min(daylight_hours)).then(|| {
            let month = day.format("%B");
            format!("{} needs {needed} hours of sun a day, and {} gets {hours} in {month}.", plant.name, bed.name)
        })
    }
}

/// What ended before this day has no bearing on these plantings.
pub fn history_from<'a>(plantings: impl IntoIterator<Item = &'a Planting>, today: NaiveDate) -> NaiveDate {
    let earliest = plantings.into_iter().map(|planting| planting.planted_on).min().unwrap_or(today);
    remembered_from(earliest.max(today - Months::new(12)))
}
