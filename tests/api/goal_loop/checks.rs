use super::*;

on_both_databases!(
    a_false_done_is_refused_and_a_true_one_is_verified,
    done_waits_for_the_errors_that_the_loop_added,
    a_malformed_completion_is_a_readable_result,
    a_check_cannot_be_dodged_or_spoilt_afterwards,
);

fn a_false_done_is_refused_and_a_true_one_is_verified(engine: Engine) {
    let scene = scene(engine);
    let (garden, next_year) = (&scene.garden, scene.garden.day(365));
    let checks = json!([
        { "kind": "coverage", "min": 90, "date": next_year, "object": null },
        { "kind": "count", "plant": "cucumbers", "min": 50 },
        { "kind": "count", "plant": "tomato", "object": "Tomato bed", "min": 8, "date": garden.day(-1) },
        { "kind": "no_problems", "problems": ["crowding"] },
    ]);
    scene.start_loop(json!({ "checks": checks }));
    let mut first = scene.continuation(1, 25);
    first.call("fill_region", json!({ "object": "Spare bed", "plant": "tomato", "region": "west", "date": next_year }));
    let refused = scene.completes(first, "done");
    // This year's annuals have no end date, and still don't count. The strawberries do.
    for words in
        ["not met yet", "Tomato bed is empty", "Spare bed is about 50% planted", "50 × Cucumber: the plan has 0"]
    {
        assert_says(refused.result(), words);
    }
    assert!(!refused.result().contains("Berry patch"));
    let midway = view(garden);
    assert_eq!(
        (standing(&midway), each(&midway["checks"], "holds")),
        ("active 1/25".into(), json!([false, false, true, true, true]))
    );
    let cucumbers = &midway["checks"][1];
    let requirement =
        json!({ "kind": "count", "plantName": "Cucumber", "atLeast": 50, "objectName": null, "date": null });
    assert_eq!(cucumbers["requirement"], requirement);
    assert_eq!(cucumbers["failures"], json!([{ "kind": "tooFewPlants", "count": 0 }]));
    refused.says("Not yet, then.");

    let second = scene.continuation(2, 25);
    assert_says(second.asked(), "Tomato bed is empty");
    let beds = ["Garlic bed", "Tomato bed", "Salad bed", "Root bed", "Spare bed"];
    beds.into_iter().fold(second, |request, bed| scene.plants(request, bed)).says("Planted.");
    let third = scene.continuation(3, 25);
    assert_says(third.asked(), "All of its checks pass");
    scene.completes(third, "done").says("Finished.");
    let ended = at_rest(garden);
    assert_eq!((standing(&ended), &ended["verified"]), ("ended done 3/25".into(), &json!(true)));
}

fn done_waits_for_the_errors_that_the_loop_added(engine: Engine) {
    let scene = scene(engine);
    let garden = &scene.garden;
    garden.user.patch(&garden.to("Spare bed", ""), json!({ "yCm": 450 }));
    let turn = garden.chat("tidy up and keep going");
    let mut request = scene.model.next();
    // The error is reported on the later bed, which the loop never touches, and comes before its start.
    request.call("update_object", json!({ "object": "Garlic bed", "x": "3 m" }));
    request.call("goal_loop_start", starting(json!({})));
    request.calls("update_object", json!({ "object": "Spare bed", "notes": "It overlapped already" }));
    let mut refused = scene.completes(scene.model.next(), "done");
    assert_says(refused.result(), "No new errors in the plan: Tomato bed overlaps Garlic bed.");

    refused.call("update_object", json!({ "object": "Garlic bed", "x": "190 cm" }));
    scene.completes(refused, "done").says("Finished.");
    turn.ends_with("done");
    assert_eq!(standing(&at_rest(garden)), "ended done 0/25");
}

fn a_malformed_completion_is_a_readable_result(engine: Engine) {
    let scene = scene(engine);
    scene.start_loop(json!({ "checks": [{ "kind": "count", "plant": "kale" }] }));
    let mut request = scene.continuation(1, 25);
    for (arguments, words) in [
        (json!({ "outcome": "finished", "summary": "x" }), "outcome: must be one of: done, blocked"),
        (json!({ "outcome": "blocked" }), "summary: is required"),
        (json!({ "outcome": "blocked", "summary": "x".repeat(2_001) }), "at most 2,000"),
    ] {
        request.calls("goal_loop_complete", arguments);
        request = scene.model.next();
        assert_says(request.result(), words);
        assert_eq!(standing(&view(&scene.garden)), "active 1/25");
    }
    scene.completes(request, "blocked").says("Which kale?");
    let ended = at_rest(&scene.garden);
    assert_eq!((standing(&ended), &ended["verified"]), ("ended blocked 1/25".into(), &json!(false)));
}

fn a_check_cannot_be_dodged_or_spoilt_afterwards(engine: Engine) {
    let mut scene = scene(engine);
    scene.garden = Garden::new(&scene.garden.user);
    let garden = &scene.garden;
    for name in ["One", "Two", "Given up"] {
        garden.add_bed(name);
    }
    scene.start_loop(json!({ "checks": [{ "kind": "coverage", "date": garden.day(365) }] }));
    garden.user.delete(&garden.to("Given up", ""));
    let mut request = scene.plants(scene.continuation(1, 25), "One");
    request.call("update_object", json!({ "object": "Two", "removedOn": garden.day(30) }));
    let refused = scene.completes(request, "done");
    assert_says(refused.result(), "a bed was removed instead of planted");

    garden.user.patch(&garden.to("Two", ""), json!({ "removedOn": null }));
    scene.completes(scene.plants(refused, "Two"), "done").calls("delete_object", json!({ "object": "One" }));
    let request = scene.model.next();
    assert_says(request.result(), "changes nothing more");
    request.says("Finished.");
    let ended = at_rest(garden);
    assert_eq!((&ended["verified"], each(&ended["checks"], "holds")), (&json!(true), json!([true, true])));
}
