//! The calls here are those that a small model really makes. The tools do what the user's words ask for.

use super::{Scene, names};
use crate::support::*;

#[test]
fn one_crop_of_several_is_replaced_or_cleared_alone() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    let to_kale = json!({ "object": "Salad bed", "plant": "kale" });
    let clear = json!({ "object": "Salad bed" });
    let clear_spinach = json!({ "object": "Salad bed", "plant": "spinach" });
    for (message, tool, call, left) in [
        ("replace the spinach in the salad bed with kale", "replant", &to_kale, &["Kale", "Lettuce"][..]),
        ("put kale in the salad bed but don't touch the spinach", "replant", &to_kale, &["Kale", "Spinach"]),
        ("change the salad bed to kale but keep the lettuce", "replant", &to_kale, &["Kale", "Lettuce"]),
        ("the lettuce can stay, but I'd like kale rather than spinach", "replant", &to_kale, &["Kale", "Lettuce"]),
        ("clear everything but the lettuce from the salad bed", "clear_object", &clear, &["Lettuce"]),
        ("clear the salad bed but do not touch the lettuce", "clear_object", &clear, &["Lettuce"]),
        ("clear the salad bed, but not lettuce", "clear_object", &clear, &["Lettuce"]),
        ("clear the salad bed except the young lettuce", "clear_object", &clear, &["Lettuce"]),
        ("clear the salad bed but keep the lettuce and spinach", "clear_object", &clear, &["Lettuce", "Spinach"]),
        ("keep the lettuce and pull the spinach", "clear_object", &clear, &["Lettuce"]),
        ("change the lettuce bed to kale", "replant", &to_kale, &["Kale"]),
        ("swap the lettuce and the spinach for kale", "replant", &to_kale, &["Kale"]),
        ("take the spinach out but leave the lettuce", "clear_object", &clear, &["Lettuce"]),
        ("clear the whole salad bed, the spinach has bolted", "clear_object", &clear, &[]),
        ("pull the spinnach out of the salad bed", "clear_object", &clear_spinach, &["Lettuce"]),
        ("pull the spinach I sowed last week", "clear_object", &clear_spinach, &["Lettuce"]),
        (
            "clear the back of the salad bed",
            "clear_object",
            &json!({ "object": "Salad bed", "region": "east" }),
            &["Lettuce"],
        ),
        ("take out the spinach to make room for kale", "replant", &to_kale, &["Kale", "Lettuce"]),
        ("clear the salad bed", "clear_object", &json!({ "object": "Salad bed", "plant": "Lettuce" }), &[]),
        (
            "kale there",
            "replant",
            &json!({ "object": "the spinach in Salad bed", "plant": "kale" }),
            &["Kale", "Lettuce"],
        ),
    ] {
        let (_, done) = scene.answer(message, tool, call.clone());
        assert_eq!(names(garden, "Salad bed"), left, "{message}");
        if !done["changeSetId"].is_null() {
            garden.revert(&done["changeSetId"]).ok();
        }
    }
}

#[test]
fn adding_to_a_full_bed_takes_nothing_out_and_says_what_would() {
    let scene = Scene::new(Engine::Sqlite);
    let call = json!({ "object": "Garlic bed", "plant": "kale" });
    let (result, done) = scene.answer("add some kale to the garlic bed", "replant", call);
    assert_says(result, "call replant");
    assert_eq!(done["changeSetId"], Value::Null);
}

#[test]
fn fillers_do_no_harm() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    let today = garden.day(0);
    let filled = json!({
        "object": "Spare bed", "plant": "leeks", "region": "east", "count": 1, "spacing": "0", "date": today,
        "until": today, "sowings": 1, "weeksApart": 0, "layout": "N/A",
    });
    let placed = json!({ "object": "Spare bed", "plant": "leeks", "x": "1.2", "y": 0.6 });
    let as_text = json!({ "bed": "Spare bed", "crop": "leeks", "count": "72", "region": "All" });
    for (tool, call) in [("fill_region", filled), ("place_planting", placed), ("fill_region", as_text)] {
        let (_, done) = scene.answer("plant the spare bed with leeks", tool, call);
        assert_eq!(garden.crops("Spare bed", 0), ["72 Leek"]);
        garden.revert(&done["changeSetId"]).ok();
    }

    let harvest = json!({ "plant": "tomatoes", "weight": "2 kg", "count": 0, "object": "Main path", "date": today });
    scene.answer("I picked 2 kg of tomatoes yesterday", "log_harvest", harvest);
    let logged = &garden.user.get(&garden.path("/harvests"))["items"][0];
    assert_eq!(
        json!([logged["objectId"], logged["harvestedOn"], logged["count"]]),
        json!([garden.object("Tomato bed")["id"], garden.day(-1), null])
    );
}

#[test]
fn a_task_is_on_the_day_that_was_said_and_repeats_only_if_asked() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    let weekday = garden.day(3).parse::<chrono::NaiveDate>().unwrap().format("%A").to_string();
    for (title, words, repeats) in
        [("Weed", format!("on {weekday}"), false), ("Feed", format!("every {weekday}"), true)]
    {
        let call = json!({ "title": title, "date": garden.day(1), "repeat": "week", "every": 1 });
        scene.answer(&format!("remind me to {title} {words}"), "add_task", call);
        let agenda = garden.user.get(&garden.path(&format!("/tasks?to={}", garden.day(6))));
        let task = items(&agenda["items"]).iter().find(|task| task["title"] == title).unwrap();
        assert_eq!((text(&task["dueOn"]), task["repeat"].is_object()), (garden.day(3).as_str(), repeats));
    }
}

#[test]
fn a_question_or_a_pleasantry_changes_nothing() {
    let scene = Scene::new(Engine::Sqlite);
    let call = json!({ "object": "Garlic bed", "plant": "kale" });
    for message in ["thanks, that's great!", "would kale do well in the garlic bed?"] {
        let (result, done) = scene.answer(message, "replant", call.clone());
        assert_says(result, "so nothing is changed");
        assert_eq!(done["changeSetId"], Value::Null);
    }

    let turn = scene.garden.chat("what could go in the garlic bed?");
    scene.model.next().says("Kale. Shall I plant it?");
    turn.ends_with("done");
    scene.answer("great, thanks", "replant", call);
    assert_eq!(names(&scene.garden, "Garlic bed"), ["Kale"]);
}

#[test]
fn a_group_brings_more_tools_into_view_for_the_turn() {
    let scene = Scene::new(Engine::Sqlite);
    let turn = scene.garden.chat("sow radishes every two weeks");
    let first = scene.model.next();
    let everyday = first.body["tools"].to_string();
    assert!(!everyday.contains("weeksApart") && !everyday.contains("place_planting"));
    first.calls("more_tools", json!({ "group": "planting" }));
    let second = scene.model.next();
    assert_says(&second.body["tools"], "weeksApart");
    assert_says(&second.body["tools"], "place_planting");
    second.says("There.");
    turn.ends_with("done");

    let _turn = scene.garden.chat("hello");
    assert_eq!(scene.model.next().body["tools"].to_string(), everyday);
}

#[test]
fn a_loop_that_fills_beds_fills_them_whatever_count_the_model_makes_up() {
    let scene = Scene::new(Engine::Sqlite);
    scene.garden.user.patch("/me", json!({ "goalLoop": true }));
    let checks = json!([{ "kind": "coverage" }, { "kind": "count" }, { "kind": "wish_list" }]);
    let start = json!({ "goal": "Make all beds full", "checks": checks });
    scene.answer("keep going until all the beds are full", "goal_loop_start", start);
    let continuation = scene.model.next();
    assert_says(continuation.asked(), "fill_region now for each of \"Spare bed\"");
    continuation.calls("fill_region", json!({ "object": "Spare bed", "plant": "leek", "count": 30 }));
    scene.model.next().calls("goal_loop_complete", json!({ "outcome": "done", "summary": "Full." }));
    assert_says(scene.model.next().result(), "Its checks pass");
}

#[test]
fn a_fill_never_takes_anything_out() {
    let scene = Scene::new(Engine::Sqlite);
    let call = json!({ "object": "Garlic bed", "plant": "basil" });
    scene.answer("place the basil in the garlic bed instead of the herb pot", "fill_region", call);
    assert_eq!(scene.garden.crops("Garlic bed", 0), ["128 Garlic"]);
}

#[test]
fn a_day_that_only_describes_the_crop_is_not_the_harvests() {
    let scene = Scene::new(Engine::Sqlite);
    let call = json!({ "plant": "carrots", "weight": "2 kg" });
    scene.answer("I picked 2 kg of the carrots I sowed three weeks ago", "log_harvest", call);
    assert_eq!(scene.garden.user.get(&scene.garden.path("/harvests"))["items"][0]["harvestedOn"], scene.garden.day(0));
}

#[test]
fn an_earlier_question_does_not_narrow_a_request() {
    let scene = Scene::new(Engine::Sqlite);
    let turn = scene.garden.chat("how is the lettuce doing?");
    scene.model.next().says("Well. Anything else?");
    turn.ends_with("done");
    scene.answer("clear the salad bed", "clear_object", json!({ "object": "Salad bed" }));
    assert!(scene.garden.crops("Salad bed", 0).is_empty());
}

#[test]
fn a_crop_given_as_its_own_place_goes_in_the_bed_that_the_message_names() {
    let scene = Scene::new(Engine::Sqlite);
    scene.answer("bung some spuds in the spare bed", "fill_region", json!({ "object": "spuds", "plant": "potato" }));
    assert_eq!(names(&scene.garden, "Spare bed"), ["Potato"]);
}

#[test]
fn a_request_for_the_same_again_is_shown_the_last_call() {
    let scene = Scene::new(Engine::Sqlite);
    scene.answer("change the garlic bed to kale", "replant", json!({ "object": "Garlic bed", "plant": "kale" }));
    let _turn = scene.garden.chat("now do the same to the north bed");
    assert_says(scene.model.next().asked(), r#"replant {"object":"the north bed","plant":"kale"}"#);
}

#[test]
fn the_bed_that_the_user_named_counts_for_more_than_the_models() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    let before = garden.crops("Tomato bed", 0);
    for (message, object, planted) in [
        ("I fancy leeks, put them in the spare bed", "Tomato bed", None),
        ("leeks in the spare bed please, and feed the tomatoes", "tomatoes", None),
        ("I've got 4 leek plants, they can go in the bed that's free", "leek", Some("4 Leek")),
        ("half a dozen leeks in the spare bed would be great", "Spare bed", Some("6 Leek")),
        ("I'd like some leeks", "Tomato bed", None),
        ("Zet prei in het lege bed", "lede bed", None),
    ] {
        let (_, done) = scene.answer(message, "replant", json!({ "object": object, "plant": "leek" }));
        assert_eq!((names(garden, "Spare bed"), garden.crops("Tomato bed", 0)), (vec!["Leek".into()], before.clone()));
        assert!(planted.is_none_or(|planted| garden.crops("Spare bed", 0) == [planted]), "{message}");
        garden.revert(&done["changeSetId"]).ok();
        scene.clear_conversation();
    }
    // Here the bed that is named is only a landmark.
    scene.answer(
        "sow leeks in the bed next to the salad bed",
        "fill_region",
        json!({ "object": "Spare bed", "plant": "leek" }),
    );
    assert_eq!(names(garden, "Spare bed"), ["Leek"]);
}

#[test]
fn a_bed_that_the_user_describes_is_left_to_the_model() {
    let scene = Scene::new(Engine::Sqlite);
    let call = json!({ "object": "Root bed", "plant": "leek" });
    scene.answer("Put leeks in the bed my daughter looks after", "replant", call);
    assert_eq!(names(&scene.garden, "Root bed"), ["Leek"]);
    assert!(names(&scene.garden, "Spare bed").is_empty());
}

#[test]
fn here_is_the_bed_that_is_selected_and_it_is_the_one_last_spoken_of() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    let body = json!({ "gardenId": garden.id, "message": "chives here instead", "selectedObjectIds": [garden.object("Herb pot")["id"]] });
    let turn = garden.user.stream("POST", "/agent/chat", body);
    scene.model.next().calls("replant", json!({ "object": "here", "plant": "chives" }));
    scene.model.next().says("Done.");
    turn.ends_with("done");
    assert_eq!(names(garden, "Herb pot"), ["Chives"]);
    scene.answer("change it to sage", "replant", json!({ "object": "Garlic bed", "plant": "sage" }));
    assert_eq!([names(garden, "Herb pot"), names(garden, "Garlic bed")], [["Sage"], ["Garlic"]]);
}

#[test]
fn talk_of_other_things_and_an_unnamed_bed_change_nothing() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    for (message, changes) in [
        ("cheers, I'm off to put the kettle on", false),
        ("phew, my back is killing me after all that digging", false),
        ("the tomatoes look wonderful, I'm very proud", false),
        ("one of the beds needs emptying", false),
        ("the bed needs emptying", false),
        ("clear that bed please", false),
        ("clear the bed, it's a mess", false),
        ("clear the bed my daughter looks after", true),
        ("get rid of it", false),
        ("do tomatoes mind a bit of shade", false),
        ("remind me what's in the tomato bed", false),
        ("I put something in the tomato bed, what was it?", false),
        ("can't wait for the tomatoes!", false),
        ("I want a clean slate", true),
        ("it's a mess, get rid of everything", true),
    ] {
        let (_, done) = scene.answer(message, "clear_object", json!({ "object": "Tomato bed" }));
        assert_eq!(!done["changeSetId"].is_null(), changes, "{message}");
        if changes {
            garden.revert(&done["changeSetId"]).ok();
        }
        scene.clear_conversation();
    }
}

#[test]
fn a_call_that_is_right_stands() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    let leeks = |count: Option<u32>| json!({ "object": "Spare bed", "plant": "leek", "count": count });
    let (_, whole_bed) = scene.answer("leeks in the spare bed", "fill_region", leeks(None));
    let full = garden.crops("Spare bed", 0).remove(0);
    garden.revert(&whole_bed["changeSetId"]).ok();
    for (message, count, planted) in [
        ("sow leeks in the root bed and the spare bed", None, &*full),
        ("sow leeks in the bed south of the salad bed", None, &full),
        ("give the empty one leeks", None, &full),
        ("I bought 12 leek plants, put 6 in the spare bed", Some(6), "6 Leek"),
        ("three dozen leeks in the spare bed", Some(36), "36 Leek"),
    ] {
        scene.clear_conversation();
        let (_, done) = scene.answer(message, "fill_region", leeks(count));
        assert_eq!(garden.crops("Spare bed", 0), [planted], "{message}");
        garden.revert(&done["changeSetId"]).ok();
    }

    // With a bed selected, "it" may still be the one crop that was spoken of.
    scene.answer("when do I pick the spinach?", "growing_advice", json!({ "plant": "spinach" }));
    let body = json!({ "gardenId": garden.id, "message": "ok pull it out", "selectedObjectIds": [garden.object("Salad bed")["id"]] });
    let turn = garden.user.stream("POST", "/agent/chat", body);
    scene.model.next().calls("clear_object", json!({ "object": "Salad bed", "plant": "spinach" }));
    scene.model.next().says("Done.");
    turn.ends_with("done");
    assert_eq!(names(garden, "Salad bed"), ["Lettuce"]);
}

#[test]
fn a_plain_request_is_shown_its_call_and_one_in_doubt_is_not() {
    let scene = Scene::new(Engine::Sqlite);
    for (message, call) in [
        ("I fancy an asparagus bed, use the spare one", r#"fill_region {"object":"Spare bed","plant":"Asparagus"}"#),
        ("we prefer oregano to basil, so make the pot oregano", r#"replant {"object":"Herb pot","plant":"Oregano"}"#),
        (
            "the lettuce can stay, but kale rather than spinach",
            r#"replant {"object":"Spinach in Salad bed","plant":"Kale"}"#,
        ),
        ("carrot fly has ruined the carrots, pull them", r#"clear_object {"object":"Carrot in Root bed"}"#),
        (
            "lift whatever's in the eastern half of the berry patch",
            r#"clear_object {"object":"Berry patch","region":"east"}"#,
        ),
        ("Haal de tomaten maar weg", r#"clear_object {"object":"Tomato bed"}"#),
        ("peas in the spare bed, and dig up the garlic", r#"2. clear_object {"object":"Garlic bed"}"#),
        ("swap the garlic for that other thing", "which new crop"),
    ] {
        assert_says(scene.briefing_for(message), call);
    }
    for message in [
        "put some marigolds in with the tomatoes",
        "some marigolds to protect the tomatoes",
        "do not remove the lettuce",
        "clear the salad bed, but leave the north half",
        "pull the lettuce, just 3",
        "sow a strip of radishes in the salad bed",
        "sow radishes in the empty spots of the salad bed",
        "place some marigolds in the salad bed",
        "planta albahaca con los tomates",
        "remove the aphids from the spinach",
        "remove the tomato leaves",
        "dig compost into the garlic",
        "pull the weeds in the tomato bed",
        "pull 3 lettuces",
        "don't put leeks in the spare bed",
        "remove the root bed",
        "rip out the garlic and sow snozzcumbers",
        "remind me to sow leeks in the spare bed",
        "keep the west half of the garlic bed, the rest can be kale",
    ] {
        assert!(!scene.briefing_for(message).contains(r#"{"object""#), "{message}");
    }
}
