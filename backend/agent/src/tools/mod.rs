//! The tools that the assistant and MCP clients call. Each is a struct of arguments that implements [`Tool`], and a
//! thin layer over the service's use cases. To add one, put it in its area's module, and list it in [`all`] and
//! in [`view`].

// What all tools share.
pub mod any_garden;
mod arguments;
mod context;
pub mod facts;
mod fillers;
mod output;
mod places;
mod resolve;
mod schema;
mod timing;
mod unasked;
pub mod view;

// The tools, by area.
mod assistant;
mod history;
mod look_up;
mod plan;
mod plants;
mod records;
mod season;

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::message::Message;
use arguments::Name;
use context::Context;
use domain::{ids::GardenId, text};
use llm::ToolSpec;
use service::{Actor, Service, assistant::goal_loops};

pub use output::{Mistake, Output};

/// The most changes, problems or entries that one result lists.
const MOST_LINES: usize = 12;

type Result<T> = std::result::Result<T, Mistake>;

/// The most that a tool can do. MCP clients are told this, and the service checks permission either way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Reads,
    /// It leaves all that is there as it is.
    Adds,
    /// It changes, ends or deletes what is there.
    Overwrites,
}

/// A tool. The type that implements this holds the tool's arguments, and its JSON Schema is derived from them.
/// The doc comments of its fields are sent to the model, so write `//` for a comment that is meant for programmers.
trait Tool: DeserializeOwned + JsonSchema {
    const NAME: &'static str;
    /// This and the schema are all that the model is told about the tool.
    const DESCRIPTION: &'static str;
    const EFFECT: Effect;
    /// The name of the argument that is an [`arguments::End`], if there is one. A `null` for it removes the end date.
    const END_ARGUMENT: Option<&'static str> = None;
    /// Whether its lengths are bare centimetres, as `spacingCm` is. If not, a refusal is in the garden's units.
    const TAKES_CENTIMETRES: bool = false;

    fn run(self, context: &Context) -> Result<Output>;
}

/// A [`Tool`] with its type erased, so that all tools fit in one list.
pub struct Definition {
    pub spec: ToolSpec,
    pub effect: Effect,
    run: fn(&Context, Value, &ToolSpec) -> Result<Output>,
}

fn define<T: Tool>() -> Definition {
    Definition {
        spec: ToolSpec { name: T::NAME, description: T::DESCRIPTION, parameters: schema::plain_schema::<T>().into() },
        effect: T::EFFECT,
        run: run_tool::<T>,
    }
}

fn run_tool<T: Tool>(context: &Context, arguments: Value, spec: &ToolSpec) -> Result<Output> {
    let result = arguments::read::<T>(arguments, &spec.parameters, T::END_ARGUMENT)?.run(context);
    if T::TAKES_CENTIMETRES {
        return result;
    }
    result.map_err(|mistake| mistake.in_units(context.plan.garden.garden.units))
}

/// Every tool. The goal loop's tools must stay last, for [`offered`].
pub fn all() -> &'static [Definition] {
    static ALL: LazyLock<Vec<Definition>> = LazyLock::new(|| {
        vec![
            define::<plan::filling::Replant>(),
            define::<plan::filling::FillRegion>(),
            define::<plan::clearing::ClearObject>(),
            define::<season::planning::PlanSeason>(),
            define::<plan::plantings::PlacePlanting>(),
            define::<plan::plantings::UpdatePlanting>(),
            define::<plan::objects::CreateObject>(),
            define::<plan::objects::UpdateObject>(),
            define::<plan::objects::DeleteObject>(),
            define::<plan::place::SetPlace>(),
            define::<season::advice::GrowingAdvice>(),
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
            define::<records::shopping::ShoppingList>(),
            define::<records::yields::ReadYields>(),
            define::<season::past::PastSeasons>(),
            define::<season::weather::ReadWeather>(),
            define::<history::ReadHistory>(),
            define::<history::Undo>(),
            define::<look_up::LookUp>(),
            define::<view::MoreTools>(),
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

/// Whether a call of this name would write. A name that is no tool's counts, as the model may think that it did.
pub fn is_a_write(name: &str) -> bool {
    all().iter().all(|tool| tool.spec.name != name || tool.effect != Effect::Reads)
}

/// One call, with all that it is run for.
pub struct Call<'a> {
    pub actor: Actor,
    pub garden: GardenId,
    pub message: &'a Message,
    pub name: &'a str,
    pub arguments: Value,
}

/// Runs a tool as the actor. Whatever goes wrong comes back as a result that a model can read.
pub fn call(service: &Service, call: Call) -> Output {
    try_call(service, call).unwrap_or_else(Output::failed)
}

fn try_call(service: &Service, call: Call) -> Result<Output> {
    let offered = offered(service, call.actor)?;
    let Some(tool) = offered.iter().find(|tool| tool.spec.name == call.name) else {
        let names: Vec<_> = offered.iter().map(|tool| tool.spec.name).collect();
        let asked = text::shorten(call.name, 64);
        return Err(Mistake::new(format!("There is no tool called {asked:?}.\nThe tools are: {}.", names.join(", "))));
    };
    if tool.effect != Effect::Reads {
        unasked::check_write_is_asked_for(call.message, call.name)?;
    }
    let context = Context::new(service, call.actor, call.garden, call.message.words_for(call.name))?;
    (tool.run)(&context, call.arguments, &tool.spec)
}
