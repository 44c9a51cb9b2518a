use super::sample;
use crate::support::*;

on_both_databases!(
    a_variety_takes_its_figures_from_its_crop_and_is_found_by_it,
    an_edited_plant_shows_in_open_gardens,
    a_variety_does_not_give_away_the_private_plant_it_came_from
);

fn a_variety_takes_its_figures_from_its_crop_and_is_found_by_it(engine: Engine) {
    let (server, garden) = sample(engine);
    let (user, other) = (&garden.user, server.user("other"));
    let squash = user.get(&format!("/plants/{}", user.plant("courgette")));
    let new = json!({ "name": "Tromboncino", "basedOnId": squash["id"], "spacingCm": 120, "vendor": "Hill Seeds" });
    let variety = user.post("/plants", new);
    for field in ["family", "frost", "sowing", "sun", "seedLifeYears", "heightCm", "daysToMaturity", "color"] {
        assert!(!variety[field].is_null() && variety[field] == squash[field], "{field}");
    }
    assert_eq!(json!([variety["spacingCm"], variety["basedOnId"]]), json!([120.0, squash["id"]]));
    assert_eq!(each(&user.get("/plants?q=Zucchinis")["items"], "name"), json!(["Summer squash", "Tromboncino"]));
    assert_eq!(each(&other.get("/plants?q=zucchini")["items"], "name"), json!(["Summer squash"]));
    other.send("POST", "/plants", json!({ "name": "Copy", "basedOnId": variety["id"] })).invalid("basedOnId");
    user.send("POST", "/plants", json!({ "name": "No figures" })).invalid("spacingCm");

    let path = format!("/plants/{}", variety["id"]);
    for link in ["javascript:alert(1)", "ftp://example.com/a", " https://example.com", "java\nscript:alert(1)"] {
        user.send("PATCH", &path, json!({ "sourceUrl": link })).invalid("sourceUrl");
    }
    user.send("PATCH", &path, json!({ "sowing": { "transplant": { "from": 3, "to": 1 } } })).invalid("sowing");
    assert_eq!(user.patch(&path, variety.clone()), variety);
    user.send("PATCH", &format!("/plants/{}", squash["id"]), json!({ "name": "Mine" })).problem(403, "not_your_plant");
}

fn an_edited_plant_shows_in_open_gardens(engine: Engine) {
    let (_server, garden) = sample(engine);
    let plant = garden.user.post("/plants", json!({ "name": "Oca", "spacingCm": 30 }));
    garden.fill("Spare bed", "oca", json!({})).ok();
    let before = garden.user.send("GET", &garden.path("/full"), None);
    let mut events = garden.events();
    garden.user.patch(&format!("/plants/{}", plant["id"]), json!({ "name": "Oca 'Red'" }));
    events.until("reset");
    let again = garden.user.with("If-None-Match", before.header("etag").unwrap()).get(&garden.path("/full"));
    assert_says(each(&again["plants"], "name"), "Oca 'Red'");
}

fn a_variety_does_not_give_away_the_private_plant_it_came_from(engine: Engine) {
    let (server, garden) = sample(engine);
    let parent = garden.user.post("/plants", json!({ "name": "Secret cross", "spacingCm": 30 }));
    let variety = garden.user.post("/plants", json!({ "name": "Seedling 4", "basedOnId": parent["id"] }));
    garden.user.post(&garden.path("/harvests"), json!({ "plantId": variety["id"], "count": 1 }));
    let viewer = garden.member(&server, "viewer").user;
    viewer.post(&garden.path("/duplicate"), json!({}));
    for path in
        ["/plants".to_owned(), garden.path("/harvest-totals"), format!("/exports/harvests?gardenId={}", garden.id)]
    {
        let seen = viewer.get(&path).to_string();
        assert!(seen.contains("Seedling 4") && !seen.contains("Secret"), "{path}");
    }
}
