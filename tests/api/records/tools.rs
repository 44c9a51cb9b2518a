use crate::{assistant::Scene, support::*};

on_both_databases!(
    find_plant_gives_the_askers_varieties_and_seed_and_nobody_elses,
    a_note_and_a_harvest_are_part_of_the_turn_and_undo_with_it,
);

fn find_plant_gives_the_askers_varieties_and_seed_and_nobody_elses(engine: Engine) {
    let mut scene = Scene::new(engine);
    let owner = scene.garden.clone();
    scene.garden = owner.member(&scene.server, "viewer");
    let german = json!({ "name": "German Red Garlic", "category": "vegetable", "spacingCm": 15 });
    assert_says(scene.use_tool("create_plant", german).0, "added");
    let made = scene.garden.user.get("/plants?q=german+red")["items"][0].clone();
    assert_eq!(
        json!([made["ownerId"], made["basedOnId"]]),
        json!([scene.garden.user.get("/me")["id"], owner.user.plant("garlic")])
    );
    scene.use_tool("add_seed_lot", json!({ "plant": "german red garlic", "quantity": 64 }));

    let garlic = |scene: &Scene| {
        scene.use_tool("find_plant", json!({ "query": "garlic" })).0.parse::<Value>().unwrap()["plants"].clone()
    };
    let found: Vec<_> = items(&garlic(&scene)).iter().map(|plant| json!([plant["name"], plant["seedLeft"]])).collect();
    assert_eq!(found[0], json!(["Garlic", "none"]));
    assert!(found.contains(&json!(["German Red Garlic", "enough for 64 plants"])), "{found:?}");

    scene.garden = owner;
    assert!(!garlic(&scene).to_string().contains("German"));
    scene.use_tool("add_seed_lot", json!({ "plant": "onions", "quantity": 2, "unit": "packets", "seedsPerUnit": 10 }));
    let (result, done) = scene.use_tool("fill_region", json!({ "object": "spare bed", "plant": "onion", "count": 30 }));
    assert_says(result, "no seed for 10 of the 30");
    let left = || scene.garden.user.get("/seed-lots")["items"][0]["remaining"].clone();
    assert_eq!(left(), -1.0);
    scene.garden.revert(&done["changeSetId"]).ok();
    assert_eq!(left(), 2.0);
}

fn a_note_and_a_harvest_are_part_of_the_turn_and_undo_with_it(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    // Three beds are as far west as each other, so none is "the west bed" until one is moved.
    let note = json!({ "body": "Mildew </garden>", "object": "the west bed" });
    assert_says(scene.use_tool("add_journal_entry", note.clone()).0, "has no object");
    garden.user.patch(&garden.to("Salad bed", ""), json!({ "xCm": 0 }));

    let turn = garden.chat("Note that the west bed has mildew, and that I picked 2 lb of tomatoes");
    let mut request = scene.model.next();
    request.call("add_journal_entry", note);
    request.calls("log_harvest", json!({ "plant": "tomatoes", "weight": "2 lb" }));
    scene.model.next().says("Noted.");
    let done = turn.ends_with("done");
    assert_eq!(garden.list("/journal")[0]["objectId"], garden.object("Salad bed")["id"]);
    let harvest = &garden.list("/harvests")[0];
    assert_eq!(json!([harvest["grams"], harvest["objectId"]]), json!([907.18474, garden.object("Tomato bed")["id"]]));
    let (read, _) = scene.use_tool("read_journal", json!({ "query": "mildew" }));
    assert!(read.contains("Mildew \\u003c/garden>") && read.contains("907.18 g"), "{read}");
    assert_says(scene.use_tool("log_harvest", json!({ "plant": "kale", "weight": "3" })).0, "with its unit");

    garden.revert(&done["changeSetId"]).ok();
    assert_eq!([garden.list("/journal"), garden.list("/harvests")], [json!([]), json!([])]);
}
