//! The link that shows a garden to anyone. A garden has at most one, and only the hash of its secret is stored.

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;

use crate::{Db, Result, schema::public_links};
use domain::ids::GardenId;

pub fn insert(db: &mut Db, garden: GardenId, hash: &str, now: DateTime<Utc>) -> Result<()> {
    let values = (
        public_links::garden_id.eq(garden.0),
        public_links::token_hash.eq(hash),
        public_links::created_at.eq(now.naive_utc()),
    );
    each!(db, |c| diesel::insert_into(public_links::table).values(values).execute(c))?;
    Ok(())
}

pub fn created_at(db: &mut Db, garden: GardenId) -> Result<Option<DateTime<Utc>>> {
    let query = public_links::table.find(garden.0).select(public_links::created_at);
    let found: Option<NaiveDateTime> = each!(db, |c| query.first(c)).optional()?;
    Ok(found.map(|at| at.and_utc()))
}

pub fn garden_of(db: &mut Db, hash: &str) -> Result<Option<GardenId>> {
    let query = public_links::table.filter(public_links::token_hash.eq(hash)).select(public_links::garden_id);
    Ok(each!(db, |c| query.first(c)).optional()?.map(GardenId))
}

pub fn delete(db: &mut Db, garden: GardenId) -> Result<()> {
    each!(db, |c| diesel::delete(public_links::table.find(garden.0)).execute(c))?;
    Ok(())
}
