//! The journal, harvests and seed.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Context, MOST_LINES, Mistake, Name, Output, Result, Tool, arguments::When, places, resolve};
use crate::summary::as_data;
use domain::{
    files::tables::cells::amount::Amount,
    page::PageRequest,
    plan::garden::Role,
    plants::search,
    records::{
        harvest::NewHarvest,
        journal::{JournalEntry, JournalFilter, NewJournalEntry},
        seed::{NewSeedLot, SeedUnit},
    },
    text,
};
use service::records::{harvests, journal, seed_lots};

const BODY_CHARS: usize = 500;
const MOST_CROPS: usize = 60;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AddJournalEntry {
    body: String,
    object: Option<Name>,
    observed_at: Option<When>,
}

impl Tool for AddJournalEntry {
    const NAME: &'static str = "add_journal_entry";
    const DESCRIPTION: &'static str = "Note what was seen or done.";

    fn run(self, context: &Context) -> Result<Output> {
        let observed_at = context.day(self.observed_at);
        let object_id = context.object_if_named(self.object.as_ref(), observed_at)?;
        let new = NewJournalEntry { body: Some(self.body), object_id, observed_at, ..NewJournalEntry::default() };
        Ok(Output::written(&journal::add_journal_entry(context.service, context.actor, context.garden(), new)?, &[]))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReadJournal {
    query: Option<String>,
    object: Option<Name>,
}

impl Tool for ReadJournal {
    const NAME: &'static str = "read_journal";
    const DESCRIPTION: &'static str = "Read past notes and harvests.";
    const WRITES: bool = false;

    fn run(self, context: &Context) -> Result<Output> {
        let Context { service, actor, plan, .. } = context;
        let object_id = context.object_if_named(self.object.as_ref(), None)?;
        let (filter, page) = (
            JournalFilter { q: self.query, object_id, planting_id: None },
            PageRequest { cursor: None, limit: Some(MOST_LINES as u16) },
        );
        let (entries, more) = journal::journal(service, *actor, context.garden(), &filter, &page)?;
        let line = |entry: &JournalEntry| {
            let bed = plan.objects.iter().find(|object| Some(object.id) == entry.object_id).map(|object| &object.name);
            json!({ "date": entry.observed_at, "object": bed, "body": text::shorten(&entry.body, BODY_CHARS), "photos": entry.photo_ids.len() })
        };
        let from = Some(plan.today - chrono::Months::new(12));
        let picked = harvests::harvest_totals(
            service,
            *actor,
            context.garden(),
            domain::records::harvest::HarvestFilter { from, object_id, ..Default::default() },
        )?;
        let units = plan.garden.garden.units;
        // The crops that were asked about come first, so that a query reaches any that the list leaves out.
        let asked = text::words(filter.q.as_deref().unwrap_or_default());
        let mut totals = picked.by_crop;
        totals.sort_by_key(|total| search::matches(&asked, &total.label).is_none());
        let crops_left_out = totals.len().saturating_sub(MOST_CROPS);
        let mut crops = Vec::new();
        for total in totals.iter().take(MOST_CROPS) {
            crops.push(json!({ "plant": total.label, "weight": units.weight(total.grams), "count": total.count }));
        }
        let mut content = json!({
            "entries": entries.iter().map(line).collect::<Value>(),
            "more": more.is_some() || crops_left_out > 0,
            "harvestedInLast12Months": crops,
        });
        if crops_left_out > 0 {
            content["cropsLeftOut"] = crops_left_out.into();
        }
        Ok(Output::found("Read the journal.", as_data(&content)))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LogHarvest {
    plant: Name,
    /// With its unit
    weight: Option<String>,
    count: Option<u32>,
    object: Option<Name>,
    date: Option<When>,
}

impl Tool for LogHarvest {
    const NAME: &'static str = "log_harvest";
    const DESCRIPTION: &'static str = "Record what was picked.";

    fn run(self, context: &Context) -> Result<Output> {
        let unreadable = || {
            Mistake("Bad arguments: weight: must be a weight with its unit, such as \"350 g\" or \"2 lb\".".to_owned())
        };
        let grams = self
            .weight
            .map(|weight| Amount::parse(&weight).and_then(Amount::grams).ok_or_else(unreadable))
            .transpose()?;
        let harvested_on = context.day(self.date);
        let (plant_id, object_id) = context.on(harvested_on, |plan, day| {
            let object = self.object.as_ref().map(|name| places::object(context, plan, name, day)).transpose()?;
            let asked = resolve::plant(context, &self.plant)?;
            // "Tomatoes" are those that grow here, if they are of one variety, and from their bed if there is only one.
            let mut growing = plan.patches();
            growing.retain(|(planting, plant)| {
                planting.is_active(day)
                    && [plant.id, plant.crop()].contains(&asked.id)
                    && object.is_none_or(|object| object.id == planting.object_id)
            });
            let (first, others) = (growing.first(), growing.iter());
            let plant = first.map(|patch| patch.1.id).filter(|id| others.clone().all(|patch| patch.1.id == *id));
            let bed =
                first.map(|patch| patch.0.object_id).filter(|id| others.clone().all(|patch| patch.0.object_id == *id));
            Ok((plant.unwrap_or(asked.id), object.map(|object| object.id).or(bed)))
        })?;
        let new = NewHarvest { plant_id, object_id, harvested_on, grams, count: self.count, notes: None };
        Ok(Output::written(&harvests::log_harvest(context.service, context.actor, context.garden(), new)?, &[]))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AddSeedLot {
    plant: Name,
    quantity: Option<f64>,
    unit: Option<SeedUnit>,
    seeds_per_unit: Option<f64>,
    vendor: Option<String>,
    packed_year: Option<i32>,
}

impl Tool for AddSeedLot {
    const NAME: &'static str = "add_seed_lot";
    const DESCRIPTION: &'static str = "Record seed that the user owns.";

    fn run(self, context: &Context) -> Result<Output> {
        let Self { plant, quantity, unit, seeds_per_unit, vendor, packed_year } = self;
        let plant_id = resolve::plant(context, &plant)?.id;
        let new = NewSeedLot { plant_id, quantity, unit, seeds_per_unit, vendor, packed_year, ..NewSeedLot::default() };
        if context.plan.garden.role >= Role::Editor {
            return Ok(Output::written(
                &seed_lots::add_seed_lot_in(context.service, context.actor, context.garden(), new)?,
                &[],
            ));
        }
        // A viewer's seed is their own, but they can't write to the garden's history.
        let view = seed_lots::create_seed_lot(context.service, context.actor, new)?;
        let done = format!("Added {} to your seeds. Undo leaves it there.", view.lot.label(&view.plant_name));
        Ok(Output::found(done.clone(), as_data(&json!({ "done": done }))))
    }
}
