//! The cases in `data/eval.json`. They are model-labelled, and each starts from the sample garden.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Deserialize;

use domain::plan::region::Part;

/// By their names in the API.
pub type Fields = serde_json::Map<String, serde_json::Value>;

/// Whatever a case doesn't mention must stay exactly as it was.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    pub name: String,
    /// The user's messages, in order.
    pub say: Vec<String>,
    pub viewer: bool,
    /// The object selected on screen.
    pub select: Option<String>,
    /// The day on which `crops` are judged. If it is later than today, today must not change.
    pub on: Option<NaiveDate>,
    /// All that must grow in each of these objects.
    pub crops: BTreeMap<String, Vec<Crop>>,
    /// Fields that these objects must have; `null` for one that must be gone.
    pub objects: BTreeMap<String, Option<Fields>>,
    /// Fields of the one object that must be added.
    pub added: Option<Fields>,
    /// The journal entries, harvests and tasks that must be made, as `judge::records` words them.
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
