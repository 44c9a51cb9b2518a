//! Reads the crops of a `plan_season` call, each of which is a name with perhaps an amount: "12 tomatoes".

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;

use crate::tools::{
    Context, Name, Result,
    arguments::{Day, parse_grams},
    places, resolve,
};
use domain::{files::tables::cells::amount::Amount, planner::wishes::Wish};

const WEEKLY_ENDINGS: [&str; 4] = [" a week", " per week", " every week", " each week"];

/// The schema shows it as text, which is all that a small model manages. An object with these fields is read too.
#[derive(Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct WishedCrop {
    #[serde(alias = "name")]
    pub plant: Name,
    count: Option<usize>,
    weight: Option<String>,
    #[serde(default)]
    weekly: bool,
    beds: Option<Vec<Name>>,
    date: Option<Day>,
    until: Option<Day>,
}

impl<'de> Deserialize<'de> for WishedCrop {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        match Value::deserialize(from)? {
            Value::String(text) => Ok(Self::from_text(&text)),
            fields => Self::deserialize(fields).map_err(D::Error::custom),
        }
    }
}

impl JsonSchema for WishedCrop {
    fn schema_name() -> Cow<'static, str> {
        "WishedCrop".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string" })
    }
}

impl WishedCrop {
    /// "Kale", "12 tomatoes", "30 kg of potatoes" or "4 lettuces a week".
    pub fn from_text(text: &str) -> Self {
        let text = text.trim();
        let weekly_amount = WEEKLY_ENDINGS.iter().find_map(|ending| text.strip_suffix(ending));
        let words: Vec<_> = weekly_amount.unwrap_or(text).split_whitespace().collect();
        let is_weight = |length: usize| words.len() > length && grams(&words[..length].join(" ")).is_some();
        let (mut count, mut weight, mut name_from) = (None, None, 0);
        if let Some(length) = [2, 1].into_iter().find(|length| is_weight(*length)) {
            weight = Some(words[..length].join(" "));
            name_from = length;
        } else if let [number, _, ..] = words[..]
            && let Ok(number) = number.parse()
        {
            count = Some(number);
            name_from = 1;
        }
        let name = words[name_from..].join(" ");
        let name = name.trim_start_matches("of ").trim_end_matches(" plants");
        let weekly = weekly_amount.is_some();
        Self { plant: Name::from_text(name), count, weight, weekly, beds: None, date: None, until: None }
    }

    /// `beds` are the call's, for a crop that names none of its own.
    pub fn to_wish(&self, context: &Context, beds: &[Name]) -> Result<Wish> {
        let plant = resolve::find_usual_plant(context, &self.plant)?;
        let mut object_ids = Vec::new();
        for bed in self.beds.as_deref().unwrap_or(beds) {
            object_ids.push(places::object_id(context, bed, None)?);
        }
        Ok(Wish {
            plant_id: plant.id,
            count: self.count,
            grams: self.weight.as_deref().map(parse_grams).transpose()?,
            steady: if self.weekly { Some(true) } else { None },
            date: context.day(self.date),
            until: context.day(self.until),
            object_ids: if object_ids.is_empty() { None } else { Some(object_ids) },
            priority: None,
        })
    }
}

fn grams(text: &str) -> Option<f64> {
    Amount::parse(text)?.grams()
}
