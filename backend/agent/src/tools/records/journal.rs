//! The tools that write and read the journal. Reading it also gives the last year's harvests.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    escape::as_data,
    tools::{Context, Effect, MOST_LINES, Name, Output, Result, Tool, arguments::Day, places},
};
use domain::{
    page::PageRequest,
    plants::search,
    records::{
        harvest::HarvestFilter,
        journal::{JournalEntry, JournalFilter, NewJournalEntry},
    },
    text,
};
use service::records::{harvests, journal};

const BODY_CHARS: usize = 500;
const MOST_CROPS: usize = 60;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AddJournalEntry {
    body: String,
    object: Option<Name>,
    observed_at: Option<Day>,
}

impl Tool for AddJournalEntry {
    const NAME: &'static str = "add_journal_entry";
    const DESCRIPTION: &'static str = "Write a note in the journal of what the user saw or did.";
    const EFFECT: Effect = Effect::Adds;

    fn run(self, context: &Context) -> Result<Output> {
        let observed_at = context.past_day(self.observed_at);
        let object_id = places::optional_object_id(context, self.object.as_ref(), observed_at)?;
        let new = NewJournalEntry { body: Some(self.body), object_id, observed_at, ..NewJournalEntry::default() };
        Ok(Output::written(&journal::add_journal_entry(context.service, context.actor, context.garden(), new)?, &[]))
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReadJournal {
    query: Option<String>,
    object: Option<Name>,
}

impl Tool for ReadJournal {
    const NAME: &'static str = "read_journal";
    const DESCRIPTION: &'static str = "Read past notes and harvests.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let object_id = places::optional_object_id(context, self.object.as_ref(), None)?;
        let filter = JournalFilter { q: self.query, object_id, ..JournalFilter::default() };
        let page = PageRequest { cursor: None, limit: Some(MOST_LINES as u16) };
        let (entries, next_page) = journal::journal(context.service, context.actor, context.garden(), &filter, &page)?;
        let entries: Vec<_> = entries.iter().map(|entry| entry_as_json(context, entry)).collect();

        let mut crops = harvests_of_last_year(context, &filter)?;
        let crops_left_out = crops.len().saturating_sub(MOST_CROPS);
        crops.truncate(MOST_CROPS);

        let mut content = json!({
            "entries": entries,
            "more": next_page.is_some() || crops_left_out > 0,
            "harvestedInLast12Months": crops,
        });
        if crops_left_out > 0 {
            content["cropsLeftOut"] = crops_left_out.into();
        }
        Ok(Output::answer("Read the journal.", as_data(&content)))
    }
}

fn entry_as_json(context: &Context, entry: &JournalEntry) -> Value {
    let object = context.plan.objects.iter().find(|object| Some(object.id) == entry.object_id);
    json!({
        "date": entry.observed_at,
        "object": object.map(|object| &object.name),
        "body": text::shorten(&entry.body, BODY_CHARS),
        "photos": entry.photo_ids.len(),
    })
}

/// Each crop's total. The crops that the query names come first, so that it can reach any that a long list leaves out.
fn harvests_of_last_year(context: &Context, filter: &JournalFilter) -> Result<Vec<Value>> {
    let from = Some(context.plan.today - chrono::Months::new(12));
    let last_year = HarvestFilter { from, object_id: filter.object_id, ..HarvestFilter::default() };
    let mut totals = harvests::harvest_totals(context.service, context.actor, context.garden(), last_year)?.by_crop;
    let query_words = text::words(filter.q.as_deref().unwrap_or_default());
    totals.sort_by_key(|total| search::matches(&query_words, &total.label).is_none());

    let units = context.plan.garden.garden.units;
    let mut crops = Vec::new();
    for total in totals {
        crops.push(json!({ "plant": total.label, "weight": units.weight(total.grams), "count": total.count }));
    }
    Ok(crops)
}
