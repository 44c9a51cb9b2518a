use super::with_bed;
use crate::support::*;

on_both_databases!(
    a_bad_value_names_its_field_and_changes_nothing,
    a_bad_body_or_path_is_a_problem_document,
    a_garden_holds_only_so_many_objects_and_plants,
    an_internal_cause_goes_to_the_log_alone,
);

fn a_bad_value_names_its_field_and_changes_nothing(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let planting = format!("/plantings/{}", garden.fill("Bed", "pea", json!({ "count": 1 })).ok()["id"]);
    let (before, pea) = (garden.on(0), garden.user.plant("pea"));
    let elsewhere = Garden::new(&garden.user).add_bed("Elsewhere")["id"].clone();
    let circle = |corners: u32| -> Value {
        let angles = (0..corners).map(|corner| f64::from(corner) * std::f64::consts::TAU / f64::from(corners));
        angles.map(|angle| json!([500.0 * angle.cos(), 500.0 * angle.sin()])).collect()
    };
    let refuses = |method: &str, path: &str, sound: Value, cases: Value| {
        for case in items(&cases) {
            let mut body = sound.clone();
            body[text(&case[0])] = case[1].clone();
            assert_says(garden.user.send(method, path, body).invalid(text(&case[0])), text(&case[2]));
        }
    };

    let cases = json!([
        ["name", " ", "empty"],
        ["name", "x".repeat(201), "200"],
        ["name", "a\u{0}b", "control"],
        ["name", null, "string"],
        ["widthCm", 200_001, "2 km"],
        ["widthCm", "wide", "string"],
        ["timeZone", "Mars/Olympus", "time zone"],
        ["lastFrost", "02-30", "month and day"],
        ["latitude", 91, "90"],
        ["units", "cubits", "metric"],
        ["colour", "red", "unknown field"],
    ]);
    refuses("PATCH", &garden.path(""), json!({}), cases);
    let cases = json!([
        ["points", [[0, 0], [90, 90], [90, 0], [0, 50]], "cross itself"],
        ["points", circle(1001), "1,000"],
        ["notes", "x".repeat(20_001), "20,000"],
        ["notes", "a\u{0}b", "NUL"],
        ["xCm", 1e300, "4 km"],
        ["color", "url(x)", "colour"],
        ["kind", "pond", "bed"],
        ["removedOn", "2027-02-30", "must be a day"],
    ]);
    refuses("POST", &garden.path("/objects"), json!({ "name": "New", "widthCm": 50, "heightCm": 50 }), cases);
    let cases = json!([
        ["plantId", 987_654, "not a plant"],
        ["spacingCm", 0.4, "0.5 cm"],
        ["count", 0, "50,000"],
        ["count", -1, "-1"],
        ["region", "middle", "north"],
        ["region", { "xCm": 900, "yCm": 0, "widthCm": 10, "heightCm": 10 }, "outside"],
        ["layout", "spiral", "hex"],
        ["date", "9999-01-01", "2200"],
        ["until", garden.day(0), "after"],
    ]);
    refuses("POST", &garden.to("Bed", "/fill"), json!({ "plantId": pea }), cases);
    let cases = json!([
        ["points", [], "50,000"],
        ["points", vec![[0, 0]; 50_001], "50,000"],
        ["removedOn", garden.day(-1), "after"],
        ["objectId", elsewhere, "this garden"],
    ]);
    refuses("PATCH", &planting, json!({}), cases);

    garden.user.send("POST", "/gardens", json!({ "name": "No size" })).invalid("widthCm");
    for (query, field) in [("/full?date=soon", "date"), ("/full?from=2027-02-01&to=2027-01-01", "to")] {
        garden.user.send("GET", &garden.path(query), None).invalid(field);
    }
    for day in ["soon", "2027-05", "2027-02-30", "2027-05-01T09:00:00Z"] {
        let refusal = garden.fill("Bed", "pea", json!({ "date": day })).invalid("date");
        assert_says(refusal, "must be a day, such as");
    }
    assert_says(garden.user.send("GET", &garden.path("/shadows?time=noon"), None).invalid("time"), "a time of day");
    garden.user.send("GET", &garden.path("/history?limit=0"), None).invalid("limit");
    assert_eq!(garden.on(0), before);
    garden.user.post(&garden.path("/objects"), json!({ "name": "x".repeat(200), "points": circle(1000) }));
}

fn a_bad_body_or_path_is_a_problem_document(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let (user, path) = (&garden.user, format!("/api/v1{}", garden.to("Bed", "")));
    for body in [&b"{\"name\":"[..], b"[]", b"\xff\xfe", &[b'['; 100_000]] {
        user.json().raw("PATCH", &path, body).invalid("body");
    }
    user.with("Content-Type", "text/plain").raw("PATCH", &path, b"{}").problem(415, "not_json");
    let refusal = user.with("Content-Length", 9_000_000).begin("PATCH", &garden.to("Bed", ""), String::new())();
    assert!(refusal.starts_with("HTTP/1.1 413") && refusal.contains("at most 8 MB"), "{refusal}");

    for path in ["/api", "/api/v1/nothing", "/api/v2/gardens", "/api/v1/objects/bed", "/api/v1/objects/99999"] {
        user.raw("GET", path, b"").problem(404, "not_found");
    }
    user.raw("GET", "/assets/missing.js", b"").problem(404, "not_found");
    assert_says(&user.raw("GET", "/gardens/1", b"").body, "<div id=\\\"root\\\"");
}

fn a_garden_holds_only_so_many_objects_and_plants(engine: Engine) {
    let (server, garden) = with_bed(engine);
    garden.fill("Bed", "pea", json!({ "count": 1 })).ok();
    server.database.execute("UPDATE gardens SET plant_count = 1999999");
    assert_says(garden.fill("Bed", "pea", json!({ "count": 2 })).invalid("plants"), "2,000,000");
    garden.fill("Bed", "pea", json!({ "count": 1 })).ok();

    server.database.copy_objects(9_998);
    let add = || {
        let pot = json!({ "name": "Pot", "xCm": 0, "yCm": 0, "widthCm": 9, "heightCm": 9 });
        garden.user.send("POST", &garden.path("/objects"), pot)
    };
    add().ok();
    assert_says(add().invalid("objects"), "10,000");
}

fn an_internal_cause_goes_to_the_log_alone(engine: Engine) {
    let (server, garden) = with_bed(engine);
    let (before, path) = (garden.state(), garden.to("Bed", ""));
    server.database.execute("ALTER TABLE revisions RENAME TO mislaid");
    let problem = garden.user.send("PATCH", &path, json!({ "name": "Unrecorded" })).problem(500, "internal");
    assert!(!problem.to_string().contains("revisions"));
    server.logged("revisions");
    // A change that can't be recorded is not made.
    assert_eq!(garden.state(), before);
}
