//! The quick way to undo an import. Records that are still exactly as they were made, and that have no children, can't
//! conflict, so they are read and deleted a page at a time.

use std::collections::{HashMap, HashSet};

use crate::{Error, Result, edit::Edit, history::undo_rules::UndoRules};
use domain::{history::kinds::EntityKind, with_record_type};
use store::history::{revisions::StoredRevision, stored_record::StoredRecord};

/// If a page only makes records of one kind, this undoes the revisions that it can, and takes them out of the page.
pub fn undo_in_bulk(edit: &mut Edit, page: &mut Vec<StoredRevision>) -> Result<()> {
    if page.len() < 2 {
        return Ok(());
    }
    let kind = page[0].entity;
    let only_creates =
        page.iter().all(|revision| revision.entity == kind && revision.before.is_none() && !revision.tied);
    if only_creates && with_record_type!(kind, R => R::IS_REMOVED_IN_BULK) {
        let deleted = with_record_type!(kind, R => delete_untouched::<R>(edit, page))?;
        page.retain(|revision| !deleted.contains(&revision.entity_id));
    }
    Ok(())
}

/// Returns the keys of the records that it deleted.
fn delete_untouched<R: StoredRecord>(edit: &mut Edit, page: &[StoredRevision]) -> Result<HashSet<i64>> {
    let keys: Vec<_> = page.iter().map(|revision| revision.entity_id).collect();
    let as_made: HashMap<_, _> = page.iter().map(|revision| (revision.entity_id, revision.after.as_deref())).collect();
    let mut with_children = HashSet::new();
    for child_kind in R::KIND.child_kinds() {
        with_children.extend(with_record_type!(child_kind, Child => parents_in_use::<Child>(edit, R::KIND, &keys))?);
    }

    let mut untouched = Vec::new();
    // Newest first, as a revert goes.
    for record in R::load_many(edit.db(), &keys)?.into_iter().rev() {
        let json = serde_json::to_string(&record).map_err(Error::internal)?;
        if as_made[&record.key()] == Some(json.as_str()) && !with_children.contains(&record.key()) {
            untouched.push(record);
        }
    }
    edit.ledger.delete_childless(&untouched)?;
    Ok(untouched.iter().map(R::key).collect())
}

/// The keys of those parents that have a child of this kind.
fn parents_in_use<Child: StoredRecord>(edit: &mut Edit, parent_kind: EntityKind, keys: &[i64]) -> Result<Vec<i64>> {
    let children = Child::load_children(edit.db(), parent_kind, keys)?;
    let mut in_use = Vec::new();
    for parent in Child::PARENTS.iter().filter(|parent| parent.kind == parent_kind) {
        in_use.extend(children.iter().filter_map(parent.get_key));
    }
    Ok(in_use)
}
