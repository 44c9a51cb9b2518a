//! Whatever ends a turn early, its work is recorded, partial and revertible.

use super::{GARLIC, Scene};
use crate::support::*;

on_both_databases!(
    a_turn_at_its_step_cap_is_partial_and_reverts,
    a_timed_out_turn_is_partial_and_reverts,
    a_turn_whose_provider_fails_is_partial_and_reverts,
    a_killed_turn_is_partial_and_reverts,
    a_turn_cut_off_by_a_shutdown_is_partial_and_reverts,
    stop_ends_a_turn_in_mid_reply,
    a_stopped_turn_adds_no_plant_or_seed,
    a_model_that_repeats_itself_is_stopped,
    a_model_whose_calls_keep_failing_is_stopped,
    a_client_that_leaves_loses_neither_the_turn_nor_the_exchange,
);

/// Gives the reply as it was stored.
#[track_caller]
fn is_partial_and_reverts(garden: &Garden) -> String {
    let (made, reply) = (garden.newest(), garden.conversation()["items"][1].clone());
    assert_eq!(json!([made["status"], made["summary"], made["id"]]), json!(["partial", GARLIC, reply["changeSetId"]]));
    assert_says(&reply["text"], "What I changed is kept, and can be undone.");
    assert_eq!(garden.crops("Garlic bed", 0), ["12 Cucumber"]);
    garden.revert(&made["id"]).ok();
    assert_eq!(garden.crops("Garlic bed", 0), ["128 Garlic"]);
    text(&reply["text"]).to_owned()
}

#[track_caller]
fn stops_early(turn: Events, reason: &str) {
    let done = turn.ends_with("done");
    assert_eq!(json!([done["stopReason"], done["truncated"]]), json!([reason, true]));
    assert_says(&done["reply"], "I stopped early");
}

fn a_turn_at_its_step_cap_is_partial_and_reverts(engine: Engine) {
    let scene = Scene::with(engine, Protocol::OpenAi, &setting("PANSY_AGENT_MAX_STEPS", "2"));
    let (turn, _, request) = scene.replant_and_hold();
    request.calls("check_plan", json!({}));
    stops_early(turn, "step_cap");
    scene.model.assert_idle();
    assert_says(is_partial_and_reverts(&scene.garden), "2 steps");
}

fn a_timed_out_turn_is_partial_and_reverts(engine: Engine) {
    let scene = Scene::with(engine, Protocol::OpenAi, &setting("PANSY_AGENT_TIMEOUT_SECS", "4"));
    let (turn, _, mut request) = scene.replant_and_hold();
    stops_early(turn, "timeout");
    assert!(request.is_abandoned());
    assert_says(is_partial_and_reverts(&scene.garden), "ran out of time");
}

fn a_turn_whose_provider_fails_is_partial_and_reverts(engine: Engine) {
    let scene = Scene::new(engine);
    let (turn, _, request) = scene.replant_and_hold();
    request.fails(500, "retry-after: 0\r\n", "on fire");
    (0..5).for_each(|_| scene.model.next().fails(500, "retry-after: 0\r\n", "on fire"));
    assert_eq!(turn.ends_with("error")["changeSetId"], scene.garden.newest()["id"]);
    assert_says(is_partial_and_reverts(&scene.garden), "on fire");
}

fn a_killed_turn_is_partial_and_reverts(engine: Engine) {
    let mut scene = Scene::new(engine);
    let (_turn, run, _request) = scene.replant_and_hold();
    scene.server.kill();
    let killed = std::time::Instant::now();
    let server = scene.server.another();
    let garden = scene.garden.at(&server);
    if engine == Engine::Postgres {
        // The turn could be a live peer's, so its lease has to lapse first.
        server.logged("a turn was interrupted");
        assert!((10..30).contains(&killed.elapsed().as_secs()), "{:?}", killed.elapsed());
    }
    assert_eq!(garden.user.get(&format!("/agent/runs/{run}"))["status"], "interrupted");
    assert_says(is_partial_and_reverts(&garden), "The server stopped");

    let turn = garden.chat("still there?");
    scene.model.next().says("Yes.");
    turn.ends_with("done");
}

fn a_turn_cut_off_by_a_shutdown_is_partial_and_reverts(engine: Engine) {
    let mut scene = Scene::new(engine);
    let (_live, (turn, _, _request)) = (scene.garden.events(), scene.replant_and_hold());
    assert!(scene.server.terminate().success());
    assert_says(&turn.ends_with("error")["message"], "The server stopped");
    is_partial_and_reverts(&scene.garden.at(&scene.server.another()));
}

fn stop_ends_a_turn_in_mid_reply(engine: Engine) {
    let scene = Scene::new(engine);
    let (mut turn, run, mut request) = scene.replant_and_hold();
    request.words("Next I will");
    request.call("delete_object", json!({ "object": "Shed" }));
    turn.until("text");
    let stop = format!("/agent/runs/{run}/stop");
    scene.garden.member(&scene.server, "editor").user.send("POST", &stop, None).problem(404, "not_found");
    scene.garden.user.post(&stop, json!({}));
    stops_early(turn, "stopped");
    assert!(request.is_abandoned());
    scene.garden.user.post(&stop, json!({}));
    assert_eq!(scene.garden.object("Shed")["kind"], "structure");
    assert!(is_partial_and_reverts(&scene.garden).starts_with("Next I will"));
}

/// As when the Stop came to another instance, whose notice is still on its way.
fn a_stopped_turn_adds_no_plant_or_seed(engine: Engine) {
    let scene = Scene::new(engine);
    let (turn, _, mut request) = scene.replant_and_hold();
    let plants = scene.garden.user.get("/plants");
    scene.server.database.execute("UPDATE agent_runs SET stop_requested = TRUE");
    request.call("add_seed_lot", json!({ "plant": "carrot" }));
    request.calls("create_plant", json!({ "name": "Yacon de luxe", "category": "vegetable", "spacingCm": 60 }));
    stops_early(turn, "stopped");
    assert_eq!(scene.garden.user.get("/seed-lots")["items"], json!([]));
    assert_eq!(scene.garden.user.get("/plants"), plants);
}

fn a_model_that_repeats_itself_is_stopped(engine: Engine) {
    let scene = Scene::new(engine);
    let (turn, _, request) = scene.replant_and_hold();
    request.calls("check_plan", json!({}));
    (0..2).for_each(|_| scene.model.next().calls("check_plan", json!({})));
    stops_early(turn, "repeating");
    is_partial_and_reverts(&scene.garden);
}

fn a_model_whose_calls_keep_failing_is_stopped(engine: Engine) {
    let scene = Scene::new(engine);
    let (turn, _, request) = scene.replant_and_hold();
    request.calls("clear_object", json!({ "object": 9000 }));
    (1..5).for_each(|guess| scene.model.next().calls("clear_object", json!({ "object": 9000 + guess })));
    stops_early(turn, "repeating");
    is_partial_and_reverts(&scene.garden);
}

fn a_client_that_leaves_loses_neither_the_turn_nor_the_exchange(engine: Engine) {
    let scene = Scene::new(engine);
    let (garden, (turn, run, mut request)) = (&scene.garden, scene.replant_and_hold());
    drop(turn);

    // A reloaded page finds the turn still going, and follows it.
    let mut live = garden.events();
    assert_eq!(each(&garden.conversation()["runs"], "id"), json!([run]));
    request.words("Still ");
    while garden.conversation()["runs"][0]["text"] != "Still " {
        live.until("run");
    }
    assert_eq!(each(&garden.conversation()["runs"][0]["steps"], "name"), json!(["replant"]));
    request.says("here.");
    while live.until("run")["status"] != "done" {}

    assert_eq!(each(&garden.conversation()["items"], "text"), json!([GARLIC, "Still here."]));
    assert_eq!(garden.newest()["status"], "complete");
}
