use crate::support::*;

on_both_databases!(
    a_public_link_shows_the_plan_and_nothing_private_until_it_is_revoked,
    a_public_plan_has_the_days_that_members_see,
    a_link_that_the_caller_has_not_seen_is_kept,
);

fn a_public_link_shows_the_plan_and_nothing_private_until_it_is_revoked(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::sample(&server.user("secretive"));
    let (owner, visitor, path) = (&garden.user, server.visitor(), garden.path("/public-link"));
    owner.patch(&garden.path(""), json!({ "latitude": 51.4778, "timeZone": "Europe/London", "lastFrost": "04-15" }));
    owner.patch(&garden.to("Shed", ""), json!({ "notes": "secret key under the pot" }));
    let oca = json!({ "name": "Oca", "spacingCm": 30, "vendor": "secret", "sourceUrl": "https://secret.example" });
    let planting =
        json!({ "plantId": owner.post("/plants", oca)["id"], "notes": "secret", "plantedOn": garden.day(-5) });
    owner.post(&garden.to("Spare bed", "/plantings"), planting);
    assert_eq!(owner.get(&path)["createdAt"], Value::Null);

    let show =
        |link: &Value| visitor.send("GET", &format!("/public/{}?date={}", text(&link["token"]), garden.day(0)), None);
    let first = owner.post(&path, json!({}));
    let plan = show(&first).ok();
    assert_eq!(
        plan["garden"],
        json!({ "name": "Sample garden", "widthCm": 1200.0, "heightCm": 700.0, "units": "metric" })
    );
    assert_eq!(each(&plan["plantings"], "points"), each(&garden.on(0)["plantings"], "points"));
    assert!(plan.to_string().contains("Oca") && !plan.to_string().contains("secret"));
    assert!(items(&plan["plants"]).iter().all(|plant| plant["ownerId"].is_null()));
    let as_bearer = visitor.with("Authorization", format!("Bearer {}", text(&first["token"])));
    as_bearer.send("GET", &garden.path("/history"), None).problem(401, "not_signed_in");

    let second = owner.post(&path, json!({}));
    show(&first).problem(404, "not_found");
    assert!(show(&second).status == 200 && owner.get(&path)["createdAt"].is_string());
    owner.delete(&path);
    show(&second).problem(404, "not_found");
}

fn a_public_plan_has_the_days_that_members_see(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let owner = &garden.user;
    owner.patch(&garden.path(""), json!({ "lastFrost": "04-15", "firstFrost": "10-01" }));
    garden.add_bed("Bed");
    owner.post(&garden.to("Bed", "/plantings"), json!({ "plantId": owner.plant("tomato"), "plantedOn": "2030-08-01" }));
    let public =
        format!("/public/{}?from=2030-01-01", text(&owner.post(&garden.path("/public-link"), json!({}))["token"]));

    // At any hour, at least one of these is on another day than UTC.
    for zone in ["Etc/GMT-14", "Etc/GMT+12"] {
        owner.patch(&garden.path(""), json!({ "timeZone": zone }));
        let (shown, own) = (server.visitor().get(&public), owner.get(&garden.path("/full?from=2030-01-01")));
        assert_eq!(shown["today"], own["today"], "{zone}");
        assert_eq!(each(&shown["plantings"], "expectedEndOn"), json!(["2030-10-01"]));
        assert_eq!(each(&own["plantings"], "expectedEndOn"), json!(["2030-10-01"]));
    }
}

fn a_link_that_the_caller_has_not_seen_is_kept(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("first"));
    let (first, second, path) = (&garden.user, garden.member(&server, "owner").user, garden.path("/public-link"));
    let having_seen = |created_at: &str| format!("{path}?ifCreatedAt={created_at}");
    let works = |link: &Value| server.visitor().status("GET", &format!("/public/{}", text(&link["token"])), "") == 200;

    let theirs = second.post(&having_seen("none"), json!({}));
    first.send("POST", &having_seen("none"), None).problem(409, "public_link_changed");
    assert!(works(&theirs));

    let seen = having_seen(text(&first.get(&path)["createdAt"]));
    let newer = second.post(&seen, json!({}));
    first.send("POST", &seen, None).problem(409, "public_link_changed");
    first.send("DELETE", &seen, None).problem(409, "public_link_changed");
    first.send("DELETE", &having_seen("yesterday"), None).invalid("ifCreatedAt");
    assert!(works(&newer) && !works(&theirs));

    first.delete(&having_seen(text(&first.get(&path)["createdAt"])));
    assert!(!works(&newer));
}
