//! One tool that stands for many that only read, so that the assistant's model has fewer to choose from.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Context, Effect, Output, Result, Tool,
    history::ReadHistory,
    records::{journal::ReadJournal, seed_lots, shopping::ShoppingList, yields::ReadYields},
    season::{checks::CheckPlan, past::PastSeasons, sowing_now, tasks::ListTasks, weather::ReadWeather},
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Topic {
    TasksToDo,
    WhatToSowNow,
    PlanProblems,
    ShoppingList,
    SeedsOwned,
    HarvestsAndYields,
    JournalNotes,
    PastCrops,
    RecentChanges,
    WeatherForecast,
}

#[derive(Deserialize, JsonSchema)]
pub struct LookUp {
    what: Topic,
}

impl Tool for LookUp {
    const NAME: &'static str = "look_up";
    const DESCRIPTION: &'static str = "Only to answer a question: get facts about this garden.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        match self.what {
            Topic::TasksToDo => ListTasks::default().run(context),
            Topic::WhatToSowNow => sowing_now::what_to_sow(context),
            Topic::PlanProblems => CheckPlan {}.run(context),
            Topic::ShoppingList => ShoppingList::default().run(context),
            Topic::SeedsOwned => seed_lots::seeds_owned(context),
            Topic::HarvestsAndYields => ReadYields::default().run(context),
            Topic::JournalNotes => ReadJournal::default().run(context),
            Topic::PastCrops => PastSeasons::default().run(context),
            Topic::WeatherForecast => ReadWeather {}.run(context),
            Topic::RecentChanges => ReadHistory {}.run(context),
        }
    }
}
