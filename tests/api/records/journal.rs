use super::sample;
use crate::support::*;

on_both_databases!(
    entries_are_searched_filtered_and_paged,
    records_outlive_their_bed_and_come_back_to_it,
    undoing_a_bed_that_has_gained_records_is_a_conflict,
);

fn entries_are_searched_filtered_and_paged(engine: Engine) {
    let (server, garden) = sample(engine);
    let (bed, planting) = (garden.object("Salad bed")["id"].clone(), garden.on(0)["plantings"][0].clone());
    let write = |entry: Value| garden.user.send("POST", &garden.path("/journal"), entry);
    write(json!({ "body": "Slugs in the LETTUCES, 100% gone", "objectId": bed, "observedAt": garden.day(-2) })).ok();
    write(json!({ "body": "Ντομάτα 'Cœur de Bœuf' 🍅\nis ripe", "observedAt": garden.day(-2) })).ok();
    let on_planting = write(json!({ "body": "Rust, and dry", "plantingId": planting["id"] })).ok();
    assert_eq!(
        json!([on_planting["objectId"], on_planting["observedAt"]]),
        json!([planting["objectId"], garden.day(0)])
    );

    let found = |query: &str| {
        items(&garden.list(&format!("/journal?{query}")))
            .iter()
            .map(|entry| text(&entry["body"]).chars().take(4).collect())
            .collect::<Vec<String>>()
    };
    assert_eq!(found(""), ["Rust", "Ντομ", "Slug"]);
    assert_eq!([found("q=lettuce+slug"), found(&format!("objectId={bed}")), found("q=100%25")], [["Slug"]; 3]);
    assert_eq!([found("q=coeur"), found("q=%CE%9D%CE%A4%CE%9F%CE%9C%CE%91%CE%A4%CE%91")], [["Ντομ"]; 2]);
    assert_eq!([found("q=s_ug+x"), found("q=mildew")], [[""; 0]; 2]);
    let first = garden.user.get(&garden.path("/journal?limit=2"));
    let second = garden.user.get(&garden.path(&format!("/journal?limit=2&cursor={}", text(&first["next"]))));
    assert_eq!((items(&first["items"]).len(), items(&second["items"]).len(), &second["next"]), (2, 1, &Value::Null));

    let theirs = Garden::sample(&server.user("other"));
    write(json!({ "body": " " })).invalid("body");
    write(json!({ "body": "x", "observedAt": "2027-02-29" })).invalid("observedAt");
    write(json!({ "body": "x", "objectId": theirs.object("Shed")["id"] })).invalid("objectId");
    write(json!({ "body": "x", "plantingId": theirs.on(0)["plantings"][0]["id"] })).invalid("plantingId");
    write(json!({ "body": "x", "plantingId": planting["id"], "objectId": bed })).invalid("plantingId");
    garden.user.send("GET", &garden.path("/journal?cursor=7"), None).invalid("cursor");
    let path = format!("/journal/{}", on_planting["id"]);
    assert_eq!(garden.user.send("PATCH", &path, on_planting).change_set(), None);
    assert_eq!(garden.user.patch(&path, json!({ "objectId": bed }))["plantingId"], Value::Null);
}

/// A journal entry, a harvest and a task on a bed, and all three as they are now.
fn record_on<'a>(garden: &'a Garden, bed: &Value, planting: &Value) -> impl Fn() -> Value + use<'a> {
    let add = |kind: &str, body: Value| {
        format!("/{kind}/{}", garden.user.post(&garden.path(&format!("/{kind}")), body)["id"])
    };
    let paths = [
        add("journal", json!({ "body": "Rust", "objectId": bed, "plantingId": planting })),
        add("harvests", json!({ "plantId": garden.user.plant("garlic"), "count": 3, "objectId": bed })),
        add("tasks", json!({ "title": "Weed", "objectId": bed })),
    ];
    move || paths.iter().map(|path| garden.user.get(path)).collect()
}

fn records_outlive_their_bed_and_come_back_to_it(engine: Engine) {
    let (_server, garden) = sample(engine);
    let planting = garden.on(0)["plantings"][0].clone();
    let records = record_on(&garden, &planting["objectId"], &planting["id"]);
    let before = records();
    let deleted = garden.user.send("DELETE", &format!("/objects/{}", planting["objectId"]), None);
    assert_eq!((each(&records(), "objectId"), &records()[0]["plantingId"]), (json!([null, null, null]), &Value::Null));
    garden.revert(&deleted.change_set().unwrap()).ok();
    assert_eq!(records(), before);

    garden.user.delete(&format!("/plantings/{}", planting["id"]));
    assert_eq!(json!([records()[0]["objectId"], records()[0]["plantingId"]]), json!([planting["objectId"], null]));
    garden.user.delete(&garden.path(""));
}

fn undoing_a_bed_that_has_gained_records_is_a_conflict(engine: Engine) {
    let (_server, garden) = sample(engine);
    let (bed, added) = (garden.add_bed("New"), garden.newest()["id"].clone());
    let records = record_on(&garden, &bed["id"], &Value::Null);
    let (before, task_added) = (records(), garden.newest()["id"].clone());
    assert_says(
        &garden.revert(&added).problem(409, "revert_conflict")["conflicts"],
        "gained a journal entry, a harvest, a task",
    );
    let overwritten = garden.revert_with(&added, "overwrite");
    assert_eq!(each(&records(), "objectId"), json!([null, null, null]));
    garden.revert(&overwritten["id"]).ok();
    assert_eq!(records(), before);

    let undone = garden.revert(&task_added).ok();
    garden.user.delete(&format!("/objects/{}", bed["id"]));
    assert_eq!(garden.revert(&undone["id"]).problem(409, "revert_conflict")["conflicts"][0]["kind"], "missing");
}
