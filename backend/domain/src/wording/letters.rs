//! The words of everything that Pansy sends by email or to a phone.

use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};

use super::weather::{forecast_lines, weekday_and_date};
use crate::{
    plan::garden::Garden,
    reminders::letter::{Letter, Link, Section},
    season::agenda::Todo,
    text,
    weather::{
        alerts::{Alert, AlertKind},
        report::{Weather, WeatherStatus},
    },
};

const MOST_TASKS_LISTED: usize = 60;

fn forecast_credit() -> Option<Link> {
    Some(Link::new("Weather data by Open-Meteo.com", "https://open-meteo.com/"))
}

/// `news` is not empty, and its soonest alert comes first.
pub fn alerts(garden: &Garden, news: &[&Alert], weather: &Weather, url: String) -> Letter {
    let mut sections = Vec::from_iter(doubt_about_forecast(weather));
    sections.extend(alert_sections(news.iter().copied()));
    let first_frost = news.iter().find(|alert| alert.kind == AlertKind::Frost);
    let headline = first_frost.or(news.first()).map_or("Weather", |alert| &alert.title);
    Letter {
        subject: format!("{headline}: {}", garden.name),
        title: Some(garden.name.clone()),
        sections,
        link: Some(Link::new("See this week", url)),
        credit: forecast_credit(),
        is_urgent: first_frost
            .zip(weather.days.first())
            .is_some_and(|(frost, today)| frost.date <= today.date + Days::new(1)),
    }
}

/// A message may be read a day late, so it gives the date as well as "tonight".
fn alert_sections<'a>(alerts: impl IntoIterator<Item = &'a Alert>) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut last_message = "";
    for alert in alerts {
        let when = match alert.kind {
            AlertKind::Frost => format!("The night of {}.", weekday_and_date(alert.date - Days::new(1))),
            AlertKind::Heat | AlertKind::Dry => format!("{}.", weekday_and_date(alert.date)),
        };
        let what = if alert.message == last_message { "Do the same again." } else { &alert.message };
        sections.push(Section { heading: Some(alert.title.clone()), ..Section::paragraph(format!("{when} {what}")) });
        last_message = &alert.message;
    }
    sections
}

/// This comes first, since the end of a long message may be cut off.
fn doubt_about_forecast(weather: &Weather) -> Option<Section> {
    let hours = weather.age_seconds.unwrap_or(0) / 3_600;
    let warning = match weather.status {
        WeatherStatus::Old => {
            format!("This forecast is {hours} hours old, and Pansy could not get a newer one. Check another.")
        }
        WeatherStatus::Waiting => "Pansy has no forecast just now, so it can't warn of frost.".to_owned(),
        _ => return None,
    };
    Some(Section::paragraph(warning))
}

/// `todos` is what is still to do, in order of days.
pub fn weekly_list(garden: &Garden, today: NaiveDate, todos: &[Todo], weather: &Weather, url: String) -> Letter {
    let mut sections = Vec::from_iter(doubt_about_forecast(weather));
    sections.extend(alert_sections(&weather.alerts));
    sections.extend(task_sections(today, todos, weather));
    if !weather.days.is_empty() {
        sections.push(Section::list("The weather", forecast_lines(&weather.days, garden.units)));
    }
    let count = if todos.is_empty() { "Nothing".to_owned() } else { text::counted(todos.len(), "thing") };
    Letter {
        subject: format!("{count} to do this week: {}", garden.name),
        title: Some(format!("This week in {}", garden.name)),
        sections,
        link: Some(Link::new("See this week", url)),
        credit: if weather.days.is_empty() { None } else { forecast_credit() },
        is_urgent: false,
    }
}

fn task_sections(today: NaiveDate, todos: &[Todo], weather: &Weather) -> Vec<Section> {
    if todos.is_empty() {
        return vec![Section::paragraph("Nothing is due in the next seven days.")];
    }
    // What is overdue has no day, and comes first.
    let mut by_day = BTreeMap::<Option<NaiveDate>, Vec<String>>::new();
    for todo in todos.iter().take(MOST_TASKS_LISTED) {
        let line = match weather.task_warnings.iter().find(|warning| warning.key == todo.key) {
            Some(warning) => format!("{}. {}", todo.title, warning.message),
            None => todo.title.clone(),
        };
        by_day.entry(if todo.due_on < today { None } else { Some(todo.due_on) }).or_default().push(line);
    }
    let mut sections = Vec::new();
    for (day, lines) in by_day {
        sections.push(Section::list(day.map_or("Overdue".to_owned(), weekday_and_date), lines));
    }
    if todos.len() > MOST_TASKS_LISTED {
        sections.push(Section::paragraph(format!("And {} more.", text::thousands(todos.len() - MOST_TASKS_LISTED))));
    }
    sections
}

pub fn confirmation(url: String) -> Letter {
    Letter {
        subject: "Confirm your email address for Pansy".to_owned(),
        sections: vec![
            Section::paragraph(
                "Once you confirm this address, Pansy can send you reminders, and a link if you forget your password.",
            ),
            Section::paragraph("The link works for seven days. If you have no Pansy account, ignore this email."),
        ],
        link: Some(Link::new("Confirm my address", url)),
        ..Letter::default()
    }
}

pub fn password_reset(url: String) -> Letter {
    Letter {
        subject: "Choose a new password for Pansy".to_owned(),
        sections: vec![
            Section::paragraph(
                "Someone asked to reset the password of your Pansy account. The link works once, for an hour.",
            ),
            Section::paragraph("If that was not you, ignore this email. Your password stays as it is."),
        ],
        link: Some(Link::new("Choose a new password", url)),
        ..Letter::default()
    }
}

/// With no garden, the invitation is to the server alone.
pub fn invitation(inviter: &str, garden_name: Option<&str>, last_day: NaiveDate, url: String) -> Letter {
    let offer = match garden_name {
        Some(name) => format!("{inviter} has invited you to the garden “{name}” on Pansy, a garden planner."),
        None => format!("{inviter} has invited you to make an account on Pansy, a garden planner."),
    };
    let terms =
        format!("The link works once, until {}. If you don't know them, ignore this email.", text::day(last_day));
    Letter {
        subject: format!("{inviter} has invited you to Pansy"),
        sections: vec![Section::paragraph(offer), Section::paragraph(terms)],
        link: Some(Link::new("Accept the invitation", url)),
        ..Letter::default()
    }
}

pub fn test(url: String) -> Letter {
    Letter {
        subject: "A test from Pansy".to_owned(),
        sections: vec![Section::paragraph("It works. The reminders that you choose will arrive here.")],
        link: Some(Link::new("Open Pansy", url)),
        ..Letter::default()
    }
}
