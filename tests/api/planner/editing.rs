use super::with_bed;
use crate::support::*;

on_both_databases!(pulled_plants_keep_their_past_and_come_back_on_undo, a_locked_bed_stays_put_but_can_be_planted);

fn pulled_plants_keep_their_past_and_come_back_on_undo(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let planting = garden.fill("Bed", "tomato", json!({ "date": garden.day(-9) })).ok();
    let (before, points) = (garden.state(), items(&planting["points"]));
    let pull = |body: Value| garden.user.send("POST", &format!("/plantings/{}/pull", planting["id"]), body);
    let pulled = pull(json!({ "points": points[..2] })).change_set().unwrap();
    assert_eq!([garden.crops("Bed", 0), garden.crops("Bed", -1)], [&["6 Tomato"][..], &["6 Tomato", "2 Tomato"]]);
    for gone in [json!(points[..1]), json!([points[2], points[2]]), json!([])] {
        pull(json!({ "points": gone })).invalid("points");
    }
    pull(json!({ "points": points[2..3], "date": garden.day(-10) })).invalid("date");
    garden.revert(&pulled).ok();
    assert_eq!(garden.state(), before);
}

fn a_locked_bed_stays_put_but_can_be_planted(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let bed = garden.to("Bed", "");
    garden.user.patch(&bed, json!({ "locked": true, "xCm": 500 }));
    for change in
        [json!({ "xCm": 600 }), json!({ "widthCm": 99 }), json!({ "rotationDeg": 9 }), json!({ "shape": "ellipse" })]
    {
        garden.user.send("PATCH", &bed, change).problem(409, "locked");
    }
    garden.user.send("DELETE", &bed, None).problem(409, "locked");
    garden.fill("Bed", "tomato", json!({})).ok();
    garden.user.patch(&bed, json!({ "notes": "Level" }));
    assert_eq!(garden.user.patch(&bed, json!({ "locked": false, "xCm": 600 }))["xCm"], 600.0);
}
