//! Schema 0001 kept all of a task's ticks in one field. `tests/fixtures/schema-0001/ticks` holds what release 0.1.0
//! stored after many ticks, and these tests show that it is migrated whole, with a history that still undoes.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    backups::restore,
    fixtures::{FIXTURES, keep_files, kept_database},
    lived_in::serve,
    replay::assert_replays,
};
use crate::{assistant::Scene, support::*};

on_both_databases!(
    all_the_old_history_of_ticks_undoes_and_redoes,
    old_ticks_of_different_days_undo_apart_and_new_ones_follow,
    old_history_shrinks,
    a_migration_that_fails_leaves_the_ticks_as_they_were,
);

/// The first garden has the tasks with the ids from 1 to this.
const TASKS: i64 = 6;

fn folder() -> PathBuf {
    Path::new(FIXTURES).join("schema-0001/ticks")
}

/// The release's `tasks` when the garden was new, and then after each of its change sets.
fn kept_states() -> Vec<Value> {
    serde_json::from_str(&fs::read_to_string(folder().join("states.json")).unwrap()).unwrap()
}

/// Each task, or `null` while it doesn't exist.
fn tasks(garden: &Garden) -> Value {
    let task = |id| match garden.user.send("GET", &format!("/tasks/{id}"), None) {
        missing if missing.status == 404 => Value::Null,
        found => found.ok(),
    };
    (1..=TASKS).map(task).collect()
}

fn tick(garden: &Garden, key: &str, done: bool) -> Response {
    garden.user.send("POST", &garden.path("/tasks/tick"), json!({ "key": key, "done": done }))
}

fn all_the_old_history_of_ticks_undoes_and_redoes(engine: Engine) {
    let states = kept_states();
    let from_backup = restore(&folder().join("instance.backup"), Database::new(engine));
    for database in [kept_database(&folder(), engine), from_backup] {
        let (server, garden) = serve(database);
        assert_eq!(Some(&tasks(&garden)), states.last());
        assert_replays(&garden, &server.database);

        let history = garden.history();
        assert_eq!(history.len() + 1, states.len());
        let mut undos = Vec::new();
        for (change_set, before) in history.iter().zip(states.iter().rev().skip(1)) {
            undos.push(garden.revert(&change_set["id"]).ok());
            assert_eq!(&tasks(&garden), before, "undoing {}", change_set["summary"]);
        }
        for (undo, after) in undos.iter().rev().zip(&states[1..]) {
            garden.revert(&undo["id"]).ok();
            assert_eq!(&tasks(&garden), after, "reverting {}", undo["summary"]);
        }
        assert_replays(&garden, &server.database);

        // The copy's one change set made its tasks with their ticks.
        let copy = Garden::open(&garden.user, &garden.user.get("/gardens/2"));
        let agenda = || garden.user.get(&copy.path("/tasks?from=2025-01-01&to=2025-01-31"))["items"].clone();
        let whole = agenda();
        assert!(items(&whole).iter().filter(|todo| todo["done"] == true).count() > 30);
        let undo = copy.revert(&copy.newest()["id"]).ok();
        assert_eq!(agenda(), json!([]));
        copy.revert(&undo["id"]).ok();
        assert_eq!(agenda(), whole);
        assert_replays(&copy, &server.database);
    }
}

fn old_ticks_of_different_days_undo_apart_and_new_ones_follow(engine: Engine) {
    let (server, garden) = serve(kept_database(&folder(), engine));
    let done_days = || items(&garden.user.get("/tasks/1")["doneDays"]).to_vec();
    let mut expected = done_days();
    let first_tick = garden.history().into_iter().rfind(|made| text(&made["summary"]).starts_with("Ticked")).unwrap();
    garden.revert(&first_tick["id"]).ok();
    assert_eq!(expected.remove(0), "2025-01-01");
    tick(&garden, "task-1-2025-06-01", true).ok();
    expected.push(json!("2025-06-01"));
    assert_eq!(done_days(), expected);

    // The ticks of this task are only in history, and the new tick has taken none of their ids.
    let deletion = garden.history().into_iter().find(|made| text(&made["summary"]).contains("“Prune”")).unwrap();
    garden.revert(&deletion["id"]).ok();
    assert_eq!(garden.user.get("/tasks/3")["doneDays"], json!(["2025-01-01", "2025-02-01"]));
    assert_replays(&garden, &server.database);
}

fn old_history_shrinks(engine: Engine) {
    let tick_bytes = |database: &Database| -> usize {
        let sum = "SELECT CAST(sum(length(coalesce(fields_before, '') || coalesce(fields_after, ''))) AS TEXT) AS text
                   FROM revisions WHERE entity IN ('task', 'tick')";
        database.texts(sum)[0].parse().unwrap()
    };
    let database = kept_database(&folder(), engine);
    let before = tick_bytes(&database);
    let (server, garden) = serve(database);
    let after = tick_bytes(&server.database);
    assert!(after < before / 4, "{before} bytes became {after}");

    // A revision that held no tick was left as it was, and is upgraded when it is read.
    let oldest = "SELECT version || fields_after AS text FROM revisions WHERE entity = 'task' ORDER BY id LIMIT 1";
    let stored = &server.database.texts(oldest)[0];
    assert!(stored.starts_with("1{") && stored.contains("doneDays"), "{stored}");
    let added = garden.history().into_iter().rfind(|made| text(&made["summary"]).contains("“Water”")).unwrap();
    let revision = &garden.change_set(&added["id"])["revisions"][0];
    assert_eq!((&revision["version"], &revision["after"]["title"]), (&json!(2), &json!("Water")));
    assert_eq!(revision["after"].get("doneDays"), None);
}

fn a_migration_that_fails_leaves_the_ticks_as_they_were(engine: Engine) {
    let database = kept_database(&folder(), engine);
    let revisions =
        || database.texts("SELECT id || entity || coalesce(fields_after, '') AS text FROM revisions ORDER BY id");
    let before = revisions();
    // The tasks are read last, when their history has been rewritten.
    database.execute("UPDATE tasks SET done_days = '!' || done_days WHERE id = 1");
    let (succeeded, said) = database.pansy(&[]);
    assert!(!succeeded && said.contains("cannot migrate the database"), "{said}");
    assert_eq!(revisions(), before);

    database.execute("UPDATE tasks SET done_days = substr(done_days, 2) WHERE id = 1");
    let (_server, garden) = serve(database);
    assert_eq!(Some(&tasks(&garden)), kept_states().last());
}

#[test]
fn a_sqlite_file_that_is_mostly_empty_after_migrating_gets_smaller() {
    let database = kept_database(&folder(), Engine::Sqlite);
    // Spaces make the old revisions as large as those of some years of ticks.
    database.execute("UPDATE revisions SET fields_after = fields_after || printf('%40000s', '') WHERE entity = 'task'");
    let file_bytes = |database: &Database| fs::metadata(&database.location).unwrap().len();
    let before = file_bytes(&database);
    let (server, garden) = serve(database);
    assert!(file_bytes(&server.database) < before / 2);
    assert_eq!(Some(&tasks(&garden)), kept_states().last());
    tick(&garden, "task-1-2025-06-01", true).ok();
}

#[test]
fn an_old_garden_file_keeps_its_ticks() {
    let server = Server::start(Engine::Sqlite);
    let user = server.user("owner");
    let file = fs::read(folder().join("garden.pansy")).unwrap();
    let garden = Garden::open(&user, &user.raw("POST", "/api/v1/gardens/import", &file).ok());
    let ticks_by_title = |tasks: &Value| -> Vec<Value> {
        items(tasks)
            .iter()
            .filter(|task| !task.is_null())
            .map(|task| json!([task["title"], task["doneDays"]]))
            .collect()
    };
    assert_eq!(ticks_by_title(&tasks(&garden)), ticks_by_title(kept_states().last().unwrap()));
    assert_replays(&garden, &server.database);
}

/// Makes one change set at a time, and keeps the tasks as they are after each.
struct Recorder {
    garden: Garden,
    states: Vec<Value>,
}

impl Recorder {
    /// Gives the change set.
    fn send(&mut self, method: &str, path: &str, body: Value) -> Value {
        let response = self.garden.user.send(method, path, body);
        self.keep(response)
    }

    fn keep(&mut self, response: Response) -> Value {
        self.states.push(tasks(&self.garden));
        response.change_set().unwrap_or_else(|| panic!("nothing changed: {}", response.body))
    }

    fn add_task(&mut self, title: &str, unit: Option<&str>, bed: &Value) {
        let repeat = unit.map(|unit| json!({ "every": 1, "unit": unit }));
        let task = json!({ "title": title, "dueOn": "2025-01-01", "repeat": repeat, "objectId": bed });
        self.send("POST", &self.garden.path("/tasks"), task);
    }

    fn tick(&mut self, key: &str, done: bool) -> Value {
        self.keep(tick(&self.garden, key, done))
    }

    fn revert(&mut self, change_set: &Value) -> Value {
        self.keep(self.garden.revert(change_set))
    }
}

#[test]
#[ignore = "it writes the fixtures, and needs PANSY_BIN to be release 0.1.0"]
fn keep_the_ticks_of_the_release() {
    let scene = Scene::new(Engine::Sqlite);
    let versions = scene.server.database.texts("SELECT version AS text FROM __diesel_schema_migrations");
    assert_eq!(versions, ["0001"]);
    let editor = scene.garden.member(&scene.server, "editor");
    let bed = scene.garden.object("Spare bed")["id"].clone();
    // The first change set laid out the sample garden.
    let mut recorder = Recorder { garden: scene.garden.clone(), states: vec![tasks(&scene.garden); 2] };

    // Task 1 has many ticks, by two people, and an untick that is undone.
    recorder.add_task("Water", Some("day"), &Value::Null);
    for day in chrono::NaiveDate::from_ymd_opt(2025, 1, 1).unwrap().iter_days().take(100) {
        recorder.tick(&format!("task-1-{day}"), true);
    }
    recorder.keep(tick(&editor, "task-1-2025-05-01", true));
    recorder.tick("task-1-2025-02-02", false);
    let untick = recorder.tick("task-1-2025-02-03", false);
    recorder.revert(&untick);

    // Task 2 is deleted with its ticks and restored, and then loses its bed. Task 3 stays deleted.
    recorder.add_task("Feed", Some("week"), &bed);
    recorder.add_task("Prune", Some("month"), &Value::Null);
    for key in ["task-2-2025-01-01", "task-2-2025-01-15", "task-3-2025-01-01", "task-3-2025-02-01"] {
        recorder.tick(key, true);
    }
    let deletion = recorder.send("DELETE", "/tasks/2", Value::Null);
    recorder.revert(&deletion);
    recorder.send("DELETE", "/tasks/3", Value::Null);
    recorder.send("DELETE", &format!("/objects/{bed}"), Value::Null);

    // The tick of task 4, a one-off, follows it to a day that was ticked before, and then back.
    recorder.add_task("Mend the gate", None, &Value::Null);
    recorder.tick("task-4", true);
    recorder.tick("task-4", false);
    recorder.send("PATCH", "/tasks/4", json!({ "dueOn": "2025-01-05" }));
    recorder.tick("task-4", true);
    let moved = recorder.send("PATCH", "/tasks/4", json!({ "dueOn": "2025-01-01", "notes": "New hinges" }));
    recorder.revert(&moved);

    // Task 5 stops repeating, and loses its other ticks when it is moved.
    recorder.add_task("Weed", Some("week"), &Value::Null);
    for key in ["task-5-2025-01-01", "task-5-2025-01-08", "task-5-2025-01-15"] {
        recorder.tick(key, true);
    }
    recorder.send("PATCH", "/tasks/5", json!({ "repeat": null }));
    recorder.send("PATCH", "/tasks/5", json!({ "dueOn": "2025-01-08" }));

    // One turn adds task 6, ticks it and another, and edits the plan between. It is undone and redone.
    let turn = scene.garden.chat("Catch up on the jobs");
    scene
        .model
        .next()
        .calls("add_task", json!({ "title": "Net the kale", "date": "2025-01-20", "object": "Garlic bed" }));
    scene.model.next().calls("complete_task", json!({ "task": "task-6" }));
    scene.model.next().calls("replant", json!({ "object": "Garlic bed", "plant": "kale" }));
    scene.model.next().calls("complete_task", json!({ "task": "task-1-2025-05-02" }));
    scene.model.next().says("Done.");
    turn.ends_with("done");
    recorder.states.push(tasks(&scene.garden));
    let undo = recorder.revert(&scene.garden.newest()["id"]);
    recorder.revert(&undo);
    assert_eq!(tasks(&scene.garden)[5]["doneDays"], json!(["2025-01-20"]));

    scene.garden.user.post(&scene.garden.path("/duplicate"), json!({}));
    fs::create_dir(folder()).expect("these fixtures are kept already");
    fs::write(folder().join("states.json"), format!("{}\n", json!(recorder.states))).unwrap();
    keep_files(scene, &folder());
}
