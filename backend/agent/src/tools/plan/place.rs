//! The tool that says where in the world the garden is.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::tools::{Context, Effect, Mistake, Output, Result, Tool};
use domain::{
    climate::report::ClimateReport, history::row_tag::ExpectedTag, places::towns::Place, plan::garden::GardenPatch,
    text,
};
use service::{
    plan::gardens,
    season::climate::{self, PlacesQuery},
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SetPlace {
    /// Such as "Lyon, France"
    #[serde(alias = "town")]
    place: String,
}

impl Tool for SetPlace {
    const NAME: &'static str = "set_place";
    const DESCRIPTION: &'static str = "Set the town that the user says the garden is in.";
    const EFFECT: Effect = Effect::Overwrites;

    fn run(self, context: &Context) -> Result<Output> {
        let query = PlacesQuery { q: Some(self.place.clone()), latitude: None, longitude: None };
        let Some(town) = climate::places(query)?.into_iter().next() else {
            return Err(Mistake::new(format!(
                "No town is called '{}'.\nAsk the user for the nearest town, with its country.",
                text::shorten(&self.place, 60)
            )));
        };
        // Every date of the plan follows from the place, so a model must not make one up.
        let mut its_words = text::words(&format!("{} {}", self.place, town.name)).into_iter();
        let message = context.message.words();
        if !message.is_empty() && !its_words.any(|word| word.len() > 2 && message.contains(&word)) {
            return Err(Mistake::new(
                "The place was not set, as the message names no such town.\nAsk the user for it.",
            ));
        }
        let patch = GardenPatch {
            latitude: Some(Some(town.latitude)),
            longitude: Some(Some(town.longitude)),
            altitude_m: Some(Some(town.altitude)),
            time_zone: Some(town.time_zone.clone()),
            ..GardenPatch::default()
        };
        let written =
            gardens::update_garden(context.service, context.actor, context.garden(), &ExpectedTag::Any, patch)?;
        let climate = ClimateReport::for_garden(&written.value.garden);
        let mut done = format!("The garden is in {}.", full_name(&town));
        if let (Some(last), Some(first)) = (&climate.last_frost, &climate.first_frost) {
            done.push_str(&format!(" Its last frost is about {last}, and its first about {first} (month-day)."));
        }
        Ok(Output::written(&written, &[]).told_as(&done))
    }
}

fn full_name(town: &Place) -> String {
    let mut parts = vec![town.name.as_str(), &town.region, &town.country];
    parts.retain(|part| !part.is_empty());
    parts.join(", ")
}
