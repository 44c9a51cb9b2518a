//! Imports of thousands of rows, and undoing imports.

use super::sample;
use crate::support::*;

on_both_databases!(
    thousands_of_plantings_find_the_room_that_there_is_and_undo_around_a_later_edit,
    imported_plants_use_ground_again_and_are_crowded_only_when_it_is_full,
    an_import_of_seed_undoes_except_for_what_is_sown,
);

fn import(garden: &Garden, kind: &str, table: &str) -> Response {
    garden.user.raw("POST", &format!("/api/v1/imports/{kind}?gardenId={}", garden.id), table.as_bytes())
}

fn layout_problems(garden: &Garden) -> usize {
    let checks = garden.list("/checks");
    items(&checks).iter().filter(|check| check["kind"] == "crowding" || check["kind"] == "outside").count()
}

fn thousands_of_plantings_find_the_room_that_there_is_and_undo_around_a_later_edit(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    garden.user.post(&garden.path("/objects"), json!({ "name": "Field", "widthCm": 1200, "heightCm": 900 }));
    let table = "crop,bed,date,count\n".to_owned() + &format!("beet,Field,{},2\n", garden.day(1)).repeat(5_000);
    let imported = import(&garden, "plantings", &table);
    assert_eq!((&imported.body["warnings"], layout_problems(&garden)), (&json!([]), 0));

    let (id, plantings) = (imported.change_set().unwrap(), garden.on(1)["plantings"].clone());
    garden.user.patch(&format!("/plantings/{}", plantings[1_500]["id"]), json!({ "notes": "The best" }));
    garden.user.post(&garden.path("/journal"), json!({ "body": "Slugs", "plantingId": plantings[3_500]["id"] }));
    let before = garden.state();
    let revert = garden.revert_with(&id, "skip");
    assert_eq!(each(&revert["conflicts"], "kind"), json!(["children", "changed"]));
    assert_eq!(garden.crops("Field", 1), ["2 Beet", "2 Beet"]);
    garden.revert(&revert["id"]).ok();
    assert!(garden.state() == before);
}

fn imported_plants_use_ground_again_and_are_crowded_only_when_it_is_full(engine: Engine) {
    let (_server, garden) = sample(engine);
    garden.fill("Spare bed", "garlic", json!({ "region": "west", "until": garden.day(300) })).ok();
    let row = |bed: &str, from: i64, to: i64| format!("garlic,{bed},{},{},64\n", garden.day(from), garden.day(to));
    let rows = [row("Spare bed", 100, 200), row("Spare bed", 1, 100), row("Shed", 1, 100)].concat();
    let report = import(&garden, "plantings", &format!("crop,bed,date,until,count\n{rows}")).ok();
    assert!(!report["warnings"].to_string().contains("crowded"), "{report}");
    assert_eq!(layout_problems(&garden), 0);
    // The shed takes no plants, so the row that names it gets a bed of that name.
    assert_says(&report["warnings"], "1 bed that the garden lacks");

    let report = import(&garden, "plantings", &format!("crop,bed,date,until,count\n{}", row("Spare bed", 50, 60))).ok();
    assert_says(&report["warnings"], "1 planting will be crowded, for want of room");

    // A round bed holds as many as a fill puts in it.
    for (bed, crop) in [("Herb pot", "tomato"), ("Berry patch", "strawberry")] {
        garden.user.post(&garden.to(bed, "/clear"), json!({}));
        let count = garden.fill(bed, crop, json!({ "dryRun": true })).ok()["count"].clone();
        let table = format!("crop,bed,date,count\n{crop},{bed},{},{count}", garden.day(0));
        assert_eq!(import(&garden, "plantings", &table).ok()["warnings"], json!([]));
    }
}

fn an_import_of_seed_undoes_except_for_what_is_sown(engine: Engine) {
    let (_server, garden) = sample(engine);
    let lots = || garden.user.get("/seed-lots")["items"].clone();
    let table = "crop,quantity\nkale,20\npea,30\n";
    garden.user.post("/seed-lots", json!({ "plantId": garden.user.plant("leek") }));
    let id = import(&garden, "seed-lots", table).ok()["seedImportId"].clone();
    let revert =
        |choice: &str| garden.user.send("POST", &format!("/seed-imports/{id}/revert"), json!({ "onConflict": choice }));
    assert_eq!(each(&garden.user.get("/seed-imports")["items"], "lots"), json!([2]));

    let sown = garden.fill("Spare bed", "kale", json!({ "seedLotId": lots()[0]["id"] })).change_set().unwrap();
    assert_says(&revert("fail").problem(409, "revert_conflict")["conflicts"], "Kale");
    assert_eq!(items(&lots()).len(), 3);
    assert_eq!((&revert("skip").ok()["removed"], each(&lots(), "plantName")), (&json!(1), json!(["Kale", "Leek"])));
    garden.revert(&sown).ok();
    garden.user.patch(&format!("/seed-lots/{}", lots()[0]["id"]), json!({ "quantity": 900 }));
    assert_says(&revert("fail").problem(409, "revert_conflict")["conflicts"], "edited since");
    revert("overwrite").ok();
    assert_eq!((each(&lots(), "plantName"), &garden.user.get("/seed-imports")["items"]), (json!(["Leek"]), &json!([])));
    assert!(!import(&garden, "seed-lots", table).ok()["warnings"].to_string().contains("imported before"));
}
