//! Seeded interleavings of controls, messages and the model's answers. Each step is two moves at
//! once, so they also race with each other and with the server's own scheduling.

use std::{collections::BTreeMap, sync::Mutex, time::Duration};

use proptest::{prelude::*, sample::select};

use super::*;

on_both_databases!(no_interleaving_doubles_a_turn_or_strands_a_loop);

#[derive(Debug, Clone, Copy)]
enum Move {
    Control(&'static str),
    Message,
    StopTurn,
    Say,
    Work,
    Fail,
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        6 => select(vec!["pause", "resume", "resume", "resume", "resume", "raiseCap"]).prop_map(Move::Control),
        1 => Just(Move::Message),
        1 => Just(Move::StopTurn),
        6 => Just(Move::Say),
        3 => Just(Move::Work),
        1 => Just(Move::Fail),
    ]
}

/// How often the model was sent the start of each continuation.
type Sent = BTreeMap<u64, usize>;

fn make(one: Move, garden: &Garden, model: &Mutex<(&mut Model, &mut Sent)>) {
    match one {
        Move::Control(action) => assert!([200, 409].contains(&control(garden, action).status)),
        Move::Message if items(&garden.conversation()["runs"]).len() < 4 => drop(garden.chat("a word")),
        Move::Message => {}
        Move::StopTurn => {
            let stop = format!("/agent/runs/{}/stop", view(garden)["runId"]);
            assert!([204, 404].contains(&garden.user.send("POST", &stop, None).status));
        }
        Move::Say | Move::Work | Move::Fail => {
            let (model, sent) = &mut *model.lock().unwrap();
            // Often no call is due, as when the loop is paused.
            let Some(request) = model.within(Duration::from_millis(60)) else { return };
            if let Some(header) = request.asked().strip_prefix("Continuation ").filter(|_| request.results().is_empty())
            {
                *sent.entry(header.split(' ').next().unwrap().parse().unwrap()).or_default() += 1;
            }
            match one {
                Move::Work => {
                    request.calls("update_object", json!({ "object": "Shed", "moveBy": "1 cm", "direction": "east" }))
                }
                Move::Fail => request.fails(401, "", "no"),
                _ => request.says("There."),
            }
        }
    }
}

fn holds_now(garden: &Garden) {
    let goal_loop = view(garden);
    assert!(goal_loop["state"] != "active" || goal_loop["runId"].is_i64(), "stranded: {goal_loop}");
    assert!(goal_loop["continuations"].as_u64() <= goal_loop["maxContinuations"].as_u64());
    let runs = garden.conversation()["runs"].clone();
    assert!(items(&runs).iter().filter(|run| run["status"] == "running").count() <= 1, "two at once: {runs}");
    let waits = |run: &Value| run["status"] == "queued" && run["continuation"].is_u64();
    assert!(items(&runs).len() == 1 || !items(&runs).iter().any(waits), "a continuation is not last: {runs}");
}

/// Gives how many continuations counted.
fn held_throughout(garden: &Garden, ended: &Value, sent: &Sent) -> u64 {
    let mut runs = items(&each(&garden.conversation()["items"], "runId")).to_vec();
    runs.dedup();
    let runs = runs.iter().map(|id| garden.user.get(&format!("/agent/runs/{id}")));
    let (mut counted, mut begun, mut free_since) = (0, Sent::new(), None);
    for run in runs.filter(|run| run["startedAt"].is_string()) {
        let [start, end] =
            ["startedAt", "finishedAt"].map(|at| text(&run[at]).parse::<chrono::DateTime<chrono::Utc>>().ok());
        assert!(free_since <= start, "it began inside another turn: {run}");
        free_since = end;
        if let Some(number) = run["continuation"].as_u64() {
            assert_eq!(number, counted + 1, "{run}");
            *begun.entry(number).or_default() += 1;
            // Only one that failed before any tool ran may come again.
            counted += u64::from(run["status"] != "failed" || run["steps"] != json!([]));
        }
    }
    assert!(sent.iter().all(|(number, times)| Some(times) <= begun.get(number)), "sent {sent:?}, begun {begun:?}");
    assert_eq!(ended["continuations"], counted);
    counted
}

fn no_interleaving_doubles_a_turn_or_strands_a_loop(engine: Engine) {
    let total = std::cell::Cell::new(0);
    check(12, (2..9_u32, prop::collection::vec([any_move(), any_move()], 20..40)), |(budget, steps)| {
        let (mut scene, mut sent) = (scene(engine), Sent::new());
        scene.start_loop(json!({ "maxContinuations": budget }));
        let (garden, model) = (&scene.garden, Mutex::new((&mut scene.model, &mut sent)));
        for pair in steps {
            std::thread::scope(|scope| {
                scope.spawn(|| make(pair[0], garden, &model));
                make(pair[1], garden, &model);
            });
            holds_now(garden);
        }
        control(garden, "pause").ok();
        // Whatever is queued must really be driven, or this would never end.
        let patience = std::time::Instant::now() + PATIENCE;
        while view(garden)["runId"].is_i64() {
            make(Move::Say, garden, &model);
            assert!(std::time::Instant::now() < patience, "a run has no driver");
        }
        total.set(total.get() + held_throughout(garden, &view(garden), &sent));
    });
    assert!(total.get() > 40, "only {} continuations ran", total.get());
}
