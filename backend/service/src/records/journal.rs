//! Reading and writing a garden's journal.

use crate::{
    Actor, Result, Service, Written,
    access::{self, Target},
    edit::{Edit, edit_garden},
    plan::attached,
};
use domain::{
    ids::{GardenId, JournalEntryId},
    invalid::Invalid,
    limits,
    page::{Page, PageRequest},
    plan::planting::Planting,
    records::journal::{JournalEntry, JournalEntryPatch, JournalFilter, NewJournalEntry},
};

/// Newest first, with the cursor of the next page.
pub fn journal(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    filter: &JournalFilter,
    page: &PageRequest,
) -> Result<(Vec<JournalEntry>, Option<String>)> {
    service.store.read(|db| {
        access::to_read(db, actor, Target::Garden(garden))?;
        let (page, mut invalid) = (Page::new(page)?, Invalid::default());
        invalid.text("q", filter.q.as_deref().unwrap_or_default(), limits::NAME_CHARS);
        invalid.into_result()?;
        let mut entries = store::records::journal::find(db, garden, filter, page)?;
        let next = page.cut(&mut entries, |entry| (entry.observed_at, entry.id.0));
        Ok((entries, next))
    })
}

pub fn journal_entry(service: &Service, actor: Actor, id: JournalEntryId) -> Result<JournalEntry> {
    service.store.read(|db| access::row(db, actor, id.0))
}

pub fn add_journal_entry(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    new: NewJournalEntry,
) -> Result<Written<JournalEntry>> {
    edit_garden(service, actor, Target::Garden(garden), |edit| {
        let mut entry = JournalEntry::new(garden, edit.today, new)?;
        let place = anchor(edit, &mut entry, None)?;
        edit.note(format!("Noted {}{place}", entry.label()), entry.object_id, None);
        Ok(edit.ledger.insert(entry)?)
    })
}

pub fn update_journal_entry(
    service: &Service,
    actor: Actor,
    id: JournalEntryId,
    patch: JournalEntryPatch,
) -> Result<Written<JournalEntry>> {
    edit_garden(service, actor, Target::JournalEntry(id), |edit| {
        let before: JournalEntry = edit.get(id.0)?;
        let mut after = before.patched(patch)?;
        let place = anchor(edit, &mut after, Some(&before))?;
        if !edit.ledger.update(&before, &after)?.is_empty() {
            edit.note(format!("Changed the note {}{place}", after.label()), after.object_id, None);
        }
        Ok(after)
    })
}

pub fn delete_journal_entry(service: &Service, actor: Actor, id: JournalEntryId) -> Result<Written<()>> {
    edit_garden(service, actor, Target::JournalEntry(id), |edit| {
        let entry: JournalEntry = edit.get(id.0)?;
        edit.note(format!("Deleted the note {}", entry.label()), entry.object_id, None);
        Ok(edit.ledger.delete(&entry)?)
    })
}

/// Checks what an entry names, puts it on its planting's bed, and gives that place in words.
fn anchor(edit: &mut Edit, entry: &mut JournalEntry, before: Option<&JournalEntry>) -> Result<String> {
    let is_new =
        |id: &_| before.is_none_or(|before| (before.planting_id, before.object_id) != (Some(*id), entry.object_id));
    if let Some(id) = entry.planting_id.filter(is_new) {
        let planting =
            edit.find::<Planting>(id.0)?.filter(|found| entry.object_id.is_none_or(|id| id == found.object_id));
        let elsewhere = || Invalid::field("plantingId", "is not a planting of this garden, in that object");
        entry.object_id = Some(planting.ok_or_else(elsewhere)?.object_id);
    }
    entry.photo_ids.iter().try_for_each(|id| edit.keep_photo("photoIds", *id))?;
    Ok(attached::place("on", attached::object(edit, entry.object_id)?.as_ref()))
}
