//! A tool changes what was named, and nothing else.

use super::Scene;
use crate::support::*;

on_both_databases!(
    a_crops_name_means_that_crop_and_its_ground,
    a_crop_takes_in_its_varieties_and_no_other_crop,
    a_kind_or_a_number_that_does_not_fit_is_refused,
    a_crop_that_is_only_planned_can_be_replanted,
    only_beds_pots_and_open_ground_are_planted,
    compass_words_follow_the_plan_on_a_turned_bed,
    notes_are_added_to_and_an_end_can_be_taken_away,
    a_repeating_task_is_ticked_for_the_day_that_it_was_done,
    the_journal_tool_says_when_it_leaves_crops_out,
    an_object_that_only_shares_a_word_is_not_meant,
    a_word_for_a_group_takes_in_the_gardens_crops_of_it,
    five_identical_pots_are_progress,
);

/// Where each plant of a kind stands in an object today, in the object's frame.
fn places(garden: &Garden, object: &str, plant: &str) -> Vec<[f64; 2]> {
    let (object, plant, mut places) = (garden.object(object)["id"].clone(), garden.user.plant(plant), Vec::new());
    for planting in items(&garden.on(0)["plantings"]) {
        if planting["objectId"] == object && planting["plantId"] == plant {
            let [x, y] = [&planting["xCm"], &planting["yCm"]].map(|cm| cm.as_f64().unwrap());
            let points = items(&planting["points"]).iter();
            places.extend(points.map(|point| [x + point[0].as_f64().unwrap(), y + point[1].as_f64().unwrap()]));
        }
    }
    places
}

fn a_crops_name_means_that_crop_and_its_ground(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let (carrots, lettuces) = (garden.crops("Root bed", 0).remove(0), garden.crops("Salad bed", 0).remove(0));
    scene.use_tool("clear_object", json!({ "object": "beets" }));
    assert_eq!(garden.crops("Root bed", 0), [carrots]);

    // The beets' half is free now, and is not the carrots' ground.
    scene.use_tool("replant", json!({ "object": "the carrots", "plant": "garlic" }));
    let in_a_half =
        garden.fill("Spare bed", "garlic", json!({ "region": "north", "dryRun": true })).ok()["count"].clone();
    assert_eq!(garden.crops("Root bed", 0), [format!("{in_a_half} Garlic")]);
    assert!(places(garden, "Root bed", "garlic").iter().all(|[_, y]| *y < 0.0));

    scene.use_tool("replant", json!({ "object": "spinach", "plant": "kale" }));
    assert_eq!((garden.crops("Salad bed", 0).len(), &garden.crops("Salad bed", 0)[0]), (2, &lettuces));
    assert!(places(garden, "Salad bed", "kale").iter().all(|[x, _]| *x > 0.0));

    assert_says(scene.use_tool("delete_object", json!({ "object": "strawberries" })).0, "Strawberry from Berry patch");
    assert_eq!((garden.crops("Berry patch", 0).len(), garden.crops("Berry patch", -1).len()), (0, 1));

    let before = garden.state();
    let moved = scene.use_tool("update_object", json!({ "object": "lettuce", "moveBy": "1 m", "direction": "east" }));
    assert_says(moved.0, "is a crop");
    assert_eq!(garden.state(), before);

    scene.use_tool("clear_object", json!({ "object": "the kale bed" }));
    assert_eq!(garden.crops("Salad bed", 0), [""; 0]);
}

fn a_crop_takes_in_its_varieties_and_no_other_crop(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    garden.user.post("/plants", json!({ "name": "Desiree", "basedOnId": garden.user.plant("potato") }));
    for (plant, region) in [("potato", "nw"), ("desiree", "sw"), ("sweet potato", "east")] {
        garden.fill("Spare bed", plant, json!({ "region": region, "count": 2 })).ok();
    }
    scene.use_tool("clear_object", json!({ "object": "potatoes" }));
    assert_eq!(garden.crops("Spare bed", 0), ["2 Sweet potato"]);

    // A bed that is named after a crop, and holds another.
    scene.use_tool("replant", json!({ "object": "Tomato bed", "plant": "leek" }));
    garden.user.delete(&format!("/plantings/{}", garden.on(-1)["plantings"][1]["id"]));
    let before = garden.state();
    scene.use_tool("clear_object", json!({ "object": "tomatoes" }));
    scene.use_tool("delete_object", json!({ "object": "tomatoes" }));
    assert_says(scene.use_tool("replant", json!({ "object": "tomatoes", "plant": "kale" })).0, "not in Tomato bed");
    assert_eq!(garden.state(), before);
}

fn a_kind_or_a_number_that_does_not_fit_is_refused(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    garden.user.post(&garden.path("/objects"), json!({ "name": "Pot 3", "widthCm": 30, "heightCm": 30 }));
    let before = garden.state();
    for (name, candidates) in [
        ("tomato pot", ["Tomato bed (id", "Herb pot (id"]),
        ("Bed 3", ["Pot 3 (id", "Spare bed (id"]),
        ("the basil bed", ["Herb pot (id", "Garlic bed (id"]),
        ("Pot 4", ["Garlic bed (id", "Pot 3 (id"]),
        // Salad bed has the id 3.
        ("3", ["Salad bed (id", "Pot 3 (id"]),
        ("Garlic bed (id 2)", ["Garlic bed (id", "Tomato bed (id"]),
    ] {
        let (refusal, _) = scene.use_tool("delete_object", json!({ "object": name }));
        candidates.iter().for_each(|candidate| assert_says(&refusal, candidate));
    }
    assert_eq!(garden.state(), before);
    assert_says(scene.use_tool("delete_object", json!({ "object": "the basil pot" })).0, "Deleted Herb pot");
}

fn a_crop_that_is_only_planned_can_be_replanted(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    garden.fill("Spare bed", "leek", json!({ "date": garden.day(30) })).ok();
    garden.fill("Spare bed", "pea", json!({ "date": garden.day(500), "count": 5 })).ok();
    let before = garden.state();
    for object in ["leeks", "Spare bed"] {
        let (_, done) = scene.use_tool("replant", json!({ "object": object, "plant": "cucumber", "date": "today" }));
        assert_eq!(garden.crops("Spare bed", 29), [""; 0]);
        assert_eq!(garden.crops("Spare bed", 30), ["12 Cucumber"]);
        assert_eq!(garden.crops("Spare bed", 500), ["5 Pea"]);
        garden.revert(&done["changeSetId"]).ok();
        assert_eq!(garden.state(), before);
    }

    // A day that the user names is obeyed, though it is today.
    let call = json!({ "object": "Spare bed", "plant": "cucumber", "date": "today" });
    scene.answer("replant the spare bed with cucumbers today", "replant", call);
    assert_eq!(garden.crops("Spare bed", 0), ["12 Cucumber"]);
}

fn only_beds_pots_and_open_ground_are_planted(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let before = garden.state();
    for object in ["Shed", "Main path", "Apple tree"] {
        for tool in ["fill_region", "replant", "place_planting"] {
            assert_says(scene.use_tool(tool, json!({ "object": object, "plant": "kale" })).0, "can be planted");
        }
        assert_says(scene.use_tool("update_planting", json!({ "object": "basil", "toObject": object })).0, "planted");
        garden.fill(object, "kale", json!({})).problem(409, "not_plantable");
    }
    assert_eq!(garden.state(), before);

    for (kind, shape, height) in [("tree", "ellipse", 390.0), ("tree", "rect", 180.0), ("structure", "rect", 210.0)] {
        let name = format!("{kind} {shape}");
        scene.use_tool("create_object", json!({ "name": name, "width": "50 cm", "kind": kind, "shape": shape }));
        assert_eq!(garden.object(&name)["elevationCm"], height);
    }
    let as_kind = |name: &str, kind: &str| {
        garden.user.patch(&garden.to(name, ""), json!({ "kind": kind }))["elevationCm"].clone()
    };
    assert_eq!(
        [as_kind("tree ellipse", "bed"), as_kind("Main path", "tree"), as_kind("Shed", "tree")],
        [0.0, 180.0, 220.0]
    );
}

fn compass_words_follow_the_plan_on_a_turned_bed(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    garden.user.patch(&garden.to("Spare bed", ""), json!({ "rotationDeg": 90 }));
    let (said, _) = scene.use_tool("fill_region", json!({ "object": "Spare bed", "plant": "kale", "region": "north" }));
    assert_says(said, "in the north half of Spare bed");
    // Turned a quarter clockwise, a bed's own west lies to the north.
    assert!(places(garden, "Spare bed", "kale").iter().all(|[x, _]| *x < 0.0));

    garden.fill("Spare bed", "leek", json!({ "region": "east" })).ok();
    assert_says(&garden.newest()["summary"], "in the south half of Spare bed");
    assert!(places(garden, "Spare bed", "leek").iter().all(|[x, _]| *x > 0.0));
    scene.use_tool("clear_object", json!({ "object": "Spare bed", "region": "south" }));
    assert_eq!((places(garden, "Spare bed", "leek").len(), garden.crops("Spare bed", 0).len()), (0, 1));
}

fn notes_are_added_to_and_an_end_can_be_taken_away(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    garden.user.patch(&garden.to("Shed", ""), json!({ "notes": "Key under the pot" }));
    scene.use_tool("update_object", json!({ "object": "Shed", "notes": "Roof leaks" }));
    assert_eq!(garden.object("Shed")["notes"], "Key under the pot\nRoof leaks");
    scene.use_tool("update_object", json!({ "object": "Shed", "newNotes": "Mended" }));
    assert_eq!(garden.object("Shed")["notes"], "Mended");
    scene.use_tool("update_object", json!({ "object": "Shed", "notes": "Mended again" }));
    assert_eq!(garden.object("Shed")["notes"], "Mended\nMended again");
    scene.use_tool("update_object", json!({ "object": "Shed", "newNotes": "" }));
    assert_eq!(garden.object("Shed")["notes"], "");

    let basil = |changes: Value| {
        let mut arguments = json!({ "object": "Herb pot" });
        arguments.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        scene.use_tool("update_planting", arguments);
        let planting = items(&garden.on(0)["plantings"]).last().unwrap().clone();
        json!([planting["notes"], planting["removedOn"]])
    };
    assert_eq!(basil(json!({ "notes": "Pinched", "until": garden.day(9) })), json!(["Pinched", garden.day(9)]));
    // A model that writes null for all that it leaves out means nothing by it.
    assert_eq!(basil(json!({ "notes": "Fed", "until": null, "date": null })), json!(["Pinched\nFed", garden.day(9)]));
    assert_eq!(basil(json!({ "until": null })), json!(["Pinched\nFed", null]));
}

fn a_repeating_task_is_ticked_for_the_day_that_it_was_done(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let daily = json!({ "title": "Water", "dueOn": garden.day(-5), "repeat": { "every": 1, "unit": "day" } });
    let id = garden.user.post(&garden.path("/tasks"), daily)["id"].clone();
    let ticked = |arguments: Value| {
        scene.use_tool("complete_task", arguments);
        garden.user.get(&format!("/tasks/{id}"))["doneDays"].clone()
    };
    assert_eq!(ticked(json!({ "task": "water" })), json!([garden.day(0)]));
    assert_eq!(ticked(json!({ "task": format!("task-{id}") })), json!([garden.day(0)]));
    assert_eq!(ticked(json!({ "task": "water", "date": garden.day(-3) })), json!([garden.day(-3), garden.day(0)]));

    let seldom = json!({ "title": "Prune", "dueOn": garden.day(-68), "repeat": { "every": 10, "unit": "week" } });
    let id = garden.user.post(&garden.path("/tasks"), seldom)["id"].clone();
    scene.use_tool("complete_task", json!({ "task": "prune" }));
    assert_eq!(garden.user.get(&format!("/tasks/{id}"))["doneDays"], json!([garden.day(2)]));
}

fn the_journal_tool_says_when_it_leaves_crops_out(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let mut plants = items(&garden.user.get("/plants")["items"]).to_vec();
    plants.retain(|plant| plant["basedOnId"].is_null());
    let read_after = |crops: &[Value], arguments: Value| {
        for plant in crops {
            garden.user.post(&garden.path("/harvests"), json!({ "plantId": plant["id"], "count": 1 }));
        }
        scene.use_tool("read_journal", arguments).0.parse::<Value>().unwrap()
    };
    let few = read_after(&plants[..20], json!({}));
    assert_eq!((items(&few["harvestedInLast12Months"]).len(), &few["more"]), (20, &json!(false)));
    let many = read_after(&plants[20..65], json!({ "query": plants[64]["name"] }));
    assert_eq!(json!([many["more"], many["cropsLeftOut"]]), json!([true, 5]));
    assert!(items(&each(&many["harvestedInLast12Months"], "plant")).contains(&plants[64]["name"]));
}

fn five_identical_pots_are_progress(engine: Engine) {
    let scene = Scene::new(engine);
    let turn = scene.garden.chat("add five pots");
    for _ in 0..5 {
        scene.model.next().calls("create_object", json!({ "name": "Pot", "width": "30 cm", "kind": "container" }));
    }
    scene.model.next().says("Done.");
    assert_eq!(turn.ends_with("done")["stopReason"], "complete");
    assert_eq!(items(&scene.garden.state()["objects"]).iter().filter(|object| object["name"] == "Pot").count(), 5);
}

fn an_object_that_only_shares_a_word_is_not_meant(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    for (name, kind) in [("Pot 2", "container"), ("Row 4", "bed"), ("Sweet potato bed", "bed"), ("Leek path", "path")] {
        garden
            .user
            .post(&garden.path("/objects"), json!({ "name": name, "kind": kind, "widthCm": 30, "heightCm": 30 }));
    }
    let before = garden.state();
    for name in ["row 2", "plot 4", "potato bed", "leeks"] {
        assert_says(scene.use_tool("delete_object", json!({ "object": name })).0, "has no object");
    }
    assert_eq!(garden.state(), before);
}

fn a_word_for_a_group_takes_in_the_gardens_crops_of_it(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    for (plant, region) in [("hot pepper", "nw"), ("sweet pepper", "sw"), ("pole bean", "east")] {
        garden.fill("Spare bed", plant, json!({ "region": region, "count": 1 })).ok();
    }
    scene.use_tool("clear_object", json!({ "object": "peppers" }));
    assert_eq!(garden.crops("Spare bed", 0), ["1 Pole bean"]);
    assert_says(scene.use_tool("clear_object", json!({ "object": "beans" })).0, "Cleared 1 × Pole bean");
    assert_says(scene.use_tool("clear_object", json!({ "object": "the herbs" })).0, "Basil from Herb pot");
}
