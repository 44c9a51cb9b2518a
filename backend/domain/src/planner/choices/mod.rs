//! The days on which a wished crop could go in, under each shelter, and how good each of them is.

mod obstacles;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::{Datelike, Days, NaiveDate, Weekday};

use super::{
    Planner,
    kinds::Kinds,
    problem::{Choice, day_number},
    site::Site,
    wishes::Wish,
};
use crate::{
    climate::year::YearDay,
    findings::planner::ShortfallDetails,
    plan::{ground::Span, object::GardenObject},
    plants::{
        growing::Start,
        plant::{Frost, LifeCycle, Plant, Sun},
    },
    season::{
        calendar::Almanac,
        checks::advice::Adviser,
        starting::time_indoors,
        windows::{Window, WindowKind},
    },
};

/// Work is planned for one day of the week, so that it comes in batches.
const PLANTING_DAY: Weekday = Weekday::Sat;
/// A crop that is cleared on a given day must have been picked for this long by then.
const LEAST_PICKING: Days = Days::new(7);
/// A roof pays for a tender crop that is picked for this long, as tomatoes are and sweet corn is not.
const ROOF_PAYS_FROM_HARVEST_DAYS: u16 = 45;
/// A crop that is picked all winter is best ripe within so many days of that winter's start.
const AUTUMN_GIVE_OR_TAKE_DAYS: usize = 14;

// What a choice loses, as a share of its plants' ground.
const LOSS_PER_WEEK_FROM_BEST: f64 = 0.02;
const MOST_LOSS_FROM_BEST: f64 = 0.2;
const LOSS_FOR_ANOTHER_TYPE: f64 = 0.06;
const LOSS_FOR_BUYING_PLANTS: f64 = 0.05;
/// For a crop that would do as well in the open, so that the covered beds are left to those that need them.
const LOSS_FOR_NEEDLESS_COVER: f64 = 0.08;
/// For a tender crop in the open where summers are cool, if the garden has a roof for it.
const LOSS_FOR_LACK_OF_COVER: f64 = 0.12;

/// A choice, before it belongs to a sowing.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub choice: Choice,
    /// Whether it is the very plant that was wished for, and not one of its types.
    pub is_wished_plant: bool,
    /// Whether it is under a roof that other crops gain more from.
    pub takes_needless_cover: bool,
    /// For its type, its way to start and its shelter.
    pub loss: f64,
    /// For its day.
    pub loss_from_best: f64,
}

pub(super) struct WishChoices {
    /// In order of their days.
    pub candidates: Vec<Candidate>,
    /// The lanes that it may use and that are wide enough.
    pub lanes: Vec<usize>,
    /// On how many days of a year it can go in, under the shelter that allows the most.
    pub days_in_season: usize,
    /// Why there is no candidate, if there is none.
    pub obstacle: Option<ShortfallDetails>,
}

pub(super) struct ChoiceFinder<'a, 'p> {
    planner: &'p Planner<'a>,
    site: &'p Site<'a>,
    adviser: &'p Adviser<'a>,
    sunny_lanes: Vec<Vec<bool>>,
    /// Indexes into `sunny_lanes`, by the sun that is needed and the day that it is measured on.
    sun_indexes: HashMap<Option<(Sun, NaiveDate)>, usize>,
}

/// Whether a wish is spread over several sowings.
pub(super) fn is_steady(wish: &Wish, plant: &Plant) -> bool {
    plant.life_cycle != LifeCycle::Perennial && wish.steady.unwrap_or(plant.growing.succession_days.is_some())
}

impl<'a, 'p> ChoiceFinder<'a, 'p> {
    pub fn new(planner: &'p Planner<'a>, site: &'p Site<'a>, adviser: &'p Adviser<'a>) -> Self {
        Self { planner, site, adviser, sunny_lanes: Vec::new(), sun_indexes: HashMap::new() }
    }

    pub fn into_sunny_lanes(self) -> Vec<Vec<bool>> {
        self.sunny_lanes
    }

    pub fn for_wish(&mut self, wish: &Wish, wished: &'a Plant, kinds: &mut Kinds<'a>) -> WishChoices {
        let site = self.site;
        let mut types = vec![wished];
        types.extend(self.planner.plants.iter().filter(|plant| is_stand_in_for(plant, wished)));
        let least_spacing_cm = types.iter().map(|plant| plant.spacing_cm).fold(f64::MAX, f64::min);

        let is_allowed =
            |lane: &usize| wish.object_ids.as_ref().is_none_or(|beds| beds.contains(&site.plots[*lane].bed.id));
        let shelters_of = |lanes: &[usize]| lanes.iter().map(|lane| site.lanes[*lane].shelter).collect::<BTreeSet<_>>();
        let mut lanes: Vec<_> = (0..site.lanes.len()).filter(is_allowed).collect();
        let allowed_shelters = shelters_of(&lanes);
        lanes.retain(|lane| site.lanes[*lane].usable != 0 && site.lanes[*lane].plants_across(least_spacing_cm) > 0);
        if lanes.is_empty() {
            // A wider bed is no use to what can't grow here.
            let is_pinned = wish.object_ids.is_some();
            let too_narrow = ShortfallDetails::BedsTooNarrow { spacing_cm: least_spacing_cm, is_pinned };
            let obstacle = Some(self.why_never(wished, &allowed_shelters).unwrap_or(too_narrow));
            return WishChoices { candidates: Vec::new(), lanes, days_in_season: 0, obstacle };
        }

        let shelters = shelters_of(&lanes);
        let mut candidates = Vec::new();
        for &shelter in &shelters {
            for &plant in &types {
                candidates.extend(self.candidates(wish, wished, plant, shelter, kinds));
            }
        }
        let has_season = !candidates.is_empty();
        let mut is_sunny_somewhere = HashMap::new();
        candidates.retain(|Candidate { choice, .. }| {
            let suits =
                |lane: &usize| site.lanes[*lane].shelter == choice.shelter && self.sunny_lanes[choice.sun][*lane];
            *is_sunny_somewhere.entry((choice.shelter, choice.sun)).or_insert_with(|| lanes.iter().any(suits))
        });
        self.weigh_shelters(wished, &mut candidates);
        candidates.sort_by_key(|candidate| candidate.choice.stay.from);

        let mut obstacle = None;
        if !has_season {
            obstacle = self.why_never(wished, &shelters).or_else(|| self.why_not_in_time(wish, wished, &shelters));
        } else if candidates.is_empty() {
            obstacle = Some(ShortfallDetails::TooShady { needed_hours: wished.sun.map_or(0.0, Sun::hours) });
        }
        let days_in_season = shelters.iter().map(|shelter| self.days_in_season(wished, *shelter)).max().unwrap_or(0);
        WishChoices { candidates, lanes, days_in_season, obstacle }
    }

    /// For one type under one shelter.
    fn candidates(
        &mut self,
        wish: &Wish,
        wished: &Plant,
        plant: &'a Plant,
        shelter: usize,
        kinds: &mut Kinds<'a>,
    ) -> Vec<Candidate> {
        let (adviser, bed) = (self.adviser, self.site.sheltered_beds[shelter]);
        let is_steady = is_steady(wish, wished);
        let first_day = self.first_day_for(wish, wished);
        let windows = self.windows(plant, bed, first_day);
        let mut days = days_to_try(&windows, first_day, self.planner.wish_list.to);
        if !is_steady && wish.date == Some(first_day) && first_day < self.planner.wish_list.to {
            days.insert(first_day);
        }

        let mut candidates = Vec::new();
        for day in days {
            let almanac = adviser.almanac.in_bed(bed.id, day);
            let start = almanac.usual_start(plant, day);
            // A gardener may sow a few days late, but a new plan must not begin with a task that is overdue.
            let can_be_raised = start != Start::Indoors || day - time_indoors(plant) >= almanac.today;
            if !can_be_raised || !almanac.can_go_in(plant, start, day) {
                continue;
            }
            if adviser.frost(plant, start, bed, day).is_some() || adviser.heat(plant, start, bed, day).is_some() {
                continue;
            }
            let ripe = almanac.ripe(plant, start, day);
            let mut end = almanac.end(plant, start, day);
            if !is_steady && let (Some(usual_end), Some(until)) = (end, wish.until) {
                end = Some(usual_end.min(until));
            }
            let least_picking = LEAST_PICKING.min(Days::new(plant.days_of_harvest().into()));
            if end.is_some_and(|end| end < ripe + least_picking || end <= day) {
                continue;
            }

            let days_from_best = match days_from_autumn_if_picked_all_winter(&almanac, plant, start, ripe) {
                Some(days) => days,
                None => days_from_best(&windows, start, day),
            };
            let mut loss = if plant.id == wished.id { 0.0 } else { LOSS_FOR_ANOTHER_TYPE };
            if start == Start::Bought && plant.starts().first() != Some(&Start::Bought) {
                loss += LOSS_FOR_BUYING_PLANTS;
            }
            let choice = Choice {
                stay: kinds.stay(plant, Span { from: day, until: end }, end),
                start,
                ripe: day_number(ripe),
                shelter,
                sun: self.sun_index(plant, start, bed, day),
                cost_per_plant: 0,
                days_from_best,
            };
            let loss_from_best = (LOSS_PER_WEEK_FROM_BEST * f64::from(days_from_best) / 7.0).min(MOST_LOSS_FROM_BEST);
            candidates.push(Candidate {
                choice,
                is_wished_plant: plant.id == wished.id,
                takes_needless_cover: false,
                loss,
                loss_from_best,
            });
        }
        candidates
    }

    /// The windows for going in the ground that may be open during the plan.
    fn windows(&self, plant: &Plant, bed: &GardenObject, first_day: NaiveDate) -> Vec<Window> {
        let almanac = self.adviser.almanac.in_bed(bed.id, first_day);
        let years = first_day.year() - 1..=self.planner.wish_list.to.year();
        let windows = years.flat_map(|year| almanac.windows(plant, year));
        windows.filter(|window| window.kind != WindowKind::SowIndoors).collect()
    }

    fn sun_index(&mut self, plant: &Plant, start: Start, bed: &GardenObject, day: NaiveDate) -> usize {
        let need = plant.sun.zip(self.adviser.day_to_measure_sun(plant, start, bed, day));
        if let Some(index) = self.sun_indexes.get(&need) {
            return *index;
        }
        let is_sunny = |bed| need.is_none_or(|(sun, day)| self.adviser.has_enough_sun(sun, bed, day));
        let index = self.sunny_lanes.len();
        self.sunny_lanes.push(self.site.plots.iter().map(|plot| is_sunny(plot.bed)).collect());
        self.sun_indexes.insert(need, index);
        index
    }

    fn days_in_season(&self, plant: &Plant, shelter: usize) -> usize {
        let windows = self.almanac_under(shelter).windows(plant, self.planner.first_day().year());
        let mut days = BTreeSet::new();
        for window in windows.iter().filter(|window| window.kind != WindowKind::SowIndoors) {
            days.extend(window.from.iter_days().take_while(|day| *day <= window.to).map(|day| day.ordinal()));
        }
        days.len()
    }

    fn almanac_under(&self, shelter: usize) -> Almanac {
        self.adviser.almanac.in_bed(self.site.sheltered_beds[shelter].id, self.planner.first_day())
    }

    /// Gives the roofs to the crops that gain most from them.
    fn weigh_shelters(&self, plant: &Plant, candidates: &mut [Candidate]) {
        let shelters = candidates.iter().map(|candidate| candidate.choice.shelter).collect::<BTreeSet<_>>();
        let has_roof: BTreeMap<_, _> =
            shelters.into_iter().map(|shelter| (shelter, self.almanac_under(shelter).shelter().has_roof())).collect();
        let wants_roof = plant.frost == Some(Frost::Tender)
            && plant.days_of_harvest() >= ROOF_PAYS_FROM_HARVEST_DAYS
            && self.adviser.almanac.has_cool_summer_for(plant)
            && has_roof.values().any(|has_roof| *has_roof);
        for candidate in candidates {
            match (has_roof[&candidate.choice.shelter], wants_roof) {
                (true, false) => {
                    candidate.takes_needless_cover = true;
                    candidate.loss += LOSS_FOR_NEEDLESS_COVER;
                }
                (false, true) => candidate.loss += LOSS_FOR_LACK_OF_COVER,
                _ => {}
            }
        }
    }

    /// The first day on which it may go in.
    fn first_day_for(&self, wish: &Wish, plant: &Plant) -> NaiveDate {
        match wish.date {
            Some(date) if !is_steady(wish, plant) => date.max(self.planner.first_day()),
            _ => self.planner.first_day(),
        }
    }
}

/// Whether a plant is a type that may be planned in place of the crop that was wished for.
fn is_stand_in_for(plant: &Plant, wished: &Plant) -> bool {
    let is_perennial = |plant: &Plant| plant.life_cycle == LifeCycle::Perennial;
    plant.is_built_in() && plant.based_on_id == Some(wished.id) && is_perennial(plant) == is_perennial(wished)
}

/// The planting day of each week, and a day of each window that is too short to have one.
fn days_to_try(windows: &[Window], first_day: NaiveDate, to: NaiveDate) -> BTreeSet<NaiveDate> {
    let planting_day_from = |day: NaiveDate| day + Days::new(PLANTING_DAY.days_since(day.weekday()).into());
    let mut days: BTreeSet<_> = planting_day_from(first_day).iter_weeks().take_while(|day| *day < to).collect();
    for window in windows {
        let opens_on = window.from.max(first_day);
        let closes_on = window.to.min(to - Days::new(1));
        if opens_on <= closes_on && planting_day_from(opens_on) > closes_on {
            days.insert(opens_on);
        }
    }
    days
}

fn days_from_autumn_if_picked_all_winter(
    almanac: &Almanac,
    plant: &Plant,
    start: Start,
    ripe: NaiveDate,
) -> Option<i32> {
    let crop_year = almanac.crop_year(plant, start)?;
    let winter = crop_year.growth.holding_season?;
    if !crop_year.growth.is_picked_all_winter() {
        return None;
    }
    let ripe = YearDay::from_date(ripe);
    let days_off = ripe.days_until(winter.first).min(winter.first.days_until(ripe));
    Some(days_off.saturating_sub(AUTUMN_GIVE_OR_TAKE_DAYS) as i32)
}

fn days_from_best(windows: &[Window], start: Start, day: NaiveDate) -> i32 {
    let of_its_way = windows.iter().filter(|window| window.start.is_planted_out() == start.is_planted_out());
    let distances = of_its_way.map(|window| (day - day.clamp(window.best_from, window.best_to)).num_days().abs());
    distances.min().unwrap_or(0) as i32
}
