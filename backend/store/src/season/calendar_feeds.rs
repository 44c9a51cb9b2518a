//! The `calendar_feeds` table. Each member of a garden has at most one feed, which is deleted with their membership.
//! Only the hash of a feed's secret is stored.

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;

use crate::{Db, Result, schema::calendar_feeds as feeds};
use domain::ids::{GardenId, UserId};

pub fn insert(db: &mut Db, garden: GardenId, user: UserId, hash: &str, now: DateTime<Utc>) -> Result<()> {
    let values = (
        feeds::garden_id.eq(garden.0),
        feeds::user_id.eq(user.0),
        feeds::token_hash.eq(hash),
        feeds::created_at.eq(now.naive_utc()),
    );
    each!(db, |c| diesel::insert_into(feeds::table).values(values).execute(c))?;
    Ok(())
}

/// When a member's feed was made, or `None` if they have none.
pub fn created_at(db: &mut Db, garden: GardenId, user: UserId) -> Result<Option<DateTime<Utc>>> {
    let query = feeds::table.find((garden.0, user.0)).select(feeds::created_at);
    Ok(each!(db, |c| query.first::<NaiveDateTime>(c)).optional()?.map(|at| at.and_utc()))
}

/// The garden and the member of the feed whose secret has this hash.
pub fn by_hash(db: &mut Db, hash: &str) -> Result<Option<(GardenId, UserId)>> {
    let query = feeds::table.filter(feeds::token_hash.eq(hash)).select((feeds::garden_id, feeds::user_id));
    Ok(each!(db, |c| query.first(c)).optional()?.map(|(garden, user)| (GardenId(garden), UserId(user))))
}

pub fn delete(db: &mut Db, garden: GardenId, user: UserId) -> Result<()> {
    each!(db, |c| diesel::delete(feeds::table.find((garden.0, user.0))).execute(c))?;
    Ok(())
}
