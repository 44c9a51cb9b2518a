//! Looking at the whole plan, and stepping back.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::{Context, MOST_LINES, Mistake, Name, Output, Result, Tool, arguments::When, places, plants::CreatePlant};
use crate::summary::{self, as_data};
use domain::{history::change_set::OnConflict, season::checks::Check};
use service::{
    assistant::conversations,
    history::{change_sets, revert::stack},
    season::checks,
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DescribeGarden {
    date: Option<When>,
    /// One bed, in detail
    object: Option<Name>,
}

impl Tool for DescribeGarden {
    const NAME: &'static str = "describe_garden";
    const DESCRIPTION: &'static str = "See where beds lie, their room, sun and crops.";
    const WRITES: bool = false;

    fn run(self, context: &Context) -> Result<Output> {
        context.on(context.day(self.date), |plan, day| match &self.object {
            None => Ok(Output::found("Looked at the garden.", summary::of_garden(plan, day))),
            Some(name) => {
                let object = places::object(context, plan, name, day)?;
                Ok(Output::found(format!("Looked at {}.", object.name), summary::of_object(plan, object, day)))
            }
        })
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct CheckPlan {}

impl Tool for CheckPlan {
    const NAME: &'static str = "check_plan";
    const DESCRIPTION: &'static str = "List the plan's problems.";
    const WRITES: bool = false;

    fn run(self, context: &Context) -> Result<Output> {
        let checks = checks::garden_problems(context.service, context.actor, context.garden())?;
        let summary = match checks.len() {
            0 => "Found no problems.".to_owned(),
            1 => "Found 1 problem.".to_owned(),
            count => format!("Found {count} problems."),
        };
        let line = |check: &Check| json!({ "kind": check.kind, "severity": check.severity, "message": check.message, "objectId": check.object_id, "plantingId": check.planting_id });
        let shown: Vec<_> = checks.iter().take(MOST_LINES).map(line).collect();
        Ok(Output::found(summary, as_data(&json!({ "count": checks.len(), "problems": shown }))))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Undo {}

impl Tool for Undo {
    const NAME: &'static str = "undo";
    const DESCRIPTION: &'static str = "Undo the last change before this message.";

    fn run(self, context: &Context) -> Result<Output> {
        if last_turn_only_added_plants(context)? {
            return Err(Mistake(
                "The last turn only added to your plants, which undo doesn't take back. Delete them on the Plants page."
                    .to_owned(),
            ));
        }
        Ok(Output::written(&stack::undo(context.service, context.actor, context.garden(), OnConflict::Fail)?, &[]))
    }
}

/// Plants are outside history, so "undo that" after such a turn would take back whatever came before it.
fn last_turn_only_added_plants(context: &Context) -> Result<bool> {
    let conversation = conversations::conversation(context.service, context.actor, context.garden())?;
    let Some(reply) = conversation.items.last().filter(|_| context.actor.is_in_a_turn()) else { return Ok(false) };
    let (newest_change, _) = change_sets::list_change_sets(context.service, context.actor, context.garden(), None, 1)?;
    let is_newest = newest_change.iter().all(|change_set| change_set.created_at < reply.created_at);
    let added_plants = reply.steps.iter().any(|step| step.ok && step.name == CreatePlant::NAME);
    Ok(is_newest && added_plants && reply.change_set_id.is_none())
}
