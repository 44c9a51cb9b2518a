//! What earlier versions stored opens, whole, in this one. `tests/fixtures` has a folder for each released schema.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::{
    backups::restore,
    lived_in::{lived_in, serve, survey},
    replay::assert_replays,
};
use crate::{assistant::Scene, support::*};

on_both_databases!(
    every_kept_database_and_backup_opens_whole,
    every_kept_history_undoes_back_to_an_empty_garden,
    every_kept_garden_file_opens,
    a_turn_that_an_earlier_version_undid_in_part_says_what_stayed,
    plants_that_an_earlier_version_pulled_go_with_their_patch,
    sowing_weeks_from_an_earlier_version_hold_only_if_they_were_entered,
    what_an_earlier_version_counted_as_a_greenhouse_is_one,
    an_earlier_versions_plantings_keep_their_steps_and_varieties_get_figures,
    the_garlic_request_runs_and_undoes_on_every_kept_database
);

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn kept() -> Vec<PathBuf> {
    let folders: Vec<_> = fs::read_dir(FIXTURES).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders
}

pub fn kept_database(folder: &Path, engine: Engine) -> Database {
    let database = Database::new(engine);
    match engine {
        Engine::Sqlite => drop(fs::copy(folder.join("database.sqlite"), &database.location).unwrap()),
        Engine::Postgres => database.execute(&fs::read_to_string(folder.join("postgres.sql")).unwrap()),
    }
    database
}

/// The replies that were kept, as this version must give them.
fn replies(folder: &Path) -> Value {
    let mut replies: Value = fs::read_to_string(folder.join("replies.json")).unwrap().parse().unwrap();
    if folder.ends_with("schema-0001") {
        // That schema kept ticks in their task's `doneDays`. Change set 7 adds a task, and 8 ticks it.
        replies["/change-sets/7"]["revisions"][0]["after"].as_object_mut().unwrap().remove("doneDays");
        let tick = json!({ "id": 1, "gardenId": 1, "taskId": 1, "dueOn": "2026-12-25" });
        replies["/change-sets/8"]["revisions"] =
            json!([{ "entity": "tick", "entityId": 1, "before": null, "after": tick }]);
    }
    drop_what_was_not_stored(&mut replies);
    replies
}

/// The catalog's figures, and the dates that are expected from them, may get better from one version to the next.
fn drop_what_was_not_stored(reply: &mut Value) {
    match reply {
        Value::Array(values) => values.iter_mut().for_each(drop_what_was_not_stored),
        Value::Object(fields) => {
            fields.remove("expectedEndOn");
            if fields.get("ownerId") == Some(&Value::Null) {
                fields.retain(|field, _| ["id", "ownerId", "name"].contains(&field.as_str()));
            }
            fields.values_mut().for_each(drop_what_was_not_stored);
        }
        _ => {}
    }
}

fn schema(database: &Database) -> Vec<String> {
    database.texts(match database.engine {
        Engine::Sqlite => "SELECT sql AS text FROM sqlite_master WHERE sql IS NOT NULL ORDER BY name",
        Engine::Postgres => {
            "SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default) AS text
             FROM information_schema.columns WHERE table_schema = 'public'
             UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1"
        }
    })
}

fn every_kept_database_and_backup_opens_whole(engine: Engine) {
    let new = Server::start(engine);
    for folder in kept() {
        let (database, expected) = (kept_database(&folder, engine), replies(&folder));
        for database in [database, restore(&folder.join("instance.backup"), Database::new(engine))] {
            let (server, garden) = serve(database);
            assert_eq!(schema(&server.database), schema(&new.database), "a released migration was edited");
            let found = survey(&garden);
            for (path, reply) in expected.as_object().unwrap() {
                assert!(is_within(reply, &found[path]), "{path} was {reply}, and is {}", found[path]);
            }
            // Its history still works.
            garden.revert(&garden.newest()["id"]).ok();
            garden.object("Deleted");
            assert_replays(&garden, &server.database);
        }
    }
}

/// Schema 0001 kept what a revert left only among that revert's notes.
fn a_turn_that_an_earlier_version_undid_in_part_says_what_stayed(engine: Engine) {
    let database = kept_database(&Path::new(FIXTURES).join("schema-0001"), engine);
    let note = "The name of Hut changed since. It was left as it is.";
    database.execute(&format!(
        "UPDATE commits SET changes = '[{{\"text\":\"{note}\",\"objectId\":null,\"date\":null}}]'
         WHERE change_set_id IN (SELECT reverted_by FROM change_sets) AND changes != '[]'"
    ));
    let (_server, garden) = serve(database);
    assert_eq!(garden.conversation()["items"][1]["stayed"], json!([note]));

    let plain_text = json!({ "kind": "plainText", "text": note });
    let reply = &garden.conversation()["items"][1];
    assert_eq!(reply["stayedDetails"], json!([plain_text]));
    let turn = garden.change_set(&reply["changeSetId"]);
    assert_eq!(turn["changes"][0]["details"], json!({ "kind": "plainText", "text": turn["changes"][0]["text"] }));
    let revert = garden.change_set(&turn["revertedBy"]);
    assert_eq!(each(&revert["changes"], "details"), json!([{ "kind": "leftOut", "conflict": plain_text }]));
}

/// Schema 0001 knew a split only by its revisions: the patch's, and then the piece's, tied to it.
fn plants_that_an_earlier_version_pulled_go_with_their_patch(engine: Engine) {
    let database = kept_database(&Path::new(FIXTURES).join("schema-0001"), engine);
    let columns = "garden_id, object_id, plant_id, x_cm, y_cm, plant_count, spacing_cm, planted_on, steps_done, \
                   dismissed_checks, notes, points";
    database.execute(&format!(
        "INSERT INTO plantings (id, {columns}) SELECT 900, {columns} FROM plantings WHERE id = 2;
         INSERT INTO revisions (id, change_set_id, seq, entity, entity_id, tied, fields_before, fields_after)
         VALUES (9000, 1, 1, 'planting', 2, FALSE, '{{}}', '{{}}'), (9001, 1, 1, 'planting', 900, TRUE, NULL, '{{}}')"
    ));
    let (_server, garden) = serve(database);
    garden.user.patch("/plantings/2", json!({ "xCm": 7 }));
    let piece = garden.user.get("/plantings/900");
    assert_eq!(json!([piece["splitFromId"], piece["xCm"]]), json!([2, 7.0]));
}

/// Schema 0001 didn't say whether a variety's weeks were entered or copied. Plant 225 has a copy of the tomato's.
fn sowing_weeks_from_an_earlier_version_hold_only_if_they_were_entered(engine: Engine) {
    let database = kept_database(&Path::new(FIXTURES).join("schema-0001"), engine);
    let columns = "owner_id, synonyms, category, spacing_cm, color, icon, life_cycle, frost, based_on_id";
    let weeks = json!({ "transplant": { "from": 2, "to": 4 } });
    database.execute(&format!(
        "INSERT INTO plants (id, name, sowing, {columns})
         SELECT 900, 'Gold Nugget', '{weeks}', {columns} FROM plants WHERE id = 225"
    ));
    let (_server, garden) = serve(database);
    let first_day_outdoors = |plant: &Value| {
        let windows = garden.user.get(&garden.path(&format!("/windows?plantId={plant}&year=2131")));
        items(&windows["items"]).iter().find(|window| window["kind"] == "transplant").unwrap()["from"].clone()
    };
    // The garden's last frost was entered as 15 April.
    assert_eq!(first_day_outdoors(&json!(900)), "2131-04-29");
    assert_eq!(first_day_outdoors(&json!(225)), first_day_outdoors(&garden.user.plant("tomato")));
}

/// In schema 0001, that was any structure of 1.5 m or more with a bed's centre inside it.
fn what_an_earlier_version_counted_as_a_greenhouse_is_one(engine: Engine) {
    let database = kept_database(&Path::new(FIXTURES).join("schema-0001"), engine);
    let columns = "garden_id, shape, y_cm, width_cm, height_cm, rotation_deg, z_index, notes, locked, dismissed_checks";
    for (id, name, elevation_cm, east_cm) in
        [(900, "Glasshouse", 220, 0), (901, "Fruit cage", 200, 0), (902, "Deck", 30, 0), (903, "Barn", 400, 9000)]
    {
        database.execute(&format!(
            "INSERT INTO objects (id, name, kind, elevation_cm, x_cm, {columns})
             SELECT {id}, '{name}', 'structure', {elevation_cm}, x_cm + {east_cm}, {columns} FROM objects WHERE id = 1"
        ));
    }
    // The fixture's newest change set deletes an object. Here, that was a greenhouse round the same bed.
    let deletion = "entity = 'object' AND fields_after IS NULL";
    let fields = database.texts(&format!("SELECT fields_before AS text FROM revisions WHERE {deletion} ORDER BY id"));
    let mut deleted: Value = fields.last().unwrap().parse().unwrap();
    for (field, value) in
        json!({ "kind": "structure", "elevationCm": 250, "widthCm": 5000, "heightCm": 5000 }).as_object().unwrap()
    {
        deleted[field] = value.clone();
    }
    let id = &deleted["id"];
    database
        .execute(&format!("UPDATE revisions SET fields_before = '{deleted}' WHERE {deletion} AND entity_id = {id}"));

    let (_server, garden) = serve(database);
    let covers = ["Glasshouse", "Fruit cage", "Deck", "Barn"].map(|name| garden.object(name)["cover"].clone());
    assert_eq!(json!(covers), json!(["greenhouse", "net", null, null]));
    garden.revert(&garden.newest()["id"]).ok();
    assert_eq!(garden.object("Deleted")["cover"], "greenhouse");
}

fn an_earlier_versions_plantings_keep_their_steps_and_varieties_get_figures(engine: Engine) {
    let database = kept_database(&Path::new(FIXTURES).join("schema-0001"), engine);
    let columns = "owner_id, synonyms, category, spacing_cm, color, icon, life_cycle, frost, sowing";
    database.execute(&format!(
        "INSERT INTO plants (id, name, based_on_id, {columns})
         SELECT 900, 'Rudolph', (SELECT id FROM plants WHERE catalog_key = 'sprouting-broccoli'), {columns}
         FROM plants WHERE id = 225"
    ));
    let columns = "garden_id, object_id, x_cm, y_cm, plant_count, spacing_cm, dismissed_checks, notes, points";
    for (id, key) in [(900, "cabbage"), (901, "sprouting-broccoli"), (902, "thyme")] {
        database.execute(&format!(
            "INSERT INTO plantings (id, plant_id, planted_on, steps_done, {columns})
             SELECT {id}, (SELECT id FROM plants WHERE catalog_key = '{key}'), '2131-05-01', '[]', {columns}
             FROM plantings WHERE id = 2"
        ));
    }
    let (_server, garden) = serve(database);
    let on_the_day = garden.user.get(&garden.path("/tasks?from=2131-05-01&to=2131-05-01"));
    let keys = each(&on_the_day["items"], "key");
    assert!(items(&keys).contains(&json!("transplant-900")) && items(&keys).contains(&json!("sow-901")), "{keys}");

    let before_then = garden.user.get(&garden.path("/tasks?from=2131-01-01&to=2131-04-30"));
    assert!(items(&each(&before_then["items"], "key")).contains(&json!("sow-902")));

    let rudolph = garden.user.get("/plants/900");
    let its_type = garden.user.get(&format!("/plants/{}", garden.user.plant("sprouting broccoli")));
    assert_eq!((&rudolph["basedOnId"], &rudolph["growing"]), (&garden.user.plant("broccoli"), &its_type["growing"]));
    assert_eq!(rudolph["typeId"], its_type["id"]);
}

fn the_garlic_request_runs_and_undoes_on_every_kept_database(engine: Engine) {
    for folder in kept() {
        let (first, garden) = serve(kept_database(&folder, engine));
        let (database, model) = (first.database.clone(), Model::new(Protocol::OpenAi));
        drop(first);
        let server =
            Server::on(database, &[&model.settings("main"), &setting("PANSY_AGENT_MODEL", "main/model")[..]].concat());
        let scene = Scene { garden: garden.at(&server), server, model };
        let before = scene.garden.state();
        let call = json!({ "object": "garlic bed", "plant": "cucumbers" });
        scene.answer("change the garlic bed to cucumbers today", "replant", call);
        assert_eq!(scene.garden.crops("Garlic bed", 0), ["12 Cucumber"]);
        scene.garden.user.post(&scene.garden.path("/undo"), json!({}));
        assert_eq!(scene.garden.state(), before);
    }
}

fn every_kept_history_undoes_back_to_an_empty_garden(engine: Engine) {
    for folder in kept() {
        let (server, garden) = serve(kept_database(&folder, engine));
        for change_set in garden.history() {
            garden.revert(&change_set["id"]).ok();
        }
        let state = garden.state();
        assert_eq!(json!([state["objects"], state["plantings"]]), json!([[], []]));
        for list in ["/journal", "/harvests"] {
            assert_eq!(garden.user.get(&garden.path(list))["items"], json!([]));
        }
        assert_replays(&garden, &server.database);
    }
}

fn every_kept_garden_file_opens(engine: Engine) {
    let server = Server::start(engine);
    let user = server.user("owner");
    for folder in kept() {
        let file = fs::read(folder.join("garden.pansy")).unwrap();
        let garden = Garden::open(&user, &user.raw("POST", "/api/v1/gardens/import", &file).ok());
        let (expected, found) = (replies(&folder), garden.state());
        for (rows, field) in
            [("objects", "name"), ("objects", "xCm"), ("plantings", "points"), ("plantings", "plantedOn")]
        {
            assert_eq!(each(&found[rows], field), each(&expected["plan"][rows], field));
        }
        let varieties = user.get("/plants")["items"].clone();
        assert!(items(&varieties).iter().all(|plant| plant["usesSowingWeeks"] == false), "none had weeks of its own");
        for (list, field) in [("/journal", "body"), ("/harvests", "grams")] {
            let was = &expected[format!("/gardens/1{list}")]["items"];
            assert_eq!(each(&user.get(&garden.path(list))["items"], field), each(was, field));
        }
    }
}

#[test]
#[ignore = "it writes the fixtures of the present schema: see docs/contributing.md"]
fn keep_the_present_schema() {
    let scene = lived_in(Engine::Sqlite).scene;
    let version = scene.server.database.texts("SELECT max(version) AS text FROM __diesel_schema_migrations").remove(0);
    let folder = Path::new(FIXTURES).join(format!("schema-{version}"));
    fs::create_dir_all(FIXTURES).unwrap();
    fs::create_dir(&folder).expect("this schema is kept already");
    fs::write(folder.join("replies.json"), format!("{}\n", survey(&scene.garden))).unwrap();
    keep_files(scene, &folder);
}

/// Writes a scene's garden file, its backup, and its database for each engine.
pub fn keep_files(mut scene: Scene, folder: &Path) {
    let garden = scene.garden.clone();
    let database = scene.server.database.clone();
    fs::write(folder.join("garden.pansy"), garden.user.download(&garden.path("/export"))).unwrap();
    let backup = folder.join("instance.backup");
    assert!(database.pansy(&["backup", backup.to_str().unwrap()]).0);
    scene.server.terminate();
    database.execute(&format!("VACUUM INTO '{}'", folder.join("database.sqlite").display()));

    let postgres = restore(&backup, Database::new(Engine::Postgres));
    let dump =
        Command::new("pg_dump").args(["--no-owner", "--rows-per-insert=100", &postgres.location]).output().unwrap();
    assert!(dump.status.success());
    // Without comments, psql's own commands, and settings that only some versions have.
    let dump = String::from_utf8(dump.stdout).unwrap();
    let plain = |line: &&str| !line.is_empty() && !["--", "\\", "SET "].iter().any(|start| line.starts_with(start));
    fs::write(folder.join("postgres.sql"), dump.lines().filter(plain).collect::<Vec<_>>().join("\n") + "\n").unwrap();
}
