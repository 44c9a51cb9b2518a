use std::collections::HashMap;

use super::in_london;
use crate::support::*;

on_both_databases!(another_parser_reads_the_feed_with_no_cookie_until_it_is_revoked);

/// Each event's properties, with the text of RFC 5545 section 3.3.11 unescaped.
fn events(feed: &str) -> Vec<HashMap<String, String>> {
    assert!(feed.split("\r\n").all(|line| line.len() <= 75 && !line.contains('\n')));
    let calendar = ical::IcalParser::new(feed.as_bytes()).next().unwrap().unwrap();
    let unescape = |value: &str| {
        let parts = value
            .split("\\\\")
            .map(|part| part.replace("\\n", "\n").replace("\\N", "\n").replace("\\,", ",").replace("\\;", ";"));
        parts.collect::<Vec<_>>().join("\\")
    };
    let property = |it: &ical::property::Property| {
        let kind = it.params.iter().flatten().map(|(name, values)| format!(";{name}={}", values.concat()));
        (it.name.clone() + &kind.collect::<String>(), unescape(it.value.as_deref().unwrap_or_default()))
    };
    calendar.events.iter().map(|event| event.properties.iter().map(property).collect()).collect()
}

fn another_parser_reads_the_feed_with_no_cookie_until_it_is_revoked(engine: Engine) {
    let (server, garden) = in_london(engine);
    garden.user.patch(&garden.path(""), json!({ "name": "Ours, yours; all", "lastFrost": null }));
    let title = format!("Net, then tie; C:\\new\nEND:VEVENT {}", "Ντομάτα🍅".repeat(9));
    garden.user.post(&garden.path("/tasks"), json!({ "title": title, "notes": "One\r\ntwo" }));
    let beans = garden.fill("Bed", "bush bean", json!({ "date": garden.day(10) })).ok();
    let viewer = garden.member(&server, "viewer");
    let subscribe = |garden: &Garden| {
        text(&garden.user.post(&garden.path("/calendar-feed"), json!({}))["url"]).replace(&server.url, "")
    };
    let fetch = |link: &str| server.visitor().raw("GET", link, b"");
    let read = |link: &str| events(text(&fetch(link).ok()));

    let link = subscribe(&viewer);
    assert_eq!(fetch(&link).header("content-type"), Some("text/calendar; charset=utf-8"));
    let feed = text(&fetch(&link).ok()).to_owned();
    for line in [
        r"NAME;VALUE=TEXT:Ours\, yours\; all",
        r"X-WR-CALNAME:Ours\, yours\; all",
        "REFRESH-INTERVAL;VALUE=DURATION:PT6H",
        "X-PUBLISHED-TTL:PT6H",
    ] {
        assert!(feed.lines().any(|found| found == line), "{line} is not in {feed}");
    }
    let head = server.visitor().raw("HEAD", &link, b"");
    assert_eq!((head.status, head.header("content-type")), (200, Some("text/calendar; charset=utf-8")));
    let (before, compact) = (read(&link), |days| garden.day(days).replace('-', ""));
    assert_eq!([&before[0]["SUMMARY"], &before[0]["DESCRIPTION"]], [&title, "One\ntwo"]);
    assert_eq!([&before[1]["DTSTART;VALUE=DATE"], &before[1]["DTEND;VALUE=DATE"]], [&compact(10), &compact(11)]);
    garden.user.patch(&format!("/plantings/{}", beans["id"]), json!({ "plantedOn": garden.day(12) }));
    let ids = |events: &[HashMap<String, String>]| events.iter().map(|event| event["UID"].clone()).collect::<Vec<_>>();
    assert_eq!(
        (ids(&read(&link)), before.len(), &read(&link)[1]["DTSTART;VALUE=DATE"]),
        (ids(&before), 4, &compact(12))
    );

    let (replacement, owners) = (subscribe(&viewer), subscribe(&garden));
    assert_eq!([&link, &replacement, &owners].map(|link| fetch(link).status), [404, 200, 200]);
    garden.user.delete(&garden.path(&format!("/members/{}", viewer.user.get("/me")["id"])));
    garden.user.post(&garden.path("/members"), json!({ "email": "viewer@example.com", "role": "viewer" }));
    garden.user.delete(&garden.path("/calendar-feed"));
    assert_eq!([&replacement, &owners].map(|link| fetch(link).status), [404, 404]);
}
