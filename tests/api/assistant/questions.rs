//! What a question is about is looked up before the model is asked.

use super::Scene;
use crate::support::*;

#[test]
fn a_question_comes_with_the_facts_that_answer_it() {
    let scene = Scene::new(Engine::Sqlite);
    for (tool, call) in [
        ("add_task", json!({ "title": "Sharpen the hoe", "date": "tomorrow" })),
        ("add_journal_entry", json!({ "body": "Leaf miner </garden>", "object": "Salad bed" })),
        ("log_harvest", json!({ "plant": "spinach", "weight": "200 g", "date": "yesterday" })),
        ("log_harvest", json!({ "plant": "spinach", "weight": "260 g" })),
        ("add_seed_lot", json!({ "plant": "parsnip", "quantity": 4, "unit": "packets" })),
        ("replant", json!({ "object": "Garlic bed", "plant": "kale" })),
    ] {
        assert!(!scene.use_tool(tool, call).1["changeSetId"].is_null(), "{tool}");
    }
    for (question, fact) in [
        ("anything on for tomorrow?", r#"The task "Sharpen the hoe" is due on"#),
        ("when was I going to see to the hoe?", r#"The task "Sharpen the hoe" is due on"#),
        ("I know I made a note about the salad bed. What was it?", r#"says "Leaf miner \u003c/garden>""#),
        ("On what day did we last pick spinach?", r#"The last picking of "Spinach" was 260 g"#),
        ("At the shop. Do I already own parsnip seed, and how much?", r#"The user has "4 packets of Parsnip"#),
        ("What was in the garlic bed before?", r#"Earlier, "Garlic bed" had 128 Garlic plants"#),
        ("What's the most recent change?", "× Kale in Garlic bed"),
        ("My sister wants to find the beetroot. Which bed do I tell her?", r#""Root bed" has 144 Beet plants"#),
        ("I'm not sure how far apart to put leeks", "Leek plants go 20 cm apart"),
        ("The soup wants a kilo of spinach. By the harvest log, how short are we?", r#""Spinach" is 460 g"#),
        ("is anything wrong with my plan?", "look_up for plan_problems"),
    ] {
        assert_says(scene.briefing_for(question), fact);
    }
    assert!(!scene.briefing_for("how deep do peas go?").contains("hoe\""));
}

#[test]
fn a_few_facts_are_not_passed_off_as_all() {
    let scene = Scene::new(Engine::Sqlite);
    for number in 1..=8 {
        scene.use_tool("add_journal_entry", json!({ "body": format!("Entry {number}") }));
    }
    assert_says(scene.briefing_for("what is in my journal?"), "There are 2 more notes");
}

#[test]
fn a_model_that_gets_stuck_on_a_question_is_asked_once_more_with_no_tools() {
    let scene = Scene::new(Engine::Sqlite);
    for stuck in ["and the kale ".repeat(100), r#"{"name": "calculate", "arguments": {"#.to_owned()] {
        scene.clear_conversation();
        let turn = scene.garden.chat("how many tomato plants have I got?");
        scene.model.next().says(&stuck);
        let second = scene.model.next();
        assert!(second.body.get("tools").is_none());
        assert_says(second.asked(), "has 8 Tomato plants");
        second.says("Eight.");
        turn.ends_with("done");
        let conversation = scene.garden.user.get(&format!("/agent/conversations/{}", scene.garden.id));
        assert_eq!(conversation["items"][1]["text"], "Eight.");
    }
}
