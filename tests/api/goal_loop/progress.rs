use super::*;
use crate::assistant::mcp;

on_both_databases!(
    a_loop_starts_continues_twice_and_completes,
    the_tools_are_absent_until_the_user_switches_them_on,
    a_bad_or_second_start_is_a_readable_result,
    the_budget_pauses_it_before_it_is_exceeded,
    a_model_that_only_talks_is_paused_as_stalled,
    a_turn_at_its_step_cap_is_continued,
    a_users_message_goes_ahead_and_steers_it,
    two_users_loops_on_one_garden_do_not_touch,
    mcp_starts_and_ends_a_loop_that_the_assistant_runs,
);

fn a_loop_starts_continues_twice_and_completes(engine: Engine) {
    let scene = scene(engine);
    let (garden, mut live) = (&scene.garden, scene.garden.events());
    garden.user.send("GET", &path(garden, ""), None).problem(404, "not_found");
    let turn = garden.chat("plan every bed for next year and keep going");
    scene.model.next().calls("goal_loop_start", starting(json!({})));
    assert_eq!(standing(&live.until("goal_loop")["status"]), "active 0/25");

    // The turn that started it goes on alone, for as many steps as it likes.
    let request = scene.plants(scene.model.next(), "Spare bed");
    assert_eq!(each(&garden.conversation()["runs"], "continuation"), json!([null]));
    request.says("Under way.");
    turn.ends_with("done");

    let first = scene.continuation(1, 25);
    [GOAL, LOOP_PROMPT, "call goal_loop_complete", "\"Tomato bed\""]
        .iter()
        .for_each(|words| assert_says(first.asked(), words));
    scene.plants(first, "Tomato bed").says("One more.");
    scene.completes(scene.plants(scene.continuation(2, 25), "Root bed"), "done").says("Finished.");

    let ended = at_rest(garden);
    assert_eq!(standing(&ended), "ended done 2/25");
    assert_eq!(json!([ended["goal"], ended["summary"], ended["verified"]]), json!([GOAL, "All planned.", false]));
    assert_eq!(each(&ended["turns"], "continuation"), json!([null, 1, 2]));
    assert_says(&ended["turns"][2]["changes"], "Planted 12 × Cucumber in Root bed");
    assert_eq!(each(&garden.history().into(), "goalLoopId"), json!([ended["id"], ended["id"], ended["id"], null]));
    assert_eq!(garden.newest()["summary"], format!("Continuation 2 of 25: {GOAL}"));
    let speakers = each(&garden.conversation()["items"], "role");
    assert_eq!(speakers, json!(["user", "assistant", "loop", "assistant", "loop", "assistant"]));
    scene.model.assert_idle();
}

fn the_tools_are_absent_until_the_user_switches_them_on(engine: Engine) {
    let scene = Scene::new(engine);
    assert_eq!(scene.garden.user.get("/me")["goalLoop"], false);
    assert_says(scene.use_tool("goal_loop_start", starting(json!({}))).0, "There is no tool called");
    let token = scene.garden.user.by_token(false);
    for (on, count) in [(false, 0), (true, 2)] {
        switch(&scene.garden, on);
        let turn = scene.garden.chat("hello");
        let request = scene.model.next();
        for tools in [&request.body["tools"], &mcp::tools(&token)] {
            assert_eq!(tools.to_string().matches("\"name\":\"goal_loop_").count(), count);
        }
        request.says("Hello.");
        turn.ends_with("done");
    }

    let unassisted = Server::start(engine);
    let garden = Garden::new(&unassisted.user("owner"));
    switch(&garden, true);
    assert!(!mcp::tools(&garden.user.by_token(false)).to_string().contains("goal_loop_"));
    garden.user.send("GET", &path(&garden, ""), None).problem(404, "not_found");
}

fn a_bad_or_second_start_is_a_readable_result(engine: Engine) {
    let mut scene = scene(engine);
    let owner = scene.garden.clone();
    for (field, value, words) in [
        ("goal", json!("x".repeat(801)), "goal: must be at most 800"),
        ("loopPrompt", json!("x".repeat(4_001)), "loopPrompt: must be at most 4,000"),
        ("loopPrompt", json!(" "), "must not be empty"),
        ("maxContinuations", json!(0), "at least 1"),
        ("checks", json!("all beds"), "checks: must be a list"),
        ("checks", json!([{ "kind": "no_problems", "object": "Shed" }]), "takes only problems"),
        ("checks", json!([{ "kind": "count" }]), "it needs one"),
        ("checks", json!([{ "kind": "coverage", "min": 101 }]), "between 1 and 100"),
        ("checks", json!([{ "kind": "coverage", "object": "Moon bed" }]), "no object 'Moon bed'"),
        ("checks", vec![json!({ "kind": "no_problems" }); 51].into(), "at most 50"),
    ] {
        let mut arguments = starting(json!({}));
        arguments[field] = value;
        assert_says(scene.use_tool("goal_loop_start", arguments).0, words);
    }
    assert_says(
        scene.use_tool("goal_loop_complete", json!({ "outcome": "done", "summary": "x" })).0,
        "no such goal loop",
    );
    scene.garden = owner.member(&scene.server, "viewer");
    switch(&scene.garden, true);
    assert_says(scene.use_tool("goal_loop_start", starting(json!({}))).0, "A viewer can't run a goal loop");

    scene.garden = owner;
    scene.start_loop(json!({ "maxContinuations": 999 }));
    scene.continuation(1, 200).calls("goal_loop_start", starting(json!({})));
    let request = scene.model.next();
    assert_says(request.result(), "already, which is active");
    scene.completes(request, "blocked").calls("goal_loop_start", starting(json!({})));
    let request = scene.model.next();
    assert_says(request.result(), "needs a new request from the user");
    request.says("I need you.");
    assert_eq!(standing(&at_rest(&scene.garden)), "ended blocked 1/200");

    scene.start_loop(json!({}));
    scene.continuation(1, 25);
}

fn the_budget_pauses_it_before_it_is_exceeded(engine: Engine) {
    let scene = scene(engine);
    let garden = &scene.garden;
    scene.start_loop(json!({ "maxContinuations": 2 }));
    scene.plants(scene.continuation(1, 2), "Spare bed").says("One.");
    let last = scene.continuation(2, 2);
    assert_eq!(standing(&view(garden)), "active 2/2");
    scene.plants(last, "Root bed").says("Two.");
    assert_eq!((standing(&at_rest(garden)), &garden.newest()["status"]), ("paused cap 2/2".into(), &json!("complete")));

    assert_says(&control(garden, "resume").problem(409, "goal_loop_no_budget")["detail"], "paused");
    assert_eq!(standing(&control(garden, "raiseCap").ok()), "paused cap 2/27");
    scene.model.assert_idle();
    control(garden, "resume").ok();
    scene.continuation(3, 27);
}

fn a_model_that_only_talks_is_paused_as_stalled(engine: Engine) {
    let scene = scene(engine);
    scene.start_loop(json!({}));
    for round in [0, 3] {
        (1..=3).for_each(|number| scene.continuation(round + number, 25).says("I am on it."));
        assert_eq!(standing(&at_rest(&scene.garden)), format!("paused stalled {}/25", round + 3));
        control(&scene.garden, "resume").ok();
    }
    // What the user said is still replayed, however many continuations have followed it.
    scene.continuation(7, 25).says("Nearly.");
    let messages = scene.continuation(8, 25).body["messages"].clone();
    assert_eq!((items(&messages).len(), text(&messages[1]["content"])), (2 + 2 * 7, "Use goal_loop_start"));
}

fn a_turn_at_its_step_cap_is_continued(engine: Engine) {
    let scene = Scene::with(engine, Protocol::Anthropic, &setting("PANSY_AGENT_MAX_STEPS", "2"));
    switch(&scene.garden, true);
    scene.start_loop(json!({}));
    scene.plants(scene.continuation(1, 25), "Spare bed").calls("check_plan", json!({}));
    let _second = scene.continuation(2, 25);
    assert_eq!(scene.garden.newest()["status"], "partial");
}

fn a_users_message_goes_ahead_and_steers_it(engine: Engine) {
    let scene = scene(engine);
    scene.start_loop(json!({}));
    let first = scene.continuation(1, 25);
    let turn = scene.garden.chat("no more cucumbers");
    scene.plants(first, "Spare bed").says("One.");

    let request = scene.model.next();
    assert!(request.asked().ends_with("no more cucumbers") && request.asked().contains(GOAL), "{}", request.asked());
    assert_eq!(standing(&view(&scene.garden)), "active 1/25");
    request.says("Understood.");
    turn.ends_with("done");
    assert_says(&scene.continuation(2, 25).body["messages"], "no more cucumbers");
}

fn two_users_loops_on_one_garden_do_not_touch(engine: Engine) {
    let mut scene = scene(engine);
    let (owner, editor) = (scene.garden.clone(), scene.garden.member(&scene.server, "editor"));
    scene.start_loop(json!({}));
    let owners = scene.plants(scene.continuation(1, 25), "Spare bed");
    control(&editor, "stop").problem(404, "not_found");

    let (mut overheard, owners_loop) = (owner.events(), view(&owner)["id"].clone());
    scene.garden = editor.clone();
    switch(&editor, true);
    scene.start_loop(json!({ "maxContinuations": 5 }));
    scene.continuation(1, 5).calls("update_object", json!({ "object": "Root bed", "y": "130 cm" }));
    let _editors = scene.model.next();
    control(&editor, "stop").ok();
    assert_eq!([standing(&at_rest(&editor)), standing(&view(&owner))], ["ended cancelled 1/5", "active 1/25"]);

    // The overlap that the editor's loop made is not the owner's to mend.
    assert_eq!(each(&owner.user.get(&owner.path("/checks"))["items"], "kind"), json!(["overlap"]));
    scene.completes(owners, "done").says("Finished.");
    assert_eq!(
        (standing(&at_rest(&owner)), &overheard.until("goal_loop")["id"]),
        ("ended done 1/25".into(), &owners_loop)
    );
    editor.user.post(&path(&editor, "/revert"), json!({}));
    assert_eq!(
        (&owner.object("Root bed")["yCm"], owner.crops("Spare bed", 365)),
        (&json!(390.0), vec!["12 Cucumber".into()])
    );
}

fn mcp_starts_and_ends_a_loop_that_the_assistant_runs(engine: Engine) {
    let scene = scene(engine);
    let (garden, token) = (&scene.garden, scene.garden.user.by_token(false));
    let start = starting(json!({ "checks": [{ "kind": "count", "plant": "cucumber" }] }));
    assert_says(mcp::call(&garden.user.by_token(true), "goal_loop_start", start.clone()).unwrap_err(), "read-only");
    mcp::call(&token, "goal_loop_start", start).unwrap();
    let (first, done) = (scene.continuation(1, 25), json!({ "outcome": "done", "summary": "Enough." }));
    assert_says(mcp::call(&token, "goal_loop_complete", done.clone()).unwrap_err(), "not met yet");

    let mut running = scene.plants(first, "Spare bed");
    mcp::call(&token, "goal_loop_complete", done).unwrap();
    assert!(running.is_abandoned());
    assert_eq!((standing(&at_rest(garden)), &garden.newest()["source"]), ("ended done 1/25".into(), &json!("agent")));
}
