//! The tools with which the model starts a goal loop, in which it gets turn after turn, and completes it.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{
    escape::as_data,
    tools::{Context, Mistake, Name, Output, Result, Tool, arguments::When, places, resolve},
};
use domain::{
    assistant::goal_loop::{
        NewGoalLoop,
        conditions::{Condition, Named},
        machine::Outcome,
    },
    limits,
    season::checks::CheckKind,
};
use service::assistant::goal_loops;

/// How full a coverage check asks a bed to be, if the model gives no `min`.
const USUAL_PERCENT: u32 = 80;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum ConditionKind {
    Coverage,
    Count,
    NoProblems,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CheckArgument {
    kind: ConditionKind,
    /// Default: every bed
    object: Option<Name>,
    plant: Option<Name>,
    /// Percent planted, or plants
    min: Option<u32>,
    date: Option<When>,
    problems: Option<Vec<CheckKind>>,
}

impl CheckArgument {
    fn into_condition(self, context: &Context) -> Result<Condition> {
        let today = context.plan.today;
        let date = context.day(self.date);
        let day = date.unwrap_or(today);
        let mut object = None;
        if let Some(name) = &self.object {
            let found = places::find_object(context, &context.plan, name, day)?;
            object = Some(Named { id: found.id, name: found.name.clone() });
        }
        let problem_kinds = self.problems.unwrap_or_default();

        // An argument that would be ignored is refused, or the check would be weaker than was meant.
        match (self.kind, self.plant) {
            (ConditionKind::Coverage, None) if problem_kinds.is_empty() => {
                Ok(Condition::Coverage { object, percent: self.min.unwrap_or(USUAL_PERCENT), date: day })
            }
            (ConditionKind::Count, Some(name)) if problem_kinds.is_empty() => {
                let plant = resolve::find_plant(context, &name)?;
                let plant = Named { id: plant.id, name: plant.name };
                Ok(Condition::Count { plant, object, least: self.min.unwrap_or(1), date })
            }
            (ConditionKind::NoProblems, None) if object.is_none() && self.min.is_none() && day == today => {
                Ok(Condition::NoProblems { kinds: problem_kinds })
            }
            _ => Err(Mistake::new(
                "A check has the wrong arguments.\nOnly count takes a plant, and it needs one. \
                 no_problems takes only problems.",
            )),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GoalLoopStart {
    goal: String,
    /// What to tell you each turn
    loop_prompt: String,
    max_continuations: Option<u32>,
    /// Tested before done is accepted
    checks: Option<Vec<CheckArgument>>,
}

impl Tool for GoalLoopStart {
    const NAME: &'static str = "goal_loop_start";
    const DESCRIPTION: &'static str = "Only when the user asks you to keep going until a long goal is met: you \
        get turn after turn, until you call goal_loop_complete.";

    fn run(self, context: &Context) -> Result<Output> {
        let mut conditions = Vec::new();
        // One over the limit is enough for the service to refuse.
        for check in self.checks.unwrap_or_default().into_iter().take(limits::LOOP_CHECKS + 1) {
            conditions.push(check.into_condition(context)?);
        }
        let new = NewGoalLoop {
            goal: self.goal,
            loop_prompt: self.loop_prompt,
            max_continuations: self.max_continuations,
            conditions,
        };
        let started = goal_loops::start_goal_loop(context.service, context.actor, context.garden(), new)?;
        let budget = started.machine.status.max_continuations;
        let said = format!("Started a goal loop of up to {budget} continuations.");
        Ok(Output::answer(&said, as_data(&json!({ "done": said, "next": "It goes on by itself after your reply." }))))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GoalLoopComplete {
    outcome: Outcome,
    summary: String,
}

impl Tool for GoalLoopComplete {
    const NAME: &'static str = "goal_loop_complete";
    const DESCRIPTION: &'static str =
        "End the goal loop: done only when its goal is fully met, blocked when it needs the user.";

    fn run(self, context: &Context) -> Result<Output> {
        let ended = goal_loops::complete_goal_loop(
            context.service,
            context.actor,
            context.garden(),
            self.outcome,
            self.summary,
        )?;
        let mut said = format!("Ended the goal loop as {}.", self.outcome);
        if self.outcome == Outcome::Done && !ended.conditions.is_empty() {
            said.push_str(" Its checks pass.");
        }
        Ok(Output::answer(&said, as_data(&json!({ "done": said }))))
    }
}
