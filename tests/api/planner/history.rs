use super::with_bed;
use crate::support::*;

on_both_databases!(
    a_change_set_records_who_changed_which_fields,
    history_pages_newest_first,
    undo_and_redo_step_through_ones_own_changes,
    writes_at_once_lose_nothing,
    of_reverts_at_once_one_wins,
);

fn a_change_set_records_who_changed_which_fields(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let renamed = garden.user.send("PATCH", &garden.to("Bed", ""), json!({ "name": "Long bed", "widthCm": 121.92 }));
    let record = garden.change_set(&renamed.change_set().unwrap());
    assert_eq!(
        json!([record["source"], record["status"], record["actor"]["displayName"], record["summary"]]),
        json!(["ui", "complete", "owner", "Renamed Bed to Long bed"])
    );
    assert!(text(&record["createdAt"]).ends_with('Z'));
    assert_eq!(
        record["revisions"],
        json!([{ "entity": "object", "entityId": renamed.body["id"], "before": { "name": "Bed" }, "after": { "name": "Long bed" } }])
    );
}

fn history_pages_newest_first(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    (1..5).for_each(|number| drop(garden.add_bed(&format!("Bed {number}"))));
    let (mut seen, mut query) = (Vec::new(), Some(String::new()));
    while let Some(cursor) = query {
        let page = garden.user.get(&garden.path(&format!("/history?limit=2{cursor}")));
        seen.push(items(&page["items"]).to_vec());
        query = page["next"].as_str().map(|next| format!("&cursor={next}"));
    }
    assert_eq!(seen.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2, 1]);
    assert_eq!(seen.concat(), garden.history());
    assert_says(&seen[0][0]["summary"], "Bed 4");
}

fn undo_and_redo_step_through_ones_own_changes(engine: Engine) {
    let (server, garden) = with_bed(engine);
    let step = |way: &str| garden.user.send("POST", &garden.path(way), None);
    let names = || each(&garden.state()["objects"], "name");
    garden.add_bed("Second");
    garden.member(&server, "editor").add_bed("Theirs");
    garden.seen_by(&garden.user.by_token(false)).add_bed("Scripted");
    step("/redo").problem(409, "nothing_to_redo");

    for _ in 0..2 {
        step("/undo").ok();
        assert_eq!(names(), json!(["Bed", "Theirs", "Scripted"]));
        step("/undo").ok();
        assert_eq!(names(), json!(["Theirs", "Scripted"]));
        step("/undo").problem(409, "nothing_to_undo");
        step("/redo").ok();
        assert_eq!(names(), json!(["Bed", "Theirs", "Scripted"]));
        assert_says(&step("/redo").ok()["summary"], "Redo: Added Second");
        step("/redo").problem(409, "nothing_to_redo");
    }
    step("/undo").ok();
    garden.add_bed("Instead");
    step("/redo").problem(409, "nothing_to_redo");
}

fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let work = &work;
        let threads: Vec<_> = (0..count).map(|index| scope.spawn(move || work(index))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn writes_at_once_lose_nothing(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    at_once(8, |writer| (0..5).for_each(|bed| drop(garden.add_bed(&format!("Bed {writer}.{bed}")))));
    assert_eq!((garden.history().len(), &garden.on(0)["seq"]), (41, &json!(41)));
    // Two writers that saw the same free spot would have made an overlap.
    assert_eq!(garden.user.get(&garden.path("/checks"))["items"], json!([]));

    let fills = at_once(8, |_| garden.fill("Bed", "tomato", json!({})).status);
    assert_eq!(fills.iter().filter(|status| **status == 409).count(), 7, "{fills:?}");
    assert_eq!(garden.crops("Bed", 0), ["8 Tomato"]);
}

fn of_reverts_at_once_one_wins(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let added = garden.newest()["id"].clone();
    let mut codes = at_once(6, |_| garden.revert(&added).body["code"].clone());
    codes.retain(|code| code != "already_reverted");
    assert_eq!((codes, garden.history().len()), (vec![Value::Null], 2));
}
