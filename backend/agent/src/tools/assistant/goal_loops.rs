//! Starting and completing a goal loop.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{
    summary::as_data,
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

const USUAL_PERCENT: u32 = 80;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Coverage,
    Count,
    NoProblems,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Check {
    kind: Kind,
    /// Default: every bed
    object: Option<Name>,
    plant: Option<Name>,
    /// Percent planted, or plants
    min: Option<u32>,
    date: Option<When>,
    problems: Option<Vec<CheckKind>>,
}

impl Check {
    fn resolve(self, context: &Context) -> Result<Condition> {
        let (date, today) = (context.day(self.date), context.plan.today);
        let named = self.object.map(|name| places::object(context, &context.plan, &name, date.unwrap_or(today)));
        let object = named.transpose()?;
        let object = object.map(|object| Named { id: object.id, name: object.name.clone() });
        // An argument that would be ignored is refused, or the check would be weaker than was meant.
        match (self.kind, self.plant, self.problems.filter(|kinds| !kinds.is_empty())) {
            (Kind::Coverage, None, None) => {
                Ok(Condition::Coverage { object, percent: self.min.unwrap_or(USUAL_PERCENT), date: date.unwrap_or(today) })
            }
            (Kind::Count, Some(name), None) => {
                let plant = resolve::plant(context, &name)?;
                let plant = Named { id: plant.id, name: plant.name };
                Ok(Condition::Count { plant, object, least: self.min.unwrap_or(1), date })
            }
            (Kind::NoProblems, None, kinds) if object.is_none() && self.min.is_none() && date.is_none_or(|day| day == today) => Ok(Condition::NoProblems { kinds: kinds.unwrap_or_default() }),
            _ => Err(Mistake(
                "A check has the wrong arguments.\nOnly count takes a plant, and it needs one. no_problems takes only problems."
                    .to_owned(),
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
    checks: Option<Vec<Check>>,
}

impl Tool for GoalLoopStart {
    const NAME: &'static str = "goal_loop_start";
    const DESCRIPTION: &'static str = "Only when the user asks you to keep going until a long goal is met: you \
        get turn after turn, until you call goal_loop_complete.";

    fn run(self, context: &Context) -> Result<Output> {
        // One over the limit is enough for the service to refuse.
        let checks = self.checks.into_iter().flatten().take(limits::LOOP_CHECKS + 1);
        let conditions = checks.map(|check| check.resolve(context)).collect::<Result<_>>()?;
        let new = NewGoalLoop {
            goal: self.goal,
            loop_prompt: self.loop_prompt,
            max_continuations: self.max_continuations,
            conditions,
        };
        let budget = goal_loops::start_goal_loop(context.service, context.actor, context.garden(), new)?
            .machine
            .status
            .max_continuations;
        let said = format!("Started a goal loop of up to {budget} continuations.");
        Ok(Output::found(&said, as_data(&json!({ "done": said, "next": "It goes on by itself after your reply." }))))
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
        let checked = self.outcome == Outcome::Done && !ended.conditions.is_empty();
        let said =
            format!("Ended the goal loop as {}.{}", self.outcome, if checked { " Its checks pass." } else { "" });
        Ok(Output::found(&said, as_data(&json!({ "done": said }))))
    }
}
