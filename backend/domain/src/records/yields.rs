//! What each planting should give, beside what was picked from it. The garden's past harvests adjust what is to come.

use std::collections::{BTreeMap, HashMap};

use chrono::{Datelike, Days, NaiveDate};
use serde::Serialize;
use utoipa::ToSchema;

use super::harvest::Harvest;
use crate::{
    ids::{ObjectId, PlantId, PlantingId},
    plan::planting::Planting,
    plants::{
        growing::Range,
        plant::{LifeCycle, Plant},
    },
    season::{
        calendar::Almanac,
        checks::PlantingWithPlant,
        steps::{Step, StepDays},
    },
};

/// A crop that is picked for at least this many days gives less if it is cut short. Any other is lifted all at once.
const LONG_HARVEST_DAYS: u16 = 40;
/// A harvest still belongs to a crop this long before it should be ripe, or after it should be over.
const HARVEST_MAY_BE_OUT_BY: Days = Days::new(90);
/// If less than this share of the usual yield was weighed, most pickings probably weren't, and the season doesn't count.
const POOREST_SEASON: f64 = 0.25;
/// One season counts as at most so many times the usual yield, as a weight may be mistyped.
const RICHEST_SEASON: f64 = 3.0;
const SEASONS_REMEMBERED: usize = 5;
/// A perennial's later years are listed this far on each side of the present one.
const PERENNIAL_YEARS_AHEAD: i32 = 10;
const PERENNIAL_YEARS_BACK: i32 = 10;

/// One planting's harvest. A perennial has one for each year.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = PlantingYield)]
pub struct Yield {
    pub planting_id: PlantingId,
    pub object_id: ObjectId,
    pub plant_id: PlantId,
    pub plant_name: String,
    /// How many plants.
    pub count: usize,
    /// When picking should begin.
    pub from: NaiveDate,
    /// When it should be over.
    pub to: NaiveDate,
    /// `null` if the plant has no yield among its figures.
    #[schema(required)]
    pub expected_grams: Option<Range>,
    /// Set if the garden's own harvests of this crop have adjusted `expectedGrams`.
    #[schema(required)]
    pub adjustment: Option<Adjustment>,
    /// Its share of the harvests that were logged for its crop, in its bed or in none.
    pub picked_grams: f64,
    /// The same for their counts.
    pub picked_count: f64,
    #[serde(skip)]
    crop: PlantId,
    #[serde(skip)]
    planted_on: NaiveDate,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
#[schema(as = YieldAdjustment)]
pub struct Adjustment {
    /// The usual yield was multiplied by this.
    pub factor: f64,
    /// How many past seasons it comes from.
    pub seasons: usize,
}

/// The yields of these plantings in order of their first days, a perennial's up to `last_year`.
/// `crops` gives the crop of each plant that was harvested.
pub fn yields(
    plantings: &[PlantingWithPlant],
    harvests: &[Harvest],
    crops: &HashMap<PlantId, PlantId>,
    last_year: i32,
    almanac: &Almanac,
) -> Vec<Yield> {
    let mut all = Vec::new();
    for mut of_one_crop in picked_by_crop(plantings, harvests, crops, last_year, almanac).into_values() {
        let adjustment = adjustment(&of_one_crop, almanac.today);
        for one in &mut of_one_crop {
            if one.to >= almanac.today && one.expected_grams.is_some() {
                one.adjustment = adjustment;
            }
            let factor = one.adjustment.map_or(1.0, |adjustment| adjustment.factor);
            one.expected_grams = one.expected_grams.map(|grams| grams.times(factor).round());
            one.picked_grams = one.picked_grams.round();
            one.picked_count = one.picked_count.round();
        }
        all.append(&mut of_one_crop);
    }
    all.sort_by_key(|one| (one.from, one.planting_id));
    all
}

/// By crop, how the garden's harvests compare with the usual yield, for those that have been weighed.
pub fn adjustments(
    plantings: &[PlantingWithPlant],
    harvests: &[Harvest],
    crops: &HashMap<PlantId, PlantId>,
    almanac: &Almanac,
) -> HashMap<PlantId, Adjustment> {
    let mut adjustments = HashMap::new();
    for (crop, of_one_crop) in picked_by_crop(plantings, harvests, crops, almanac.today.year(), almanac) {
        adjustments.extend(adjustment(&of_one_crop, almanac.today).map(|adjustment| (crop, adjustment)));
    }
    adjustments
}

/// Each crop's usual yields, with what was picked from them.
fn picked_by_crop(
    plantings: &[PlantingWithPlant],
    harvests: &[Harvest],
    crops: &HashMap<PlantId, PlantId>,
    last_year: i32,
    almanac: &Almanac,
) -> BTreeMap<PlantId, Vec<Yield>> {
    let mut by_crop = BTreeMap::<PlantId, Vec<Yield>>::new();
    for &(planting, plant) in plantings {
        by_crop.entry(plant.crop()).or_default().extend(usual_yields(planting, plant, last_year, almanac));
    }
    for of_one_crop in by_crop.values_mut() {
        of_one_crop.sort_by_key(|one| one.object_id);
    }
    for picking in pickings(harvests) {
        let Some(of_its_crop) = crops.get(&picking.plant_id).and_then(|crop| by_crop.get_mut(crop)) else { continue };
        let mut in_its_bed = 0..of_its_crop.len();
        if let Some(bed) = picking.object_id {
            in_its_bed.start = of_its_crop.partition_point(|one| one.object_id < bed);
            in_its_bed.end = of_its_crop.partition_point(|one| one.object_id <= bed);
        }
        share_out(&picking, &mut of_its_crop[in_its_bed]);
    }
    by_crop
}

/// All that was picked of one plant, from one bed, on one day.
struct Picking {
    plant_id: PlantId,
    object_id: Option<ObjectId>,
    day: NaiveDate,
    grams: f64,
    count: f64,
}

/// Adding harvests up first bounds the work of sharing them out, however many were logged.
fn pickings(harvests: &[Harvest]) -> impl Iterator<Item = Picking> {
    let mut sums = BTreeMap::new();
    for &Harvest { plant_id, object_id, harvested_on: day, grams, count, .. } in harvests {
        let nothing = Picking { plant_id, object_id, day, grams: 0.0, count: 0.0 };
        let sum = sums.entry((plant_id, object_id, day)).or_insert(nothing);
        sum.grams += grams.unwrap_or(0.0);
        sum.count += f64::from(count.unwrap_or(0));
    }
    sums.into_values()
}

/// By the plant's own figures. There are none for what is not eaten, or ends before it is ripe.
pub(crate) fn usual_yields(planting: &Planting, plant: &Plant, last_year: i32, almanac: &Almanac) -> Vec<Yield> {
    let days = StepDays::for_planting(planting, plant, almanac);
    let Some(first_on) = days.harvest else { return Vec::new() };
    let count = planting.points.len();
    let whole_harvest = plant.days_of_harvest();
    let new_yield = |from: NaiveDate, usual_end: NaiveDate, maturity: f64| {
        let to = days.clear.map_or(usual_end, |end| end.min(usual_end)).max(from);
        let mut share = maturity * share_of_usual_room(planting, plant);
        if whole_harvest >= LONG_HARVEST_DAYS && !is_lifted_whole(plant) {
            share *= ((to - from).num_days() as f64 / f64::from(whole_harvest)).min(1.0);
        }
        Yield {
            planting_id: planting.id,
            object_id: planting.object_id,
            plant_id: plant.id,
            plant_name: plant.name.clone(),
            count,
            from,
            to,
            expected_grams: plant.growing.yield_grams.map(|grams| grams.times(share * count as f64)),
            adjustment: None,
            picked_grams: 0.0,
            picked_count: 0.0,
            crop: plant.crop(),
            planted_on: planting.planted_on,
        }
    };
    if let Some(expected_end) = almanac.expected_end(planting, plant) {
        return vec![new_yield(first_on, expected_end, 1.0)];
    }

    // A perennial takes as long to come into full bearing as it did to begin.
    let years_to_full_crop = f64::from(plant.growing.bears_after_years.unwrap_or(0).max(1) + 1);
    let first_year = first_on.year().max(almanac.today.year() - PERENNIAL_YEARS_BACK);
    let later = (first_year..=last_year.min(almanac.today.year() + PERENNIAL_YEARS_AHEAD))
        .filter_map(|year| days.due_in_year(Step::Harvest, year));
    let mut yields = Vec::new();
    for from in [first_on].into_iter().chain(later) {
        let maturity = (f64::from(from.year() - first_on.year() + 1) / years_to_full_crop).min(1.0);
        yields.push(new_yield(from, from + Days::new(whole_harvest.into()), maturity));
    }
    yields
}

/// A root that waits in the ground for months weighs no less for being lifted early.
fn is_lifted_whole(plant: &Plant) -> bool {
    plant.life_cycle == LifeCycle::Biennial
}

/// Plants that stand closer than any usual spacing share what that ground would give.
fn share_of_usual_room(planting: &Planting, plant: &Plant) -> f64 {
    let closest_cm = plant.in_row_cm.unwrap_or(plant.spacing_cm).min(plant.spacing_cm);
    (planting.spacing_cm / closest_cm).min(1.0).powi(2)
}

/// Adds a picking to those of the `candidates` that it is most likely from, in proportion to their plants.
fn share_out(picking: &Picking, candidates: &mut [Yield]) {
    let day = picking.day;
    // Less is likelier: the very plant that was named, and then the nearest in time.
    let distance = |one: &Yield| {
        let is_in_time =
            one.planted_on <= day && (one.from - HARVEST_MAY_BE_OUT_BY..=one.to + HARVEST_MAY_BE_OUT_BY).contains(&day);
        let is_another_variety = picking.plant_id != one.crop && picking.plant_id != one.plant_id;
        let days_out = (day - day.clamp(one.from, one.to)).num_days().abs();
        if is_in_time { Some((is_another_variety, days_out)) } else { None }
    };
    let Some(nearest) = candidates.iter().filter_map(distance).min() else { return };
    let sources: Vec<_> = candidates.iter_mut().filter(|one| distance(one) == Some(nearest)).collect();
    let plants: usize = sources.iter().map(|one| one.count).sum();
    for one in sources {
        let share = one.count as f64 / plants as f64;
        one.picked_grams += share * picking.grams;
        one.picked_count += share * picking.count;
    }
}

/// How one crop has done here against its usual yield. The usual yield counts as one more season, so that a single
/// year moves the figure only half-way. Plantings with nothing weighed are left out, as they may just not be logged.
fn adjustment(of_one_crop: &[Yield], today: NaiveDate) -> Option<Adjustment> {
    let mut picked_and_usual = BTreeMap::<i32, (f64, f64)>::new();
    for one in of_one_crop {
        if let Some(usual) = one.expected_grams
            && one.to < today
            && one.picked_grams > 0.0
            && usual.middle() > 0.0
        {
            let (picked_sum, usual_sum) = picked_and_usual.entry(one.from.year()).or_default();
            *picked_sum += one.picked_grams;
            *usual_sum += usual.middle();
        }
    }
    let mut sum = 1.0;
    let mut seasons = 0;
    for (picked, usual) in picked_and_usual.into_values().rev().take(SEASONS_REMEMBERED) {
        if picked / usual >= POOREST_SEASON {
            sum += (picked / usual).min(RICHEST_SEASON);
            seasons += 1;
        }
    }
    if seasons == 0 {
        return None;
    }
    let factor = sum / (seasons + 1) as f64;
    Some(Adjustment { factor: (factor * 100.0).round() / 100.0, seasons })
}
