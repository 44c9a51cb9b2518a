//! Undoing and redoing turns.

use super::{Scene, to_cucumbers};
use crate::support::*;

on_both_databases!(
    undo_waits_for_a_turn_that_is_newer_than_the_last_edit,
    a_turn_that_is_partly_undone_says_what_stayed,
    seed_that_a_turn_added_goes_with_its_undo,
    undo_after_a_turn_that_only_added_a_plant_says_why_it_cannot,
    redo_brings_back_one_turn_and_leaves_the_work_of_the_turn_that_undid_it,
    a_turn_that_was_redone_alone_is_marked_as_it_stands,
    the_undo_tool_takes_back_a_revert_and_is_itself_undone,
    seed_that_was_edited_or_whose_owner_has_left_is_not_undone_unasked,
);

fn undo(garden: &Garden) -> Response {
    garden.user.send("POST", &garden.path("/undo"), None)
}

fn undo_waits_for_a_turn_that_is_newer_than_the_last_edit(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    garden.add_bed("Earlier");
    let turn = garden.chat("replant");
    let request = scene.model.next();
    undo(garden).problem(409, "change_set_open");
    request.calls("replant", to_cucumbers());
    let request = scene.model.next();
    undo(garden).problem(409, "change_set_open");

    garden.add_bed("Meanwhile");
    assert_says(&undo(garden).ok()["summary"], "Undo: Added Meanwhile");
    request.says("Done.");
    turn.ends_with("done");
    assert_eq!(undo(garden).ok()["summary"], "Undo: replant");
    garden.object("Earlier");
}

fn a_turn_that_is_partly_undone_says_what_stayed(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let turn = garden.chat("tidy up");
    let mut request = scene.model.next();
    request.call("update_object", json!({ "object": "Shed", "newName": "Hut" }));
    request.calls("replant", to_cucumbers());
    scene.model.next().says("Done.");
    let id = turn.ends_with("done")["changeSetId"].clone();
    garden.user.patch(&garden.to("Hut", ""), json!({ "name": "Cabin" }));

    let revert = garden.revert_with(&id, "skip");
    let stayed = json!(["The name of Cabin changed since. It was left as it is."]);
    assert_eq!(revert["summary"], "Undo in part: tidy up");
    assert_eq!((&garden.change_set(&id)["stayed"], &garden.history()[2]["stayed"]), (&stayed, &stayed));
    assert_eq!(each(&garden.conversation()["items"], "stayed"), json!([[], stayed]));
    let notes = each(&garden.change_set(&revert["id"])["changes"], "text");
    assert_eq!(notes[0], "Undid in part: Renamed Shed to Hut");
    assert_says(&notes, "Undid: Planted 12 × Cucumber");

    garden.revert(&revert["id"]).ok();
    assert_eq!(garden.change_set(&id)["stayed"], json!([]));
    garden.revert_with(&id, "overwrite");
    assert_eq!(garden.change_set(&id)["stayed"], json!([]));
}

fn seed_that_a_turn_added_goes_with_its_undo(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let lots = || each(&garden.user.get("/seed-lots")["items"], "vendor");
    garden.add_bed("Earlier");
    let added = scene.use_tool("add_seed_lot", json!({ "plant": "kale", "quantity": 50, "vendor": "Next door" })).1;
    assert!(!garden.change_set(&added["changeSetId"]).to_string().contains("Next door"));

    let (said, undone) = scene.use_tool("undo", json!({}));
    assert_says(said, "Undid: Added 50 seeds of Kale");
    assert_eq!(lots(), json!([]));
    garden.object("Earlier");
    garden.revert(&undone["changeSetId"]).ok();
    assert_eq!(lots(), json!(["Next door"]));

    let sown = scene.use_tool("fill_region", json!({ "object": "Spare bed", "plant": "kale" })).1;
    let conflicts = garden.revert(&added["changeSetId"]).problem(409, "revert_conflict")["conflicts"].clone();
    assert_eq!(json!([each(&conflicts, "kind"), each(&conflicts, "entity")]), json!([["children"], ["seedLot"]]));
    garden.revert(&sown["changeSetId"]).ok();
    garden.revert(&added["changeSetId"]).ok();
    assert_eq!(lots(), json!([]));
}

fn undo_after_a_turn_that_only_added_a_plant_says_why_it_cannot(engine: Engine) {
    let scene = Scene::new(engine);
    scene.garden.add_bed("Earlier");
    scene.use_tool("create_plant", json!({ "name": "Yacon", "category": "vegetable", "spacingCm": 50 }));
    assert_says(scene.use_tool("undo", json!({})).0, "only added to your plants");
    scene.garden.object("Earlier");
}

fn redo_brings_back_one_turn_and_leaves_the_work_of_the_turn_that_undid_it(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let first = scene.use_tool("replant", to_cucumbers()).1["changeSetId"].clone();
    let redo = || garden.user.send("POST", &format!("/change-sets/{first}/redo"), None);
    redo().problem(409, "not_reverted");
    let turn = garden.chat("undo that, and sow leeks");
    let mut request = scene.model.next();
    request.call("undo", json!({}));
    request.calls("fill_region", json!({ "object": "Spare bed", "plant": "leek", "count": 5 }));
    scene.model.next().says("Done.");
    let second = turn.ends_with("done")["changeSetId"].clone();

    redo().ok();
    let crops = || [garden.crops("Garlic bed", 0), garden.crops("Spare bed", 0)].concat();
    assert_eq!(crops(), ["12 Cucumber", "5 Leek"]);
    assert_eq!(each(&garden.conversation()["items"], "undone"), json!([false, false, false, false]));
    garden.revert(&second).ok();
    assert_eq!(crops(), ["12 Cucumber"]);
    garden.revert(&first).ok();
    assert_eq!(crops(), ["128 Garlic"]);
    redo().ok();
    assert_eq!(crops(), ["12 Cucumber"]);
}

fn a_turn_that_was_redone_alone_is_marked_as_it_stands(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let first = scene.use_tool("replant", to_cucumbers()).1["changeSetId"].clone();
    let standing = || (garden.crops("Garlic bed", 0).remove(0), garden.change_set(&first)["revertedBy"].is_null());
    let second = scene.use_tool("undo", json!({})).1["changeSetId"].clone();
    garden.user.post(&format!("/change-sets/{first}/redo"), json!({}));
    undo(garden).ok();
    assert_eq!(standing(), ("128 Garlic".to_owned(), false));
    let second_undone = undo(garden).ok()["id"].clone();
    assert_eq!(standing(), ("12 Cucumber".to_owned(), true));

    garden.revert(&second_undone).ok();
    garden.user.post(&format!("/change-sets/{first}/redo"), json!({}));
    // This changes nothing, so neither does taking it back.
    let second_undone = garden.revert(&second).ok()["id"].clone();
    garden.revert(&second_undone).ok();
    assert_eq!(standing().1, standing().0 == "12 Cucumber");
}

fn the_undo_tool_takes_back_a_revert_and_is_itself_undone(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    let first = scene.use_tool("replant", to_cucumbers()).1["changeSetId"].clone();
    let standing = || (garden.crops("Garlic bed", 0).remove(0), garden.change_set(&first)["revertedBy"].is_null());
    garden.revert(&first).ok();
    let second = scene.use_tool("undo", json!({})).1["changeSetId"].clone();
    assert_eq!(standing(), ("12 Cucumber".to_owned(), true));
    garden.revert(&second).ok();
    assert_eq!(standing(), ("128 Garlic".to_owned(), false));
}

fn seed_that_was_edited_or_whose_owner_has_left_is_not_undone_unasked(engine: Engine) {
    let scene = Scene::new(engine);
    let (garden, heir) = (&scene.garden, scene.garden.member(&scene.server, "editor"));
    let added = scene.use_tool("add_seed_lot", json!({ "plant": "kale" })).1["changeSetId"].clone();
    garden.user.patch("/seed-lots/1", json!({ "notes": "From the seed swap" }));
    let conflicts = garden.revert(&added).problem(409, "revert_conflict")["conflicts"].clone();
    assert_eq!(each(&conflicts, "message"), json!(["The details of Kale seed changed since."]));

    garden.user.post(&garden.path("/transfer"), json!({ "userId": heir.user.get("/me")["id"] }));
    garden.user.delete(&garden.path(&format!("/members/{}", garden.user.get("/me")["id"])));
    heir.revert_with(&added, "overwrite");
    garden.user.get("/seed-lots/1");
}
