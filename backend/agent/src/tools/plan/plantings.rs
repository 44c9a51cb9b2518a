//! The tools that place one planting at an exact spot, and that move, re-date or delete one.

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;

use super::{filling::FillRegion, meaning};
use crate::tools::{
    Context, Effect, Mistake, Name, Output, Result, Tool,
    arguments::{Day, End, Length, notes_after},
    places, resolve,
};
use domain::{
    findings::subjects::PlantCount,
    history::row_tag::ExpectedTag,
    limits,
    plan::{
        geometry::tidy,
        planting::{NewPlanting, Planting, PlantingPatch},
    },
    plants::growing::Start,
    text,
    wording::subjects::plant_count,
};
use service::plan::plantings;

/// A length, or `None` for a number with no unit.
#[derive(Clone, Copy, JsonSchema)]
#[schemars(with = "Length", description = "")]
struct Coordinate(Option<Length>);

impl<'de> Deserialize<'de> for Coordinate {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        let is_a_number = value.is_number() || value.as_str().is_some_and(|text| text.trim().parse::<f64>().is_ok());
        match Length::deserialize(value) {
            Ok(length) => Ok(Self(Some(length))),
            Err(_) if is_a_number => Ok(Self(None)),
            Err(error) => Err(D::Error::custom(error)),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlacePlanting {
    object: Name,
    plant: Name,
    x: Option<Coordinate>,
    y: Option<Coordinate>,
    count: Option<usize>,
    date: Option<Day>,
    start: Option<Start>,
}

impl Tool for PlacePlanting {
    const NAME: &'static str = "place_planting";
    const DESCRIPTION: &'static str = "Put plants at an exact x, y from a bed's centre.";
    const EFFECT: Effect = Effect::Adds;

    fn run(self, context: &Context) -> Result<Output> {
        let (x_cm, y_cm) = match (self.x.map(|x| x.0), self.y.map(|y| y.0)) {
            // Numbers that the user never gave say only that the bed is to be planted.
            (Some(None), _) | (_, Some(None)) if self.is_spot_made_up(context) => {
                let Self { object, plant, count, date, .. } = self;
                return FillRegion::with_count_and_day(object, plant, count, date).run(context);
            }
            (Some(None), _) | (_, Some(None)) => {
                return Err(Mistake::new(
                    "Bad arguments: x and y must each be a length with its unit, such as \"120 cm\" or \"4 ft\".\n\
                     To plant the bed's free room, call fill_region with only object and plant.",
                ));
            }
            (x, y) => (x.flatten().map(Length::cm), y.flatten().map(Length::cm)),
        };
        let asked = context.time_to_plant_crop(self.date, &self.plant);
        let object = places::object_id(context, &self.object, asked.map(|asked| asked.period.first))?;
        let plant = resolve::find_plant(context, &self.plant)?;
        let date = context.planting_day(asked, &plant, object);
        // One over the limit is enough for the service to refuse.
        let count = self.count.unwrap_or(1).min(limits::PLANTS_IN_PLANTING + 1);
        // The plants stand in a row from west to east, centred on x and y.
        let middle = (count as f64 - 1.0) / 2.0;
        let row = (0..count).map(|index| [tidy((index as f64 - middle) * plant.spacing_cm), 0.0]);
        let new = NewPlanting {
            plant_id: plant.id,
            x_cm,
            y_cm,
            points: Some(row.collect()),
            planted_on: Some(date),
            start: self.start,
            seed_lot_id: context.seed_lot_for(&plant, date, self.start)?,
            ..NewPlanting::default()
        };
        let (written, mut warnings) =
            context.write_and_check(|| plantings::create_planting(context.service, context.actor, object, new))?;
        if asked.is_none() {
            warnings.extend(context.wait_warning(&plant, object, date));
        }
        Ok(Output::written(&written, &warnings).with_id(written.value.planting.id))
    }
}

impl PlacePlanting {
    fn is_spot_made_up(&self, context: &Context) -> bool {
        context.message.is_about(&self.plant.text)
            && !context.message.has_any("x y cm m ft feet foot inch inches metre meter")
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct UpdatePlanting {
    object: Name,
    plant: Option<Name>,
    planting: Option<i64>,
    to_object: Option<Name>,
    x: Option<Length>,
    y: Option<Length>,
    date: Option<Day>,
    until: Option<End>,
    /// When it was sown indoors
    sown_on: Option<Day>,
    start: Option<Start>,
    notes: Option<String>,
    new_notes: Option<String>,
    delete: Option<bool>,
}

impl Tool for UpdatePlanting {
    const NAME: &'static str = "update_planting";
    const DESCRIPTION: &'static str =
        "Move a crop that is in the plan to another bed, or record when it was sown indoors.";
    const END_ARGUMENT: Option<&'static str> = Some("until");
    const EFFECT: Effect = Effect::Overwrites;

    fn run(self, context: &Context) -> Result<Output> {
        let Context { service, actor, .. } = context;
        let Planting { id, notes, planted_on, .. } = self.find_planting(context)?;
        if self.delete == Some(true) {
            // An id means that one planting. A name also means the plants that were pulled out of it earlier, which are
            // stored as plantings of their own.
            let by_id = self.planting.is_some();
            let written = if by_id {
                plantings::delete_planting(service, *actor, id, &ExpectedTag::Any)
            } else {
                plantings::delete_patch(service, *actor, id)
            };
            return Ok(Output::written(&written?, &[]));
        }
        let patch = PlantingPatch {
            object_id: places::optional_object_id(context, self.to_object.as_ref(), None)?,
            x_cm: self.x.map(Length::cm),
            y_cm: self.y.map(Length::cm),
            planted_on: context.day(self.date),
            removed_on: self.until.map(|End(day)| context.day(day)),
            sown_on: self.sown_on.map(|day| sowing_day(context, day, planted_on)).map(Some),
            start: self.start.map(Some),
            notes: notes_after(&notes, self.notes, self.new_notes),
            ..PlantingPatch::default()
        };
        let (written, warnings) =
            context.write_and_check(|| plantings::update_planting(service, *actor, id, &ExpectedTag::Any, patch))?;
        Ok(Output::written(&written, &warnings))
    }
}

impl UpdatePlanting {
    /// The one planting that the arguments mean. An id can find a planting of any season. Without an id, only those
    /// that have not ended are looked at.
    fn find_planting(&self, context: &Context) -> Result<Planting> {
        let look_from = if self.planting.is_some() { Some(limits::FIRST_DAY) } else { None };
        context.with_plan_on(look_from, |plan, _| {
            let place = places::find_place(context, &context.plan, &self.object, plan.today)?;
            let object = place.object;
            let mut crop =
                if self.planting.is_some() { place.crop } else { meaning::crop_meant(context, plan, &place, None) };
            if let Some(name) = &self.plant {
                crop = Some(places::find_crop_in(context, plan, object, name)?);
            }
            let mut found = plan.plantings_with_plants();
            found.retain(|(planting, _)| {
                planting.object_id == object.id
                    && crop.as_ref().is_none_or(|crop| crop.contains(&planting.plant_id))
                    && self.planting.is_none_or(|id| id == planting.id.0)
            });
            match found[..] {
                [(planting, _)] => Ok(planting.clone()),
                [] => Err(Mistake::new(format!(
                    "{} has no such planting.\ndescribe_garden lists those it has.",
                    object.name
                ))),
                _ => {
                    let mut labels = Vec::new();
                    for (planting, plant) in &found {
                        let plants = plant_count(&PlantCount::in_planting(planting, plant));
                        labels.push(format!("{plants} from {} (planting {})", planting.planted_on, planting.id));
                    }
                    let labels = text::list(&labels, 8);
                    Err(Mistake::new(format!(
                        "{} has several such plantings.\nThey are: {labels}. Say which.",
                        object.name
                    )))
                }
            }
        })
    }
}

/// "3 March" is the last before today if the plants are in the ground, and else the last before they go in.
fn sowing_day(context: &Context, day: Day, planted_on: NaiveDate) -> NaiveDate {
    let past = context.past_day(Some(day)).unwrap_or(planted_on);
    let to_come = context.day(Some(day)).filter(|day| *day <= planted_on && !context.message.tells_of_the_past());
    to_come.unwrap_or(past)
}
