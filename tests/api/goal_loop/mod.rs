mod checks;
mod controls;
mod failures;
mod interleavings;
mod progress;
mod reverting;

use crate::{assistant::Scene, support::*};

const GOAL: &str = "Plan every bed for next year";
const LOOP_PROMPT: &str = "Take the next bed.";

/// A scene whose owner has switched the loop on.
fn scene(engine: Engine) -> Scene {
    let scene = Scene::new(engine);
    switch(&scene.garden, true);
    scene
}

fn switch(garden: &Garden, on: bool) {
    assert_eq!(garden.user.patch("/me", json!({ "goalLoop": on }))["goalLoop"], on);
}

fn starting(mut more: Value) -> Value {
    (more["goal"], more["loopPrompt"]) = (GOAL.into(), LOOP_PROMPT.into());
    more
}

fn path(garden: &Garden, rest: &str) -> String {
    format!("/agent/goal-loops/{}{rest}", garden.id)
}

fn view(garden: &Garden) -> Value {
    garden.user.get(&path(garden, ""))
}

fn control(garden: &Garden, action: &str) -> Response {
    garden.user.send("POST", &path(garden, "/control"), json!({ "action": action }))
}

/// Such as "paused cap 2/2".
fn standing(goal_loop: &Value) -> String {
    let reason = goal_loop["reason"].as_str().map(|reason| format!(" {reason}")).unwrap_or_default();
    format!("{}{reason} {}/{}", text(&goal_loop["state"]), goal_loop["continuations"], goal_loop["maxContinuations"])
}

/// Waits until no turn is running or waiting, and gives the loop then.
fn at_rest(garden: &Garden) -> Value {
    let mut events = garden.events();
    loop {
        match view(garden) {
            resting if resting["runId"].is_null() => return resting,
            _ => drop(events.next().unwrap()),
        }
    }
}

impl Scene {
    #[track_caller]
    fn start_loop(&self, more: Value) {
        assert_says(self.use_tool("goal_loop_start", starting(more)).0, "Started a goal loop");
    }

    /// The first model call of a continuation, which must be this one.
    #[track_caller]
    fn continuation(&self, number: u32, of: u32) -> Request {
        let request = self.model.next();
        assert!(request.asked().starts_with(&format!("Continuation {number} of {of}.")), "{}", request.asked());
        assert!(request.results().is_empty());
        request
    }

    /// Has a turn plant a bed for next year, and gives its next model call.
    #[track_caller]
    fn plants(&self, request: Request, bed: &str) -> Request {
        request.calls("fill_region", json!({ "object": bed, "plant": "cucumber", "date": self.garden.day(365) }));
        let request = self.model.next();
        assert_says(request.result(), "Planted");
        request
    }

    /// Has a turn complete the loop, and gives its next model call.
    fn completes(&self, request: Request, outcome: &str) -> Request {
        request.calls("goal_loop_complete", json!({ "outcome": outcome, "summary": "All planned." }));
        self.model.next()
    }
}
