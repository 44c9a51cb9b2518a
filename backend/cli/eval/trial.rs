//! Runs one case of `pansy eval`: it sends the case's messages to the real assistant, in a sample garden of its own.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::{
    case::Case,
    judge, records,
    scene::{self, Scene},
};
use crate::{Failure, settings::Assistant};
use agent::{Agent, Event};
use domain::{
    accounts::user::Registration,
    assistant::{
        chat::{ChatRequest, Run, StepEffect},
        goal_loop::machine::{LoopAction, LoopState},
    },
};
use service::{
    Actor, Handle, Location, Policy,
    assistant::{goal_loops, runs},
    plan::loading::{self, FullGarden},
    season::checks,
};

/// A goal loop that needs more turns than this is stopped, and fails.
const MOST_LOOP_TURNS: usize = 6;
const LOOP_POLL: Duration = Duration::from_millis(200);

pub struct Trial {
    service: Handle,
    agent: Arc<Agent>,
    scene: Scene,
    case: Arc<Case>,
}

#[derive(Default)]
pub struct Outcome {
    /// The assistant's turn for each message, and then the continuations of its goal loop.
    pub runs: Vec<Run>,
    /// The case has passed if there are none.
    pub faults: Vec<String>,
    /// Whether it left a change behind, where nothing was to change.
    pub has_changed_unasked: bool,
}

/// The garden at one moment.
struct State {
    plan: FullGarden,
    records: Vec<String>,
    problems: Vec<String>,
}

impl Trial {
    /// Each case gets a new database, so a score doesn't depend on which cases ran before. Its garden then has the
    /// same ids every time, which also lets a model server reuse its cache of the prompt.
    pub async fn set_up(assistant: &Assistant, database: PathBuf, case: Arc<Case>) -> Result<Self, Failure> {
        let policy = Policy { registration: Registration::Open, local_auth: true };
        scene::set_clock(&case);
        let service = Handle::open(Location::Sqlite(database), policy, scene::clock).await?;
        let its_case = case.clone();
        let scene = service.call(move |service| scene::set_up(service, &its_case)).await?;
        let agent = Agent::new(service.clone(), assistant.chain()?, assistant.bounds);
        Ok(Self { service, agent, scene, case })
    }

    pub async fn run(&self) -> service::Result<Outcome> {
        let case = &*self.case;
        let speaker = if case.viewer { self.scene.viewer } else { self.scene.owner };
        let before = self.load_state().await?;
        let selected = before.plan.objects.iter().filter(|object| Some(&object.name) == case.select.as_ref());
        let selected_ids: Vec<_> = selected.map(|object| object.id).collect();

        let mut outcome = Outcome::default();
        for message in &case.say {
            let request = ChatRequest {
                garden_id: self.scene.garden,
                message: message.clone(),
                view_date: None,
                selected_object_ids: Some(selected_ids.clone()),
            };
            self.take_turn(speaker, request, &mut outcome).await?;
        }
        if let Some(Run { progress, .. }) = outcome.runs.last() {
            let has_changed = progress.steps.iter().any(|step| step.effect == StepEffect::Changed);
            outcome.faults.extend(judge::reply_faults(case, &progress.text, has_changed));
        }
        if case.goal_loop {
            self.follow_goal_loop(&mut outcome).await?;
        }

        let after = self.load_state().await?;
        let mut garden_faults = judge::plan_faults(case, &before.plan, &after.plan);
        garden_faults.extend(records::fault(&case.records, &before.records, &after.records));
        if case.plan.is_some() {
            garden_faults.extend(after.problems.into_iter().filter(|problem| !before.problems.contains(problem)));
        }
        outcome.has_changed_unasked = case.must_change_nothing() && !garden_faults.is_empty();
        outcome.faults.extend(garden_faults);
        Ok(outcome)
    }

    /// Sends one message and waits for the turn to end. A turn that fails or is cut short is a fault, or else a model
    /// that is down would pass every case in which nothing must change.
    async fn take_turn(&self, speaker: Actor, request: ChatRequest, outcome: &mut Outcome) -> service::Result<()> {
        let mut events = self.agent.chat(speaker, request).await?;
        let mut started_run = None;
        while let Some(event) = events.recv().await {
            match event {
                Event::Started { run_id } => started_run = Some(run_id),
                Event::Error(error) => outcome.faults.push(error.message),
                Event::Done(done) if done.truncated => {
                    outcome.faults.push(format!("the turn stopped early: {}", done.stop_reason));
                }
                _ => {}
            }
        }
        let run_id = started_run.unwrap_or_default();
        outcome.runs.push(self.service.call(move |service| runs::get_run(service, speaker, run_id)).await?);
        Ok(())
    }

    /// Waits until the loop has ended or paused, and its last turn is over.
    async fn follow_goal_loop(&self, outcome: &mut Outcome) -> service::Result<()> {
        let Scene { owner, garden, .. } = self.scene;
        let view = loop {
            let found = self.service.call(move |service| goal_loops::readable_goal_loop(service, owner, garden));
            let Some(view) = found.await? else {
                outcome.faults.push("no goal loop was started".to_owned());
                return Ok(());
            };
            let is_active = view.status.state == LoopState::Active;
            if !is_active && view.run_id.is_none() {
                break view;
            }
            if is_active && view.turns.len() > MOST_LOOP_TURNS {
                let stop = move |service: &_| goal_loops::control_goal_loop(service, owner, garden, LoopAction::Stop);
                self.service.call(stop).await?;
            }
            tokio::time::sleep(LOOP_POLL).await;
        };
        if !view.verified {
            outcome.faults.push(format!("the goal loop is {}, and not verified", view.status.state));
        }
        for run_id in view.turns.iter().filter(|turn| turn.continuation.is_some()).map(|turn| turn.run_id) {
            outcome.runs.push(self.service.call(move |service| runs::get_run(service, owner, run_id)).await?);
        }
        Ok(())
    }

    async fn load_state(&self) -> service::Result<State> {
        let Scene { owner, garden, .. } = self.scene;
        let load = move |service: &_| {
            let plan = loading::plan_ahead(service, owner, garden, None)?;
            let problems = checks::garden_problems(service, owner, garden)?.into_iter().map(|check| check.message);
            Ok(State { records: records::describe(service, owner, &plan)?, problems: problems.collect(), plan })
        };
        self.service.call(load).await
    }
}
