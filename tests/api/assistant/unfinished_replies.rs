//! A reply that ends in an error, a filter or a refusal is no reply, whatever it held by then.

use super::{GARLIC, Scene, to_cucumbers};
use crate::support::*;

#[test]
fn no_call_of_a_refused_filtered_or_failed_reply_runs() {
    let openai = |delta: Value, reason: &str| {
        vec![json!({ "choices": [{ "index": 0, "delta": delta, "finish_reason": reason }] }), json!("[DONE]")]
    };
    let anthropic_refusal = vec![
        json!({ "type": "message_delta", "delta": { "stop_reason": "refusal" } }),
        json!({ "type": "message_stop" }),
    ];
    for (protocol, ending, tries, why) in [
        (Protocol::OpenAi, openai(json!({}), "error"), 3, "failed in mid-reply"),
        (Protocol::OpenAi, openai(json!({}), "content_filter"), 1, "filter"),
        (Protocol::OpenAi, openai(json!({ "refusal": "I won't." }), "stop"), 1, "it refused: I won't."),
        (Protocol::Anthropic, anthropic_refusal, 1, "it refused"),
        (Protocol::Ollama, vec![json!({ "done": true, "done_reason": "error" })], 3, "failed in mid-reply"),
    ] {
        let scene = Scene::with(Engine::Sqlite, protocol, &[]);
        let (before, turn) = (scene.garden.state(), scene.garden.chat(GARLIC));
        for _ in 0..tries {
            let mut request = scene.model.next();
            request.call("replant", to_cucumbers());
            for frame in &ending {
                request.frame(frame.clone());
            }
        }
        assert_says(&turn.ends_with("error")["message"], why);
        assert_eq!(scene.garden.state(), before);
    }
}

#[test]
fn the_next_turn_is_told_what_a_failed_one_had_saved() {
    let scene = Scene::new(Engine::Sqlite);
    let (turn, _, request) = scene.replant_and_hold();
    request.fails(401, "", "no");
    turn.ends_with("error");
    let _next = scene.garden.chat("carry on");
    let told = scene.model.next().body["messages"][2]["content"].clone();
    assert_says(&told, "not to be repeated");
    assert_says(&told, "Planted 12 × Cucumber");
}
