//! The quick way to undo an import: rows that are still just as they were made, and that nothing hangs from, are read
//! and deleted a page at a time.

use std::collections::{HashMap, HashSet};

use crate::{Result, edit::Edit};
use domain::{history::change_set::EntityKind, plan::planting::Planting, records::harvest::Harvest};
use store::history::{ledger::Bulk, revisions::StoredRevision};

/// Undoes those that it can of a page that only makes plantings, or only harvests. Gives the rest.
pub fn remove(edit: &mut Edit, page: Vec<StoredRevision>) -> Result<Vec<StoredRevision>> {
    let [first, _, ..] = &page[..] else { return Ok(page) };
    let kind = first.entity;
    if !page.iter().all(|revision| revision.entity == kind && revision.before.is_none() && !revision.tied) {
        return Ok(page);
    }
    let keys: Vec<_> = page.iter().map(|revision| revision.entity_id).collect();
    match kind {
        EntityKind::Planting => {
            let in_journal = store::records::journal::plantings_named(edit.db(), &keys)?;
            remove_rows::<Planting>(edit, page, &keys, &in_journal)
        }
        EntityKind::Harvest => remove_rows::<Harvest>(edit, page, &keys, &HashSet::new()),
        _ => Ok(page),
    }
}

fn remove_rows<P: Bulk>(
    edit: &mut Edit,
    mut page: Vec<StoredRevision>,
    keys: &[i64],
    with_children: &HashSet<i64>,
) -> Result<Vec<StoredRevision>> {
    let as_made: HashMap<_, _> = page.iter().map(|revision| (revision.entity_id, revision.after.as_deref())).collect();
    let mut rows = P::load_many(edit.db(), keys)?;
    rows.retain(|row| !with_children.contains(&row.key()));
    // Newest first, as a revert goes.
    rows.reverse();
    let removed = edit.ledger.delete_unchanged(&rows, |key| as_made.get(&key).copied().flatten())?;
    page.retain(|revision| !removed.contains(&revision.entity_id));
    Ok(page)
}
