//! The tools that plan a season, set the place, and answer a gardener's questions.

use super::{Scene, mcp};
use crate::support::*;

on_both_databases!(one_sentence_plans_a_year_in_one_change_set, a_goal_loop_is_done_only_once_the_wish_list_is_met);

/// A garden in York with four empty beds.
fn bare_scene(engine: Engine) -> Scene {
    let mut scene = Scene::new(engine);
    scene.garden = Garden::new(&scene.garden.user);
    for name in ["One", "Two", "Three", "Four"] {
        scene.garden.add_bed(name);
    }
    let (result, _) = scene.answer("we are in York", "set_place", json!({ "place": "York, England" }));
    assert_says(result, "The garden is in York, England, GB. Its last frost is about 04-");
    scene
}

fn plantings(garden: &Garden) -> Vec<Value> {
    items(&garden.user.get(&garden.path(&format!("/full?from={}", garden.day(0))))["plantings"]).to_vec()
}

fn one_sentence_plans_a_year_in_one_change_set(engine: Engine) {
    let scene = bare_scene(engine);
    let (garden, before) = (&scene.garden, scene.garden.state());
    let call = json!({ "plants": ["tomatoes", "beans", "20 leeks", "2 kg of carrots", "unicorns"], "people": 2 });
    let (result, done) = scene.answer("plan next year for two of us, we love tomatoes and beans", "plan_season", call);
    for words in ["Planned for 2", "× Tomato", "× Bush bean", "20 × Leek", "× Carrot", "'unicorns' was left out"] {
        assert_says(&result, words);
    }
    let next_year = (garden.day(0)[..4].parse::<i32>().unwrap() + 1).to_string();
    assert!(plantings(garden).iter().all(|planting| text(&planting["plantedOn"]).starts_with(&next_year)));
    assert_eq!(garden.user.get(&garden.path("/checks"))["items"], json!([]));
    assert_eq!(garden.user.get(&garden.path(""))["wishList"]["wishes"][3]["grams"], 2000.0);
    garden.revert(&done["changeSetId"]).ok();
    assert_eq!(garden.state(), before);
}

#[test]
fn planning_again_adds_only_what_is_missing() {
    let scene = bare_scene(Engine::Sqlite);
    let garden = &scene.garden;
    let leeks = || -> u64 {
        let of_leeks =
            plantings(garden).into_iter().filter(|planting| planting["objectId"] == garden.object("One")["id"]);
        of_leeks.map(|planting| planting["count"].as_u64().unwrap()).sum()
    };
    let wish = |count: u64| json!({ "plants": [{ "plant": "leek", "count": count, "beds": ["One"] }] });
    scene.use_tool("plan_season", wish(20));
    assert_says(scene.use_tool("plan_season", wish(20)).0, "has enough");
    assert_eq!(leeks(), 20);
    scene.use_tool("plan_season", wish(30));
    assert_eq!(leeks(), 30);
    scene.use_tool("plan_season", json!({ "plants": ["kale"], "beds": ["Two"] }));
    assert_eq!((leeks(), items(&garden.user.get(&garden.path(""))["wishList"]["wishes"]).len()), (30, 2));
}

#[test]
fn a_plan_needs_a_place_and_a_place_is_never_made_up() {
    let scene = Scene::new(Engine::Sqlite);
    let message = "plan my year, I like kale";
    assert_says(scene.answer(message, "plan_season", json!({ "plants": ["kale"] })).0, "call set_place");
    assert_says(scene.answer(message, "set_place", json!({ "place": "Paris" })).0, "names no such town");
    assert_says(scene.answer("in Qzqzq", "set_place", json!({ "place": "Qzqzq" })).0, "No town is called");
    assert_eq!(scene.garden.history().len(), 1);
}

fn a_goal_loop_is_done_only_once_the_wish_list_is_met(engine: Engine) {
    let scene = bare_scene(engine);
    let (garden, model) = (&scene.garden, &scene.model);
    garden.user.patch("/me", json!({ "goalLoop": true }));
    let done = json!({ "outcome": "done", "summary": "Planned." });
    let turn = garden.chat("keep going until we have 400 leeks planned");
    model.next().calls("goal_loop_start", json!({ "goal": "400 leeks", "checks": [{ "kind": "wish_list" }] }));
    model.next().calls("goal_loop_complete", done.clone());
    let request = model.next();
    assert_says(request.result(), "there is no wish list yet");
    request.calls("plan_season", json!({ "plants": ["400 leeks"], "from": "next year" }));
    model.next().calls("goal_loop_complete", done.clone());
    let request = model.next();
    assert_says(request.result(), " of 400 plants");
    request.calls("create_object", json!({ "name": "Five", "width": "2 m", "length": "3 m" }));
    model.next().calls("plan_season", json!({ "plants": [], "from": "next year" }));
    model.next().calls("goal_loop_complete", done);
    model.next().says("There.");
    turn.ends_with("done");
    assert_eq!(garden.user.get(&format!("/agent/goal-loops/{}", garden.id))["verified"], true);
    assert_eq!(plantings(garden).iter().map(|planting| planting["count"].as_u64().unwrap()).sum::<u64>(), 400);
}

#[test]
fn an_mcp_client_can_plan_cover_and_ask() {
    let scene = bare_scene(Engine::Sqlite);
    let garden = &scene.garden;
    let client = garden.user.by_token(false);
    let call = |name: &str, mut arguments: Value| {
        arguments["garden"] = garden.id.clone();
        mcp::call(&client, name, arguments).unwrap()
    };
    call(
        "fill_region",
        json!({ "object": "One", "plant": "kale", "date": garden.day(-400), "until": garden.day(-200) }),
    );
    call("log_harvest", json!({ "plant": "kale", "weight": "750 g" }));
    call("fill_region", json!({ "object": "Two", "plant": "tomato", "date": garden.day(-5), "start": "bought" }));
    assert_eq!(plantings(garden)[0]["start"], "bought");
    call("update_planting", json!({ "object": "Two", "sownOn": "7 weeks ago", "start": "indoors" }));
    assert_eq!(plantings(garden)[0]["sownOn"], garden.day(-49));
    call("update_object", json!({ "object": "Three", "cover": "cold frame" }));
    assert_eq!(garden.object("Three")["cover"], "coldFrame");
    call("plan_season", json!({ "plants": ["parsnip"], "from": "next year" }));
    call("create_plant", json!({ "name": "Sungold", "varietyOf": "tomato" }));
    assert_eq!(garden.user.plant("Sungold")["basedOnId"], garden.user.plant("Tomato")["id"]);

    let advice = call("growing_advice", json!({ "plant": "leeks" }));
    for words in ["Sow indoors from", "Plant out from", "20 cm apart", "care"] {
        assert_says(&advice, words);
    }
    assert_says(call("shopping_list", json!({})), "Parsnip: 1 packet");
    assert_says(call("past_seasons", json!({})), &format!("{}, One: Kale", &garden.day(-400)[..4]));
    assert_says(call("read_yields", json!({ "plant": "kale" })), "Kale: 750 g");
    assert_says(call("read_history", json!({})), "Parsnip");
    call("update_object", json!({ "object": "Three", "cover": "none" }));
    assert_eq!(garden.object("Three")["cover"], Value::Null);
    call("add_seed_lot", json!({ "plant": "kale", "quantity": 2, "unit": "packets" }));
    assert_says(call("look_up", json!({ "what": "seeds_owned" })), "2 packets");
    let to_sow: Value = call("look_up", json!({ "what": "what_to_sow_now" })).parse().unwrap();
    assert!(["sowIndoors", "sowOutdoors", "plantOut"].iter().any(|way| text(&to_sow[way]) != "nothing"));
}
