//! Each tick of a gardener's own task is a record of its own.

use chrono::NaiveDate;

use crate::support::*;

on_both_databases!(
    two_peoples_ticks_of_different_days_undo_apart,
    history_grows_linearly_with_ticks,
    a_task_is_deleted_and_restored_with_its_ticks,
    a_day_that_was_ticked_again_stays_ticked_once,
    a_one_off_tasks_tick_follows_its_due_day,
    a_task_that_cannot_come_back_is_one_conflict,
);

/// A garden whose task 1 is due every day from 1 January 2025.
fn with_daily_task(engine: Engine) -> (Server, Garden) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let daily = json!({ "title": "Water", "dueOn": "2025-01-01", "repeat": { "every": 1, "unit": "day" } });
    garden.user.post(&garden.path("/tasks"), daily);
    (server, garden)
}

/// Gives the change set.
fn tick(garden: &Garden, day: &str, done: bool) -> Value {
    let body = json!({ "key": format!("task-1-{day}"), "done": done });
    garden.user.send("POST", &garden.path("/tasks/tick"), body).change_set().unwrap()
}

fn done_days(garden: &Garden) -> Value {
    garden.user.get("/tasks/1")["doneDays"].clone()
}

fn two_peoples_ticks_of_different_days_undo_apart(engine: Engine) {
    let (server, garden) = with_daily_task(engine);
    let editor = garden.member(&server, "editor");
    let mut events = editor.events();
    tick(&garden, "2025-01-02", true);
    let record = json!({ "id": 1, "gardenId": garden.id, "taskId": 1, "dueOn": "2025-01-02" });
    assert_eq!(
        events.until("change")["revisions"],
        json!([{ "entity": "tick", "entityId": 1, "before": null, "after": record }])
    );
    tick(&editor, "2025-01-01", true);

    garden.user.post(&garden.path("/undo"), json!({}));
    assert_eq!(done_days(&garden), json!(["2025-01-01"]));
    garden.user.post(&garden.path("/redo"), json!({}));
    assert_eq!(done_days(&garden), json!(["2025-01-01", "2025-01-02"]));
}

fn history_grows_linearly_with_ticks(engine: Engine) {
    let (server, garden) = with_daily_task(engine);
    let stored_bytes = || -> usize {
        let sum = "SELECT CAST(sum(length(coalesce(fields_before, '') || coalesce(fields_after, ''))) AS TEXT) AS text
                   FROM revisions";
        server.database.texts(sum)[0].parse().unwrap()
    };
    let mut days = NaiveDate::from_ymd_opt(2025, 1, 1).unwrap().iter_days();
    let mut bytes_for_fifty_ticks = || {
        let before = stored_bytes();
        for day in days.by_ref().take(50) {
            tick(&garden, &day.to_string(), true);
        }
        stored_bytes() - before
    };
    let first = bytes_for_fifty_ticks();
    bytes_for_fifty_ticks();
    let third = bytes_for_fifty_ticks();
    // Only the ids get longer.
    assert!(first < 50 * 80 && third < first + first / 10, "{first} bytes, and then {third}");
    assert_eq!(items(&done_days(&garden)).len(), 150);
}

fn a_task_is_deleted_and_restored_with_its_ticks(engine: Engine) {
    let (_server, garden) = with_daily_task(engine);
    let added = garden.newest()["id"].clone();
    let first = tick(&garden, "2025-01-01", true);
    tick(&garden, "2025-01-03", true);
    let conflict = garden.revert(&added).problem(409, "revert_conflict")["conflicts"][0].clone();
    assert_eq!(conflict["kind"], "children");
    assert_says(&conflict["message"], "2 ticks");

    let deletion = garden.user.send("DELETE", "/tasks/1", None).change_set().unwrap();
    garden.revert(&deletion).ok();
    assert_eq!(done_days(&garden), json!(["2025-01-01", "2025-01-03"]));
    garden.revert(&first).ok();
    assert_eq!(done_days(&garden), json!(["2025-01-03"]));
    garden.user.delete(&garden.path(""));
}

fn a_day_that_was_ticked_again_stays_ticked_once(engine: Engine) {
    let (_server, garden) = with_daily_task(engine);
    tick(&garden, "2025-01-01", true);
    let untick = tick(&garden, "2025-01-01", false);
    tick(&garden, "2025-01-01", true);
    assert_eq!(garden.revert(&untick).ok()["conflicts"], json!([]));
    assert_eq!(done_days(&garden), json!(["2025-01-01"]));
}

fn a_one_off_tasks_tick_follows_its_due_day(engine: Engine) {
    let (_server, garden) = with_daily_task(engine);
    tick(&garden, "2025-01-01", true);
    tick(&garden, "2025-01-05", true);
    garden.user.patch("/tasks/1", json!({ "repeat": null }));
    let move_it = || garden.user.send("PATCH", "/tasks/1", json!({ "dueOn": "2025-01-05" })).change_set().unwrap();
    let moved = move_it();
    assert_eq!(done_days(&garden), json!(["2025-01-05"]));
    garden.revert(&moved).ok();
    assert_eq!(done_days(&garden), json!(["2025-01-01", "2025-01-05"]));

    // The tick can't move back to a day that has one of its own by now.
    let moved = move_it();
    garden.user.patch("/tasks/1", json!({ "dueOn": "2025-01-01", "repeat": { "every": 1, "unit": "day" } }));
    tick(&garden, "2025-01-01", true);
    let conflicts = garden.revert(&moved).problem(409, "revert_conflict")["conflicts"].clone();
    assert_eq!(json!([each(&conflicts, "kind"), each(&conflicts, "entity")]), json!([["invalid"], ["tick"]]));
}

fn a_task_that_cannot_come_back_is_one_conflict(engine: Engine) {
    let (_server, garden) = with_daily_task(engine);
    let bed = garden.add_bed("Bed");
    garden.user.patch("/tasks/1", json!({ "objectId": bed["id"] }));
    tick(&garden, "2025-01-01", true);
    tick(&garden, "2025-01-02", true);
    let deletion = garden.user.send("DELETE", "/tasks/1", None).change_set().unwrap();
    garden.user.delete(&garden.to("Bed", ""));
    let conflicts = garden.revert_with(&deletion, "skip")["conflicts"].clone();
    assert_eq!(json!([each(&conflicts, "kind"), each(&conflicts, "entity")]), json!([["missing"], ["task"]]));
}
