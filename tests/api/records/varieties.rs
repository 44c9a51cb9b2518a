use super::sample;
use crate::support::*;

on_both_databases!(
    a_variety_takes_its_figures_from_its_crop_and_is_found_by_it,
    an_edited_plant_shows_in_open_gardens,
    what_a_plant_is_a_variety_of_can_be_changed_but_never_in_a_circle,
    crops_are_found_by_foreign_names_and_not_by_chance,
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

fn what_a_plant_is_a_variety_of_can_be_changed_but_never_in_a_circle(engine: Engine) {
    let (server, garden) = sample(engine);
    let (user, cucumber) = (&garden.user, garden.user.plant("cucumber"));
    let path = |plant: &Value| format!("/plants/{}", plant["id"]);
    let crop = user.post("/plants", json!({ "name": "Cetriolo", "spacingCm": 35 }));
    let variety = user.post("/plants", json!({ "name": "Marketmore", "basedOnId": crop["id"] }));
    let theirs = server.user("other").post("/plants", json!({ "name": "Private", "spacingCm": 30 }));
    for wrong in [&crop["id"], &variety["id"], &theirs["id"], &json!(987_654)] {
        user.send("PATCH", &path(&crop), json!({ "basedOnId": wrong })).invalid("basedOnId");
    }
    user.send("PATCH", &path(&variety), json!({ "basedOnId": variety["id"] })).invalid("basedOnId");

    // Its varieties go with it, so their harvests count as the crop's.
    user.post(&garden.path("/harvests"), json!({ "plantId": variety["id"], "count": 3 }));
    let linked = user.patch(&path(&crop), json!({ "basedOnId": cucumber }));
    assert_eq!(json!([linked["basedOnId"], linked["spacingCm"]]), json!([cucumber, 35.0]));
    assert_eq!(user.get(&path(&variety))["basedOnId"], cucumber);
    let harvests = user.get(&garden.path(&format!("/harvests?plantId={cucumber}")));
    assert_says(each(&harvests["items"], "plantName"), "Marketmore");

    // A variety of a variety is one of its crop.
    assert_eq!(user.patch(&path(&variety), json!({ "basedOnId": null }))["basedOnId"], Value::Null);
    assert_eq!(user.patch(&path(&variety), json!({ "basedOnId": crop["id"] }))["basedOnId"], cucumber);
    assert_eq!(user.patch(&path(&variety), json!({ "name": "Marketmore 76" }))["basedOnId"], cucumber);
}

fn crops_are_found_by_foreign_names_and_not_by_chance(engine: Engine) {
    let server = Server::start(engine);
    let user = server.user("owner");
    for (foreign, english) in [
        ("Möhren", "Carrot"),
        ("epinards", "Spinach"),
        ("berenjenas", "Eggplant"),
        ("boerenkool", "Kale"),
        ("Seed potatoes", "Potato"),
    ] {
        assert_eq!(user.get(&format!("/plants/{}", user.plant(foreign)))["name"], english);
    }
    assert_eq!([user.plant("Gem"), user.plant("Red clover")], [Value::Null, Value::Null]);
    assert_eq!(user.get(&format!("/plants/{}", user.plant("carrot")))["synonyms"], json!([]));
}
