use super::*;

on_both_databases!(
    a_pause_lets_the_turn_finish_and_a_double_resume_sends_one_continuation,
    a_pause_and_resume_within_a_continuation_change_nothing,
    stopping_its_turn_pauses_it,
    stop_ends_it_and_its_turn_and_only_then_is_it_dismissed,
    clearing_the_conversation_cancels_it,
    raising_the_cap_stops_at_the_ceiling,
);

fn a_pause_lets_the_turn_finish_and_a_double_resume_sends_one_continuation(engine: Engine) {
    let scene = scene(engine);
    let (garden, turn) = (&scene.garden, scene.garden.chat("keep going"));
    scene.model.next().calls("goal_loop_start", starting(json!({})));
    let request = scene.model.next();
    (0..2).for_each(|_| assert_eq!(standing(&control(garden, "pause").ok()), "paused user 0/25"));
    scene.plants(request, "Spare bed").says("Under way.");
    assert_eq!(turn.ends_with("done")["stopReason"], "complete");
    assert_eq!(standing(&at_rest(garden)), "paused user 0/25");

    // A message while it is paused is no turn of the loop's, and doesn't resume it.
    let aside = scene.use_tool("delete_object", json!({ "object": "Shed" })).1;
    assert_eq!(garden.change_set(&aside["changeSetId"])["goalLoopId"], Value::Null);
    assert_eq!(standing(&at_rest(garden)), "paused user 0/25");

    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| control(garden, "resume").ok()))));
    let first = scene.continuation(1, 25);
    assert_eq!(each(&garden.conversation()["runs"], "continuation"), json!([1]));
    scene.completes(first, "done").says("Finished.");
    assert_eq!(standing(&at_rest(garden)), "ended done 1/25");
    scene.model.assert_idle();
}

fn a_pause_and_resume_within_a_continuation_change_nothing(engine: Engine) {
    let scene = scene(engine);
    scene.start_loop(json!({}));
    let first = scene.continuation(1, 25);
    for action in ["pause", "resume", "pause", "resume"] {
        control(&scene.garden, action).ok();
        assert_eq!(each(&scene.garden.conversation()["runs"], "continuation"), json!([1]));
    }
    first.says("One.");
    let _second = scene.continuation(2, 25);
    assert_eq!(each(&scene.garden.conversation()["runs"], "continuation"), json!([2]));
}

fn stopping_its_turn_pauses_it(engine: Engine) {
    let scene = scene(engine);
    let garden = &scene.garden;
    scene.start_loop(json!({}));
    let mut request = scene.plants(scene.continuation(1, 25), "Spare bed");
    let stop = format!("/agent/runs/{}/stop", view(garden)["runId"]);
    garden.user.post(&stop, json!({}));
    assert!(request.is_abandoned());
    assert_eq!(standing(&at_rest(garden)), "paused user 1/25");

    control(garden, "resume").ok();
    let _second = scene.continuation(2, 25);
    garden.user.post(&stop, json!({}));
    assert_eq!(standing(&view(garden)), "active 2/25");
}

fn stop_ends_it_and_its_turn_and_only_then_is_it_dismissed(engine: Engine) {
    let scene = scene(engine);
    let garden = &scene.garden;
    scene.start_loop(json!({}));
    let mut request = scene.plants(scene.continuation(1, 25), "Spare bed");
    control(garden, "start").invalid("action");
    control(&garden.seen_by(&garden.user.by_token(true)), "stop").problem(403, "read_only_token");
    assert_says(&control(garden, "dismiss").problem(409, "goal_loop_active")["detail"], "active");
    control(garden, "pause").ok();
    assert_says(&control(garden, "dismiss").problem(409, "goal_loop_paused")["detail"], "paused");

    control(garden, "stop").ok();
    assert!(request.is_abandoned());
    assert_eq!(
        (standing(&at_rest(garden)), &garden.newest()["status"]),
        ("ended cancelled 1/25".into(), &json!("partial"))
    );
    for action in ["pause", "resume", "stop", "raiseCap"] {
        assert_says(&control(garden, action).problem(409, "goal_loop_ended")["detail"], "ended");
    }
    let mut live = garden.events();
    assert_eq!(control(garden, "dismiss").status, 204);
    assert_eq!(live.until("goal_loop")["status"], Value::Null);
    control(garden, "dismiss").problem(404, "not_found");
    assert_eq!(garden.crops("Spare bed", 365), ["12 Cucumber"]);
}

fn clearing_the_conversation_cancels_it(engine: Engine) {
    let scene = scene(engine);
    scene.start_loop(json!({}));
    let mut request = scene.continuation(1, 25);
    scene.garden.user.delete(&format!("/agent/conversations/{}", scene.garden.id));
    assert!(request.is_abandoned());
    assert_eq!(standing(&at_rest(&scene.garden)), "ended cancelled 1/25");
    assert_eq!(scene.garden.conversation()["items"], json!([]));
}

fn raising_the_cap_stops_at_the_ceiling(engine: Engine) {
    let scene = scene(engine);
    scene.start_loop(json!({ "maxContinuations": 190 }));
    let first = scene.continuation(1, 190);
    (0..2).for_each(|_| assert_eq!(standing(&control(&scene.garden, "raiseCap").ok()), "active 1/200"));
    first.says("One.");
    scene.continuation(2, 200);
}
