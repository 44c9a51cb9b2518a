//! The tools that read the history, and undo the last change.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::escape::as_data;
use crate::tools::{Context, Effect, MOST_LINES, Mistake, Output, Result, Tool, plants::CreatePlant};
use domain::{history::change_set::OnConflict, text};
use service::{
    assistant::conversations,
    history::{change_sets, revert::stack},
};

/// How many of a change set's changes are told.
const MOST_CHANGES: usize = 3;

#[derive(Deserialize, JsonSchema)]
pub struct ReadHistory {}

impl Tool for ReadHistory {
    const NAME: &'static str = "read_history";
    const DESCRIPTION: &'static str = "See the latest changes to the garden, and who made them.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let Context { service, actor, .. } = *context;
        let (newest, next_page) =
            change_sets::list_change_sets(service, actor, context.garden(), None, MOST_LINES as u16)?;
        let zone = context.plan.garden.garden.zone();
        let mut listed = Vec::new();
        for change_set in newest {
            let changes = change_sets::change_set(service, actor, change_set.id)?.changes;
            let changes: Vec<_> = changes.into_iter().map(|change| change.text).collect();
            listed.push(json!({
                "on": change_set.created_at.with_timezone(&zone).date_naive(),
                "by": change_set.actor.display_name,
                "did": text::list(&changes, MOST_CHANGES),
                "undone": change_set.reverted_by.is_some(),
            }));
        }
        Ok(Output::answer("Read the history.", as_data(&json!({ "newestFirst": listed, "more": next_page.is_some() }))))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Undo {}

impl Tool for Undo {
    const NAME: &'static str = "undo";
    const DESCRIPTION: &'static str = "Undo the last change before this message.";
    const EFFECT: Effect = Effect::Overwrites;

    fn run(self, context: &Context) -> Result<Output> {
        if last_turn_only_added_plants(context)? {
            return Err(Mistake::new(
                "The last turn only added to your plants, which undo doesn't take back. Delete them on the Plants page.",
            ));
        }
        Ok(Output::written(
            &stack::undo(context.service, context.actor, context.garden(), None, OnConflict::Fail)?,
            &[],
        ))
    }
}

/// Kinds of plant are not in the history. So after a turn that only added some, "undo that" would take back whatever
/// came before that turn.
fn last_turn_only_added_plants(context: &Context) -> Result<bool> {
    let conversation = conversations::conversation(context.service, context.actor, context.garden())?;
    let Some(last_reply) = conversation.items.last() else { return Ok(false) };
    if !context.actor.is_in_a_turn() {
        return Ok(false);
    }
    let (newest_change, _) = change_sets::list_change_sets(context.service, context.actor, context.garden(), None, 1)?;
    let nothing_changed_since = newest_change.iter().all(|change_set| change_set.created_at < last_reply.created_at);
    let added_plants = last_reply.steps.iter().any(|step| step.ok && step.name == CreatePlant::NAME);
    Ok(nothing_changed_since && added_plants && last_reply.change_set_id.is_none())
}
