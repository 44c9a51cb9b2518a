//! The tools that the assistant and MCP clients call. Each is a struct of arguments that implements [`Tool`], and a
//! thin layer over the service's use cases. To add one, put it in its area's module and list it in [`all`].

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

/// The most changes, problems or entries that one result lists.
const MOST_LINES: usize = 12;

type Result<T> = std::result::Result<T, Mistake>;

/// A tool. The type that implements this holds the tool's arguments, and its JSON Schema is derived from them.
/// The doc comments of its fields are sent to the model, so write `//` for a comment that is meant for programmers.
trait Tool: DeserializeOwned + JsonSchema {
    const NAME: &'static str;
    /// This and the schema are all that the model is told about the tool.
    const DESCRIPTION: &'static str;
    /// Whether the tool can change anything. MCP clients are told this, and the service checks permission either way.
    const WRITES: bool = true;
    /// The name of the argument that is an [`arguments::End`], if there is one. A `null` for it removes the end date.
    const END_ARGUMENT: Option<&'static str> = None;
    /// Whether its lengths are bare centimetres, as `spacingCm` is. If not, a refusal is in the garden's units.
    const TAKES_CENTIMETRES: bool = false;

    fn run(self, context: &Context) -> Result<Output>;
}

/// A [`Tool`] with its type erased, so that all tools fit in one list.
pub struct Definition {
    pub spec: ToolSpec,
    pub writes: bool,
    run: fn(&Context, Value) -> Result<Output>,
}

fn define<T: Tool>() -> Definition {
    Definition {
        spec: ToolSpec { name: T::NAME, description: T::DESCRIPTION, parameters: schema::plain_schema::<T>().into() },
        writes: T::WRITES,
        run: run_tool::<T>,
    }
}

fn run_tool<T: Tool>(context: &Context, arguments: Value) -> Result<Output> {
    let result = arguments::read::<T>(arguments, T::END_ARGUMENT)?.run(context);
    if T::TAKES_CENTIMETRES {
        return result;
    }
    result.map_err(|mistake| mistake.in_units(context.plan.garden.garden.units))
}

/// Every tool, in the order that the model sees them. The goal loop's tools must stay last, for [`offered`].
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
            define::<season::ranking::RankBeds>(),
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

/// How many tools at the end of [`all`] are the goal loop's.
const GOAL_LOOP_TOOLS: usize = 2;

/// The tools that an actor may call. The goal loop's are left out unless the user has switched it on.
pub fn offered(service: &Service, actor: Actor) -> service::Result<&'static [Definition]> {
    let tools = all();
    if goal_loops::offers_goal_loop(service, actor)? { Ok(tools) } else { Ok(&tools[..tools.len() - GOAL_LOOP_TOOLS]) }
}

/// Runs a tool as the actor. Whatever goes wrong comes back as a result that a model can read.
pub fn call(service: &Service, actor: Actor, garden: GardenId, name: &str, arguments: Value) -> Output {
    try_call(service, actor, garden, name, arguments).unwrap_or_else(Output::failed)
}

fn try_call(service: &Service, actor: Actor, garden: GardenId, name: &str, arguments: Value) -> Result<Output> {
    let offered = offered(service, actor)?;
    let Some(tool) = offered.iter().find(|tool| tool.spec.name == name) else {
        let names: Vec<_> = offered.iter().map(|tool| tool.spec.name).collect();
        let asked = text::shorten(name, 64);
        return Err(Mistake::new(format!("There is no tool called {asked:?}.\nThe tools are: {}.", names.join(", "))));
    };
    let context = Context::new(service, actor, garden)?;
    (tool.run)(&context, arguments)
}
