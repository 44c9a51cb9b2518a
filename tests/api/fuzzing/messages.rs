use super::fuzzer::{Fuzzer, fuzz};
use crate::{assistant::Scene, support::*};

#[test]
fn any_message_is_read_and_its_turn_undoes() {
    let scene = Scene::new(Engine::Sqlite);
    let garden = &scene.garden;
    let cases: Value = include_str!("../../../backend/cli/eval/cases.json").parse().unwrap();
    let messages = Vec::from_iter(items(&cases).iter().flat_map(|case| items(&case["say"])).map(text));
    let days = ["next Friday", "in 3 weeks", "3 March", "June 2028", "2027-05-03", "nächsten Frühling", "2 days ago"];
    let make_turn = |fuzzer: &mut Fuzzer| {
        let tool = *fuzzer.pick(&["replant", "fill_region", "clear_object", "log_harvest"]);
        let object = fuzzer.text(&["Salad bed", "the spinach in Salad bed", "the west bed", "id 3", "here"]);
        let call = json!({ "object": object, "plant": "lettuce", "date": fuzzer.text(&days) });
        (format!("{} {}", fuzzer.text(&messages), fuzzer.text(&["", "please", days[0], days[1]])), tool, call)
    };
    let before = garden.state();
    fuzz(30, make_turn, |(message, tool, call)| {
        // The server refuses these before any reading.
        if message.trim().is_empty() || message.contains('\0') {
            return;
        }
        let (result, done) = scene.answer(message, tool, call.clone());
        assert!(!result.contains("went wrong"), "{result}");
        if !done["changeSetId"].is_null() {
            garden.revert(&done["changeSetId"]).ok();
            assert_eq!(garden.state(), before);
        }
    });
}
