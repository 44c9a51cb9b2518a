use super::*;

on_both_databases!(
    a_whole_loop_reverts_as_one_change_set_and_comes_back,
    a_later_edit_is_a_conflict_and_a_turn_undone_already_is_passed_over,
    a_loop_that_undid_its_own_turn_still_reverts_whole,
    each_turn_says_what_stayed_of_it_and_comes_back_alone,
    a_blocked_loop_that_is_started_again_is_undone_as_one,
    a_count_takes_in_varieties,
);

fn revert(garden: &Garden, on_conflict: &str) -> Response {
    garden.user.send("POST", &path(garden, "/revert"), json!({ "onConflict": on_conflict }))
}

fn a_whole_loop_reverts_as_one_change_set_and_comes_back(engine: Engine) {
    let scene = scene(engine);
    let (garden, before) = (&scene.garden, scene.garden.state());
    let turn = garden.chat("keep going");
    let mut request = scene.model.next();
    request.call("create_object", json!({ "name": "New bed", "width": "1 m" }));
    request.calls("goal_loop_start", starting(json!({})));
    scene.model.next().says("Under way.");
    turn.ends_with("done");
    scene.plants(scene.continuation(1, 25), "New bed").says("One.");

    let second = scene.continuation(2, 25);
    revert(garden, "fail").problem(409, "goal_loop_active");
    control(garden, "pause").ok();
    revert(garden, "fail").problem(409, "change_set_open");
    scene.plants(second, "Tomato bed").says("Two.");
    at_rest(garden);

    let (planned, entries) = (garden.state(), garden.history().len());
    let undone = revert(garden, "fail").ok();
    assert_eq!((garden.state(), garden.history().len()), (before.clone(), entries + 1));
    assert_eq!(undone["summary"], format!("Undo goal loop: {GOAL}"));
    assert_eq!(each(&view(garden)["turns"], "undone"), json!([true, true, true]));
    revert(garden, "fail").problem(409, "nothing_to_undo");

    garden.revert(&undone["id"]).ok();
    assert_eq!((garden.state(), each(&view(garden)["turns"], "undone")), (planned, json!([false, false, false])));
    revert(garden, "fail").ok();
    assert_eq!(garden.state(), before);
}

fn a_later_edit_is_a_conflict_and_a_turn_undone_already_is_passed_over(engine: Engine) {
    let scene = scene(engine);
    let garden = &scene.garden;
    let mut expected = garden.state();
    scene.start_loop(json!({}));
    scene.plants(scene.continuation(1, 25), "Root bed").says("One.");
    scene.plants(scene.continuation(2, 25), "Spare bed").says("Two.");
    scene.completes(scene.plants(scene.continuation(3, 25), "Salad bed"), "done").says("Finished.");
    garden.revert(&at_rest(garden)["turns"][3]["changeSetId"]).ok();
    let newest = items(&garden.state()["plantings"]).last().unwrap()["id"].clone();
    let edited = garden.user.patch(&format!("/plantings/{newest}"), json!({ "notes": "Keep these" }));

    let problem = revert(garden, "fail").problem(409, "revert_conflict");
    assert_eq!(each(&problem["conflicts"], "field"), json!(["notes"]));
    assert_eq!(garden.crops("Root bed", 365), ["12 Cucumber"]);
    revert(garden, "skip").ok();
    expected["plantings"].as_array_mut().unwrap().push(edited);
    assert_eq!(garden.state(), expected);
}

fn a_loop_that_undid_its_own_turn_still_reverts_whole(engine: Engine) {
    let scene = scene(engine);
    let before = scene.garden.state();
    scene.start_loop(json!({}));
    scene.plants(scene.continuation(1, 25), "Tomato bed").says("One.");
    scene.continuation(2, 25).calls("undo", json!({}));
    scene.completes(scene.plants(scene.model.next(), "Tomato bed"), "done").says("Finished.");
    at_rest(&scene.garden);
    let planned = scene.garden.state();

    let undone = revert(&scene.garden, "fail").ok();
    assert_eq!(scene.garden.state(), before);
    let redone = scene.garden.revert(&undone["id"]).ok();
    assert_eq!(scene.garden.state(), planned);
    assert_eq!(each(&view(&scene.garden)["turns"], "undone"), json!([false, true, false]));
    scene.garden.revert(&redone["id"]).ok();
    assert_eq!(scene.garden.state(), before);
    assert_eq!(each(&view(&scene.garden)["turns"], "undone"), json!([false, true, true]));
}

fn each_turn_says_what_stayed_of_it_and_comes_back_alone(engine: Engine) {
    let scene = scene(engine);
    let garden = &scene.garden;
    scene.start_loop(json!({ "checks": [{ "kind": "no_problems" }] }));
    scene.plants(scene.continuation(1, 25), "Root bed").says("One.");
    scene.plants(scene.continuation(2, 25), "Salad bed").says("Two.");
    scene.completes(scene.plants(scene.continuation(3, 25), "Spare bed"), "done").says("Three.");
    assert_eq!(at_rest(garden)["verified"], true);

    let last = items(&garden.state()["plantings"]).last().unwrap()["id"].clone();
    garden.user.patch(&format!("/plantings/{last}"), json!({ "notes": "Keep these" }));
    assert_eq!(revert(garden, "skip").ok()["summary"], format!("Undo goal loop in part: {GOAL}"));
    let undone = view(garden);
    let stayed: Vec<_> = items(&undone["turns"]).iter().map(|turn| items(&turn["stayed"]).len()).collect();
    assert_eq!((stayed, &undone["verified"]), (vec![0, 0, 0, 1], &json!(false)));

    garden.user.post(&format!("/change-sets/{}/redo", undone["turns"][2]["changeSetId"]), json!({}));
    assert_eq!(each(&view(garden)["turns"], "undone"), json!([false, true, false, true]));
    assert_eq!(garden.crops("Salad bed", 365), ["12 Cucumber"]);
    assert!(!garden.crops("Root bed", 365).contains(&"12 Cucumber".to_owned()));
}

fn a_blocked_loop_that_is_started_again_is_undone_as_one(engine: Engine) {
    let scene = scene(engine);
    let (garden, before) = (&scene.garden, scene.garden.state());
    for (bed, outcome) in [("Root bed", "blocked"), ("Spare bed", "done")] {
        scene.start_loop(json!({}));
        scene.completes(scene.plants(scene.continuation(1, 25), bed), outcome).says("So far.");
        at_rest(garden);
    }
    revert(garden, "fail").ok();
    assert_eq!(garden.state(), before);

    // One that was done is another job.
    scene.start_loop(json!({}));
    scene.completes(scene.continuation(1, 25), "done").says("Nothing to do.");
    assert_eq!(items(&at_rest(garden)["turns"]).len(), 2);

    // So is one with another goal altogether.
    scene.start_loop(json!({}));
    scene.completes(scene.continuation(1, 25), "blocked").says("Which crops?");
    at_rest(garden);
    scene.use_tool("goal_loop_start", json!({ "goal": "Lay out paths round the pond", "loopPrompt": "More." }));
    scene.completes(scene.continuation(1, 25), "done").says("Laid out.");
    assert_eq!(items(&at_rest(garden)["turns"]).len(), 2);
}

fn a_count_takes_in_varieties(engine: Engine) {
    let scene = scene(engine);
    let garden = &scene.garden;
    garden.user.post("/plants", json!({ "name": "Musselburgh", "basedOnId": garden.user.plant("leek") }));
    garden.fill("Spare bed", "musselburgh", json!({ "count": 5 })).ok();
    scene.start_loop(json!({ "checks": [{ "kind": "count", "plant": "leek", "min": 5 }] }));
    assert_eq!(view(garden)["checks"][0]["holds"], true);
}
