//! The tool that lists the plan's problems.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{
    escape::as_data,
    tools::{Context, Effect, MOST_LINES, Output, Result, Tool},
};
use domain::season::checks::Check;
use service::season::checks;

#[derive(Deserialize, JsonSchema)]
pub struct CheckPlan {}

impl Tool for CheckPlan {
    const NAME: &'static str = "check_plan";
    const DESCRIPTION: &'static str = "List the plan's problems.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let checks = checks::garden_problems(context.service, context.actor, context.garden())?;
        let summary = match checks.len() {
            0 => "Found no problems.".to_owned(),
            1 => "Found 1 problem.".to_owned(),
            count => format!("Found {count} problems."),
        };
        let line = |check: &Check| {
            json!({
                "kind": check.kind,
                "severity": check.severity,
                "message": check.message,
                "objectId": check.object_id,
                "plantingId": check.planting_id,
            })
        };
        let shown: Vec<_> = checks.iter().take(MOST_LINES).map(line).collect();
        Ok(Output::answer(summary, as_data(&json!({ "count": checks.len(), "problems": shown }))))
    }
}
