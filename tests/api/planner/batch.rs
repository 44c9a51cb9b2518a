use super::with_bed;
use crate::support::*;

on_both_databases!(
    a_batch_is_one_change_set,
    a_batch_that_fails_anywhere_changes_nothing,
    a_batch_that_churns_too_many_plants_is_refused,
);

fn a_batch_is_one_change_set(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let before = garden.state();
    let operations = json!([
        { "op": "createObject", "body": { "name": "New", "widthCm": 121.92, "heightCm": 243.84 } },
        { "op": "fill", "id": -1, "body": { "plantId": garden.user.plant("tomato") } },
        { "op": "updatePlanting", "id": -2, "body": { "notes": "Cordon" } },
        { "op": "deleteObject", "id": garden.object("Bed")["id"] },
    ]);
    let done = garden.user.send("POST", &garden.path("/batch"), json!({ "summary": "Swap", "operations": operations }));
    assert_eq!(done.body["results"][0]["objectId"], garden.object("New")["id"]);
    assert_eq!(garden.crops("New", 0), ["8 Tomato"]);
    assert_eq!(garden.history().len(), 2);
    assert_eq!(garden.newest()["summary"], "Swap");
    garden.revert(&done.change_set().unwrap()).ok();
    assert_eq!(garden.state(), before);
}

fn a_batch_that_fails_anywhere_changes_nothing(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let elsewhere = Garden::new(&garden.user).add_bed("Elsewhere");
    let (before, bed) = (garden.on(0), garden.object("Bed")["id"].clone());
    let rename = json!({ "op": "updateObject", "id": bed, "body": { "name": "Renamed" } });
    let run = |operations: Value| garden.user.send("POST", &garden.path("/batch"), json!({ "operations": operations }));
    for (second, field) in [
        (json!({ "op": "updateObject", "id": bed, "body": { "widthCm": 0 } }), "operations[1].body.widthCm"),
        (json!({ "op": "deleteObject", "id": elsewhere["id"] }), "operations[1].id"),
        (json!({ "op": "deleteObject", "id": -9 }), "operations[1].id"),
        (json!({ "op": "deleteObject", "id": i64::MIN }), "operations[1].id"),
        (json!({ "op": "explode" }), "operations[1].op"),
    ] {
        run(json!([rename, second])).invalid(field);
    }
    let lock = json!({ "op": "updateObject", "id": bed, "body": { "locked": true } });
    let problem = run(json!([lock, { "op": "deleteObject", "id": bed }])).problem(409, "locked");
    assert_eq!(problem["operation"]["index"], 1);
    assert_eq!(problem["detail"], format!("operations[1]: {}", text(&problem["operation"]["detail"])));
    assert_says(run(vec![rename; 1001].into()).invalid("operations"), "1,000");
    assert_eq!(garden.on(0), before);
}

fn a_batch_that_churns_too_many_plants_is_refused(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let planting = garden.fill("Bed", "carrot", json!({ "spacingCm": 0.9, "layout": "square" })).ok();
    let again = json!({ "plantId": planting["plantId"], "spacingCm": 0.9, "layout": "square" });
    let operations = vec![json!({ "op": "replant", "id": planting["objectId"], "body": again }); 1000];
    let refusal =
        garden.user.send("POST", &garden.path("/batch"), json!({ "operations": operations })).invalid("operations");
    assert!((1..=4).any(|index| refusal.ends_with(&format!("operations[{index}]"))), "{refusal}");
    assert_eq!(garden.history().len(), 2);
}
