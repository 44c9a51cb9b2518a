use super::sample;
use crate::support::*;

on_both_databases!(harvests_add_up_by_crop_bed_month_and_year);

fn harvests_add_up_by_crop_bed_month_and_year(engine: Engine) {
    let (server, garden) = sample(engine);
    let (tomato, bed) = (garden.user.plant("tomato"), garden.object("Tomato bed")["id"].clone());
    let variety = garden.user.post("/plants", json!({ "name": "Sungold", "basedOnId": tomato }))["id"].clone();
    let log = |harvest: Value| garden.user.send("POST", &garden.path("/harvests"), harvest);
    log(json!({ "plantId": tomato, "grams": 0.1, "harvestedOn": "2025-08-31", "objectId": bed })).ok();
    log(json!({ "plantId": variety, "grams": 1200.2, "count": 40, "harvestedOn": "2025-09-01", "objectId": bed })).ok();
    assert_eq!(garden.newest()["summary"], "Harvested 40 × Sungold (1.2 kg) from Tomato bed on 1 Sep 2025");
    let cabbages =
        log(json!({ "plantId": garden.user.plant("cabbage"), "count": 2, "harvestedOn": "2026-01-02" })).ok();
    assert_eq!(garden.user.patch(&format!("/harvests/{}", cabbages["id"]), json!({ "count": 3 }))["count"], 3);

    let totals = garden.user.get(&garden.path("/harvest-totals"));
    let sums = |by: &str| {
        items(&totals[by]).iter().map(|sum| json!([sum["label"], sum["grams"], sum["count"]])).collect::<Value>()
    };
    assert_eq!(sums("byCrop"), json!([["Tomato", 1200.3, 40], ["Cabbage", 0.0, 3]]));
    assert_eq!(sums("byBed"), json!([["Tomato bed", 1200.3, 40], ["", 0.0, 3]]));
    assert_eq!(sums("byMonth"), json!([["2025-08", 0.1, 0], ["2025-09", 1200.2, 40], ["2026-01", 0.0, 3]]));
    assert_eq!(sums("byYear"), json!([["2025", 1200.3, 40], ["2026", 0.0, 3]]));
    assert_eq!(each(&garden.list(&format!("/harvests?plantId={tomato}")), "plantName"), json!(["Sungold", "Tomato"]));
    assert_eq!(each(&garden.list("/harvests?from=2025-09-01&to=2025-09-01"), "plantName"), json!(["Sungold"]));

    log(json!({ "plantId": tomato })).invalid("grams");
    log(json!({ "plantId": tomato, "grams": -1 })).invalid("grams");
    log(json!({ "plantId": tomato, "count": 1.5 })).invalid("count");
    garden.user.send("DELETE", &format!("/plants/{variety}"), None).problem(409, "plant_in_use");
    assert_eq!(garden.member(&server, "viewer").user.get(&format!("/plants/{variety}"))["name"], "Sungold");
}
