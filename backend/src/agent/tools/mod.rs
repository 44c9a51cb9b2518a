//! The tools. Each is one typed definition that serves both the runner and MCP, and a thin adapter
//! over the service layer. Its description is the model's only documentation.

pub mod any_garden;
mod arguments;
mod beds;
mod goal_loop;
mod objects;
mod plan;
mod plantings;
mod plants;
mod records;
mod resolve;
mod schema;
mod season;
mod tasks;

use std::sync::LazyLock;

use arguments::Name;
use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::summary::as_data;
use crate::{
    domain::{
        ids::{ChangeSetId, GardenId, ObjectId, PlantId, SeedLotId},
        text,
    },
    llm::ToolSpec,
    service::{self, Actor, Service, Written, plan::FullGarden},
};

/// Of the lines in one result.
const MOST_LINES: usize = 12;

/// The arguments of a tool, and what it does with them.
trait Tool: DeserializeOwned + JsonSchema {
    const NAME: &'static str;
    const DESCRIPTION: &'static str;
    const WRITES: bool = true;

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
        run: |context, arguments| arguments::read::<T>(arguments)?.run(context),
    }
}

/// The goal loop's two come last.
pub fn all() -> &'static [Definition] {
    static ALL: LazyLock<Vec<Definition>> = LazyLock::new(|| {
        vec![
            define::<beds::Replant>(),
            define::<beds::FillRegion>(),
            define::<beds::ClearObject>(),
            define::<plantings::PlacePlanting>(),
            define::<plantings::UpdatePlanting>(),
            define::<objects::CreateObject>(),
            define::<objects::UpdateObject>(),
            define::<objects::DeleteObject>(),
            define::<plants::FindPlant>(),
            define::<plants::CreatePlant>(),
            define::<plan::DescribeGarden>(),
            define::<plan::CheckPlan>(),
            define::<season::RankBeds>(),
            define::<season::StartNextSeason>(),
            define::<tasks::ListTasks>(),
            define::<tasks::AddTask>(),
            define::<tasks::CompleteTask>(),
            define::<records::AddJournalEntry>(),
            define::<records::ReadJournal>(),
            define::<records::LogHarvest>(),
            define::<records::AddSeedLot>(),
            define::<plan::Undo>(),
            define::<goal_loop::GoalLoopStart>(),
            define::<goal_loop::GoalLoopComplete>(),
        ]
    });
    &ALL
}

pub fn offered(service: &Service, actor: Actor) -> service::Result<&'static [Definition]> {
    Ok(if service.offers_goal_loop(actor)? { all() } else { &all()[..all().len() - 2] })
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
        (tool.run)(&Context { service, actor, plan: service.plan_ahead(actor, garden, None)? }, arguments)
    };
    run().unwrap_or_else(Output::failed)
}

struct Context<'a> {
    service: &'a Service,
    actor: Actor,
    /// From today on, as it stood when the call began.
    plan: FullGarden,
}

impl Context<'_> {
    fn garden(&self) -> GardenId {
        self.plan.garden.garden.id
    }

    /// Does something with a plan that reaches back to `day`.
    fn on<T>(&self, day: Option<NaiveDate>, look: impl FnOnce(&FullGarden, NaiveDate) -> Result<T>) -> Result<T> {
        match day.unwrap_or(self.plan.today) {
            day if day < self.plan.today => look(&self.service.plan_ahead(self.actor, self.garden(), Some(day))?, day),
            day => look(&self.plan, day),
        }
    }

    fn object(&self, name: Option<&Name>, day: Option<NaiveDate>) -> Result<Option<ObjectId>> {
        name.map(|name| self.on(day, |plan, day| Ok(resolve::object(plan, name, day)?.id))).transpose()
    }

    /// The user's oldest lot with seed left, for a sowing that is still to come.
    fn seed_for(&self, plant: PlantId, day: Option<NaiveDate>) -> Result<Option<SeedLotId>> {
        let lots = self.service.seed_lots(self.actor, Some(plant))?;
        let usable = lots.iter().filter(|view| view.plants_left.is_none_or(|left| left > 0));
        Ok(usable
            .min_by_key(|view| view.old)
            .map(|view| view.lot.id)
            .filter(|_| day.is_none_or(|day| day >= self.plan.today)))
    }

    /// Makes a write that is free to crowd or overlap, and warns of the problems that it adds.
    fn checked<T>(&self, write: impl FnOnce() -> service::Result<Written<T>>) -> Result<(Written<T>, Vec<String>)> {
        let before: std::collections::HashSet<_> =
            self.service.problems(self.actor, self.garden())?.into_iter().map(|check| check.message).collect();
        let written = write()?;
        // The write has happened, so failing to look again must not be reported as its failure.
        let after =
            self.service.problems(self.actor, self.garden()).inspect_err(service::Error::log).unwrap_or_default();
        Ok((
            written,
            after.into_iter().map(|check| check.message).filter(|message| !before.contains(message)).collect(),
        ))
    }
}

/// Why a call did nothing, in words. After a line break comes what to do instead, for the model alone.
#[derive(Debug)]
pub struct Mistake(pub String);

type Result<T> = std::result::Result<T, Mistake>;

impl From<service::Error> for Mistake {
    fn from(error: service::Error) -> Self {
        error.log();
        match &error {
            service::Error::RevertConflicts(conflicts) => {
                let messages: Vec<_> =
                    conflicts.iter().take(MOST_LINES).map(|conflict| conflict.message.as_str()).collect();
                Self(format!("{error} {}\nThe user can choose what to keep in History.", messages.join(" ")))
            }
            _ => Self(error.to_string()),
        }
    }
}

pub struct Output {
    pub ok: bool,
    /// For the model.
    pub content: String,
    /// For people.
    pub summary: String,
    pub change_set: Option<ChangeSetId>,
}

impl Output {
    pub fn failed(Mistake(why): Mistake) -> Self {
        let why = text::shorten(&why, 1_500);
        Self {
            ok: false,
            content: as_data(&json!({ "error": why.replace('\n', " "), "changed": "nothing" })),
            summary: why.lines().next().unwrap_or_default().to_owned(),
            change_set: None,
        }
    }

    fn found(summary: impl Into<String>, content: String) -> Self {
        Self { ok: true, content, summary: summary.into(), change_set: None }
    }

    fn unchanged(why: String) -> Self {
        Self::found(why.clone(), as_data(&json!({ "changed": "nothing", "why": why })))
    }

    /// Tells what happened in the words of the change set itself.
    fn written<T>(written: &Written<T>, warnings: &[String]) -> Self {
        if written.change_set.is_none() {
            return Self::unchanged("It was like that already.".to_owned());
        }
        let mut done: Vec<_> =
            written.changes.iter().map(|change| format!("{}.", change.text.trim_end_matches('.'))).collect();
        // The last says what was planted, which matters most.
        if done.len() > MOST_LINES {
            let more = done.len() - MOST_LINES;
            done.splice(MOST_LINES - 1..done.len() - 1, [format!("And {more} more changes.")]);
        }
        let warnings = &warnings[warnings.len().saturating_sub(MOST_LINES)..];
        let mut content = json!({ "done": done.join(" ") });
        if !warnings.is_empty() {
            content["warning"] = warnings.join(" ").into();
        }
        Self {
            ok: true,
            content: as_data(&content),
            summary: [&done, warnings].concat().join(" "),
            change_set: written.change_set,
        }
    }

    /// Adds the id of what was made, for the model alone.
    fn with_id(mut self, id: impl std::fmt::Display) -> Self {
        self.content.pop();
        self.content.push_str(&format!(",\"id\":{id}}}"));
        self
    }
}
