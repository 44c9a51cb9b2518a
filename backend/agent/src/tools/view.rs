//! Which tools the assistant's model sees. A small model chooses worse among many tools, and fills in every argument
//! that it is shown. So it sees the everyday tools with their everyday arguments, and can open groups for the rest.
//! Any tool can be called with any of its arguments, whether it is in view or not.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Context, Definition, Effect, Output, Result, Tool};
use crate::escape::as_data;
use llm::ToolSpec;

/// The tools that are always in view, in order, each with the arguments that are shown.
const EVERYDAY: [(&str, &str); 18] = [
    ("replant", "object plant region date"),
    ("fill_region", "object plant region count date"),
    ("clear_object", "object plant region"),
    ("plan_season", "plants people"),
    ("update_planting", "object toObject sownOn"),
    ("create_object", "name width length kind"),
    ("update_object", "object newName width length moveBy direction cover"),
    ("delete_object", "object"),
    ("set_place", "place"),
    ("growing_advice", "plant"),
    ("look_up", "what"),
    ("add_task", "title date repeat"),
    ("complete_task", "task"),
    ("add_journal_entry", "body object"),
    ("log_harvest", "plant weight count"),
    ("add_seed_lot", "plant quantity unit"),
    ("create_plant", "name varietyOf"),
    ("undo", ""),
];

/// These come last, and only for a user who has switched the goal loop on.
const GOAL_LOOP: [(&str, &str); 2] =
    [("goal_loop_start", "goal checks checks.kind"), ("goal_loop_complete", "outcome summary")];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Planting,
    Layout,
    Records,
}

impl Group {
    /// Once the group is open, these are in view with all their arguments.
    fn tools(self) -> &'static str {
        match self {
            Self::Planting => {
                "replant fill_region clear_object plan_season update_planting place_planting rank_beds \
                 start_next_season check_plan goal_loop_start"
            }
            Self::Layout => "create_object update_object describe_garden",
            Self::Records => {
                "add_task complete_task list_tasks add_journal_entry read_journal log_harvest add_seed_lot \
                 create_plant find_plant shopping_list read_history past_seasons read_yields read_weather"
            }
        }
    }
}

/// The tools that a model is sent. `offered` has those that the user may call.
pub fn in_view(offered: &[Definition], open_groups: &[Group]) -> Vec<ToolSpec> {
    let is_opened = |name: &str| open_groups.iter().any(|group| group.tools().split(' ').any(|tool| tool == name));
    let mut specs = Vec::new();
    for (name, arguments) in EVERYDAY.into_iter().chain([(MoreTools::NAME, "group")]).chain(GOAL_LOOP) {
        if let Some(Definition { spec, .. }) = offered.iter().find(|tool| tool.spec.name == name) {
            specs.push(if is_opened(name) { spec.clone() } else { with_only(spec, arguments) });
        }
    }
    for Definition { spec, .. } in offered {
        if is_opened(spec.name) && specs.iter().all(|shown| shown.name != spec.name) {
            specs.push(spec.clone());
        }
    }
    specs
}

fn with_only(spec: &ToolSpec, arguments: &str) -> ToolSpec {
    let mut spec = spec.clone();
    if let Some(Value::Object(properties)) = Arc::make_mut(&mut spec.parameters).get_mut("properties") {
        let is_shown = |name: &str| arguments.split(' ').any(|shown| shown == name);
        properties.retain(|name, _| is_shown(name));
        for (name, property) in properties {
            if let Some(Value::Object(fields)) = property.pointer_mut("/items/properties") {
                fields.retain(|field, _| is_shown(&format!("{name}.{field}")));
            }
        }
    }
    spec
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MoreTools {
    group: Group,
}

impl Tool for MoreTools {
    const NAME: &'static str = "more_tools";
    const DESCRIPTION: &'static str = "Get rarer tools and arguments. planting: successions, spacing, exact spots, \
        re-dating, beds and dates of a plan, counts in a loop. layout: positions, sun, notes. records: searches, details.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, _: &Context) -> Result<Output> {
        let content = json!({ "next": "The tools are in your list now. Call the one that is needed." });
        Ok(Output { opened_group: Some(self.group), ..Output::answer("Fetched more tools.", as_data(&content)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::all;

    #[test]
    fn the_groups_together_show_every_tool_and_argument() {
        let shown = in_view(all(), &[Group::Planting, Group::Layout, Group::Records]);
        for Definition { spec, .. } in all() {
            let found = shown.iter().find(|shown| shown.name == spec.name);
            assert_eq!(found.map(|found| &found.parameters), Some(&spec.parameters), "{}", spec.name);
        }
    }

    #[test]
    fn the_everyday_arguments_exist_and_include_the_required_ones() {
        for (name, arguments) in EVERYDAY.into_iter().chain(GOAL_LOOP) {
            let schema = &all().iter().find(|tool| tool.spec.name == name).unwrap().spec.parameters;
            for argument in arguments.split_whitespace().filter(|argument| !argument.contains('.')) {
                assert!(schema["properties"].get(argument).is_some(), "{name} {argument}");
            }
            for required in schema.get("required").and_then(Value::as_array).into_iter().flatten() {
                assert!(arguments.split(' ').any(|argument| required == argument), "{name} {required}");
            }
        }
    }
}
