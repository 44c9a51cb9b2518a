//! The tools that write and read the journal. Reading it also gives the last year's harvests.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    summary::as_data,
    tools::{Context, MOST_LINES, Name, Output, Result, Tool, arguments::When},
};
use domain::{
    page::PageRequest,
    plants::search,
    records::journal::{JournalEntry, JournalFilter, NewJournalEntry},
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
