//! Which tables have been imported, so that a second time can be warned of, and an import of seed undone.

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;

use crate::{
    Db, Result,
    schema::{change_sets, imports, seed_lots},
};
use domain::{
    ids::{ChangeSetId, ImportId, UserId},
    records::seed::SeedImport,
};

/// `change_set` is `None` for seed lots, which are in no garden's history. The fingerprint is a hash of the table.
pub fn insert(
    db: &mut Db,
    user: UserId,
    change_set: Option<ChangeSetId>,
    fingerprint: &str,
    now: DateTime<Utc>,
) -> Result<ImportId> {
    let values = (
        imports::user_id.eq(user.0),
        imports::change_set_id.eq(change_set.map(|id| id.0)),
        imports::fingerprint.eq(fingerprint),
        imports::created_at.eq(now.naive_utc()),
    );
    let insert = diesel::insert_into(imports::table).values(values).returning(imports::id);
    Ok(ImportId(each!(db, |c| insert.get_result(c))?))
}

pub fn delete(db: &mut Db, id: ImportId) -> Result<()> {
    each!(db, |c| diesel::delete(imports::table.find(id.0)).execute(c))?;
    Ok(())
}

/// A user's imports of seed that still have lots, newest first.
pub fn seed_imports_of_user(db: &mut Db, user: UserId, limit: i64) -> Result<Vec<SeedImport>> {
    let lot_counts = seed_lots::table
        .filter(seed_lots::owner_id.eq(user.0).and(seed_lots::deleted.eq(false)))
        .filter(seed_lots::import_id.is_not_null())
        .group_by(seed_lots::import_id)
        .order(seed_lots::import_id.desc())
        .limit(limit)
        .select((seed_lots::import_id.assume_not_null(), diesel::dsl::count_star()));
    let mut found = Vec::new();
    for (id, lots) in each!(db, |c| lot_counts.load::<(i64, i64)>(c))? {
        let created_at: NaiveDateTime = each!(db, |c| imports::table.find(id).select(imports::created_at).first(c))?;
        found.push(SeedImport { id: ImportId(id), created_at: created_at.and_utc(), lots });
    }
    Ok(found)
}

/// When the table with this fingerprint was last imported. An import that has been undone doesn't count.
pub fn last_imported_at(db: &mut Db, fingerprint: &str) -> Result<Option<DateTime<Utc>>> {
    let query = imports::table
        .left_join(change_sets::table)
        .filter(imports::fingerprint.eq(fingerprint))
        .filter(change_sets::reverted_by.nullable().is_null())
        .order(imports::id.desc())
        .select(imports::created_at);
    let created_at: Option<NaiveDateTime> = each!(db, |c| query.first(c)).optional()?;
    Ok(created_at.map(|moment| moment.and_utc()))
}
