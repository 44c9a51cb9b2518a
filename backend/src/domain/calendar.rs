//! When a plant is in season, from a garden's frost dates. It holds in both hemispheres.

use chrono::{Datelike, Duration, NaiveDate};

use super::{
    garden::Garden,
    plant::{LifeCycle, Plant, Weeks},
};

/// `MM-DD` in a year. 29 February is the 28th in a year that lacks it.
pub fn day_of_year(month_day: &str, year: i32) -> Option<NaiveDate> {
    let in_leap_year = NaiveDate::parse_from_str(&format!("2000-{month_day}"), "%Y-%m-%d").ok()?;
    if in_leap_year.format("%m-%d").to_string() != month_day {
        return None;
    }
    in_leap_year.with_year(year).or_else(|| NaiveDate::from_ymd_opt(year, 2, 28))
}

/// The spans, ends included, in which the plant can go in the ground in the season whose last
/// frost falls in `year`. After its spring window a crop can still go in while it has time to mature.
fn planting_spans(garden: &Garden, plant: &Plant, year: i32) -> Option<Vec<(NaiveDate, NaiveDate)>> {
    let last = day_of_year(garden.last_frost.as_deref()?, year)?;
    let first_frost = garden.first_frost.as_deref()?;
    let first =
        day_of_year(first_frost, year).filter(|first| *first > last).or_else(|| day_of_year(first_frost, year + 1))?;
    let span = |frost: NaiveDate, weeks: Weeks| {
        (frost + Duration::weeks(weeks.from.into()), frost + Duration::weeks(weeks.to.into()))
    };
    let latest = if plant.life_cycle == LifeCycle::Perennial { first } else { first - plant.days_to_mature() };
    let spring = [plant.sowing.sow_outdoors, plant.sowing.transplant].into_iter().flatten();
    let spring = spring.map(|weeks| span(last, weeks)).map(|(from, to)| (from, to.max(latest)));
    Some(spring.chain(plant.sowing.sow_autumn.map(|weeks| span(first, weeks))).collect())
}

/// A warning when `date` is out of season. With no frost dates or no figures there is none.
pub fn season_warning(garden: &Garden, plant: &Plant, date: NaiveDate) -> Option<String> {
    let years = date.year() - 2..=date.year() + 1;
    let spans: Vec<_> = years.filter_map(|year| planting_spans(garden, plant, year)).flatten().collect();
    if spans.iter().any(|(from, to)| (*from..=*to).contains(&date)) {
        return None;
    }
    let next = spans.iter().map(|(from, _)| *from).filter(|from| *from > date).min()?;
    Some(format!(
        "{} is out of season for planting {} here; its season starts on {}.",
        super::text::day(date),
        plant.name,
        super::text::day(next)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::fixtures::{day, garden, plant};

    fn warning(frosts: Option<(&str, &str)>, name: &str, date: &str) -> Option<String> {
        let (last_frost, first_frost) = frosts.map(|(last, first)| (last.to_owned(), first.to_owned())).unzip();
        season_warning(&Garden { last_frost, first_frost, ..garden() }, &plant(name), day(date))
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
