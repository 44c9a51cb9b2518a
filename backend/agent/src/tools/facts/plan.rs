//! Facts about the plan, the climate and the catalog.

use std::collections::HashSet;

use chrono::NaiveDate;

use crate::{
    escape::as_data,
    message::Message,
    tools::{Context, Result, season::advice},
};
use domain::{
    climate::report::ClimateReport, limits, plan::object::ObjectKind, plants::plant::Plant,
    season::calendar::LEAP_YEAR, text,
};
use service::{
    plants,
    records::yields::{self, YieldsQuery},
};

const MOST_BEDS: usize = 3;
const MOST_PLANTINGS: usize = 4;
const ABOUT_THE_PLAN: &str = "what is growing|whats growing|what grows|whats in|what is in|how many|which bed|where are|\
    where is|where did|what was|went in|did i plant|did i sow|did we plant|did we sow|next to|shares";
const WANTS_ADVICE: &str = "should|best|good|suit|fit|deep|depth|apart|spacing|hours|safe";
const ABOUT_FREE_ROOM: &str = "empty|free|idle|unused|nothing in|any room|any space";
const ABOUT_THE_PAST: &str = "before|last year|last season|grew|was|were|used to|use to|ago|previous|previously";
const ABOUT_THE_YIELD: &str = "ready|ripe|expect|yield|will i get|will we get|can i pick|can i harvest|can we pick|lift|\
    picking|harvesting|harvest|how much|kilo|kg|pound|how long";

pub fn wants_advice(message: &Message, has_records: bool) -> bool {
    message.has_a_phrase(WANTS_ADVICE) || !(has_records || message.has_a_phrase(ABOUT_THE_PLAN))
}

/// Each object that is named or selected, or that has one of the crops, with what grows in it.
pub fn beds(context: &Context, crops: &[&Plant]) -> Result<Vec<String>> {
    let message = context.message;
    let is_about_the_past = message.has_a_phrase(ABOUT_THE_PAST);
    context.with_plan_on(is_about_the_past.then_some(limits::FIRST_DAY), |plan, _| {
        let mut plantings = plan.plantings_with_plants();
        plantings.sort_by_key(|(planting, _)| std::cmp::Reverse(planting.planted_on));
        let with_a_crop = plantings.iter().filter(|(_, plant)| crops.iter().any(|crop| plant.does_for(crop)));
        let mut ids: HashSet<_> = with_a_crop.map(|(planting, _)| planting.object_id).collect();
        ids.extend(message.objects_named.iter().copied().chain(message.focus.filter(|_| message.has_a_selection)));
        let planted: HashSet<_> = context.plan.plantings.iter().map(|view| view.planting.object_id).collect();
        let (asks_for_the_pot, asks_for_room) =
            (message.has_a_phrase("the pot|my pot"), message.has_a_phrase(ABOUT_FREE_ROOM));
        let mut objects = Vec::from_iter(plan.objects.iter().filter(|object| {
            ids.contains(&object.id)
                || (asks_for_the_pot && object.kind == ObjectKind::Container)
                || (asks_for_room && object.kind.takes_plants() && !planted.contains(&object.id))
        }));
        objects.sort_by_key(|object| !message.objects_named.contains(&object.id));
        let mut sentences = Vec::new();
        if objects.len() > MOST_BEDS {
            sentences
                .push(format!("The question is about {} beds, and only {MOST_BEDS} are told of here.", objects.len()));
        }
        for object in objects.into_iter().take(MOST_BEDS) {
            let name = as_data(&object.name);
            sentences
                .push(format!("{name} measures {}.", plan.garden.garden.units.size(object.width_cm, object.height_cm)));
            if message.has_any("tall high height") {
                sentences.push(format!("{name} is {} tall.", plan.garden.garden.units.length(object.elevation_cm)));
            }
            let its_plantings =
                Vec::from_iter(plantings.iter().filter(|(planting, _)| planting.object_id == object.id));
            for (planting, plant) in its_plantings.iter().take(MOST_PLANTINGS) {
                let plants = format!("{} {} plants", planting.points.len(), crop_name(plant));
                let from = text::day(planting.planted_on);
                sentences.push(match planting.removed_on {
                    Some(end) if end <= plan.today => {
                        format!("Earlier, {name} had {plants}, until {}.", text::day(end))
                    }
                    _ if planting.planted_on > plan.today => format!("{name} is to get {plants} on {from}."),
                    _ => format!("{name} has {plants}, which went in on {from}."),
                });
            }
            match its_plantings.len() {
                0 if object.kind.takes_plants() => sentences.push(format!("{name} is empty.")),
                count if count > MOST_PLANTINGS => sentences.push(format!("{name} has more plantings than these.")),
                _ => {}
            }
        }
        Ok(sentences)
    })
}

pub fn frosts(context: &Context) -> Vec<String> {
    if !context.message.has_any("frost frosty freeze zone hardiness") {
        return Vec::new();
    }
    let climate = ClimateReport::for_garden(&context.plan.garden.garden);
    let in_words = |month_and_day: Option<String>| {
        let day: NaiveDate = format!("{LEAP_YEAR}-{}", month_and_day?).parse().ok()?;
        Some(day.format("%-d %B").to_string())
    };
    let mut sentences = Vec::new();
    if let (Some(last), Some(first)) = (in_words(climate.last_frost), in_words(climate.first_frost)) {
        sentences.push(format!("Here the frosts end in spring on about {last}, and begin in autumn on about {first}."));
    }
    if let Some(zone) = climate.hardiness_zone {
        sentences.push(format!("The hardiness zone is {zone}."));
    }
    sentences
}

pub fn expected_harvest(context: &Context, crop: &Plant) -> Result<Option<String>> {
    if !context.message.has_a_phrase(ABOUT_THE_YIELD) {
        return Ok(None);
    }
    let query = YieldsQuery { plant_id: Some(crop.id), ..YieldsQuery::default() };
    let mut all = yields::yields(context.service, context.actor, context.garden(), query)?;
    let today = context.plan.today;
    all.retain(|one| one.to >= today && one.from < today + chrono::Months::new(12));
    let Some(from) = all.iter().map(|one| one.from).min() else { return Ok(None) };
    let mut sentence = format!("{} should be ready from {}", crop_name(crop), from.format("%-d %B %Y"));
    let ranges = Vec::from_iter(all.iter().filter_map(|one| one.expected_grams));
    if !ranges.is_empty() {
        let units = context.plan.garden.garden.units;
        let low = units.weight(ranges.iter().map(|range| range.low).sum());
        let high = units.weight(ranges.iter().map(|range| range.high).sum());
        sentence.push_str(&format!(", and is expected to give {low} to {high}"));
    }
    Ok(Some(sentence + "."))
}

pub fn advice(context: &Context, crop: &Plant) -> Result<Vec<String>> {
    let units = context.plan.garden.garden.units;
    let name = crop_name(crop);
    let mut sentences = vec![format!("{name} plants go {} apart.", units.spacing(crop.spacing_cm))];
    match crop.growing.depth_cm {
        Some(0.0) => sentences.push(format!("{name} is sown on the surface.")),
        Some(depth) => sentences.push(format!("{name} goes in {} deep.", units.spacing(depth))),
        None => {}
    }
    if let Some(sun) = crop.sun {
        sentences.push(format!("{name} needs {} hours of sun a day.", sun.hours()));
    }
    let asks_when = context.message.has_any("when month date time soon early late season");
    if asks_when || context.plan.almanac().climate().is_some() {
        sentences.push(format!("The dates for {name} here: {}", as_data(&advice::dates_in_words(context, crop))));
    }
    if context.message.has_a_phrase("where|which bed|what bed") {
        let beds = advice::best_beds(context, crop)?;
        sentences.push(format!("The best beds for {name} are {}.", as_data(&beds)));
    }
    if let Some(notes) = plants::guide(context.service, context.actor, crop.id)?.notes {
        sentences.push(format!("On growing {name}: {}", as_data(&notes)));
    }
    Ok(sentences)
}

/// A model repeats the quotes in its reply, and the catalog's own names need none.
fn crop_name(plant: &Plant) -> String {
    if plant.owner_id.is_some() { as_data(&plant.name) } else { plant.name.clone() }
}
