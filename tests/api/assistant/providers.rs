//! Providers that misbehave. None of this depends on the database.

use std::time::{Duration, Instant};

use super::{GARLIC, Scene, to_cucumbers};
use crate::support::*;

fn alone(protocol: Protocol) -> Scene {
    Scene::with(Engine::Sqlite, protocol, &[])
}

fn with_spare(main: Protocol, spare: Protocol, more: &[(String, String)]) -> (Scene, Model) {
    let spare = Model::new(spare);
    let chain = setting("PANSY_AGENT_MODEL", "main/model, spare/other");
    (Scene::with(Engine::Sqlite, main, &[&spare.settings("spare"), &chain[..], more].concat()), spare)
}

#[test]
fn a_failover_in_mid_turn_runs_no_tool_twice() {
    for (main, other) in Protocol::ALL.into_iter().zip(Protocol::ALL.into_iter().cycle().skip(1)) {
        let (Scene { server: _server, model, garden }, spare) = with_spare(main, other, &[]);
        let turn = garden.chat("plant two things");
        let kale = |x: &str| json!({ "object": "Spare bed", "plant": "kale", "x": x });
        let mut request = model.next();
        request.call("place_planting", kale("-80 cm"));
        request.calls("place_planting", kale("0 cm"));
        // Each try gets as far as a whole call, and is then cut.
        for _ in 0..3 {
            let mut request = model.next();
            request.words("Half a thought");
            request.call("place_planting", kale("80 cm"));
        }
        let request = spare.next();
        assert_eq!((request.results().len(), &request.body["model"]), (2, &json!("other")));
        request.says("Both are in.");

        assert_eq!(turn.ends_with("done")["reply"], "Both are in.");
        assert_eq!(garden.crops("Spare bed", 0), ["1 Kale", "1 Kale"]);
        assert_eq!(garden.newest()["status"], "complete");
    }
}

#[test]
fn a_refused_key_is_not_retried_and_is_never_repeated() {
    for protocol in Protocol::ALL {
        let mut scene = Scene::with(Engine::Sqlite, protocol, &setting("PANSY_LOG", "trace"));
        let turn = scene.garden.chat(GARLIC);
        scene.model.next().fails(401, "", &format!("Incorrect key: {}", Model::KEY));
        let error = turn.ends_with("error");
        assert_says(&error["message"], "it refused the key (HTTP 401): Incorrect key: [key]");
        assert_eq!(error["changeSetId"], Value::Null);
        scene.model.assert_idle();

        let stored = scene.garden.conversation();
        assert_eq!(stored["items"][1]["failed"], true);
        scene.server.terminate();
        scene.server.logged("stopping");
        assert!(!format!("{stored}{}", scene.server.log()).contains(Model::KEY));
    }
}

#[test]
fn a_rate_limit_is_waited_out_unless_the_wait_is_long() {
    let (scene, spare) = with_spare(Protocol::OpenAi, Protocol::OpenAi, &[]);
    let turn = scene.garden.chat("hello");
    let (request, refused) = (scene.model.next(), Instant::now());
    request.fails(429, "retry-after: 2\r\n", "slow down");
    let request = scene.model.next();
    assert!(refused.elapsed() >= Duration::from_secs(2));
    request.fails(429, "retry-after: 600\r\n", "slow down");
    spare.next().says("Hello.");
    turn.ends_with("done");

    let turn = scene.garden.chat("again");
    spare.next().says("Hello again.");
    turn.ends_with("done");
    scene.model.assert_idle();
}

#[test]
fn a_model_that_keeps_failing_cools_down_but_is_still_the_last_resort() {
    let (scene, spare) = with_spare(Protocol::OpenAi, Protocol::Ollama, &[]);
    for _ in 0..2 {
        let turn = scene.garden.chat("hello");
        scene.model.next().fails(429, "", "insufficient_quota");
        spare.next().says("Hello.");
        turn.ends_with("done");
    }
    let turn = scene.garden.chat("hello");
    spare.next().fails(404, "", "no such model");
    scene.model.next().says("I am back.");
    assert_eq!(turn.ends_with("done")["reply"], "I am back.");
}

#[test]
fn a_stalled_model_is_given_up() {
    let (scene, spare) = with_spare(Protocol::OpenAi, Protocol::OpenAi, &setting("PANSY_AGENT_STALL_SECS", "2"));
    let mut turn = scene.garden.chat("hello");
    let mut request = scene.model.next();
    request.words("Let me th");
    spare.next().says("Hello.");
    assert_eq!(turn.until("text_reset")["text"], "");
    assert_eq!(turn.ends_with("done")["reply"], "Hello.");
    assert!(request.is_abandoned());
}

#[test]
fn an_empty_cut_or_failed_reply_is_tried_again_and_then_explained() {
    type Fault = fn(Request);
    // A busy model is tried for longer. Its `Retry-After` spares the test the pauses.
    let faults: [(Fault, usize, &str); 5] = [
        (Request::end, 3, "its reply was empty"),
        (|mut request| request.call("replant", to_cucumbers()), 3, "broke off"),
        (|mut request| assert!(request.frame(json!({ "type": "error", "error": "melted" }))), 3, "mid-reply: melted"),
        (|request| request.fails(500, "retry-after: 0\r\n", "melted"), 6, "its server failed (HTTP 500): melted"),
        (|request| request.fails(429, "retry-after: 0\r\n", "melted"), 6, "rate-limited"),
    ];
    std::thread::scope(|scope| {
        for protocol in Protocol::ALL {
            scope.spawn(move || {
                let scene = alone(protocol);
                for (fault, tries, words) in faults {
                    let turn = scene.garden.chat(GARLIC);
                    (0..tries).for_each(|_| fault(scene.model.next()));
                    assert_says(&turn.ends_with("error")["message"], words);
                    scene.model.assert_idle();
                }
                assert_eq!(scene.garden.history().len(), 1);
            });
        }
    });
}

#[test]
fn an_endless_reply_is_cut_off() {
    for protocol in Protocol::ALL {
        let scene = alone(protocol);
        let turn = scene.garden.chat(GARLIC);
        let (mut request, words) = (scene.model.next(), "and so on ".repeat(400));
        request.call("replant", to_cucumbers());
        while request.words(&words) {}
        assert_says(&turn.ends_with("error")["message"], "did not end");
        assert_eq!(scene.garden.history().len(), 1);
    }
}

#[test]
fn a_call_cut_at_the_output_limit_is_not_run() {
    let scene = alone(Protocol::OpenAi);
    let turn = scene.garden.chat(GARLIC);
    let mut request = scene.model.next();
    request.call("replant", to_cucumbers());
    request.frame(json!({ "choices": [{ "index": 0, "delta": {}, "finish_reason": "length" }] }));
    request.frame("[DONE]".into());
    assert_says(&turn.ends_with("error")["message"], "output limit");
    assert_eq!(scene.garden.history().len(), 1);
}

#[test]
fn an_overflow_drops_the_oldest_exchanges_and_never_the_instructions() {
    let scene = alone(Protocol::Ollama);
    for number in 0..4 {
        let turn = scene.garden.chat(&format!("message {number}: {}", "word ".repeat(1_000)));
        scene.model.next().says("Noted.");
        turn.ends_with("done");
    }
    let turn = scene.garden.chat(GARLIC);
    let request = scene.model.next();
    let whole = request.body.clone();
    assert_eq!(json!([whole["truncate"], whole["shift"], whole["options"]["num_ctx"]]), json!([false, false, 16_384]));
    request.fails(400, "", "the input length exceeds the context length");

    let request = scene.model.next();
    let (all, kept) = (items(&whole["messages"]), items(&request.body["messages"]));
    assert!((4..all.len()).contains(&kept.len()) && all.ends_with(&kept[1..]), "{} of {}", kept.len(), all.len());
    assert_eq!((&kept[0], &request.body["tools"]), (&all[0], &whole["tools"]));
    request.says("It fits.");
    turn.ends_with("done");
}

#[test]
fn a_setting_that_the_server_names_in_a_refusal_is_adapted_for_good() {
    let scene = alone(Protocol::OpenAi);
    let turn = scene.garden.chat(GARLIC);
    scene.model.next().fails(400, "", "Function tools need reasoning_effort set to none.");
    scene.model.next().fails(400, "", "Unknown parameter: max_completion_tokens");
    scene.model.next().calls("replant", to_cucumbers());
    let request = scene.model.next();
    let body = &request.body;
    assert_eq!(json!([body["reasoning_effort"], body["max_completion_tokens"]]), json!(["none", null]));
    assert!(body["max_tokens"].is_u64());
    request.says("Done.");
    turn.ends_with("done");
}

#[test]
fn reasoning_goes_back_unchanged_to_its_own_model_and_to_no_other() {
    let thinking = json!({ "type": "thinking", "thinking": "Musing", "signature": "signed" });
    for (protocol, frame) in [
        (Protocol::OpenAi, json!({ "choices": [{ "delta": { "reasoning_content": "Musing" } }] })),
        (Protocol::Ollama, json!({ "message": { "thinking": "Musing" }, "done": false })),
        (Protocol::Anthropic, json!({ "type": "content_block_start", "index": 9, "content_block": thinking })),
    ] {
        let (scene, spare) = with_spare(protocol, protocol, &[]);
        let turn = scene.garden.chat(GARLIC);
        let mut request = scene.model.next();
        request.frame(frame);
        request.calls("replant", to_cucumbers());
        let request = scene.model.next();
        let own = items(&request.body["messages"]).iter().find(|message| message["role"] == "assistant").unwrap();
        assert!(own["reasoning_content"] == "Musing" || own["thinking"] == "Musing" || own["content"][0] == thinking);
        request.fails(403, "", "no more");
        let request = spare.next();
        assert!(!request.body.to_string().contains("Musing"));
        request.says("Done.");
        assert_eq!(turn.ends_with("done")["reply"], "Done.");
    }
}

#[test]
fn a_lone_model_is_not_called_before_the_time_that_it_asked_for() {
    let scene = alone(Protocol::OpenAi);
    let turn = scene.garden.chat("hello");
    let (request, refused) = (scene.model.next(), Instant::now());
    request.fails(429, "retry-after: 21\r\n", "slow down");
    let request = scene.model.next();
    assert!(refused.elapsed() >= Duration::from_secs(21));
    request.fails(429, "retry-after: 600\r\n", "slow down");
    turn.ends_with("error");
    assert_says(&scene.garden.chat("again").ends_with("error")["message"], "asked not to be called");
    scene.model.assert_idle();
}
