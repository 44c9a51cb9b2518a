//! Which tables have been imported, so that a second time can be warned of.

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;

use super::{
    Db, Result,
    schema::{change_sets, imports},
};
use crate::domain::ids::{ChangeSetId, UserId};

pub fn insert(
    db: &mut Db,
    user: UserId,
    change_set: Option<ChangeSetId>,
    fingerprint: &str,
    now: DateTime<Utc>,
) -> Result<()> {
    let values = (
        imports::user_id.eq(user.0),
        imports::change_set_id.eq(change_set.map(|id| id.0)),
        imports::fingerprint.eq(fingerprint),
        imports::created_at.eq(now.naive_utc()),
    );
    each!(db, |c| diesel::insert_into(imports::table).values(values).execute(c))?;
    Ok(())
}

/// When it was last imported, not counting an import that stands undone.
pub fn last(db: &mut Db, fingerprint: &str) -> Result<Option<DateTime<Utc>>> {
    let query = imports::table
        .left_join(change_sets::table)
        .filter(imports::fingerprint.eq(fingerprint))
        .filter(change_sets::reverted_by.nullable().is_null())
        .order(imports::id.desc())
        .select(imports::created_at);
    Ok(each!(db, |c| query.first::<NaiveDateTime>(c)).optional()?.map(|at| at.and_utc()))
}
