//! The tools. Each is one typed definition that serves both the runner and MCP, and a thin adapter
//! over the service layer. Its description is the model's only documentation.

// What all tools share.
pub mod any_garden;
mod arguments;
mod context;
mod output;
mod places;
mod resolve;
mod schema;

// The tools, by area.
mod assistant;
mod history;
mod plan;
mod plants;
mod records;
mod season;

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

use arguments::Name;
use context::Context;
use domain::{ids::GardenId, text};
use llm::ToolSpec;
use service::{Actor, Service, assistant::goal_loops};

pub use output::{Mistake, Output};

/// Of the lines in one result.
const MOST_LINES: usize = 12;

type Result<T> = std::result::Result<T, Mistake>;

/// The arguments of a tool, and what it does with them.
trait Tool: DeserializeOwned + JsonSchema {
    const NAME: &'static str;
    const DESCRIPTION: &'static str;
    const WRITES: bool = true;
    /// Its argument that is an [`arguments::End`], which `null` can take away.
    const END_ARGUMENT: Option<&'static str> = None;

    fn run(self, context: &Context) -> Result<Output>;
}

pub struct Definition {
    pub spec: ToolSpec,
    pub writes: bool,
    run: fn(&Context, Value) -> Result<Output>,
}

fn define<T: Tool>() -> Definition {
    Definition {
        spec: ToolSpec { name: T::NAME, description: T::DESCRIPTION, parameters: schema::of::<T>().into() },
        writes: T::WRITES,
        run: |context, arguments| arguments::read::<T>(arguments, T::END_ARGUMENT)?.run(context),
    }
}

/// The goal loop's two come last.
pub fn all() -> &'static [Definition] {
    static ALL: LazyLock<Vec<Definition>> = LazyLock::new(|| {
        vec![
            define::<plan::filling::Replant>(),
            define::<plan::filling::FillRegion>(),
            define::<plan::filling::ClearObject>(),
            define::<plan::plantings::PlacePlanting>(),
            define::<plan::plantings::UpdatePlanting>(),
            define::<plan::objects::CreateObject>(),
            define::<plan::objects::UpdateObject>(),
            define::<plan::objects::DeleteObject>(),
            define::<plants::FindPlant>(),
            define::<plants::CreatePlant>(),
            define::<plan::describe::DescribeGarden>(),
            define::<season::checks::CheckPlan>(),
            define::<season::advice::RankBeds>(),
            define::<season::next_season::StartNextSeason>(),
            define::<season::tasks::ListTasks>(),
            define::<season::tasks::AddTask>(),
            define::<season::tasks::CompleteTask>(),
            define::<records::journal::AddJournalEntry>(),
            define::<records::journal::ReadJournal>(),
            define::<records::harvests::LogHarvest>(),
            define::<records::seed_lots::AddSeedLot>(),
            define::<history::Undo>(),
            define::<assistant::goal_loops::GoalLoopStart>(),
            define::<assistant::goal_loops::GoalLoopComplete>(),
        ]
    });
    &ALL
}

pub fn offered(service: &Service, actor: Actor) -> service::Result<&'static [Definition]> {
    Ok(if goal_loops::offers_goal_loop(service, actor)? { all() } else { &all()[..all().len() - 2] })
}

/// Runs a tool as the actor. Whatever goes wrong comes back as a result that a model can read.
pub fn call(service: &Service, actor: Actor, garden: GardenId, name: &str, arguments: Value) -> Output {
    let run = || {
        let offered = offered(service, actor)?;
        let tool = offered.iter().find(|tool| tool.spec.name == name).ok_or_else(|| {
            let names: Vec<_> = offered.iter().map(|tool| tool.spec.name).collect();
            Mistake(format!(
                "There is no tool called {:?}.\nThe tools are: {}.",
                text::shorten(name, 64),
                names.join(", ")
            ))
        })?;
        (tool.run)(&Context::new(service, actor, garden)?, arguments)
    };
    run().unwrap_or_else(Output::failed)
}
