//! Facts from what the gardeners have recorded: tasks, notes, harvests, seed and the history.

use chrono::{Datelike, Days, NaiveDate};

use super::in_full;
use crate::{
    day_words::Tense,
    escape::as_data,
    message::Message,
    tools::{Context, Result, arguments::Day, records::seed_lots::lot_in_words},
};
use domain::{
    page::PageRequest,
    plants::plant::Plant,
    records::{harvest::HarvestFilter, journal::JournalFilter},
    text,
};
use service::{
    history::change_sets,
    records::{harvests, journal, seed_lots},
    season::tasks::{self, AgendaPeriod},
};

const MOST_OF_A_KIND: usize = 6;
const NOTES_SEARCHED: u16 = 100;
const NOTE_CHARS: usize = 200;
const TASKS_AHEAD: Days = Days::new(90);

const ABOUT_TASKS: &str = "task|job|chore|to do|todo|my list|the list|doing|should i do|should we do|overdue|due|behind|\
    reminder|down for|scheduled|booked|calendar|agenda|anything on|got on|coming up|lined up|planned for";
const ABOUT_NOTES: &str =
    "note|noted|journal|diary|wrote|write|written|jot|jotted|noticed|notice|recorded|entry|observed";
const ABOUT_HARVESTS: &str = "picked|pick|picking|harvested|harvest|logged|kilo|pound|kg|gram|weight|weigh|had off|had from|\
    total|tally|so far|given us|haul";
const ABOUT_SEED: &str = "any seed|my seed|our seed|seed left|seeds left|seed do i|seeds do i|seed have i|seeds have i|\
    enough seed|packet|own|tin|stash|stock|inventory|seed box|already have|already got";
const ABOUT_CHANGES: &str = "changed|change|history|did you do|edit|edited|last thing|most recent|latest";
/// That a task or a note shares one of these with a question says nothing.
const COMMON_WORDS: &str = "what when where which have that this with from about there they them were does your some \
    should would could plant garden down need going into the and for was are has had did can you our how why out off not get got any \
    all bed put see its one now too but who day";

/// Whether a title or a note has a word of the question that tells something.
fn shares_a_word(message: &Message, written: &str) -> bool {
    let common = text::words(COMMON_WORDS);
    text::words(written).iter().any(|word| word.len() > 2 && !common.contains(word) && message.words().contains(word))
}

/// Says how many more there are, so that a model doesn't take a few for all.
fn first_few(mut sentences: Vec<String>, kind: &str) -> Vec<String> {
    let more = sentences.len().saturating_sub(MOST_OF_A_KIND);
    sentences.truncate(MOST_OF_A_KIND);
    if more > 0 {
        sentences.push(format!("There are {more} more {kind}, which look_up has."));
    }
    sentences
}

pub fn tasks(context: &Context) -> Result<Vec<String>> {
    let (message, today) = (context.message, context.plan.today);
    let period = AgendaPeriod { from: None, to: Some(today + TASKS_AHEAD) };
    let mut open = tasks::agenda(context.service, context.actor, context.garden(), period)?;
    open.retain(|todo| !todo.done);
    let days_named = Vec::from_iter(message.days.iter().map(|when| context.period(Day(*when), Tense::Future)));
    let is_on_a_day_named = |day: NaiveDate| {
        // "This week" and "next week" are each read as one day.
        let days_ahead = if message.has_a_phrase("next week") { 14 } else { 7 };
        let is_this_week = message.has_any("week") && day < today + Days::new(days_ahead);
        is_this_week || days_named.iter().any(|period| period.contains(day))
    };
    let asks_for_tasks = message.has_a_phrase(ABOUT_TASKS);

    let mut found = open.clone();
    found.retain(|todo| todo.task_id.is_some() && shares_a_word(message, &todo.title));
    found.dedup_by_key(|todo| todo.task_id);
    if found.is_empty() {
        found.extend(
            open.iter()
                .filter(|todo| (asks_for_tasks || todo.task_id.is_some()) && is_on_a_day_named(todo.due_on))
                .cloned(),
        );
    }
    if found.is_empty() && asks_for_tasks && days_named.is_empty() {
        let is_soon = |day: NaiveDate| day < today + Days::new(7);
        found.extend(open.iter().filter(|todo| todo.task_id.is_some() || is_soon(todo.due_on)).cloned());
    }
    // The gardener's own tasks come before the steps of the plan.
    found.sort_by_key(|todo| todo.task_id.is_none());
    let mut sentences = Vec::new();
    for todo in found {
        let state = if todo.due_on < today { "is overdue. It was due" } else { "is due" };
        sentences.push(format!("The task {} {state} on {}.", as_data(&todo.title), in_full(todo.due_on)));
    }
    Ok(first_few(sentences, "tasks"))
}

pub fn notes(context: &Context, crops: &[&Plant]) -> Result<Vec<String>> {
    let message = context.message;
    let page = PageRequest { cursor: None, limit: Some(NOTES_SEARCHED) };
    let (latest, _) =
        journal::journal(context.service, context.actor, context.garden(), &JournalFilter::default(), &page)?;
    let mut objects = message.objects_named.clone();
    for (planting, plant) in context.plan.plantings_with_plants() {
        if crops.iter().any(|crop| plant.does_for(crop)) {
            objects.push(planting.object_id);
        }
    }
    let asks_for_notes = message.has_a_phrase(ABOUT_NOTES);
    let mut found = latest.clone();
    found.retain(|entry| {
        let is_on_an_object_named = entry.object_id.is_some_and(|id| objects.contains(&id));
        shares_a_word(message, &entry.body)
            || (is_on_an_object_named && (asks_for_notes || message.has_any("did was were")))
    });
    if found.is_empty() && asks_for_notes {
        found = latest;
    }
    let mut sentences = Vec::new();
    for entry in found {
        let object = context.plan.objects.iter().find(|object| Some(object.id) == entry.object_id);
        let about = object.map(|object| format!(" about {}", as_data(&object.name))).unwrap_or_default();
        let body = as_data(&text::shorten(&entry.body, NOTE_CHARS));
        sentences.push(format!("A note of {}{about} says {body}.", text::day(entry.observed_at)));
    }
    Ok(first_few(sentences, "notes"))
}

pub fn harvests(context: &Context, crops: &[&Plant]) -> Result<Vec<String>> {
    let Context { service, actor, message, .. } = *context;
    if !message.has_a_phrase(ABOUT_HARVESTS) && !message.has_a_phrase("how much|how many") {
        return Ok(Vec::new());
    }
    let year = context.plan.today.year() - i32::from(message.has_a_phrase("last year"));
    let in_year = HarvestFilter {
        from: NaiveDate::from_ymd_opt(year, 1, 1),
        to: NaiveDate::from_ymd_opt(year, 12, 31),
        ..HarvestFilter::default()
    };
    let mut filters = Vec::from_iter(crops.iter().map(|crop| HarvestFilter { plant_id: Some(crop.id), ..in_year }));
    if filters.is_empty() && message.has_a_phrase(ABOUT_HARVESTS) {
        filters.push(in_year);
    }
    let mut sentences = Vec::new();
    for filter in filters {
        for total in harvests::harvest_totals(service, actor, context.garden(), filter)?.by_crop {
            let amount = amount_in_words(context, total.grams, total.count);
            sentences.push(format!("In {year}, the total picked of {} is {amount}.", as_data(&total.label)));
        }
        if message.has_any("when day date last latest recent yesterday") || !message.days.is_empty() {
            let page = PageRequest { cursor: None, limit: Some(1) };
            for view in harvests::harvests(service, actor, context.garden(), filter, &page)?.0 {
                let harvest = view.harvest;
                let amount = amount_in_words(context, harvest.grams.unwrap_or(0.0), harvest.count.unwrap_or(0).into());
                let day = in_full(harvest.harvested_on);
                sentences.push(format!("The last picking of {} was {amount}, on {day}.", as_data(&view.plant_name)));
            }
        }
    }
    Ok(first_few(sentences, "harvests"))
}

fn amount_in_words(context: &Context, grams: f64, count: u64) -> String {
    let weight = context.plan.garden.garden.units.weight(grams);
    match count {
        0 => weight,
        _ if grams == 0.0 => count.to_string(),
        _ => format!("{weight}, and {count} counted"),
    }
}

pub fn seed(context: &Context, crops: &[&Plant]) -> Result<Vec<String>> {
    let asks_for_seed = context.message.has_a_phrase(ABOUT_SEED);
    if !asks_for_seed && (crops.is_empty() || !context.message.has_any("seed")) {
        return Ok(Vec::new());
    }
    let mut plant_ids = Vec::from_iter(crops.iter().map(|crop| Some(crop.id)));
    if plant_ids.is_empty() {
        plant_ids.push(None);
    }
    let mut sentences = Vec::new();
    for plant_id in plant_ids {
        for view in seed_lots::seed_lots(context.service, context.actor, plant_id)? {
            sentences.push(format!("The user has {}.", as_data(&lot_in_words(&view))));
        }
    }
    Ok(first_few(sentences, "lots of seed"))
}

pub fn latest_changes(context: &Context) -> Result<Vec<String>> {
    let Context { service, actor, message, .. } = *context;
    if !message.has_a_phrase(ABOUT_CHANGES) {
        return Ok(Vec::new());
    }
    let (newest, _) = change_sets::list_change_sets(service, actor, context.garden(), None, 1)?;
    let mut sentences = Vec::new();
    for change_set in newest {
        let changes = change_sets::change_set(service, actor, change_set.id)?.changes;
        let changes = text::list(&Vec::from_iter(changes.into_iter().map(|change| change.text)), 3);
        let by = as_data(&change_set.actor.display_name);
        sentences.push(format!("The latest change to the garden, by {by}, was {}.", as_data(&changes)));
    }
    Ok(sentences)
}
