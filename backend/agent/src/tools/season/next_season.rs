//! The tool that ends this season's annuals.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::tools::{Context, Effect, Output, Result, Tool, arguments::Day};
use service::season::next_season::{self, NextSeasonRequest};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StartNextSeason {
    date: Option<Day>,
}

impl Tool for StartNextSeason {
    const NAME: &'static str = "start_next_season";
    const DESCRIPTION: &'static str = "End the annuals of every bed.";
    const EFFECT: Effect = Effect::Overwrites;

    fn run(self, context: &Context) -> Result<Output> {
        let request = NextSeasonRequest { date: context.day(self.date), ..NextSeasonRequest::default() };
        let written = next_season::start_next_season(context.service, context.actor, context.garden(), request)?;
        Ok(Output::written(&written, &[]))
    }
}
