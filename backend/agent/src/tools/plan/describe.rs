//! The tool that describes the plan, or one object of it.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    summary,
    tools::{Context, Effect, Name, Output, Result, Tool, arguments::Day, places},
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DescribeGarden {
    date: Option<Day>,
    /// One bed, in detail
    object: Option<Name>,
}

impl Tool for DescribeGarden {
    const NAME: &'static str = "describe_garden";
    const DESCRIPTION: &'static str = "See where beds lie, their room, sun and crops.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        context.with_plan_on(context.day(self.date), |plan, day| match &self.object {
            None => Ok(Output::answer("Looked at the garden.", summary::describe_garden(plan, day))),
            Some(name) => {
                let object = places::find_object(context, plan, name, day)?;
                Ok(Output::answer(format!("Looked at {}.", object.name), summary::describe_object(plan, object, day)))
            }
        })
    }
}
