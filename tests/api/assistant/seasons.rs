//! The tools plant in season, whatever day the tests are run on.

use super::{GARLIC, Scene, mcp};
use crate::support::*;

on_both_databases!(the_garlic_request_in_midwinter_waits_for_the_cucumbers_season);

/// Gives the garden frost dates by which today is midwinter.
fn make_it_midwinter(garden: &Garden) {
    let month_day = |days| garden.day(days)[5..].replace("02-29", "02-28");
    garden.user.patch(&garden.path(""), json!({ "lastFrost": month_day(100), "firstFrost": month_day(-80) }));
}

fn in_midwinter(engine: Engine) -> Scene {
    let scene = Scene::new(engine);
    make_it_midwinter(&scene.garden);
    scene
}

/// The day of the newest planting of a bed.
fn planted_on(garden: &Garden, bed: &str) -> String {
    let (id, full) =
        (garden.object(bed)["id"].clone(), garden.user.get(&garden.path(&format!("/full?from={}", garden.day(0)))));
    let newest = items(&full["plantings"]).iter().filter(|planting| planting["objectId"] == id);
    text(&newest.max_by_key(|planting| planting["id"].as_i64()).unwrap()["plantedOn"]).to_owned()
}

#[track_caller]
fn assert_is_after_the_frosts(garden: &Garden, bed: &str) {
    let day = planted_on(garden, bed);
    assert!(garden.day(100) <= day && day < garden.day(160), "{day}");
}

fn the_garlic_request_in_midwinter_waits_for_the_cucumbers_season(engine: Engine) {
    let scene = in_midwinter(engine);
    let (garden, before) = (&scene.garden, scene.garden.state());
    for date in [Value::Null, garden.day(0).into(), "this year".into(), "today".into()] {
        let call = json!({ "object": "garlic bed", "plant": "cucumbers", "date": date });
        let (result, done) = scene.answer(GARLIC, "replant", call);
        assert_is_after_the_frosts(garden, "Garlic bed");
        assert_eq!(garden.crops("Garlic bed", -1), ["128 Garlic"]);
        assert!(garden.crops("Garlic bed", 0).is_empty());
        assert_says(result, "Cucumber is out of season now");
        // The model only said "Done."
        assert_says(&done["reply"], "so it goes in on");
        garden.revert(&done["changeSetId"]).ok();
        assert_eq!(garden.state(), before);
    }
}

#[test]
fn a_day_that_the_user_gives_is_obeyed_with_a_warning() {
    let scene = in_midwinter(Engine::Sqlite);
    let garden = &scene.garden;
    for (words, date, days) in
        [("today", Value::Null, 0), ("tomorrow", garden.day(0).into(), 1), ("in two weeks", garden.day(3).into(), 14)]
    {
        let call = json!({ "object": "spare bed", "plant": "cucumbers", "date": date });
        let (result, done) = scene.answer(&format!("sow cucumbers in the spare bed {words}"), "fill_region", call);
        assert_eq!(planted_on(garden, "Spare bed"), garden.day(days));
        assert!(result.contains("warning") && !result.contains("out of season now"), "{result}");
        garden.revert(&done["changeSetId"]).ok();
    }
}

#[test]
fn work_that_is_done_is_recorded_for_today() {
    let scene = in_midwinter(Engine::Sqlite);
    scene.answer(
        "I sowed cucumbers in the spare bed",
        "fill_region",
        json!({ "object": "spare bed", "plant": "cucumbers" }),
    );
    assert_eq!(planted_on(&scene.garden, "Spare bed"), scene.garden.day(0));
}

#[test]
fn what_is_planned_for_the_same_ground_makes_way_too() {
    let scene = in_midwinter(Engine::Sqlite);
    let garden = &scene.garden;
    scene.use_tool("clear_object", json!({ "object": "Garlic bed", "date": garden.day(30) }));
    scene.use_tool("fill_region", json!({ "object": "Garlic bed", "plant": "parsnip", "date": garden.day(90) }));
    scene.answer(GARLIC, "replant", json!({ "object": "garlic bed", "plant": "cucumbers" }));
    assert_eq!(garden.crops("Garlic bed", 165), ["12 Cucumber"]);
}

#[test]
fn an_mcp_client_that_sends_todays_date_means_it() {
    let server = Server::start(Engine::Sqlite);
    let garden = Garden::sample(&server.user("owner"));
    make_it_midwinter(&garden);
    let client = garden.user.by_token(false);
    mcp::call(&client, "place_planting", json!({ "object": "Spare bed", "plant": "cucumber" })).unwrap();
    assert_is_after_the_frosts(&garden, "Spare bed");
    let today = garden.day(0);
    mcp::call(&client, "replant", json!({ "object": "Garlic bed", "plant": "cucumber", "date": today })).unwrap();
    assert_eq!(planted_on(&garden, "Garlic bed"), today);
}
