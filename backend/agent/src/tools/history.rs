//! The tool that undoes the last change.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::tools::{Context, Mistake, Output, Result, Tool, plants::CreatePlant};
use domain::history::change_set::OnConflict;
use service::{
    assistant::conversations,
    history::{change_sets, revert::stack},
};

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
