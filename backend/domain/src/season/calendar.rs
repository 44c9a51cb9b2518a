//! A garden's seasons, from its frost dates. It holds in both hemispheres.

use chrono::{Datelike, Duration, NaiveDate};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    findings::warning::WarningDetails,
    ids::PlantId,
    plan::garden::Garden,
    plants::plant::{Frost, LifeCycle, Plant, Weeks},
};

/// Hardy crops go on growing for about this long after the first frost, and start this long before the last.
pub const SHOULDER: Duration = Duration::weeks(4);
/// Days to maturity beyond this, as garlic's, take the winter in already.
const COUNTS_WINTER_DAYS: u16 = 180;

/// `MM-DD` in a year. 29 February is the 28th in a year that lacks it.
pub fn day_of_year(month_day: &str, year: i32) -> Option<NaiveDate> {
    let in_leap_year = NaiveDate::parse_from_str(&format!("2000-{month_day}"), "%Y-%m-%d").ok()?;
    in_year(in_leap_year, year).filter(|_| in_leap_year.format("%m-%d").to_string() == month_day)
}

fn in_year(day: NaiveDate, year: i32) -> Option<NaiveDate> {
    day.with_year(year).or_else(|| NaiveDate::from_ymd_opt(year, 2, 28))
}

text_enum! {
    WindowKind { SowIndoors = "sowIndoors", SowOutdoors = "sowOutdoors", Transplant = "transplant", SowAutumn = "sowAutumn" }
}

/// The days, both included, on which to start a plant in one way.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = SowingWindow)]
pub struct Window {
    pub plant_id: PlantId,
    pub kind: WindowKind,
    pub from: NaiveDate,
    pub to: NaiveDate,
    /// The last day on which it still has time to mature outdoors, if that is after `to`.
    #[schema(required)]
    pub last_on: Option<NaiveDate>,
    /// When what goes in the ground then can be picked. `null` for `sowIndoors`, for a plant with no
    /// days to maturity, and where the frost comes first.
    #[schema(required)]
    pub harvest_from: Option<NaiveDate>,
    #[schema(required)]
    pub harvest_to: Option<NaiveDate>,
}

/// From a last frost to the first frost after it.
#[derive(Debug, Clone, Copy)]
pub struct Season {
    pub last: NaiveDate,
    pub first: NaiveDate,
}

/// What a garden's dates are reckoned by.
#[derive(Debug, Clone, Copy)]
pub struct Almanac {
    pub today: NaiveDate,
    /// In a leap year.
    frosts: Option<Season>,
}

impl Almanac {
    pub fn for_garden(garden: &Garden, today: NaiveDate) -> Self {
        let [last, first] = [&garden.last_frost, &garden.first_frost].map(|frost| day_of_year(frost.as_deref()?, 2000));
        Self { today, frosts: last.zip(first).map(|(last, first)| Season { last, first }) }
    }

    /// With no frost dates a garden still has a winter. This stands in a temperate one for its hemisphere, which is
    /// enough to tell an autumn sowing that is meant to overwinter from a summer crop.
    pub fn or_usual_frosts(self, garden: &Garden) -> Self {
        let usual = if garden.is_southern() { ["10-15", "04-15"] } else { ["04-15", "10-15"] };
        let [last, first] = usual.map(|frost| day_of_year(frost, 2000));
        Self { frosts: self.frosts.or(last.zip(first).map(|(last, first)| Season { last, first })), ..self }
    }

    /// The season whose last frost falls in a year.
    fn season(&self, year: i32) -> Option<Season> {
        let Season { last, first } = self.frosts?;
        Some(Season { last: in_year(last, year)?, first: in_year(first, year + i32::from(first <= last))? })
    }

    fn seasons_around(&self, day: NaiveDate) -> impl DoubleEndedIterator<Item = Season> + '_ {
        (day.year() - 2..=day.year() + 1).filter_map(|year| self.season(year))
    }

    /// The season that a day is in, or else the next.
    pub fn season_at(&self, day: NaiveDate) -> Option<Season> {
        self.seasons_around(day).find(|season| day < season.first)
    }

    /// A hardy crop that isn't ready by winter stands still until spring.
    pub fn ripe(&self, plant: &Plant, planted: NaiveDate) -> NaiveDate {
        let plain = planted + plant.days_to_mature();
        let rests = plant.frost == Some(Frost::Hardy) && !counts_winter(plant);
        // A summer crop that is nearly ready is picked as it is.
        let nearly = if plant.sowing.sow_autumn.is_some() { Duration::zero() } else { SHOULDER };
        let rest = || {
            let wakes = self.seasons_around(planted).map(|season| season.last - SHOULDER).find(|day| *day > planted)?;
            let stops = self.seasons_around(planted).rfind(|season| season.first < wakes)?.first + SHOULDER;
            (plain > stops + nearly && stops < wakes).then(|| wakes - stops.max(planted))
        };
        plain + rests.then(rest).flatten().unwrap_or_default()
    }

    /// Whether a crop planted on a day is picked only after a winter in the ground.
    pub fn overwinters(&self, plant: &Plant, planted: NaiveDate) -> bool {
        (plant.frost == Some(Frost::Hardy) && counts_winter(plant))
            || self.ripe(plant, planted) > planted + plant.days_to_mature()
    }

    /// When a crop planted on a day should be over, or the frost kills it; never for a perennial.
    pub fn end(&self, plant: &Plant, planted: NaiveDate) -> Option<NaiveDate> {
        let season = (plant.frost == Some(Frost::Tender)).then(|| self.season_at(planted)).flatten();
        let killed = season.map_or(NaiveDate::MAX, |season| season.first);
        (plant.life_cycle != LifeCycle::Perennial)
            .then(|| killed.min(self.ripe(plant, planted) + plant.days_of_harvest()))
    }

    /// The windows that open in a year, in order. With no frost dates there are none.
    pub fn windows(&self, plant: &Plant, year: i32) -> Vec<Window> {
        let seasons = (year - 2..=year + 1).filter_map(|year| self.season(year));
        let mut windows: Vec<_> = seasons.flat_map(|season| self.windows_of(plant, season)).collect();
        windows.retain(|window| window.from.year() == year);
        windows.sort_by_key(|window| (window.from, window.kind));
        windows
    }

    fn windows_of(&self, plant: &Plant, Season { last, first }: Season) -> impl Iterator<Item = Window> {
        let window = move |(kind, frost, weeks): (WindowKind, NaiveDate, Option<Weeks>)| {
            let [from, to] = [weeks?.from, weeks?.to].map(|weeks| frost + Duration::weeks(weeks.into()));
            let killed = if plant.frost == Some(Frost::Tender) { first } else { NaiveDate::MAX };
            let harvest = (self.ripe(plant, from), killed.min(self.ripe(plant, to) + plant.days_of_harvest()));
            let known = kind != WindowKind::SowIndoors && plant.days_to_maturity.is_some() && harvest.0 <= harvest.1;
            let (harvest_from, harvest_to) = known.then_some(harvest).unzip();
            let latest = if plant.life_cycle == LifeCycle::Perennial { first } else { first - plant.days_to_mature() };
            let last_on =
                (matches!(kind, WindowKind::SowOutdoors | WindowKind::Transplant) && latest > to).then_some(latest);
            Some(Window { plant_id: plant.id, kind, from, to, last_on, harvest_from, harvest_to })
        };
        [
            (WindowKind::SowIndoors, last, plant.sowing.sow_indoors),
            (WindowKind::SowOutdoors, last, plant.sowing.sow_outdoors),
            (WindowKind::Transplant, last, plant.sowing.transplant),
            (WindowKind::SowAutumn, first, plant.sowing.sow_autumn),
        ]
        .into_iter()
        .filter_map(window)
    }

    /// The first day, from one on, on which the plant can go in the ground. After its spring window a crop
    /// still can while it has time to mature. `None` with no frost dates, or no figures.
    pub fn next_planting_day(&self, plant: &Plant, from: NaiveDate) -> Option<NaiveDate> {
        let windows = self.seasons_around(from).flat_map(|season| self.windows_of(plant, season));
        let open = windows
            .filter(|window| window.kind != WindowKind::SowIndoors && from <= window.last_on.unwrap_or(window.to));
        open.map(|window| window.from.max(from)).min()
    }

    pub fn season_warning(&self, plant: &Plant, date: NaiveDate) -> Option<WarningDetails> {
        let season_starts_on = self.next_planting_day(plant, date).filter(|next| *next > date)?;
        Some(WarningDetails::OutOfSeason { plant_name: plant.name.clone(), planted_on: date, season_starts_on })
    }
}

pub fn counts_winter(plant: &Plant) -> bool {
    plant.days_to_maturity.is_some_and(|days| days >= COUNTS_WINTER_DAYS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        fixtures::{day, garden, plant},
        units::Units,
        wording::warning::warning_message,
    };

    fn warning(frosts: Option<(&str, &str)>, name: &str, date: &str) -> Option<String> {
        let (last_frost, first_frost) = frosts.map(|(last, first)| (last.to_owned(), first.to_owned())).unzip();
        Almanac::for_garden(&Garden { last_frost, first_frost, ..garden() }, day(date))
            .season_warning(&plant(name), day(date))
            .map(|details| warning_message(&details, Units::Metric))
    }

    #[test]
    fn cucumbers_in_a_northern_winter_are_out_of_season() {
        let north = Some(("04-15", "10-15"));
        assert!(warning(north, "Cucumber", "2026-12-25").unwrap().contains("22 Apr 2027"));
        assert_eq!(warning(north, "Cucumber", "2027-06-20"), None);
        assert_eq!(warning(north, "Garlic", "2027-10-20"), None);
        assert!(warning(north, "Garlic", "2027-06-20").is_some());
    }

    #[test]
    fn a_southern_season_runs_over_the_new_year() {
        let south = Some(("09-20", "05-10"));
        assert_eq!(warning(south, "Tomato", "2027-01-10"), None);
        assert!(warning(south, "Tomato", "2027-06-20").unwrap().contains("27 Sep 2027"));
    }

    #[test]
    fn without_frost_dates_nothing_is_out_of_season() {
        assert_eq!(warning(None, "Cucumber", "2026-12-25"), None);
    }

    #[test]
    fn a_frost_date_may_be_the_leap_day_but_not_a_day_that_never_comes() {
        assert_eq!(day_of_year("02-29", 2027), Some(day("2027-02-28")));
        assert_eq!(day_of_year("02-30", 2027), None);
        assert_eq!(day_of_year("4-1", 2027), None);
    }
}
