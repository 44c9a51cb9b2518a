use super::{Scene, to_cucumbers};
use crate::support::*;

on_both_databases!(
    every_writing_tool_in_one_turn_reverts_in_one_step,
    a_bad_call_is_a_readable_result_and_changes_nothing,
    names_resolve_by_crop_synonym_and_id_but_are_never_guessed,
    next_year_and_half_a_bed_can_be_replanted,
    the_undo_tool_writes_into_its_own_turn,
    results_warn_and_speak_in_the_gardens_units,
);

fn every_writing_tool_in_one_turn_reverts_in_one_step(engine: Engine) {
    let Scene { server: _server, model, garden } = Scene::new(engine);
    let (before, turn) = (garden.state(), garden.chat("rework it all"));
    let mut request = model.next();
    let calls = json!([
        ["create_plant", { "name": "Oca", "category": "vegetable", "spacingCm": 50 }, "Oca"],
        ["create_object", { "name": "New bed", "width": "1 m", "length": "50 cm" }, "Added New bed (1 m x 50 cm)"],
        ["fill_region", { "object": "New bed", "plant": "oca" }, "Planted 2 × Oca"],
        ["place_planting", { "object": "Spare bed", "plant": "kale", "count": 3 }, "Planted 3 × Kale"],
        ["update_planting", { "object": "Spare bed", "plant": "kale", "y": "-30 cm" }, "Moved 3 × Kale"],
        ["update_object", { "object": "Herb pot", "moveBy": "50 cm", "direction": "west" }, "Moved Herb pot"],
        ["clear_object", { "object": "Salad bed", "plant": "spinach" }, "Spinach from Salad bed"],
        ["replant", to_cucumbers(), "Planted 12 × Cucumber"],
        ["delete_object", { "object": "Root bed" }, "Deleted Root bed and its 2 plantings"],
        ["check_plan", {}, "\"count\":0"],
    ]);
    items(&calls).iter().for_each(|call| request.call(text(&call[0]), call[1].clone()));
    request.end();
    let request = model.next();
    assert_eq!(request.results().len(), items(&calls).len());
    request.results().iter().zip(items(&calls)).for_each(|(result, call)| assert_says(result, text(&call[2])));
    request.says("Done.");

    let change_set = turn.ends_with("done")["changeSetId"].clone();
    assert_eq!(garden.object("Herb pot")["xCm"], 650.0);
    assert_eq!((garden.history().len(), garden.crops("Salad bed", 0).len()), (2, 1));
    garden.revert(&change_set).ok();
    assert_eq!(garden.state(), before);
}

fn a_bad_call_is_a_readable_result_and_changes_nothing(engine: Engine) {
    let scene = Scene::new(engine);
    let other = Garden::sample(&scene.garden.user);
    let (before, its_bed) = ([scene.garden.on(0), other.on(0)], other.object("Garlic bed")["id"].clone());
    let its_planting = &before[1]["plantings"][0]["id"];
    let theirs = scene.server.user("stranger").post("/plants", json!({ "name": "Oca", "spacingCm": 30 }))["id"].clone();
    let calls = json!([
        ["replant", "{\"object\": \"Garlic bed\", \"pla", "not valid JSON"],
        ["replant", "[1, 2]", "must be a JSON object"],
        ["replant", { "object": "Garlic bed" }, "plant: is required"],
        ["replant", { "object": ["Garlic bed"], "plant": "kale" }, "object: must be one name or id"],
        ["replant", { "object": "Garlic bed", "plant": "kale", "date": "some time" }, "YYYY-MM-DD"],
        ["replant", { "object": "Garlic bed", "plant": "kale", "date": "+200000-01-01" }, "1800 to 2200"],
        ["describe_garden", { "date": "+262142-12-31" }, "1800 to 2200"],
        ["replant", { "object": "Garlic bed", "plant": "kale", "region": "top" }, "north"],
        ["replant", { "object": "Garlic bed", "plant": "kale", "gardenId": other.id }, "unknown field"],
        ["fill_region", { "object": "Spare bed", "plant": "kale", "count": "many" }, "count: must be a whole number"],
        ["fill_region", { "object": "Garlic bed", "plant": "kale" }, "In the way: 128 × Garlic"],
        ["place_planting", { "object": "Spare bed", "plant": "kale", "count": u64::MAX }, "1 to 50,000"],
        ["create_object", { "name": "Bed", "width": 4 }, "with its unit"],
        ["create_object", { "name": "Nul\u{0}", "width": "1 m" }, "control characters"],
        ["functions.replant", to_cucumbers(), "The tools are: replant"],
        ["", {}, "The tools are: replant"],
        ["plant_everything", {}, "The tools are: replant"],
        ["replant", { "object": 987_654, "plant": "kale" }, "It has: Garlic bed"],
        ["replant", { "object": "Garlic bed", "plant": 987_654 }, "find_plant"],
        ["replant", { "object": "Garlic bed", "plant": theirs }, "find_plant"],
        ["delete_object", { "object": its_bed }, "This garden has no object"],
        ["update_planting", { "object": "Garlic bed", "planting": its_planting, "delete": true }, "no such planting"],
        ["undo", {}, "nothing of yours to undo"],
    ]);
    for call in items(&calls) {
        let (result, done) = scene.use_tool(text(&call[0]), call[1].clone());
        assert_says(text(&result.parse::<Value>().unwrap()["error"]), text(&call[2]));
        assert_eq!(done["changeSetId"], Value::Null);
        let only_reads = ["describe_garden", "find_plant", "rank_beds", "list_tasks"].contains(&text(&call[0]));
        assert_eq!(done["warning"].is_null(), only_reads, "{call}");
    }
    assert_eq!([scene.garden.on(0), other.on(0)], before);
    // People are shown what went wrong, without the advice for the model.
    let shown = each(&scene.garden.conversation()["items"], "steps").to_string();
    assert!(shown.contains("There is no tool called") && !shown.contains("The tools are") && !shown.contains("(id "));
}

fn names_resolve_by_crop_synonym_and_id_but_are_never_guessed(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let replant = |object: Value, plant: &str| scene.use_tool("replant", json!({ "object": object, "plant": plant })).0;
    assert_says(replant("the strawberry bed".into(), "AUBERGINES"), "Eggplant in Berry patch");
    assert_says(replant(garden.object("Spare bed")["id"].to_string().into(), "garlic"), "Garlic in Spare bed");

    garden.user.patch(&garden.to("Garlic bed", ""), json!({ "name": "Long bed" }));
    let before = garden.state();
    let which_bed = replant("garlic bed".into(), "kale");
    assert!(which_bed.contains("Long bed (id") && which_bed.contains("Spare bed (id"), "{which_bed}");
    let which_plant = replant("Long bed".into(), "squash");
    assert!(which_plant.contains("Summer squash") && which_plant.contains("Winter squash"), "{which_plant}");
    assert_eq!(garden.state(), before);
}

fn next_year_and_half_a_bed_can_be_replanted(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    for (tool, bed) in [("replant", "Tomato bed"), ("fill_region", "Salad bed")] {
        let today = garden.crops(bed, 0);
        scene.use_tool(tool, json!({ "object": bed, "plant": "cucumber", "date": garden.day(365) }));
        assert_eq!((garden.crops(bed, 0), garden.crops(bed, 365)), (today, vec!["12 Cucumber".to_owned()]));
    }
    scene.use_tool("replant", json!({ "object": "Garlic bed", "plant": "tomato", "region": "east" }));
    assert_eq!(garden.crops("Garlic bed", 0), ["64 Garlic", "4 Tomato"]);
}

fn the_undo_tool_writes_into_its_own_turn(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let original = garden.state();
    garden.user.delete(&garden.to("Shed", ""));
    let without_shed = garden.state();
    let replanted = scene.use_tool("replant", to_cucumbers()).1["changeSetId"].clone();
    let with_cucumbers = garden.state();

    let (result, done) = scene.use_tool("undo", json!({}));
    assert_says(result, "Undid: Planted 12 × Cucumber");
    assert_eq!((garden.state(), &garden.change_set(&replanted)["revertedBy"]), (without_shed, &done["changeSetId"]));
    let second = scene.use_tool("undo", json!({})).1;
    assert_eq!(garden.state(), original);

    garden.revert(&second["changeSetId"]).ok();
    garden.revert(&done["changeSetId"]).ok();
    assert_eq!((garden.state(), &garden.change_set(&replanted)["revertedBy"]), (with_cucumbers, &Value::Null));
}

fn results_warn_and_speak_in_the_gardens_units(engine: Engine) {
    let scene = Scene::new(engine);
    let settings = json!({ "units": "imperial", "lastFrost": "04-15", "firstFrost": "10-15" });
    scene.garden.user.patch(&scene.garden.path(""), settings);
    let bed = json!({ "name": "Extra", "width": "4 ft", "length": "91.44 cm", "x": "190 cm", "y": "130 cm" });
    let (added, _) = scene.use_tool("create_object", bed);
    assert!(added.contains("(4 ft x 3 ft)") && added.contains("Extra overlaps Garlic bed"), "{added}");
    assert_says(scene.use_tool("check_plan", json!({})).0, "\"kind\":\"overlap\"");
    let winter = json!({ "object": "Spare bed", "plant": "cucumber", "date": "2100-01-10" });
    assert_says(scene.use_tool("fill_region", winter).0, "out of season");
}
