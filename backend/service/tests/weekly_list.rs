//! Runs the real queue on a real database, by a clock that the test turns.

#![allow(clippy::unwrap_used)]

use std::sync::atomic::{AtomicI64, Ordering};

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::{from_value, json};

use domain::{accounts::user::Registration, jobs::Lane};
use pansy_service::{
    Handle, Location, Policy, Result, Service,
    accounts::sign_in,
    jobs::{self, Next},
    outlets::Outlets,
    plan::gardens,
    reminders::choices,
};

static SECONDS: AtomicI64 = AtomicI64::new(0);

fn clock() -> DateTime<Utc> {
    DateTime::from_timestamp(SECONDS.load(Ordering::Relaxed), 0).unwrap()
}

/// The times at which a list is sent in three weeks, by the clocks of its garden.
fn arrivals(service: &Service, zone: &str, weekday: &str, hour: u32, from: &str) -> Result<Vec<String>> {
    SECONDS.store(from.parse::<DateTime<Utc>>().unwrap().timestamp(), Ordering::Relaxed);
    let new_user = json!({ "email": format!("{weekday}{hour}@example.com"), "password": "a long enough password" });
    let login = sign_in::register(service, from_value(new_user).unwrap(), [127, 0, 0, 1].into())?;
    let actor = sign_in::actor_for_login(service, &login.secret)?;
    let new_garden = json!({ "name": "Home", "widthCm": 100, "heightCm": 100, "timeZone": zone });
    let garden = gardens::create_garden(service, actor, from_value(new_garden).unwrap())?.garden;
    let choose = |choice| choices::update_reminders(service, actor, garden.id, from_value(choice).unwrap());
    choose(json!({ "weekly": true, "weekday": weekday, "hour": hour, "ntfy": true }))?;

    let mut times = Vec::new();
    let end = clock() + TimeDelta::weeks(3);
    while clock() < end {
        for lane in [Lane::Database, Lane::Ntfy] {
            if let Next::Send(claim, _, delivery) = jobs::take_next(service, lane)? {
                times.push(clock().with_timezone(&garden.zone()).format("%a %-d %b %H:%M %Z").to_string());
                jobs::report_sent(service, &claim, &delivery)?;
            }
        }
        SECONDS.fetch_add(30 * 60, Ordering::Relaxed);
    }
    choose(json!({ "weekly": false }))?;
    Ok(times)
}

#[tokio::test]
async fn the_weekly_list_arrives_at_its_local_hour_across_a_change_of_the_clocks() {
    let folder = tempfile::tempdir().unwrap();
    let policy = Policy { registration: Registration::Open, local_auth: true };
    let handle = Handle::open(Location::Sqlite(folder.path().join("pansy.db")), policy, clock).await.unwrap();
    handle.set_outlets(Outlets { ntfy_url: Some("http://127.0.0.1/".to_owned()), ..Outlets::default() });
    for (zone, weekday, hour, from, expected) in [
        (
            "Europe/London",
            "friday",
            8,
            "2027-03-15T00:00:00Z",
            ["Fri 19 Mar 08:00 GMT", "Fri 26 Mar 08:00 GMT", "Fri 2 Apr 08:00 BST"],
        ),
        (
            "America/Chicago",
            "sunday",
            2,
            "2027-03-01T00:00:00Z",
            ["Sun 7 Mar 02:00 CST", "Sun 14 Mar 03:00 CDT", "Sun 21 Mar 02:00 CDT"],
        ),
        (
            "America/Chicago",
            "sunday",
            1,
            "2027-10-25T00:00:00Z",
            ["Sun 31 Oct 01:00 CDT", "Sun 7 Nov 01:00 CDT", "Sun 14 Nov 01:00 CST"],
        ),
    ] {
        assert_eq!(handle.call(move |service| arrivals(service, zone, weekday, hour, from)).await.unwrap(), expected);
    }
}
