use super::{GARLIC, Scene, to_cucumbers};
use crate::support::*;

on_both_databases!(
    replant_does_it_in_two_model_calls_over_every_protocol,
    four_small_steps_do_it_in_one_change_set,
    a_question_writes_no_change_set,
    a_viewers_write_is_refused_in_words,
    a_role_lost_in_mid_turn_stops_its_writes,
    an_edit_between_two_steps_is_never_lost_silently,
    an_unrelated_edit_between_two_steps_survives_the_revert,
);

#[track_caller]
fn is_one_change_set_that_reverts(garden: &Garden, before: &Value, done: &Value) {
    assert_eq!(json!([done["stopReason"], done["truncated"], done["warning"]]), json!(["complete", false, null]));
    let [made, _sample] = &garden.history()[..] else { panic!("not one change set: {:?}", garden.history()) };
    assert_eq!(
        json!([made["id"], made["agentRunId"], made["source"], made["status"], made["summary"]]),
        json!([done["changeSetId"], done["runId"], "agent", "complete", GARLIC])
    );
    assert_eq!([garden.crops("Garlic bed", -1), garden.crops("Garlic bed", 0)], [["128 Garlic"], ["12 Cucumber"]]);
    garden.revert(&made["id"]).ok();
    assert_eq!(&garden.state(), before);
}

fn replant_does_it_in_two_model_calls_over_every_protocol(engine: Engine) {
    for protocol in Protocol::ALL {
        let Scene { server: _server, model, garden } = Scene::with(engine, protocol, &[]);
        let (before, turn) = (garden.state(), garden.chat(GARLIC));
        model.next().calls("replant", to_cucumbers());
        let mut request = model.next();
        assert_says(request.result(), "Planted 12 × Cucumber in Garlic bed");
        request.words("Cucumbers ");
        request.says("it is.");

        let events: Vec<_> = turn.collect();
        let names: Vec<_> = events.iter().map(|event| event.name.as_str()).collect();
        assert_eq!(names, ["started", "tool_call", "tool_result", "text", "text", "done"]);
        assert_eq!(events[1].data, json!({ "name": "replant", "arguments": to_cucumbers() }));
        assert_eq!(events[2].data["ok"], true);
        let done = &events[5].data;
        assert_eq!(done["reply"], "Cucumbers it is.");
        let run = garden.user.get(&format!("/agent/runs/{}", done["runId"]));
        assert_eq!(
            json!([run["status"], run["model"], run["modelCalls"], run["inputTokens"], run["outputTokens"]]),
            json!(["done", "main/model", 2, 200, 20])
        );
        is_one_change_set_that_reverts(&garden, &before, done);
    }
}

fn four_small_steps_do_it_in_one_change_set(engine: Engine) {
    for protocol in [Protocol::OpenAi, Protocol::Ollama] {
        let Scene { server: _server, model, garden } = Scene::with(engine, protocol, &[]);
        let (before, mut live, turn) = (garden.state(), garden.events(), garden.chat(GARLIC));
        let bed = garden.object("Garlic bed")["id"].clone();
        model.next().calls("describe_garden", json!({}));
        let request = model.next();
        assert_says(request.result(), &format!("\"Garlic bed\" (id {bed})"));
        request.calls("find_plant", json!({ "query": "cucumbers" }));
        let request = model.next();
        let plant = request.result().parse::<Value>().unwrap()["plants"][0]["id"].clone();
        request.calls("clear_object", json!({ "object": bed }));

        // Others see each step as it happens, and can't revert a turn that is still writing.
        let request = model.next();
        let open = live.until("change")["changeSet"].clone();
        assert_eq!((&open["status"], garden.crops("Garlic bed", 0).len()), (&json!("open"), 0));
        garden.revert(&open["id"]).problem(409, "change_set_open");
        request.calls("fill_region", json!({ "object": bed, "plant": plant }));
        model.next().says("Done.");
        is_one_change_set_that_reverts(&garden, &before, &turn.ends_with("done"));
    }
}

fn a_question_writes_no_change_set(engine: Engine) {
    let scene = Scene::new(engine);
    let before = (scene.garden.on(0), scene.garden.history());
    let (result, done) = scene.use_tool("describe_garden", json!({ "object": "Root bed" }));
    assert_says(result, "Carrot");
    assert_eq!(done["changeSetId"], Value::Null);
    assert_eq!((scene.garden.on(0), scene.garden.history()), before);
}

fn a_viewers_write_is_refused_in_words(engine: Engine) {
    let mut scene = Scene::new(engine);
    scene.garden = scene.garden.member(&scene.server, "viewer");
    let before = scene.garden.on(0);
    let (result, done) = scene.use_tool("replant", to_cucumbers());
    assert_says(result, "A viewer can look at this garden but not change it");
    assert_eq!((&done["changeSetId"], scene.garden.on(0)), (&Value::Null, before));
    assert_says(scene.use_tool("describe_garden", json!({})).0, "Garlic");
    // A plant is its user's, not the garden's.
    scene.use_tool("create_plant", json!({ "name": "Oca", "category": "vegetable", "spacingCm": 30 }));
    let oca = scene.garden.user.get("/plants?q=oca")["items"][0].clone();
    assert_eq!(oca["ownerId"], scene.garden.user.get("/me")["id"]);
}

fn a_role_lost_in_mid_turn_stops_its_writes(engine: Engine) {
    let mut scene = Scene::new(engine);
    let owner = scene.garden.clone();
    scene.garden = owner.member(&scene.server, "editor");
    let (turn, _, request) = scene.replant_and_hold();
    owner
        .user
        .patch(&owner.path(&format!("/members/{}", scene.garden.user.get("/me")["id"])), json!({ "role": "viewer" }));
    request.calls("delete_object", json!({ "object": "Shed" }));
    let request = scene.model.next();
    assert_says(request.result(), "A viewer can look");
    request.says("I could not.");
    owner.revert(&turn.ends_with("done")["changeSetId"]).ok();
    assert_eq!(owner.crops("Garlic bed", 0), ["128 Garlic"]);
}

fn an_edit_between_two_steps_is_never_lost_silently(engine: Engine) {
    let Scene { server: _server, model, garden } = Scene::new(engine);
    let turn = garden.chat("move the shed twice");
    model.next().calls("update_object", json!({ "object": "Shed", "x": "7 m" }));
    let request = model.next();
    garden.user.patch(&garden.to("Shed", ""), json!({ "xCm": 720 }));
    request.calls("update_object", json!({ "object": "Shed", "x": "7.5 m" }));
    model.next().says("Moved.");
    let change_set = turn.ends_with("done")["changeSetId"].clone();

    let problem = garden.revert(&change_set).problem(409, "revert_conflict");
    assert_eq!(each(&problem["conflicts"], "field"), json!(["xCm"]));
    assert_eq!(garden.object("Shed")["xCm"], 750.0);
    garden.revert_with(&change_set, "skip");
    assert_eq!(garden.object("Shed")["xCm"], 720.0);
}

fn an_unrelated_edit_between_two_steps_survives_the_revert(engine: Engine) {
    let scene = Scene::new(engine);
    let (garden, (turn, _, request)) = (&scene.garden, scene.replant_and_hold());
    garden.user.patch(&garden.to("Garlic bed", ""), json!({ "notes": "Mulched" }));
    request.calls("update_object", json!({ "object": "Garlic bed", "newName": "Cucumber bed" }));
    scene.model.next().says("Done.");
    garden.revert(&turn.ends_with("done")["changeSetId"]).ok();
    assert_eq!(garden.object("Garlic bed")["notes"], "Mulched");
    assert_eq!(garden.crops("Garlic bed", 0), ["128 Garlic"]);
}
