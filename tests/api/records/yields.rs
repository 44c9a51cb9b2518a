use crate::support::*;

on_both_databases!(a_season_of_harvests_adjusts_what_is_expected, a_young_bush_gives_more_each_year);

/// A garden with a bed, and a plant of the gardener's own, so that the catalog's figures don't matter.
fn with_plant(engine: Engine, mut plant: Value) -> (Server, Garden) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    garden.add_bed("Bed");
    plant["name"] = json!("Oca");
    plant["spacingCm"] = json!(30);
    plant["growing"]["yieldGrams"] = json!({ "low": 100, "high": 300 });
    garden.user.post("/plants", plant);
    (server, garden)
}

fn a_season_of_harvests_adjusts_what_is_expected(engine: Engine) {
    let (_server, garden) = with_plant(engine, json!({ "daysToMaturity": 100, "harvestDays": 20 }));
    garden.add_bed("Other bed");
    garden.fill("Bed", "oca", json!({ "count": 10, "date": "2020-04-01", "until": "2020-10-01" })).ok();
    garden.fill("Other bed", "oca", json!({ "count": 10, "date": "2020-04-01", "until": "2020-10-01" })).ok();
    garden.fill("Bed", "oca", json!({ "count": 20, "date": "2131-04-01" })).ok();
    let yields = |query: &str| garden.list(&format!("/yields{query}"));
    let expected = || yields("?year=2131")[0]["expectedGrams"].clone();
    assert_eq!(expected(), json!({ "low": 2000.0, "high": 6000.0 }));

    let log = |fields: Value| {
        let mut harvest = json!({ "plantId": garden.user.plant("oca"), "harvestedOn": "2020-07-20" });
        harvest.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        garden.user.send("POST", &garden.path("/harvests"), harvest).change_set().unwrap()
    };
    // Twice the usual. The other bed has nothing logged, which says nothing of how it did.
    let weighed = log(json!({ "grams": 4000, "objectId": garden.object("Bed")["id"] }));
    log(json!({ "count": 30 }));
    log(json!({ "grams": 999, "harvestedOn": "2016-07-20" }));
    let past = yields("?year=2020");
    assert_eq!(json!([each(&past, "pickedGrams"), each(&past, "pickedCount")]), json!([[4000.0, 0.0], [15.0, 15.0]]));
    assert_eq!(json!([past[0]["expectedGrams"]["high"], past[0]["adjustment"]]), json!([3000.0, null]));
    assert_eq!(expected(), json!({ "low": 3000.0, "high": 9000.0 }));
    assert_eq!(yields("?year=2131")[0]["adjustment"], json!({ "factor": 1.5, "seasons": 1 }));
    assert_eq!(items(&yields(&format!("?objectId={}", garden.object("Other bed")["id"]))).len(), 1);
    assert_eq!(yields(&format!("?plantId={}", garden.user.plant("kale"))), json!([]));

    garden.revert(&weighed).ok();
    assert_eq!(expected(), json!({ "low": 2000.0, "high": 6000.0 }));
    log(json!({ "grams": 170, "objectId": garden.object("Bed")["id"] }));
    assert_eq!(expected(), json!({ "low": 2000.0, "high": 6000.0 }), "one picking is not the season's");
    garden.user.send("GET", &garden.path("/yields?year=12"), None).invalid("year");
}

fn a_young_bush_gives_more_each_year(engine: Engine) {
    let bush = json!({ "lifeCycle": "perennial", "growing": { "bearsAfterYears": 2, "ripeAfterSpringDays": 90 } });
    let (_server, garden) = with_plant(engine, bush);
    let year: i32 = garden.day(0)[..4].parse().unwrap();
    garden.fill("Bed", "oca", json!({ "count": 1, "date": format!("{year}-03-01") })).ok();
    let most = |later: i32| garden.list(&format!("/yields?year={}", year + later))[0]["expectedGrams"]["high"].clone();
    assert_eq!(json!([1, 2, 3, 4, 5].map(most)), json!([null, 100.0, 200.0, 300.0, 300.0]));
}
