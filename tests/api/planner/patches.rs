//! An edit of a planting touches what was meant.

use super::with_bed;
use crate::support::*;

on_both_databases!(
    pulled_plants_go_with_their_patch,
    plantings_that_only_look_alike_are_not_one_patch,
    a_row_ends_the_finished_crop_under_it_and_no_other,
    another_plant_brings_its_own_spacing,
    a_harvest_decades_ahead_and_frosts_on_one_day_are_refused,
    with_no_frost_dates_the_next_season_keeps_what_overwinters,
);

fn pulled_plants_go_with_their_patch(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let other = garden.add_bed("Other");
    let patch = garden.fill("Bed", "lettuce", json!({ "count": 6, "date": garden.day(10) })).ok();
    let path = format!("/plantings/{}", patch["id"]);
    garden.user.post(&format!("{path}/pull"), json!({ "points": [patch["points"][0]], "date": garden.day(20) }));
    let before = garden.state();
    assert_eq!(each(&before["plantings"], "splitFromId"), json!([null, patch["id"]]));
    let copy = Garden::open(&garden.user, &garden.user.post(&garden.path("/duplicate"), json!({}))).state();
    assert_eq!(copy["plantings"][1]["splitFromId"], copy["plantings"][0]["id"]);

    garden.user.patch(&path, json!({ "objectId": other["id"], "yCm": 5, "plantedOn": garden.day(40) }));
    let plantings = garden.state()["plantings"].clone();
    assert_eq!(each(&plantings, "yCm"), json!([5.0, 5.0]));
    assert_eq!(each(&plantings, "removedOn"), json!([null, garden.day(50)]));
    assert_eq!(garden.crops("Bed", 15), [""; 0]);
    assert_eq!(garden.crops("Other", 45), ["5 Lettuce", "1 Lettuce"]);
    garden.revert(&garden.newest()["id"]).ok();
    assert_eq!(garden.state(), before);

    garden.user.patch(&path, json!({ "removedOn": garden.day(15) }));
    assert_eq!(garden.crops("Bed", 16), [""; 0]);
}

fn a_row_ends_the_finished_crop_under_it_and_no_other(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let under = garden.fill("Bed", "radish", json!({ "region": "north" })).ok();
    garden.fill("Bed", "spinach", json!({ "region": "south" })).ok();
    let row = json!({ "plantId": garden.user.plant("leek"), "yCm": -60, "plantedOn": garden.day(200) });
    let operations = json!([{ "op": "createPlanting", "id": under["objectId"], "body": row }]);
    let batch = garden.user.post(&garden.path("/batch"), json!({ "operations": operations }));
    assert_says(&batch["results"][0]["warnings"], "Radish will be over by then");
    assert_eq!(each(&garden.state()["plantings"], "removedOn"), json!([under["expectedEndOn"], null, null]));
}

fn another_plant_brings_its_own_spacing(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let path = format!("/plantings/{}", garden.fill("Bed", "radish", json!({})).ok()["id"]);
    let cabbage = garden.user.get(&format!("/plants/{}", garden.user.plant("cabbage")));
    assert_eq!(garden.user.patch(&path, json!({ "plantId": cabbage["id"] }))["spacingCm"], cabbage["spacingCm"]);
    assert_eq!(each(&garden.user.get(&garden.path("/checks"))["items"], "kind"), json!(["crowding"]));
    let chosen = json!({ "plantId": garden.user.plant("leek"), "spacingCm": 3 });
    assert_eq!(garden.user.patch(&path, chosen)["spacingCm"], 3.0);
}

fn a_harvest_decades_ahead_and_frosts_on_one_day_are_refused(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let mut harvest = json!({ "plantId": garden.user.plant("kale"), "count": 1 });
    let path = format!("/harvests/{}", garden.user.post(&garden.path("/harvests"), harvest.clone())["id"]);
    harvest["harvestedOn"] = garden.day(36 * 365).into();
    garden.user.send("POST", &garden.path("/harvests"), harvest.clone()).invalid("harvestedOn");
    garden.user.send("PATCH", &path, harvest).invalid("harvestedOn");
    let same_day = json!({ "lastFrost": "05-01", "firstFrost": "05-01" });
    garden.user.send("PATCH", &garden.path(""), same_day).invalid("firstFrost");
}

fn with_no_frost_dates_the_next_season_keeps_what_overwinters(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let kept = |date: &str| {
        let outcome = garden.user.post(&garden.path("/next-season"), json!({ "date": date, "dryRun": true }));
        items(&outcome["kept"]).iter().map(|kept| text(&kept["label"]).to_owned()).collect::<Vec<_>>()
    };
    for (plant, region, date) in [("fava bean", "nw", "2090-10-25"), ("tomato", "ne", "2090-05-20")] {
        garden.fill("Bed", plant, json!({ "region": region, "count": 1, "date": date })).ok();
    }
    assert_eq!(kept("2091-03-01"), ["1 × Fava bean in Bed"]);

    garden.user.patch(&garden.path(""), json!({ "latitude": -37.8 }));
    garden.fill("Bed", "fava bean", json!({ "region": "south", "count": 2, "date": "2091-04-25" })).ok();
    assert_eq!(kept("2091-09-01"), ["2 × Fava bean in Bed"]);
}

fn plantings_that_only_look_alike_are_not_one_patch(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let rows = [10, 20].map(|days| {
        let row =
            json!({ "plantId": garden.user.plant("carrot"), "points": [[0, days]], "removedOn": garden.day(days) });
        garden.user.post(&garden.to("Bed", "/plantings"), row)
    });
    garden.user.patch(&format!("/plantings/{}", rows[0]["id"]), json!({ "xCm": 30 }));
    assert_eq!(each(&garden.state()["plantings"], "xCm"), json!([30.0, 0.0]));
}
