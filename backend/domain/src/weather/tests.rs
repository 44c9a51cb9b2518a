use chrono::{DateTime, TimeDelta, Utc};

use super::{
    alerts::{Alert, find_alerts},
    forecast::{Forecast, Hour, Spot, WeatherDay},
};
use crate::{
    fixtures::{bed, day, garden, plant},
    places::Position,
    plan::planting::{NewPlanting, Planting},
    reminders::told::Told,
    season::{agenda::Agenda, calendar::Almanac},
};

fn noon(date: &str) -> DateTime<Utc> {
    format!("{date}T12:00:00Z").parse().unwrap()
}

/// The alerts for one plant in York, which went in years ago, if the week before and after is like `weather`.
fn alerts_for(name: &str, today: &str, weather: WeatherDay) -> Vec<Alert> {
    let (bed, plant, mut garden) = (bed(500.0, 500.0), plant(name), garden());
    (garden.latitude, garden.longitude) = (Some(53.96), Some(-1.08));
    let new: NewPlanting = serde_json::from_str(r#"{"plantId": 1, "plantedOn": "2020-03-01"}"#).unwrap();
    let planting = Planting::new(&bed, &plant, day(today), new).unwrap();
    let objects = [bed];
    let almanac = Almanac::for_garden(&garden, &objects, day(today));
    let agenda = Agenda { objects: &objects, plantings: &[(&planting, &plant)], tasks: &[], ticks: &[], almanac };
    let days = (-7..7).map(|days| WeatherDay { date: day(today) + TimeDelta::days(days), ..weather }).collect();
    find_alerts(&agenda, &Forecast { fetched_at: noon(today), utc_offset_seconds: 0, days }, noon(today))
}

fn night(low_c: f64) -> WeatherDay {
    WeatherDay { low_c: Some(low_c), ground_low_c: Some(low_c - 3.0), ..WeatherDay::default() }
}

#[test]
fn a_frost_that_an_apple_sleeps_through_kills_its_blossom_in_spring() {
    assert!(alerts_for("Apple", "2027-01-10", night(-10.0)).is_empty());
    assert!(alerts_for("Apple", "2027-05-01", night(-1.0)).is_empty());
    assert_eq!(alerts_for("Apple", "2027-05-01", night(-3.0)).len(), 6);
    assert_eq!(alerts_for("Strawberry", "2027-05-01", night(1.0)).len(), 6, "its flowers are at the ground");
}

#[test]
fn each_crop_has_its_own_limit() {
    for (name, harmful_c, safe_c) in [
        ("Basil", 2.0, 4.0),
        ("Potato", 1.0, 3.0),
        ("Turmeric", 1.0, 3.0),
        ("Lettuce", -5.0, -3.0),
        ("Kale", -16.0, -10.0),
    ] {
        assert!(!alerts_for(name, "2027-10-10", night(harmful_c)).is_empty(), "{name}");
        assert!(alerts_for(name, "2027-10-10", night(safe_c)).is_empty(), "{name}");
    }
}

#[test]
fn one_dry_spell_is_news_once_a_week() {
    let dry = WeatherDay { rain_mm: Some(0.0), evaporation_mm: Some(5.0), ..WeatherDay::default() };
    let (mut told, mut sent_on) = (Told::default(), Vec::new());
    for number in 10..25 {
        let today = format!("2027-07-{number}");
        let alerts = alerts_for("Lettuce", &today, dry);
        let news = told.news(&alerts, day(&today));
        if !news.is_empty() {
            sent_on.push(number);
        }
        told = told.with(&news, day(&today));
    }
    assert_eq!(sent_on, [10, 17, 24]);
}

#[test]
fn a_hot_spell_is_news_once_a_week_and_again_after_a_cool_day() {
    let days_with_news = |cool_day: Option<&str>| {
        let (mut told, mut sent_on) = (Told::default(), Vec::new());
        for number in 10..25 {
            let today = format!("2027-07-{number}");
            let mut alerts = alerts_for("Lettuce", &today, WeatherDay { high_c: Some(38.0), ..WeatherDay::default() });
            alerts.retain(|alert| Some(alert.date) != cool_day.map(day));
            let news = told.news(&alerts, day(&today));
            if !news.is_empty() {
                sent_on.push(number);
            }
            told = told.with(&news, day(&today));
        }
        sent_on
    };
    assert_eq!(days_with_news(None), [10, 17, 24]);
    assert_eq!(days_with_news(Some("2027-07-15")), [10, 13, 20]);
}

#[test]
fn cold_that_comes_late_in_the_evening_belongs_to_the_next_morning() {
    let midnight = day("2027-05-06").and_hms_opt(0, 0, 0).unwrap();
    let hour = |number| Hour {
        time: midnight + TimeDelta::hours(number),
        air_c: if number == 23 { -2.0 } else { 8.0 },
        cloud_percent: Some(50.0),
        wind_kmh: Some(0.0),
    };
    let hours = Vec::from_iter((-24..48).map(hour));
    let lows = |date, hours: &[Hour]| {
        let mut weather = WeatherDay { date: day(date), low_c: Some(1.0), ..WeatherDay::default() };
        weather.take_lows_from(hours);
        (weather.low_c.unwrap(), weather.ground_low_c.unwrap())
    };
    assert_eq!([lows("2027-05-06", &hours), lows("2027-05-07", &hours)], [(8.0, 6.5), (-2.0, -3.5)]);
    assert_eq!(lows("2027-05-07", &hours[..50]), (-2.0, -3.5), "a frost in the hours that are known");
    assert_eq!(lows("2027-05-06", &hours[..29]), (1.0, -2.0), "with hours missing, the day's low and a clear sky");
}

#[test]
fn a_night_is_over_at_nine_by_the_spots_clock() {
    let forecast = Forecast { fetched_at: noon("2027-05-06"), utc_offset_seconds: 10 * 3_600, days: Vec::new() };
    let next_morning = |utc: &str| forecast.next_morning(utc.parse().unwrap());
    assert_eq!(next_morning("2027-05-06T22:59:00Z"), day("2027-05-07"));
    assert_eq!(next_morning("2027-05-06T23:01:00Z"), day("2027-05-08"));
}

#[test]
fn both_sides_of_the_meridian_share_a_spot() {
    for longitude in [-0.004, 0.004] {
        assert_eq!(Spot::round(Position { latitude: 51.4769, longitude }).0, "51.48,0.00");
    }
}
