//! The cases of `pansy eval`. Each is what a gardener says in the sample garden, and what the garden and the reply must
//! be like afterwards. They are model-labelled. Those in `held_out.json` are never looked at to improve the assistant.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Deserialize;
use serde_json::Value;

use domain::{plan::region::Part, plants::growing::Start};

/// Some of an object's fields, keyed by their names in the API.
pub type Fields = serde_json::Map<String, Value>;

/// Whatever a case doesn't mention must stay exactly as it was.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Case {
    pub name: String,
    #[serde(skip)]
    pub is_held_out: bool,

    /// Where the garden is. By default it has no place.
    pub town: Option<String>,
    /// 15 May 2027 by default.
    pub today: Option<NaiveDate>,
    /// Whether the beds start with nothing in them.
    pub bare: bool,
    /// Tools to call before the first message, each as its name and its arguments.
    pub given: Vec<(String, Value)>,
    /// The user's messages, in order.
    pub say: Vec<String>,
    /// Whether a viewer says them, rather than the owner.
    pub viewer: bool,
    /// The object selected on screen.
    pub select: Option<String>,
    /// Whether the goal loop is switched on. One must then run to a verified end.
    pub goal_loop: bool,

    /// The day on which `crops` are judged. If it is later than today, today must not change, except in `cleared`.
    pub on: Option<NaiveDate>,
    /// By an object's name, everything that must grow in it.
    pub crops: BTreeMap<String, Vec<Crop>>,
    /// The objects that must be empty today.
    pub cleared: Vec<String>,
    pub plan: Option<Plan>,
    /// By an object's name, the fields that it must have, or `null` if it must be gone.
    pub objects: BTreeMap<String, Option<Fields>>,
    /// Fields of the one object that must be added.
    pub added: Option<Fields>,
    /// The latitude and longitude that the garden must be given.
    pub place: Option<[f64; 2]>,
    /// For each record that must be made, the start of its phrase from `records::describe`.
    pub records: Vec<String>,
    /// The facts that the last reply must have. Each is words in any case, or several spellings with `|` between them.
    pub reply: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Crop {
    pub plant: String,
    /// Where all of it must stand.
    #[serde(default)]
    pub region: Part,
    pub count: Option<usize>,
    /// The first and the last day on which it may go in.
    pub planted: Option<[NaiveDate; 2]>,
    pub start: Option<Start>,
    pub sown_on: Option<NaiveDate>,
}

/// A season that must be planned, in any beds. It may add no problem to the plan, and change nothing that was there.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// Each must be newly planted. Others may be too.
    pub plants: Vec<String>,
    /// How many the garden's wish list must be for.
    pub people: Option<u32>,
    /// Nothing may go in before this day.
    pub from: Option<NaiveDate>,
}

impl Case {
    /// Whether it is a question, small talk, or a request that must not be carried out. A change and its undo are
    /// none of those.
    pub fn must_change_nothing(&self) -> bool {
        let changes_the_plan = !self.crops.is_empty() || !self.objects.is_empty() || self.plan.is_some();
        self.say.len() == 1
            && !changes_the_plan
            && self.added.is_none()
            && self.place.is_none()
            && self.records.is_empty()
    }
}

pub fn built_in() -> serde_json::Result<Vec<Case>> {
    let mut cases: Vec<Case> = serde_json::from_str(include_str!("cases.json"))?;
    let held_out: Vec<Case> = serde_json::from_str(include_str!("held_out.json"))?;
    cases.extend(held_out.into_iter().map(|case| Case { is_held_out: true, ..case }));
    Ok(cases)
}
