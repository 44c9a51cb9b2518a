//! Undo takes back what the user last did, and never brings back what has nothing to stand on.

use super::with_bed;
use crate::support::*;

on_both_databases!(
    a_revert_is_the_next_thing_to_undo,
    an_overwrite_is_the_next_thing_to_undo,
    a_planting_does_not_come_back_without_its_plant,
    a_planting_comes_back_without_a_deleted_seed_lot,
);

fn step(garden: &Garden, way: &str) -> Vec<String> {
    garden.user.post(&garden.path(way), json!({}));
    items(&garden.state()["objects"]).iter().map(|object| text(&object["name"]).to_owned()).collect()
}

fn a_revert_is_the_next_thing_to_undo(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    garden.add_bed("A");
    garden.add_bed("B");
    garden.revert(&garden.newest()["id"]).ok();
    assert_eq!(step(&garden, "/undo"), ["Bed", "A", "B"]);
    assert_eq!(step(&garden, "/undo"), ["Bed", "A"]);
    assert_eq!(step(&garden, "/undo"), ["Bed"]);
    assert_eq!(step(&garden, "/redo"), ["Bed", "A"]);
    assert_eq!(step(&garden, "/redo"), ["Bed", "A", "B"]);
    assert_eq!(step(&garden, "/redo"), ["Bed", "A"]);
    garden.user.send("POST", &garden.path("/redo"), None).problem(409, "nothing_to_redo");
    assert_eq!(step(&garden, "/undo"), ["Bed", "A", "B"]);
}

fn an_overwrite_is_the_next_thing_to_undo(engine: Engine) {
    let (server, garden) = with_bed(engine);
    let (bed, editor) = (garden.to("Bed", ""), garden.member(&server, "editor"));
    garden.add_bed("Earlier");
    garden.user.patch(&bed, json!({ "name": "Mine" }));
    editor.user.patch(&bed, json!({ "name": "Theirs" }));
    garden.user.post(&garden.path("/undo"), json!({ "onConflict": "overwrite" }));
    garden.object("Bed");
    assert_eq!(step(&garden, "/undo"), ["Theirs", "Earlier"]);
}

fn a_planting_does_not_come_back_without_its_plant(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let plant = garden.user.post("/plants", json!({ "name": "Yacon", "spacingCm": 50 }))["id"].clone();
    let planting = garden.fill("Bed", "yacon", json!({})).ok()["id"].clone();
    let harvest = garden.user.post(&garden.path("/harvests"), json!({ "plantId": plant, "count": 1 }))["id"].clone();
    let deletions = [format!("/plantings/{planting}"), format!("/harvests/{harvest}")]
        .map(|row| garden.user.send("DELETE", &row, None).change_set().unwrap());
    garden.user.delete(&format!("/plants/{plant}"));
    for deletion in &deletions {
        let conflicts = garden.revert(deletion).problem(409, "revert_conflict")["conflicts"].clone();
        assert_eq!(each(&conflicts, "kind"), json!(["missing"]));
        assert_says(&conflicts[0]["message"], "a plant that has been deleted");
        garden.revert_with(deletion, "overwrite");
    }
    assert_eq!((garden.crops("Bed", 0).len(), &garden.user.get(&garden.path("/harvests"))["items"]), (0, &json!([])));
}

fn a_planting_comes_back_without_a_deleted_seed_lot(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let lot = garden.user.post("/seed-lots", json!({ "plantId": garden.user.plant("kale") }))["id"].clone();
    let sown = garden.fill("Bed", "kale", json!({ "seedLotId": lot }));
    let path = format!("/plantings/{}", sown.body["id"]);
    let deletion = garden.user.send("DELETE", &path, None).change_set().unwrap();
    garden.user.delete(&format!("/seed-lots/{lot}"));

    let revert = garden.revert(&deletion).ok();
    assert_eq!(garden.user.get(&path)["seedLotId"], Value::Null);
    assert_says(&revert["remarks"], "came back without its seed lot");
    garden.revert(&sown.change_set().unwrap()).ok();
}
