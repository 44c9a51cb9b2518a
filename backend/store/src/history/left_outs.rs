//! What reverts left as it was, so that a change set can say that it stands undone only in part.

use std::collections::HashSet;

use diesel::{dsl::exists, prelude::*};

use crate::{
    CHUNK, Db, Result,
    schema::{left_outs, revisions},
};
use domain::{
    findings::conflict::ConflictDetails,
    history::{change_set::ChangeSet, conflict::Conflict},
    ids::ChangeSetId,
};

/// Of the sentences in a change set's `stayed`.
const MOST_SHOWN: i64 = 20;

pub fn insert(db: &mut Db, revert: ChangeSetId, conflicts: &[Conflict]) -> Result<()> {
    for conflict in conflicts {
        let values = (
            left_outs::change_set_id.eq(revert.0),
            left_outs::entity.eq(conflict.entity.as_str()),
            left_outs::entity_id.eq(conflict.entity_id),
            left_outs::message.eq(&conflict.message),
            left_outs::details.eq(serde_json::to_string(&conflict.details)?),
        );
        each!(db, |c| diesel::insert_into(left_outs::table).values(values).execute(c))?;
    }
    Ok(())
}

/// Gives each change set that stands undone what its revert left of it.
pub(crate) fn fill_in(db: &mut Db, change_sets: &mut [ChangeSet]) -> Result<()> {
    let reverts: Vec<_> = change_sets.iter().filter_map(|change_set| Some(change_set.reverted_by?.0)).collect();
    let mut partial_reverts = HashSet::new();
    for chunk in reverts.chunks(CHUNK) {
        let query = left_outs::table.filter(left_outs::change_set_id.eq_any(chunk)).select(left_outs::change_set_id);
        partial_reverts.extend(each!(db, |c| query.distinct().load::<i64>(c))?);
    }
    for change_set in change_sets {
        let Some(revert) = change_set.reverted_by.filter(|revert| partial_reverts.contains(&revert.0)) else {
            continue;
        };
        // One revert may take back several change sets. Each gets the rows that it wrote.
        let wrote_that_row = revisions::table
            .filter(revisions::entity.nullable().eq(left_outs::entity))
            .filter(revisions::entity_id.nullable().eq(left_outs::entity_id))
            .filter(revisions::change_set_id.eq(change_set.id.0));
        let query = left_outs::table
            .filter(left_outs::change_set_id.eq(revert.0))
            .filter(left_outs::entity.is_null().or(exists(wrote_that_row)))
            .order(left_outs::id)
            .limit(MOST_SHOWN)
            .select((left_outs::message, left_outs::details));
        for (message, details) in each!(db, |c| query.load::<(String, Option<String>)>(c))? {
            change_set.stayed_details.push(match details {
                Some(json) => serde_json::from_str(&json)?,
                None => ConflictDetails::PlainText { text: message.clone() },
            });
            change_set.stayed.push(message);
        }
    }
    Ok(())
}
