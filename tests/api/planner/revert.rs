use super::with_bed;
use crate::support::*;

on_both_databases!(
    a_deleted_bed_returns_with_its_plantings_and_ids,
    later_edits_to_other_fields_are_kept,
    a_field_that_has_changed_since_is_a_conflict,
    a_bed_that_has_gained_plants_is_a_conflict,
    a_planting_whose_bed_is_gone_is_left_out,
    a_row_that_would_be_invalid_is_left_out,
    ground_that_has_been_replanted_is_a_conflict,
    the_halves_of_a_split_patch_revert_together,
    a_redo_brings_back_all_that_the_last_undo_took,
);

/// Insists that a revert is refused and changes nothing, and gives the kinds of its conflicts.
#[track_caller]
fn conflicts(garden: &Garden, change_set: &Value) -> Value {
    let before = (garden.state(), garden.history());
    let problem = garden.revert(change_set).problem(409, "revert_conflict");
    assert_eq!((garden.state(), garden.history()), before);
    each(&problem["conflicts"], "kind")
}

/// What a revert would leave. It is then taken back, which must restore everything.
#[track_caller]
fn outcome<T>(garden: &Garden, change_set: &Value, on_conflict: &str, look: impl Fn() -> T) -> T {
    let before = garden.state();
    let revert = garden.revert_with(change_set, on_conflict);
    let seen = look();
    garden.revert(&revert["id"]).ok();
    assert_eq!(garden.state(), before);
    seen
}

fn edit(garden: &Garden, path: &str, patch: Value) -> Value {
    garden.user.send("PATCH", path, patch).change_set().unwrap()
}

fn a_deleted_bed_returns_with_its_plantings_and_ids(engine: Engine) {
    let (server, garden) = with_bed(engine);
    for (region, days) in [("nw", -400), ("ne", 0), ("south", 7)] {
        garden.fill("Bed", "lettuce", json!({ "region": region, "date": garden.day(days) })).ok();
    }
    let before = garden.state();
    garden.user.delete(&garden.to("Bed", ""));
    let (deletion, emptied) = (garden.newest()["id"].clone(), garden.state());

    let revert = garden.member(&server, "editor").revert(&deletion).ok();
    assert_eq!(garden.state(), before);
    assert_eq!((&revert["reverts"], &garden.change_set(&deletion)["revertedBy"]), (&deletion, &revert["id"]));
    garden.revert(&deletion).problem(409, "already_reverted");

    garden.revert(&revert["id"]).ok();
    assert_eq!(garden.state(), emptied);
    assert_eq!(garden.change_set(&deletion)["revertedBy"], Value::Null);
}

fn later_edits_to_other_fields_are_kept(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let (path, was) = (garden.to("Bed", ""), garden.object("Bed"));
    let moved = edit(&garden, &path, json!({ "xCm": 900 }));
    edit(&garden, &path, json!({ "name": "Renamed" }));
    garden.revert(&moved).ok();
    assert_eq!(garden.object("Renamed")["xCm"], was["xCm"]);
}

fn a_field_that_has_changed_since_is_a_conflict(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let (path, was) = (garden.to("Bed", ""), garden.object("Bed"));
    let first = edit(&garden, &path, json!({ "xCm": 900, "yCm": 900, "notes": "First" }));
    edit(&garden, &path, json!({ "xCm": 500, "notes": "Second" }));
    assert_eq!(conflicts(&garden, &first), json!(["changed", "changed"]));

    let kept = outcome(&garden, &first, "skip", || garden.object("Bed"));
    assert_eq!(json!([kept["xCm"], kept["yCm"], kept["notes"]]), json!([500.0, was["yCm"], "Second"]));
    assert_eq!(outcome(&garden, &first, "overwrite", || garden.object("Bed")), was);
}

fn a_bed_that_has_gained_plants_is_a_conflict(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let added = garden.newest()["id"].clone();
    garden.fill("Bed", "tomato", json!({})).ok();
    assert_eq!(conflicts(&garden, &added), json!(["children"]));
    assert_eq!(outcome(&garden, &added, "skip", || garden.crops("Bed", 0)), ["8 Tomato"]);
    assert_eq!(outcome(&garden, &added, "overwrite", || garden.state()["objects"].clone()), json!([]));
}

fn a_planting_whose_bed_is_gone_is_left_out(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    garden.fill("Bed", "tomato", json!({})).ok();
    let cleared = garden.user.send("POST", &garden.to("Bed", "/clear"), None).change_set().unwrap();
    garden.user.delete(&garden.to("Bed", ""));
    assert_eq!(conflicts(&garden, &cleared), json!(["missing"]));
    assert_says(&garden.revert_with(&cleared, "overwrite")["conflicts"][0]["message"], "left as it is");
    assert_eq!(garden.state()["plantings"], json!([]));
}

fn a_row_that_would_be_invalid_is_left_out(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let path = format!("/plantings/{}", garden.fill("Bed", "pea", json!({ "until": garden.day(10) })).ok()["id"]);
    let extended = edit(&garden, &path, json!({ "removedOn": garden.day(90) }));
    edit(&garden, &path, json!({ "plantedOn": garden.day(30) }));
    assert_eq!(conflicts(&garden, &extended), json!(["invalid"]));
    assert_eq!(outcome(&garden, &extended, "overwrite", || garden.user.get(&path))["removedOn"], garden.day(90));
}

fn ground_that_has_been_replanted_is_a_conflict(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    garden.fill("Bed", "tomato", json!({ "date": garden.day(-10) })).ok();
    let cleared = garden.user.send("POST", &garden.to("Bed", "/clear"), None).change_set().unwrap();
    garden.fill("Bed", "cucumber", json!({})).ok();
    assert_eq!(conflicts(&garden, &cleared), json!(["replanted"]));
    assert_eq!(outcome(&garden, &cleared, "skip", || garden.crops("Bed", 0)), ["12 Cucumber"]);

    garden.revert_with(&cleared, "overwrite");
    assert_eq!(garden.crops("Bed", 0), ["8 Tomato", "12 Cucumber"]);
    assert_eq!(each(&garden.user.get(&garden.path("/checks"))["items"], "kind"), json!(["crowding"]));
}

fn the_halves_of_a_split_patch_revert_together(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    garden.fill("Bed", "tomato", json!({ "date": garden.day(-10) })).ok();
    let cleared = garden.user.send("POST", &garden.to("Bed", "/clear"), json!({ "region": "north" }));
    garden.fill("Bed", "kale", json!({})).ok();
    let before = garden.state();
    // Taking away the ended half without giving its plants back would erase their past.
    garden.revert_with(&cleared.change_set().unwrap(), "skip");
    assert_eq!(garden.state(), before);
}

fn a_redo_brings_back_all_that_the_last_undo_took(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let added = garden.newest()["id"].clone();
    let first_undo = garden.revert(&added).ok()["id"].clone();
    garden.revert(&first_undo).ok();
    garden.fill("Bed", "tomato", json!({})).ok();
    garden.revert_with(&added, "overwrite");
    garden.revert(&first_undo).ok();
    assert_eq!(garden.crops("Bed", 0), ["8 Tomato"]);
}
