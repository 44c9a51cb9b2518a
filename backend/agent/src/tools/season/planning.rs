//! The tool that plans a whole season from a list of crops.

use std::collections::BTreeMap;

use chrono::{Duration, NaiveDate};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{advice::NO_PLACE, wishes::WishedCrop};
use crate::{
    day_words::Tense,
    tools::{Context, Effect, Mistake, Name, Output, Result, Tool, arguments::Day, resolve},
};
use domain::{
    ids::PlantId,
    limits,
    planner::wishes::{PlanSeasonRequest, Wish},
    text,
};
use service::season::planner::{self, SeasonPlan};

/// With no crops named and no wish list, those of these that grow here are planned.
const STAPLES: [&str; 10] =
    ["Tomato", "Lettuce", "Carrot", "Onion", "Bush bean", "Pea", "Summer squash", "Kale", "Beet", "Cucumber"];
const USUAL_PEOPLE: u32 = 2;
/// A plan that starts this close to the garden's wish list adds to that list.
const SAME_PLAN_WITHIN: Duration = Duration::days(90);
const MOST_CROPS_TOLD: usize = 20;
const MOST_SHORTFALLS_TOLD: usize = 5;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanSeason {
    /// Names, with an amount only if the user gave one
    #[serde(default)]
    plants: Vec<WishedCrop>,
    /// How many eat
    people: Option<u32>,
    /// Default: all
    beds: Option<Vec<Name>>,
    /// Default: today
    from: Option<Day>,
    /// Default: a year later
    to: Option<Day>,
}

impl Tool for PlanSeason {
    const NAME: &'static str = "plan_season";
    const DESCRIPTION: &'static str =
        "Plan a whole year from the crops that the user likes to eat. It chooses the beds, dates and amounts.";
    const EFFECT: Effect = Effect::Adds;

    fn run(self, context: &Context) -> Result<Output> {
        if context.plan.almanac().climate().is_none() {
            let advice = "If the user has named the town, call set_place and then plan_season again.";
            return Err(Mistake::new(format!("A plan needs the garden's place.\n{advice} Otherwise: {NO_PLACE}")));
        }
        let mut remarks = Vec::new();
        let request = self.request(context, &mut remarks)?;
        let written = planner::top_up_season(context.service, context.actor, context.garden(), &request)?;
        let told = describe_plan(context, &written.value, request.people)?;
        Ok(Output::written(&written, &[]).told_as(&[told, remarks].concat().join(" ")))
    }
}

impl PlanSeason {
    fn request(&self, context: &Context, remarks: &mut Vec<String>) -> Result<PlanSeasonRequest> {
        let today = context.plan.today;
        let from = self.first_day(context).max(today);
        // An end that leaves no time for anything was filled in, not asked for.
        let to = self.to.map(|day| context.period(day, Tense::Future).last).filter(|to| *to > from);
        let wishes = self.wishes(context, remarks)?;
        let kept = context.plan.garden.garden.wish_list.as_ref();
        let people = self.people.or(kept.map(|list| list.people)).unwrap_or(USUAL_PEOPLE);
        let mut request = PlanSeasonRequest { from: Some(from), to, people, wishes, ..PlanSeasonRequest::default() };

        if let Some(kept) = kept {
            let is_same_plan = (from - kept.from).abs() <= SAME_PLAN_WITHIN && to.is_none() && kept.to > today;
            if is_same_plan {
                (request.from, request.to) = (Some(kept.from), Some(kept.to));
            }
            if is_same_plan || request.wishes.is_empty() {
                let mut earlier = usable_wishes(context, &kept.wishes)?;
                earlier.retain(|wish| request.wishes.iter().all(|new| new.plant_id != wish.plant_id));
                request.wishes.splice(0..0, earlier);
            }
        }
        if request.wishes.is_empty() {
            request.wishes = staples(context)?;
        }
        Ok(request)
    }

    fn first_day(&self, context: &Context) -> NaiveDate {
        match (self.from, context.message.year_to_plan()) {
            (None, Some(year)) => context.period(Day(year), Tense::Future).first,
            (None, None) => context.plan.today,
            (from, _) => context.asked_day(from).unwrap_or(context.plan.today),
        }
    }

    /// A name that is no plant's is left out with a remark, so that it doesn't hold up the rest.
    fn wishes(&self, context: &Context, remarks: &mut Vec<String>) -> Result<Vec<Wish>> {
        let mut wishes: Vec<Wish> = Vec::new();
        let mut unknown = None;
        // One over the limit is enough for the service to refuse.
        for crop in self.plants.iter().take(limits::WISHES_IN_PLAN + 1) {
            if let Err(mistake) = resolve::find_usual_plant(context, &crop.plant) {
                remarks.push(format!("'{}' was left out, as no one plant has that name.", crop.plant.text));
                unknown = Some(mistake);
                continue;
            }
            let wish = crop.to_wish(context, self.beds.as_deref().unwrap_or_default())?;
            if !wishes.contains(&wish) {
                wishes.push(wish);
            }
        }
        match unknown {
            Some(mistake) if wishes.is_empty() => Err(mistake),
            _ => Ok(wishes),
        }
    }
}

/// A stored wish may name a plant or a bed that is gone.
fn usable_wishes(context: &Context, stored: &[Wish]) -> Result<Vec<Wish>> {
    let plants = context.plants()?;
    let mut usable = Vec::new();
    for wish in stored {
        let mut beds = wish.object_ids.clone().unwrap_or_default();
        beds.retain(|id| context.plan.objects.iter().any(|object| object.id == *id && object.removed_on.is_none()));
        if plants.iter().any(|plant| plant.id == wish.plant_id) {
            usable.push(Wish { object_ids: if beds.is_empty() { None } else { Some(beds) }, ..wish.clone() });
        }
    }
    Ok(usable)
}

fn staples(context: &Context) -> Result<Vec<Wish>> {
    let almanac = context.plan.almanac();
    let mut wishes = Vec::new();
    for plant in context.plants()? {
        if plant.is_built_in() && STAPLES.contains(&plant.name.as_str()) && almanac.why_unsuited(plant).is_none() {
            wishes.push(Wish { plant_id: plant.id, ..Wish::default() });
        }
    }
    Ok(wishes)
}

/// A sentence on what was planned, and one on each wish that goes short.
fn describe_plan(context: &Context, plan: &SeasonPlan, people: u32) -> Result<Vec<String>> {
    let plants = context.plants()?;
    let name = |id: PlantId| plants.iter().find(|plant| plant.id == id).map_or("", |plant| &plant.name);
    // The plantings are in order of their days, so each wish gets that of its first.
    let mut first_days = BTreeMap::new();
    for planned in &plan.plantings {
        first_days.entry(planned.wish_index).or_insert(planned.view.planting.planted_on);
    }
    let mut crops = Vec::new();
    for (index, day) in first_days {
        let wish = &plan.wishes[index];
        crops.push(format!("{} × {} from {}", wish.planned, name(wish.plant_id), text::day(day)));
    }
    let mut shortfalls = Vec::new();
    for wish in &plan.wishes {
        if let Some(reason) = &wish.reason {
            shortfalls.push(format!(
                "{} got {} of {} plants: {reason}",
                name(wish.plant_id),
                wish.planned,
                wish.wanted
            ));
        }
    }
    let mut told = vec![match (crops.is_empty(), shortfalls.is_empty()) {
        (false, _) => format!("Planned for {people}: {}.", text::list(&crops, MOST_CROPS_TOLD)),
        (true, true) => "Nothing more was planted, as the plan has enough of all of these.".to_owned(),
        (true, false) => "Nothing could be planted.".to_owned(),
    }];
    let more = shortfalls.len().saturating_sub(MOST_SHORTFALLS_TOLD);
    told.extend(shortfalls.into_iter().take(MOST_SHORTFALLS_TOLD));
    if more > 0 {
        told.push(format!("{more} more went short."));
    }
    Ok(told)
}
