use super::with_bed;
use crate::support::*;

on_both_databases!(each_problem_comes_and_goes_with_its_cause);

fn each_problem_comes_and_goes_with_its_cause(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let other = garden.add_bed("Other");
    garden.fill("Bed", "tomato", json!({})).ok();
    let checks = || garden.user.get(&garden.path("/checks"))["items"].clone();
    let (bed, kale) = (garden.to("Bed", ""), garden.user.plant("kale"));
    for (method, path, body, kind, words) in [
        ("POST", format!("{bed}/plantings"), json!({ "plantId": kale }), "crowding", "Kale stands too close to Tomato"),
        ("PATCH", bed.clone(), json!({ "heightCm": 150 }), "outside", "4 × Tomato outside the edge of Bed"),
        ("PATCH", bed.clone(), json!({ "xCm": other["xCm"] }), "overlap", "Other overlaps Bed"),
        ("PATCH", bed.clone(), json!({ "yCm": 21.92 }), "outside", "Bed reaches 1 m outside the garden"),
    ] {
        assert_eq!(checks(), json!([]));
        let cause = garden.user.send(method, &path, body).change_set().unwrap();
        assert_eq!(each(&checks(), "kind"), json!([kind]));
        assert_says(&checks()[0]["message"], words);
        garden.revert(&cause).ok();
    }
}
