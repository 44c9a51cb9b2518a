//! The cases of `pansy eval`, which are in `cases.json` beside this file. Each is what a gardener says in the sample
//! garden, and what the garden must look like afterwards. They are model-labelled.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Deserialize;

use domain::plan::region::Part;

/// Some of an object's fields, keyed by their names in the API.
pub type Fields = serde_json::Map<String, serde_json::Value>;

/// Whatever a case doesn't mention must stay exactly as it was.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    pub name: String,
    /// The user's messages, in order.
    pub say: Vec<String>,
    /// Whether a viewer says them, rather than the owner.
    pub viewer: bool,
    /// The object selected on screen.
    pub select: Option<String>,
    /// The day on which `crops` are judged. If it is later than today, today must not change.
    pub on: Option<NaiveDate>,
    /// By an object's name, everything that must grow in it.
    pub crops: BTreeMap<String, Vec<Crop>>,
    /// By an object's name, the fields that it must have, or `null` if it must be gone.
    pub objects: BTreeMap<String, Option<Fields>>,
    /// Fields of the one object that must be added.
    pub added: Option<Fields>,
    /// The journal entries, harvests and tasks that must be made, as `judge::describe_records` words them.
    pub records: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crop {
    pub plant: String,
    /// Where all of it must stand.
    #[serde(default)]
    pub region: Part,
    pub count: Option<usize>,
}

pub fn all() -> serde_json::Result<Vec<Case>> {
    serde_json::from_str(include_str!("cases.json"))
}
