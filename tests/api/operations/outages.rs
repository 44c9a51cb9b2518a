//! A database that is down, full or stuck.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    editors::{Editor, assert_all_there},
    replay::assert_replays,
};
use crate::{assistant::Scene, records::picture, support::*};

on_both_databases!(
    a_full_disk_is_a_503_that_changes_nothing_and_passes,
    a_live_turn_outlasts_a_time_when_no_lease_can_be_written,
    sigterm_ends_it_in_time_though_the_database_is_stuck
);

const NO_ROOM: &str = "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'";

/// SQLite's writes fail in the kernel, at a limit on the size of files. The tests' PostgreSQL is shared, so
/// there a trigger raises its error for a full disk, late in the transaction.
fn set_full(server: &Server, full: bool) {
    match (server.database.engine, full) {
        (Engine::Sqlite, true) => server.limit("--fsize=4096:"),
        (Engine::Sqlite, false) => server.limit("--fsize=unlimited:"),
        (Engine::Postgres, true) => server.database.execute(&format!(
            "{NO_ROOM};
             CREATE TRIGGER no_room AFTER INSERT ON revisions EXECUTE FUNCTION no_room();
             CREATE TRIGGER no_room AFTER INSERT ON photos EXECUTE FUNCTION no_room();",
        )),
        (Engine::Postgres, false) => server.database.execute("DROP FUNCTION no_room CASCADE"),
    }
}

fn a_full_disk_is_a_503_that_changes_nothing_and_passes(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::sample(&server.user("owner"));
    let (before, file, mut events) = (garden.state(), garden.user.download(&garden.path("/export")), garden.events());
    set_full(&server, true);
    for refused in [
        garden.fill("Spare bed", "carrot", json!({})),
        garden.user.send("DELETE", &garden.to("Root bed", ""), None),
        garden.revert(&garden.newest()["id"]),
        garden.upload(&picture(image::ImageFormat::Png)),
        garden.user.raw("POST", "/api/v1/gardens/import", &file),
    ] {
        assert_eq!(refused.header("retry-after"), Some("5"), "{}", refused.body);
        refused.problem(503, "unavailable");
    }
    assert_eq!((garden.state(), items(&garden.user.get("/gardens")["items"]).len()), (before, 1));

    set_full(&server, false);
    let planted = garden.fill("Spare bed", "carrot", json!({}));
    assert_eq!(Some(events.until("change")["changeSet"]["id"].clone()), planted.change_set());
    assert_replays(&garden, &server.database);
}

/// Other writes go through here, as they do in the moment between a full disk's end and the next heartbeat.
fn a_live_turn_outlasts_a_time_when_no_lease_can_be_written(engine: Engine) {
    let scene = Scene::new(engine);
    let (database, (turn, _, request)) = (&scene.server.database, scene.replant_and_hold());
    let lapsed = "'2000-01-01 00:00:00'";
    let when = format!("BEFORE UPDATE OF lease_until ON agent_runs FOR EACH ROW WHEN (NEW.lease_until != {lapsed})");
    database.execute(&match engine {
        Engine::Sqlite => {
            format!("CREATE TRIGGER no_room {when} BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END")
        }
        Engine::Postgres => format!("{NO_ROOM}; CREATE TRIGGER no_room {when} EXECUTE FUNCTION no_room()"),
    });
    database.execute(&format!("UPDATE agent_runs SET lease_until = {lapsed}"));
    // More than two sweeps.
    thread::sleep(Duration::from_secs(8));
    assert_eq!(scene.garden.newest()["status"], "open");

    database.execute(if engine == Engine::Sqlite { "DROP TRIGGER no_room" } else { "DROP FUNCTION no_room CASCADE" });
    request.says("Replanted.");
    turn.ends_with("done");
    assert_eq!(scene.garden.newest()["status"], "complete");
}

#[test]
fn restarting_postgres_under_two_instances_loses_nothing() {
    let (cluster, model) = (Cluster::new(), Model::new(Protocol::OpenAi));
    let settings = [&model.settings("main"), &setting("PANSY_AGENT_MODEL", "main/model")[..]].concat();
    let server = Server::on(Arc::new(cluster.database()), &settings);
    let scene = Scene { garden: Garden::sample(&server.user("owner")), server, model };
    let peer = scene.server.another();
    let here = Garden::new(&scene.garden.user);
    let (both, plant, over) = ([here.at(&peer), here.clone()], &here.user.plant("carrot"), AtomicBool::new(false));
    let (turn, _, request) = scene.replant_and_hold();
    let (mut stream, mut heard) = (both[0].events(), 0);
    let mut hear = |newest: i64| {
        while heard < newest {
            heard += 1;
            let event = stream.next().unwrap();
            assert_eq!((event.name.as_str(), event.id), ("change", Some(heard)));
        }
    };

    let editors: Vec<_> = thread::scope(|scope| {
        let go_on = |editor: &Editor| !over.load(Ordering::Relaxed) && editor.acknowledged.len() < 100;
        let work = |garden| scope.spawn(move || Editor::work(garden, plant, go_on));
        let running: Vec<_> = both.iter().cycle().take(4).map(work).collect();
        hear(20);
        cluster.crash();
        // Its end can't be recorded until the database is back.
        request.says("Replanted.");
        for server in [&scene.server, &peer] {
            let (began, garden) = (Instant::now(), here.at(server));
            garden.user.send("PATCH", &garden.path(""), json!({ "widthCm": 777 })).problem(503, "unavailable");
            assert!(began.elapsed() < Duration::from_secs(4), "{:?}", began.elapsed());
            assert_eq!(["/healthz", "/readyz"].map(|path| server.visitor().raw("GET", path, b"").status), [200, 503]);
        }
        cluster.start();
        for server in [&scene.server, &peer] {
            eventually(|| server.visitor().raw("GET", "/readyz", b"").status == 200);
            server.logged("hearing other instances again");
        }
        over.store(true, Ordering::Relaxed);
        running.into_iter().map(|editor| editor.join().unwrap()).collect()
    });

    assert!(editors.iter().any(|editor| editor.refused > 0));
    assert_all_there(&here, &editors);
    assert_eq!(here.state()["garden"]["widthCm"], 2000.0);
    let done = turn.ends_with("done");
    assert_eq!(
        (&done["warning"], text(&scene.garden.change_set(&done["changeSetId"])["status"])),
        (&Value::Null, "complete")
    );
    let began = Instant::now();
    here.add_bed("After");
    hear(here.on(0)["seq"].as_i64().unwrap());
    assert!(began.elapsed() < Duration::from_secs(5), "{:?}", began.elapsed());
    assert_replays(&here, &peer.database);
}

#[test]
fn a_stream_catches_up_on_what_it_missed_while_its_instance_could_not_listen() {
    let scene = Scene::new(Engine::Postgres);
    let peer = scene.server.another();
    let mut events = scene.garden.at(&peer).events();
    let (turn, run, request) = scene.replant_and_hold();
    events.until("change");
    peer.signal("STOP");
    peer.database.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'",
    );
    request.says("Done.");
    turn.ends_with("done");
    peer.signal("CONT");

    let (began, mut missing) = (Instant::now(), vec![json!("complete"), json!({ "runId": run, "status": "done" })]);
    while !missing.is_empty() {
        let data = events.next().unwrap().data;
        missing.retain(|awaited| *awaited != data && *awaited != data["changeSet"]["status"]);
    }
    assert!(began.elapsed() < Duration::from_secs(5), "{:?}", began.elapsed());
}

fn sigterm_ends_it_in_time_though_the_database_is_stuck(engine: Engine) {
    let mut scene = Scene::new(engine);
    let (mut live, (_turn, _, _request)) = (scene.garden.events(), scene.replant_and_hold());
    let lock = scene.server.database.hold_writers();
    let began = Instant::now();
    assert!(scene.server.terminate().success());
    assert!(began.elapsed() < Duration::from_secs(5), "{:?}", began.elapsed());
    while live.try_next().expect("the stream was cut, not closed").is_some() {}

    drop(lock);
    scene.server.database.execute("UPDATE agent_runs SET lease_until = '2000-01-01 00:00:00'");
    let server = scene.server.another();
    server.logged("a turn was interrupted");
    assert_eq!(scene.garden.at(&server).newest()["status"], "partial");
}
