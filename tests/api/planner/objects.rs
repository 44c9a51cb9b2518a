use super::with_bed;
use crate::support::*;

on_both_databases!(
    every_shape_is_stored_and_placed_clear_of_the_others,
    null_empties_a_field_and_an_unchanged_save_leaves_no_history,
    a_bed_that_is_taken_out_keeps_its_past,
    the_plan_is_not_sent_again_until_it_changes,
    ids_are_never_reused,
    the_sample_garden_is_sound_and_has_room_for_more,
);

fn every_shape_is_stored_and_placed_clear_of_the_others(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let add = |body: Value| garden.user.post(&garden.path("/objects"), body);
    let name = "Ντομάτα 'Cœur de Bœuf' 🍅 <img src=x>";
    let pot = add(json!({ "name": name, "kind": "container", "shape": "ellipse", "widthCm": 40, "heightCm": 30 }));
    assert_eq!(garden.object(name), pot);

    let wedge = add(json!({ "name": "Wedge", "points": [[-100, -50], [100, -50], [0, 50]], "rotationDeg": 30 }));
    assert_eq!(json!([wedge["shape"], wedge["widthCm"], wedge["heightCm"]]), json!(["polygon", 200.0, 100.0]));
    assert_eq!(garden.user.get(&garden.path("/checks"))["items"], json!([]));
    let wider = garden.user.patch(&garden.to("Wedge", ""), json!({ "widthCm": 400 }));
    assert_eq!(wider["points"], json!([[-200.0, -50.0], [200.0, -50.0], [0.0, 50.0]]));

    let field = json!({ "name": "Field", "widthCm": 2000, "heightCm": 2000 });
    garden.user.send("POST", &garden.path("/objects"), field).problem(409, "no_room");
}

fn null_empties_a_field_and_an_unchanged_save_leaves_no_history(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let planting = garden.fill("Bed", "pea", json!({ "until": garden.day(30) })).ok();
    let path = format!("/plantings/{}", planting["id"]);
    assert_eq!(garden.user.patch(&path, json!({ "notes": "Early" }))["removedOn"], garden.day(30));
    assert_eq!(garden.user.patch(&path, json!({ "removedOn": null }))["removedOn"], Value::Null);

    let history = garden.history();
    for path in [path, garden.to("Bed", ""), garden.path("")] {
        let saved = garden.user.send("PATCH", &path, garden.user.get(&path));
        assert_eq!((saved.status, saved.change_set()), (200, None), "{}", saved.body);
    }
    assert_eq!(garden.history(), history);
}

fn a_bed_that_is_taken_out_keeps_its_past(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    garden.fill("Bed", "apple", json!({ "date": "1998-03-01" })).ok();
    garden.user.patch(&garden.to("Bed", ""), json!({ "removedOn": garden.day(0) }));
    assert_eq!(garden.crops("Bed", -1), ["1 Apple"]);
    assert_eq!(json!([garden.on(0)["objects"], garden.on(0)["plantings"]]), json!([[], []]));
    garden.fill("Bed", "pea", json!({})).problem(409, "object_removed");
}

fn the_plan_is_not_sent_again_until_it_changes(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let first = garden.user.send("GET", &garden.path("/full"), None);
    let knowing = garden.user.with("If-None-Match", first.header("etag").unwrap());
    assert_eq!(knowing.send("GET", &garden.path("/full"), None).status, 304);
    assert_eq!(knowing.send("GET", &garden.path(&format!("/full?date={}", garden.day(1))), None).status, 200);
    garden.add_bed("Another");
    assert_eq!(knowing.get(&garden.path("/full"))["seq"], first.body["seq"].as_i64().unwrap() + 1);
}

fn ids_are_never_reused(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let old = garden.object("Bed")["id"].clone();
    garden.user.delete(&garden.to("Bed", ""));
    assert_ne!(garden.add_bed("Bed")["id"], old);
}

fn the_sample_garden_is_sound_and_has_room_for_more(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::sample(&server.user("owner"));
    garden.add_bed("One more");
    garden.add_bed("And another");
    let imperial = garden.user.post("/gardens/sample", json!({ "units": "imperial" }));
    let path = |rest: &str| format!("/gardens/{}/{rest}", imperial["id"]);
    assert_eq!(garden.user.get(&path("checks"))["items"], json!([]));
    let widths = each(&garden.user.get(&path("full"))["objects"], "widthCm");
    assert!(items(&widths).iter().all(|cm| (cm.as_f64().unwrap() * 100.0).round() % 1524.0 == 0.0), "{widths}");
    assert_eq!(garden.user.get(&garden.path("/checks"))["items"], json!([]));
}
