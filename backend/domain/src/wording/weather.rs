//! The sentences for the weather: alerts, warnings about tasks, and a day's forecast.

use chrono::{Days, NaiveDate};

use crate::{
    findings::weather::{AlertDetails, CropAtRisk},
    text,
    units::Units,
    weather::{cold_spell::ColdSpellReason, forecast::WeatherDay},
};

const MOST_CROPS_NAMED: usize = 12;
/// Less than this wets nothing.
const LEAST_RAIN_MM: f64 = 1.0;

/// "Thursday 6 May".
pub fn weekday_and_date(day: NaiveDate) -> String {
    day.format("%A %-d %B").to_string()
}

pub fn alert_title(details: &AlertDetails, date: NaiveDate, today: NaiveDate, units: Units) -> String {
    let days_ahead = (date - today).num_days();
    let day = match days_ahead {
        0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        _ => format!("on {}", date.format("%A")),
    };
    match *details {
        AlertDetails::Frost { low_c, ground_low_c } => {
            let night = match days_ahead {
                0 => "this morning".to_owned(),
                1 => "tonight".to_owned(),
                _ => format!("on {} night", (date - Days::new(1)).format("%A")),
            };
            if low_c > 0.0 {
                format!("Ground frost {night}, down to {} at the ground", units.temperature(ground_low_c))
            } else {
                format!("Frost {night}, down to {}", units.temperature(low_c))
            }
        }
        AlertDetails::Heat { high_c } => format!("Heat {day}, up to {}", units.temperature(high_c)),
        AlertDetails::Dry { .. } => format!("Dry soil {day}"),
    }
}

/// "Basil, Kale in Long bed and Tomato in Pot". The crops of one bed must come together, so that it is named once.
fn crop_names(crops: &[CropAtRisk]) -> String {
    let mut names = Vec::new();
    for (index, crop) in crops.iter().enumerate() {
        let is_last_shown = index + 1 == MOST_CROPS_NAMED;
        if !is_last_shown && crops.get(index + 1).is_some_and(|next| next.object_name == crop.object_name) {
            names.push(crop.plant_name.to_owned());
        } else {
            names.push(format!("{} in {}", crop.plant_name, crop.object_name));
        }
    }
    match &names[..] {
        [others @ .., last] if (2..=MOST_CROPS_NAMED).contains(&names.len()) => {
            format!("{} and {last}", others.join(", "))
        }
        _ => text::list(&names, MOST_CROPS_NAMED),
    }
}

pub fn alert_message(details: &AlertDetails, crops: &[CropAtRisk], units: Units) -> String {
    let names = crop_names(crops);
    let has_roof = crops.iter().any(|crop| crop.has_roof);
    let mut sentences = Vec::new();
    match *details {
        AlertDetails::Frost { low_c, .. } => {
            sentences.push(format!("Cover {names}."));
            if crops.iter().any(|crop| crop.is_in_a_pot) {
                sentences.push("Pots can come indoors.".to_owned());
            }
            if has_roof {
                sentences.push("It can freeze under glass or plastic too.".to_owned());
            }
            if low_c > 0.0 {
                let air = units.temperature(low_c);
                sentences.push(format!("The air stays at {air}, but the ground gets colder on a clear, still night."));
            }
        }
        AlertDetails::Heat { .. } => {
            sentences.push(format!("Water early, and shade {names}."));
            if has_roof {
                sentences.push("Open every door and vent.".to_owned());
            }
        }
        AlertDetails::Dry { shortfall_mm } => {
            sentences.push(format!("Unless you have watered lately, water {names}."));
            sentences.push(format!("The soil will be short of about {} of rain.", units.rain(shortfall_mm)));
        }
    }
    sentences.join(" ")
}

pub fn cold_spell_message(reason: ColdSpellReason, plant_name: &str, first_good_day: Option<NaiveDate>) -> String {
    let why = match reason {
        ColdSpellReason::Frost => format!("A frost is forecast that would harm {plant_name}."),
        ColdSpellReason::Cold => format!("It will be too cold for {plant_name} to start growing."),
    };
    match first_good_day {
        Some(day) => format!("{why} The first good day is {}.", weekday_and_date(day)),
        None => format!("{why} The forecast has no good day yet."),
    }
}

/// A line for each day, such as "Thu 6 May: day 15 °C, night 4 °C, rain 3 mm". People think of a night as
/// following its day, so each line has the next day's low.
pub fn forecast_lines(days: &[WeatherDay], units: Units) -> Vec<String> {
    let temperature = |celsius: Option<f64>| celsius.map_or("not known".to_owned(), |known| units.temperature(known));
    let mut lines = Vec::new();
    for (index, day) in days.iter().enumerate() {
        let mut line = format!("{}: day {}", day.date.format("%a %-d %b"), temperature(day.high_c));
        if let Some(next_day) = days.get(index + 1) {
            line += &format!(", night {}", temperature(next_day.low_c));
        }
        if let Some(rain_mm) = day.rain_mm.filter(|rain_mm| *rain_mm >= LEAST_RAIN_MM) {
            line += &format!(", rain {}", units.rain(rain_mm));
        }
        lines.push(line);
    }
    lines
}
