//! A message is divided into its jobs. The model is shown a call for each, and each call is checked against its own job.

use super::{Scene, names};
use crate::support::*;

#[test]
fn each_job_is_shown_its_call() {
    let scene = Scene::new(Engine::Sqlite);
    for (message, calls) in [
        (
            "Lifted the garlic, 1.8 kg on the scales. Record the weight and mark that bed as empty.",
            &[r#"1. log_harvest {"plant":"Garlic","weight":"1.8 kg"}"#, r#"2. clear_object {"object":"Garlic bed"}"#][..],
        ),
        (
            "net over the root bed + rename shed to The Office",
            &[r#"1. update_object {"object":"Root bed","cover":"net"}"#, r#"2. update_object, for "rename shed to"#],
        ),
        (
            "Back with 3 packets of mizuna. Also the herb pot goes 30cm east",
            &[r#"{"plant":"Mizuna","quantity":3,"unit":"packets"}"#, r#""moveBy":"30 cm","direction":"east"}"#],
        ),
        (
            "That's the last of the spinach cut, 540 g. Then chard goes in where it stood.",
            &[r#"2. replant {"object":"Spinach in Salad bed","plant":"Swiss chard"}"#],
        ),
        ("Chilly nights, so I put fleece on the tomato bed", &[r#"{"object":"Tomato bed","cover":"fleece"}"#]),
        ("put me down for a kilo and a half of carrots", &[r#"log_harvest {"plant":"Carrot","weight":"1.5 kilo"}"#]),
        ("The lettuce has to make way for peas", &[r#"replant {"object":"Lettuce in Salad bed","plant":"Pea"}"#]),
        ("The spinach belongs in the spare bed", &[r#"update_planting {"object":"Spinach","toObject":"Spare bed"}"#]),
        ("250 g of spinach and 400 g of carrots today", &[r#"2. log_harvest {"plant":"Carrot","weight":"400 g"}"#]),
        (
            "Kale in place of the tomatoes and dill in place of the basil, thank you",
            &[r#"2. replant {"object":"Herb pot","plant":"Dill"}"#],
        ),
        ("carrots out, beets stay", &[r#"clear_object {"object":"Carrot in Root bed"}"#]),
        (
            "the whole family hates beets. Use their space for leeks",
            &[r#"{"object":"Beet in Root bed","plant":"Leek"}"#],
        ),
    ] {
        let briefing = scene.briefing_for(message);
        for call in calls {
            assert_says(&briefing, call);
        }
    }
}

#[test]
fn talk_and_the_text_of_a_reminder_are_no_job() {
    let scene = Scene::new(Engine::Sqlite);
    for message in [
        "remind me to clear the garlic bed and net the root bed",
        "The strawberries need pulling out, remind me on Friday",
        "note that I'll clear the salad bed and net the root bed",
        "I have netted the strawberries, tick that off",
        "My toddler says that carrots are orange on purpose",
        "My mum could never get us to eat spinach",
    ] {
        let briefing = scene.briefing_for(message);
        assert!(
            !["clear_object", "update_object", "replant"].iter().any(|tool| briefing.contains(tool)),
            "{message}: {briefing}"
        );
    }
}

#[test]
fn a_reminders_day_is_its_own() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    let turn = garden.chat("Fill the spare bed with leeks. And ping me tomorrow to buy canes");
    scene.model.next().calls("fill_region", json!({ "object": "Spare bed", "plant": "leek", "date": "tomorrow" }));
    let second = scene.model.next();
    assert_says(second.result(), "call this now: add_task");
    second.calls("add_task", json!({ "title": "Buy canes" }));
    scene.model.next().says("Done.");
    turn.ends_with("done");
    assert_eq!(names(garden, "Spare bed"), ["Leek"]);
    let agenda = garden.user.get(&garden.path("/tasks"));
    let task = items(&agenda["items"]).iter().find(|task| task["title"] == "Buy canes").unwrap();
    assert_eq!(task["dueOn"], garden.day(1));
}

#[test]
fn another_jobs_day_may_be_for_both() {
    let scene = Scene::new(Engine::Sqlite);
    let call = json!({ "object": "Spare bed", "plant": "leek", "date": "yesterday" });
    scene.answer("Yesterday I picked 2 kg of spinach and filled the spare bed with leeks", "fill_region", call);
    assert_eq!(scene.garden.crops("Spare bed", -1), ["72 Leek"]);
}

#[test]
fn what_only_the_user_knows_is_not_made_up() {
    let scene = Scene::new(Engine::Sqlite);
    for (message, tool, call, missing) in [
        ("Picked a good basketful, log it", "log_harvest", json!({ "plant": "tomato", "count": 5 }), "which crop"),
        (
            "Put the plants my neighbour gave me in the spare bed",
            "fill_region",
            json!({ "object": "Spare bed", "plant": "kale" }),
            "which new crop",
        ),
        ("One of the two crops in the root bed has to go", "clear_object", json!({ "object": "beets" }), "which crop"),
        ("The shed is the wrong size", "update_object", json!({ "object": "Shed", "width": "2 m" }), "the new size"),
        ("rename the shed please", "update_object", json!({ "object": "Shed", "newName": "Hut" }), "the new name"),
        ("dig that one up, it's had it", "clear_object", json!({ "object": "Tomato bed" }), "which bed"),
    ] {
        let (result, done) = scene.answer_afresh(message, tool, call);
        assert_says(result, missing);
        assert!(done["changeSetId"].is_null(), "{message}");
    }
    assert_says(scene.briefing_for("I need a reminder"), "Ask the user what to write down");
    assert_says(scene.briefing_for("replant the garlic bed please"), "Ask the user which new crop");
    assert_says(scene.briefing_for("I picked some spinach, log it"), "Ask the user how much");
    assert_says(scene.briefing_for("move the shed"), "Ask the user how far and which way");
    for (message, tool, call) in [
        ("picked 2 kg of murphys, log it", "log_harvest", json!({ "plant": "potato", "weight": "2 kg" })),
        ("rename the spare bed kale bed", "update_object", json!({ "object": "Spare bed", "newName": "Kale bed" })),
        ("Remind me to check if the beans need water", "add_task", json!({ "title": "Check the beans" })),
        ("Sow kale where the spinach is?", "replant", json!({ "object": "spinach", "plant": "kale" })),
        ("For the record, the root bed has a pH of 6.5", "add_journal_entry", json!({ "body": "pH 6.5" })),
        ("rename the shed workshop", "update_object", json!({ "object": "Shed", "newName": "Workshop" })),
        (
            "plant the kale bed with the best thing for bees",
            "fill_region",
            json!({ "object": "Kale bed", "plant": "borage" }),
        ),
    ] {
        assert!(!scene.answer_afresh(message, tool, call).1["changeSetId"].is_null(), "{message}");
    }
}

#[test]
fn talk_with_no_sign_of_a_request_changes_nothing() {
    let scene = Scene::new(Engine::Sqlite);
    let note = json!({ "body": "Noted" });
    let lavender = json!({ "object": "Spare bed", "plant": "lavender" });
    for (message, tool, call, changes) in [
        ("Honestly nothing beats the smell of tomato leaves", "add_journal_entry", &note, false),
        ("lol the cat is asleep in the spare bed again", "add_journal_entry", &note, false),
        ("Saw a chap plant a field of lavender. Rather him than me.", "fill_region", &lavender, false),
        ("slugs got the lettuce", "add_journal_entry", &note, true),
        ("That bare bed becomes lavender", "fill_region", &lavender, true),
    ] {
        let (_, done) = scene.answer_afresh(message, tool, call.clone());
        assert_eq!(!done["changeSetId"].is_null(), changes, "{message}");
    }
}

#[test]
fn a_reply_does_not_begin_with_the_users_own_message() {
    let scene = Scene::new(Engine::Sqlite);
    let message = "What a lovely morning to be outside.";
    let turn = scene.garden.chat(message);
    scene.model.next().says(&format!("{message} Enjoy it."));
    turn.ends_with("done");
    let conversation = scene.garden.user.get(&format!("/agent/conversations/{}", scene.garden.id));
    assert_eq!(conversation["items"][1]["text"], "Enjoy it.");
}
