//! Photos. They never change, and are outside history: the rows that name them are in it.

use chrono::{DateTime, Utc};
use diesel::prelude::*;

use super::{Db, Result, schema::photos};
use crate::domain::ids::{GardenId, PhotoId};

pub fn insert(db: &mut Db, garden: GardenId, image: &[u8], thumbnail: &[u8], now: DateTime<Utc>) -> Result<PhotoId> {
    let values = (
        photos::garden_id.eq(garden.0),
        photos::created_at.eq(now.naive_utc()),
        photos::thumbnail.eq(thumbnail),
        photos::image.eq(image),
    );
    Ok(PhotoId(each!(db, |c| diesel::insert_into(photos::table).values(values).returning(photos::id).get_result(c))?))
}

pub fn garden_of(db: &mut Db, id: PhotoId) -> Result<Option<GardenId>> {
    Ok(each!(db, |c| photos::table.find(id.0).select(photos::garden_id).first(c)).optional()?.map(GardenId))
}

pub fn image(db: &mut Db, id: PhotoId) -> Result<Vec<u8>> {
    Ok(each!(db, |c| photos::table.find(id.0).select(photos::image).first(c))?)
}

pub fn thumbnail(db: &mut Db, id: PhotoId) -> Result<Vec<u8>> {
    Ok(each!(db, |c| photos::table.find(id.0).select(photos::thumbnail).first(c))?)
}

/// For a photo that a row is about to name. Returns whether the garden has it.
pub fn keep(db: &mut Db, garden: GardenId, id: PhotoId) -> Result<bool> {
    let own = photos::table.find(id.0).filter(photos::garden_id.eq(garden.0));
    Ok(each!(db, |c| diesel::update(own).set(photos::kept.eq(true)).execute(c))? > 0)
}

/// Deletes the uploads from before a time that nothing has ever named.
pub fn sweep(db: &mut Db, before: DateTime<Utc>) -> Result<()> {
    let unused = photos::table.filter(diesel::dsl::not(photos::kept)).filter(photos::created_at.lt(before.naive_utc()));
    each!(db, |c| diesel::delete(unused).execute(c))?;
    Ok(())
}
