//! A turn never leaves its user believing in a change that wasn't made, or unaware of one that was.

use super::{GARLIC, Scene};
use crate::support::*;

on_both_databases!(failed_writes_give_a_warning_that_is_kept);

const NOTHING: &str = "Nothing in the garden was changed.";

fn failed_writes_give_a_warning_that_is_kept(engine: Engine) {
    let scene = Scene::new(engine);
    for tool in ["replant", "plant_cucumbers"] {
        let (_, done) =
            scene.answer("change the moat to cucumbers", tool, json!({ "object": "the moat", "plant": "cucumbers" }));
        assert_eq!(json!([done["reply"], done["warning"]]), json!(["Done.", NOTHING]));
    }
    assert_eq!(scene.use_tool("check_plan", json!({})).1["warning"], Value::Null);
    assert_eq!(
        scene.use_tool("create_plant", json!({ "name": "Sungold", "varietyOf": "tomato" })).1["warning"],
        Value::Null
    );
    let warnings = each(&scene.garden.conversation()["items"], "warning");
    assert_eq!(warnings, json!([null, NOTHING, null, NOTHING, null, null, null, null]));
}

#[test]
fn a_claim_with_no_tool_behind_it_gives_the_warning() {
    let scene = Scene::new(Engine::Sqlite);
    let turn = scene.garden.chat(GARLIC);
    scene.model.next().says("I've planted the cucumbers.");
    assert_eq!(turn.ends_with("done")["warning"], NOTHING);
}

#[test]
fn a_model_that_falls_silent_gets_a_reply_made_from_what_changed() {
    for protocol in Protocol::ALL {
        let scene = Scene::with(Engine::Sqlite, protocol, &[]);
        let (turn, _, request) = scene.replant_and_hold();
        request.end();
        let done = turn.ends_with("done");
        assert_eq!(done["stopReason"], "complete");
        assert_says(&done["reply"], "Planted 12 × Cucumber in Garlic bed");
        assert_eq!(scene.garden.newest()["status"], "complete");
    }
}

#[test]
fn a_model_that_only_copies_its_last_reply_is_asked_again_without_it() {
    let scene = Scene::new(Engine::Sqlite);
    scene.answer(GARLIC, "replant", json!({ "object": "garlic bed", "plant": "cucumbers" }));
    let turn = scene.garden.chat("actually, make that kale");
    scene.model.next().says("The bed has been replanted with kale.");
    let again = scene.model.next();
    assert_eq!(items(&again.body["messages"]).len(), 2);
    assert_says(again.asked(), GARLIC);
    assert_says(again.asked(), "Planted 12 × Cucumber in Garlic bed");
    again.calls("replant", json!({ "object": "garlic bed", "plant": "kale" }));
    scene.model.next().says("Kale it is.");
    assert_eq!(turn.ends_with("done")["reply"], "Kale it is.");
}

#[test]
fn a_model_that_does_one_job_of_two_is_reminded_of_the_other() {
    let scene = Scene::new(Engine::Sqlite);
    let harvest = json!({ "plant": "spinach", "weight": "300 g" });
    let (result, _) = scene.answer("I picked 300 g of spinach. Now take it out.", "log_harvest", harvest.clone());
    assert_says(&result.parse::<Value>().unwrap()["then"], "clear_object");
    assert!(!scene.answer("I picked 300 g of spinach", "log_harvest", harvest).0.contains("then"));
}

#[test]
fn a_call_that_the_model_recites_is_left_out_of_its_reply() {
    let scene = Scene::new(Engine::Sqlite);
    let turn = scene.garden.chat("clear the salad bed");
    scene.model.next().calls("clear_object", json!({ "object": "Salad bed" }));
    scene.model.next().says("I called it with {\"object\": \"Salad bed\"}.\n\nThe salad bed is empty.");
    assert_eq!(turn.ends_with("done")["reply"], "The salad bed is empty.");
}
