use super::Scene;
use crate::{assistant::mcp, support::*};

on_both_databases!(a_frost_names_only_the_plants_that_it_would_harm);

fn summary(alert: &Value) -> Value {
    json!([alert["kind"], alert["date"], alert["plantingIds"]])
}

fn summaries(weather: &Value) -> Vec<Value> {
    items(&weather["alerts"]).iter().map(summary).collect()
}

fn a_frost_names_only_the_plants_that_it_would_harm(engine: Engine) {
    let scene = Scene::new(engine);
    let garden = &scene.garden;
    garden.add_covered_bed("Warm house", json!({ "cover": "greenhouse", "heatedToC": 7 }));
    garden.add_covered_bed("Cold house", json!({ "cover": "greenhouse" }));
    garden.add_covered_bed("Netted", json!({ "cover": "net" }));
    let basil = garden.grow("Long bed", "basil", -10, Value::Null);
    garden.grow("Long bed", "kale", -10, Value::Null);
    garden.grow("Long bed", "cucumber", -30, json!({ "removedOn": garden.day(0) }));
    garden.grow("Long bed", "bush bean", -1, json!({ "start": "direct" }));
    garden.grow("Long bed", "pepper", 30, Value::Null);
    garden.grow("Warm house", "tomato", -10, Value::Null);
    let unheated = garden.grow("Cold house", "tomato", -10, Value::Null);
    let netted = garden.grow("Netted", "tomato", -10, Value::Null);
    scene.forecasts.set(0, Day::with_low(-3.0));
    scene.forecasts.set(1, Day::with_low(-1.5));
    scene.forecasts.set(3, Day::with_low(-3.0));

    // This morning's frost is over.
    let weather = scene.switch_on();
    let first = json!(["frost", garden.day(1), [basil, netted]]);
    assert_eq!(summaries(&weather), [first, json!(["frost", garden.day(3), [basil, unheated, netted]])]);
    assert_eq!(weather["alerts"][0]["title"], "Frost tonight, down to -2 °C");
    assert_eq!(weather["alerts"][0]["message"], "Cover Basil in Long bed and Tomato in Netted.");
    assert_eq!(each(&weather["days"], "date"), json!((0..7).map(|days| garden.day(days)).collect::<Vec<_>>()));
    assert!(is_within(&json!({ "lowC": -1.5, "highC": 20.0, "rainMm": 2.0, "sky": "rain" }), &weather["days"][1]));

    garden.user.patch(&garden.to("Netted", ""), json!({ "cover": null }));
    garden.user.patch(&garden.to("Long bed", ""), json!({ "cover": "greenhouse" }));
    assert_eq!(garden.weather()["alerts"][0]["plantingIds"], json!([netted]));
}

#[test]
fn a_clear_still_night_freezes_the_ground_while_the_air_stays_above_zero() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    garden.add_covered_bed("Fleeced", json!({ "cover": "fleece" }));
    let basil = garden.grow("Long bed", "basil", -10, Value::Null);
    garden.grow("Long bed", "lettuce", -10, Value::Null);
    garden.grow("Fleeced", "basil", -10, Value::Null);
    scene.forecasts.set(1, Day { cloud: 100.0, wind: 2.0, ..Day::with_low(2.0) });
    scene.forecasts.set(2, Day { cloud: 0.0, wind: 30.0, ..Day::with_low(2.0) });
    scene.forecasts.set(3, Day { cloud: 0.0, wind: 2.0, ..Day::with_low(2.0) });
    scene.forecasts.set(4, Day { cloud: 0.0, wind: 2.0, ..Day::with_low(4.0) });

    let weather = scene.switch_on();
    assert_eq!(summaries(&weather), [json!(["frost", garden.day(3), [basil]])]);
    assert_says(&weather["alerts"][0]["title"], "Ground frost on");
    garden.user.patch(&garden.path(""), json!({ "units": "imperial" }));
    assert_says(&garden.weather()["alerts"][0]["message"], "The air stays at 36 °F");
}

#[test]
fn heat_names_the_crops_that_suffer_and_a_dry_spell_those_that_need_water() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    garden.add_covered_bed("Tunnel", json!({ "cover": "tunnel" }));
    let lettuce = garden.grow("Long bed", "lettuce", -10, Value::Null);
    let tomato = garden.grow("Long bed", "tomato", -10, Value::Null);
    garden.grow("Long bed", "apple", -1_000, Value::Null);
    garden.grow("Tunnel", "tomato", -10, Value::Null);
    let dry = Day { rain: 0.0, evaporation: 3.0, ..Day::MILD };
    scene.forecasts.script().usual = dry;
    scene.forecasts.set(2, Day { high: 31.0, ..dry });

    // The ninth day of losing 3 mm is tomorrow.
    let heat = json!(["heat", garden.day(2), [lettuce]]);
    assert_eq!(summaries(&scene.switch_on()), [json!(["dry", garden.day(1), [lettuce, tomato]]), heat.clone()]);
    scene.forecasts.set(3, Day { rain: 30.0, ..dry });
    assert_eq!(summaries(&scene.fetch_again()), [heat]);
}

#[test]
fn a_task_in_a_cold_spell_says_so_and_offers_the_first_good_day() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    let tomato = garden.grow("Long bed", "tomato", 1, Value::Null);
    garden.grow("Long bed", "kale", 1, Value::Null);
    scene.forecasts.set(3, Day::with_low(-1.0));

    let weather = scene.switch_on();
    let expected = json!([{ "key": format!("transplant-{tomato}"), "reason": "frost", "firstGoodDay": garden.day(3) }]);
    assert!(is_within(&expected, &weather["taskWarnings"]), "{weather}");
    assert_eq!(weather["alerts"], json!([]), "it is not in the ground yet");
    garden.user.patch(&format!("/plantings/{tomato}"), json!({ "plantedOn": garden.day(3) }));
    assert_eq!(garden.weather()["taskWarnings"], json!([]));

    scene.forecasts.script().days.clear();
    scene.forecasts.script().usual = Day { low: 4.0, high: 10.0, ..Day::MILD };
    let expected = json!([{ "plantingIds": [tomato], "reason": "cold", "firstGoodDay": null }]);
    assert!(is_within(&expected, &scene.fetch_again()["taskWarnings"]));
}

#[test]
fn the_assistant_and_mcp_read_the_alerts_and_are_told_when_there_is_no_forecast() {
    let model = Model::new(Protocol::OpenAi);
    let scene =
        Scene::with(Engine::Sqlite, &[&model.settings("main"), &setting("PANSY_AGENT_MODEL", "main/m")[..]].concat());
    let garden = &scene.garden;
    garden.grow("Long bed", "basil", -10, Value::Null);
    let ask = || {
        let turn = garden.chat("Is there any frost coming?");
        let request = model.next();
        assert_says(request.asked(), "look_up for weather_forecast");
        request.calls("look_up", json!({ "what": "weather_forecast" }));
        let request = model.next();
        let result = request.result();
        request.says("I have looked.");
        turn.ends_with("done");
        result
    };
    assert_says(ask(), "The forecast is off");

    scene.forecasts.set(1, Day::with_low(-1.5));
    scene.switch_on();
    assert_says(ask(), "Cover Basil in Long bed");
    let over_mcp = mcp::call(&garden.user.by_token(true), "read_weather", json!({ "garden": garden.id }));
    assert_says(format!("{over_mcp:?}"), "Frost tonight");
}
